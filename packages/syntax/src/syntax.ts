import { Doc } from "@multiedit/text";
import { markerFaults } from "./conflicts.ts";
import { type Judge, verdictOn } from "./gate.ts";
import { HelperProcess } from "./helper-process.ts";
import { extensionOf, grammarPackageOf, type Language, languageFinder } from "./languages.ts";
import { sectionsAround } from "./markdown.ts";
import type { Block, Fault, Rewrite, Search, Verdict } from "./types.ts";

const SCRIPTS = new Set(["TypeScript", "Tsx", "JavaScript"]);
/** JSON files whose own tools read them with comments. */
const COMMENTED_JSON = new RegExp(
  [
    /\.(jsonc|code-workspace|code-snippets)$/,
    /\/\.(vscode|devcontainer|zed|cursor)\//,
    /[/.][tj]sconfig[^/]*\.json$/,
    /\/(appsettings[^/]*|launchSettings|global|api-extractor|rush|language-configuration|[^/]*-color-theme)\.json$/,
    /\/\.?(devcontainer(-feature)?|eslintrc|oxlintrc|oxfmtrc|babelrc|babel\.config|markdownlint|cspell|renovate)\.json$/,
    /\/(deno|turbo|nx|tslint|typedoc|tsdoc|pyrightconfig|dprint|wrangler|opencode)\.json$/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
/** The pragma, in the comments that a file starts with. */
const FLOW =
  /^(?:\s|#!.*|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/|["']use \w+["'];?)*(?:\/\/.*|\/\*(?:[^*]|\*(?!\/))*)@(?:no)?flow\b/;
/** A note on a read is not worth the second or so that a larger file takes to parse. */
const MAX_OUTLINED = 2_000_000;

const isJson = (path: string) =>
  ["json", "jsonc", "ipynb", "code-workspace", "code-snippets"].includes(extensionOf(path));
const takesComments = (path: string) => COMMENTED_JSON.test(`/${path.replaceAll("\\", "/")}`);

export interface SyntaxOptions {
  /** Folders in which `npm i @ast-grep/lang-NAME --prefix FOLDER` may have installed more grammars. */
  readonly grammarPrefixes?: readonly string[];
}

/** Parsers for the languages that a file's extension names. They run in helper processes, started on first use. */
export class Syntax {
  private readonly languageOf: (path: string) => Language | undefined;
  private readonly helpers = new Map<string, HelperProcess>();

  private readonly grammarPrefix?: string;

  constructor({ grammarPrefixes = [] }: SyntaxOptions = {}) {
    this.languageOf = languageFinder(grammarPrefixes);
    [this.grammarPrefix] = grammarPrefixes;
  }

  /**
   * Whether `after` has syntax errors that `before` did not. Both have LF endings; a new file has no `before`, and
   * one that was moved or copied had `oldPath`.
   */
  async check(path: string, before: string | undefined, after: string, oldPath = path): Promise<Verdict> {
    const hadComments = isJson(path) && isJson(oldPath) && !takesComments(oldPath) && (await this.usesComments(before));
    const [oldJudge, judge] = [oldPath, path].map((name) => this.judgeOf(name, { hadComments }));
    const was = { text: before ?? "", judge: oldJudge };
    if (!judge) {
      const markers = grammarPackageOf(path) && { faults: async (text: string) => markerFaults(text) };
      const verdict = markers && (await verdictOn({ ...was, judge: markers }, { text: after, judge: markers }));
      return verdict && verdict.status === "broken" ? verdict : { status: "unchecked", why: "no-grammar" };
    }
    const verdict = await verdictOn(was, { text: after, judge });
    const isFlow = verdict.status !== "ok" && /\.[cm]?jsx?$/i.test(path) && FLOW.test(after.slice(0, 4000));
    return isFlow ? { status: "unchecked", why: "dialect" } : verdict;
  }

  private judgeOf(path: string, { hadComments }: { hadComments: boolean }): Judge | undefined {
    const general = this.helper();
    if (isJson(path)) return { faults: (text) => general.run("jsonFaults", text, hadComments || takesComments(path)) };
    if (["py", "pyi"].includes(extensionOf(path))) return { faults: (text) => general.run("pythonFaults", text) };
    const language = this.languageOf(path);
    if (!language) return undefined;
    const byGrammar = (text: string) => this.helper(language).run("grammarFaults", language.name, text);
    if (SCRIPTS.has(language.name))
      return { faults: (text) => general.run("scriptFaults", path, text), allFaults: byGrammar };
    if (language.name === "Css") return { faults: (text) => general.run("cssFaults", text) };
    const withMarkers = (text: string, faults?: Fault[]) => faults && [...markerFaults(text), ...faults];
    if (language.name === "Html")
      return { faults: async (text) => withMarkers(text, await general.run("htmlFaults", text)) };
    return { faults: byGrammar };
  }

  /** Whether a JSON text has comments or trailing commas. */
  private async usesComments(text: string | undefined): Promise<boolean> {
    const count = async (relaxed: boolean) => (await this.helper().run("jsonFaults", text ?? "", relaxed))?.length ?? 0;
    const strict = text?.trim() ? await count(false) : 0;
    return strict > 0 && strict > (await count(true));
  }

  /** Every match of an ast-grep pattern, nested ones too, in order of their starts, and the means to rewrite them. */
  async search(path: string, text: string, pattern: string): Promise<Search> {
    const language = this.languageOf(path);
    if (!language) {
      const name = this.grammarPrefix && grammarPackageOf(path);
      return {
        status: "no-grammar",
        ...(name && { install: `npm i ${name} --prefix ${JSON.stringify(this.grammarPrefix)}` }),
      };
    }
    const helper = this.helper(language);
    const found = (await helper.run("search", language.name, text, pattern.trim())) ?? { status: "parser-failed" };
    if (found.status !== "found") return found;
    // Not enumerable, so that the result can still be copied and compared as plain data.
    const rewrite = (request: Rewrite) => helper.run("rewrite", language.name, text, pattern.trim(), request);
    return Object.defineProperty(found, "rewrite", { value: rewrite });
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
