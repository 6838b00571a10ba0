import { Doc, diffLines } from "@multiedit/text";
import { HelperProcess } from "./helper-process.ts";
import { extensionOf, type Language, languageFinder } from "./languages.ts";
import { sectionsAround } from "./markdown.ts";
import { newFaults } from "./new-faults.ts";
import type { Block, Fault, Search, Verdict } from "./types.ts";

const SCRIPTS = new Set(["TypeScript", "Tsx", "JavaScript"]);
const RELAXED_JSON = /\.jsonc$|(^|[\\/])[tj]sconfig[^\\/]*\.json$|(^|[\\/])\.vscode[\\/]/i;
/** A note on a read is not worth the second or so that a larger file takes to parse. */
const MAX_OUTLINED = 2_000_000;
const FAILED: Verdict = { status: "unchecked", why: "parser-failed" };

type Judge = (text: string) => Promise<Fault[] | undefined>;

export interface SyntaxOptions {
  /** Folders in which `npm i @ast-grep/lang-NAME --prefix FOLDER` may have installed more grammars. */
  readonly grammarPrefixes?: readonly string[];
}

/** Parsers for the languages that a file's extension names. They run in helper processes, started on first use. */
export class Syntax {
  private readonly languageOf: (path: string) => Language | undefined;
  private readonly helpers = new Map<string, HelperProcess>();

  constructor({ grammarPrefixes = [] }: SyntaxOptions = {}) {
    this.languageOf = languageFinder(grammarPrefixes);
  }

  /** Whether `after` has syntax errors that `before` did not. Both have LF endings; a new file has no `before`. */
  async check(path: string, before: string | undefined, after: string): Promise<Verdict> {
    const isJson = ["json", "jsonc"].includes(extensionOf(path));
    const language = isJson ? undefined : this.languageOf(path);
    if (!isJson && !language) return { status: "unchecked", why: "no-grammar" };
    const judge = language ? this.judgeOf(path, language) : await this.jsonJudge(path, before);
    const faults = await judge(after);
    if (!faults) return FAILED;
    if (faults.length === 0) return { status: "ok" };

    const old = before?.trim() ? await judge(before) : [];
    if (!old) return FAILED;
    const [was, is] = [new Doc(before ?? ""), new Doc(after)];
    let fresh: Fault[] | undefined = old.length === 0 ? faults : newFaults(was, old, is, faults);
    if (old.length > 0 && language && SCRIPTS.has(language.name))
      fresh = await this.inBrokenScript(language, was, is, fresh);
    if (!fresh) return FAILED;
    if (fresh.length === 0) return { status: "no-worse" };
    const errors = fresh.map(({ from, message }) => ({
      line: Math.max(0, Math.min(is.lineAt(from), is.lineCount - 1)),
      message,
    }));
    return { status: "broken", errors };
  }

  /** oxc may stop at its first error: it misses new ones below, and finds old ones once that one is mended. */
  private async inBrokenScript(language: Language, before: Doc, after: Doc, suspects: Fault[]) {
    const [old, present] = await Promise.all(
      [before, after].map(({ text }) => this.helper(language).run("grammarFaults", language.name, text)),
    );
    if (!old || !present) return undefined;
    const fresh = newFaults(before, old, after, present);
    if (fresh.length > 0 || present.length > 0) return fresh;
    const hunks = diffLines(before.lines(), after.lines());
    return suspects.filter(({ from }) =>
      hunks.some(({ bFrom, bTo }) => bFrom <= after.lineAt(from) && after.lineAt(from) < bTo),
    );
  }

  private judgeOf(path: string, language: Language): Judge {
    const helper = this.helper(language);
    if (SCRIPTS.has(language.name)) return (text) => helper.run("scriptFaults", path, text);
    if (language.name === "python") return (text) => helper.run("pythonFaults", text);
    if (language.name === "Css") return (text) => helper.run("cssFaults", text);
    if (language.name === "Html") return (text) => helper.run("htmlFaults", text);
    return (text) => helper.run("grammarFaults", language.name, text);
  }

  private async jsonJudge(path: string, before: string | undefined): Promise<Judge> {
    const faults = (text: string, relaxed: boolean) => this.helper().run("jsonFaults", text, relaxed);
    const usedRelaxed = async (text: string) => {
      const strict = (await faults(text, false))?.length ?? 0;
      return strict > 0 && strict > ((await faults(text, true))?.length ?? 0);
    };
    const relaxed = RELAXED_JSON.test(path) || (before?.trim() ? await usedRelaxed(before) : false);
    return (text) => faults(text, relaxed);
  }

  /** Every match of an ast-grep pattern, nested ones too, in order of their starts. */
  async search(path: string, text: string, pattern: string): Promise<Search> {
    const language = this.languageOf(path);
    if (!language) return { status: "no-grammar" };
    return (
      (await this.helper(language).run("search", language.name, text, pattern.trim())) ?? { status: "parser-failed" }
    );
  }

  /** The classes, functions or Markdown sections around a zero-based line, outermost first. */
  async blocksAround(path: string, text: string, line: number): Promise<Block[]> {
    if (text.length > MAX_OUTLINED) return [];
    if (["md", "markdown", "mdx"].includes(extensionOf(path))) return sectionsAround(new Doc(text), line);
    const language = this.languageOf(path);
    return (language && (await this.helper(language).run("blocksAround", language.name, text, line))) ?? [];
  }

  close(): void {
    for (const helper of this.helpers.values()) helper.close();
  }

  /** ast-grep takes grammars only once in a process, so each added one has its own. */
  private helper(language?: Language): HelperProcess {
    const key = language?.grammar ? language.name : "";
    const helper = this.helpers.get(key) ?? new HelperProcess(language?.grammar ? { [key]: language.grammar } : {});
    this.helpers.set(key, helper);
    return helper;
  }
}
