// Reads, parses and searches the project's files, each once, however many attempts a call takes.
import type { Syntax } from "@multiedit/syntax";
import { isNotebookPath, type Moves } from "@multiedit/text";
import { extensionOf, languageOf } from "@multiedit/text/languages";
import { SourceFile } from "./source-file.ts";

/** What is asked of the parsers. */
export type Parsers = Pick<Syntax, "bindings" | "check" | "names" | "outline" | "sortImports">;

/** The extensions of templates, settings and scripts that may import code or name it. A script may have none. */
const MAY_REFER = /^(astro|mdx|html?|marko|py[xw]|toml|ya?ml|ini|cfg|sh|)$/;

/** Whether a file is Vue's or Svelte's. */
export const isComponent = (path: string): boolean => languageOf(path).name === "component";

/** The family of the language in which a file imports. `other` stands for the files that may refer to code of any. */
export function familyOf(path: string): string {
  if (isComponent(path)) return "typescript";
  if (isNotebookPath(path)) return "python";
  return MAY_REFER.test(extensionOf(path)) ? "other" : languageOf(path).family;
}

export class Library {
  readonly moves: Moves;
  readonly syntax: Parsers;
  private readonly versions = new Map<string, ReturnType<Moves["versionsOf"]>>();
  private readonly parses = new Map<string, Map<string, { importsOnly: boolean; file: Promise<SourceFile> }>>();
  private readonly verdicts = new Map<string, ReturnType<Parsers["check"]>>();
  private readonly searches = new Map<string, ReturnType<Moves["find"]>>();

  constructor(moves: Moves, syntax: Parsers) {
    this.moves = moves;
    this.syntax = syntax;
  }

  /** A file's text before the call and after its steps. */
  versionsOf(path: string): ReturnType<Moves["versionsOf"]> {
    const versions = this.versions.get(path) ?? this.moves.versionsOf(path);
    this.versions.set(path, versions);
    return versions;
  }

  /** A whole parse also answers a question about imports alone. */
  parse(path: string, text: string, importsOnly: boolean): Promise<SourceFile> {
    const byText = this.parses.get(path) ?? new Map();
    this.parses.set(path, byText);
    const known = byText.get(text);
    if (known && (importsOnly || !known.importsOnly)) return known.file;
    const file = this.syntax.bindings(path, text, { importsOnly }).then((found) => new SourceFile(path, text, found));
    byText.set(text, { importsOnly, file });
    return file;
  }

  /** Whether the language's own parser finds errors in a file as it was before the call. The one that gives bindings forgives some. */
  wasBroken({ path, text }: SourceFile): Promise<boolean> {
    const verdict = this.verdicts.get(path) ?? this.syntax.check(path, undefined, text);
    this.verdicts.set(path, verdict);
    return verdict.then(({ status }) => status === "broken");
  }

  /** The files of a family that may hold one of `words`, and those of it that the call has changed. */
  find(words: readonly string[], family: string): ReturnType<Moves["find"]> {
    const key = JSON.stringify([words, family]);
    const search = this.searches.get(key) ?? this.moves.find(words, (path) => familyOf(path) === family);
    this.searches.set(key, search);
    return search;
  }
}
