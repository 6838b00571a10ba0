import { type Arrival, Doc, type Outline, type Splice } from "@multiedit/text";
import { LANGUAGES, languageOf } from "@multiedit/text/languages";
import { markerFaults } from "./conflicts.ts";
import { verdictOn } from "./gate.ts";
import { isCheckedInPart, isDialect, isRelaxed, judgeOf, MARKERS_ONLY } from "./judges.ts";
import { Parsers } from "./parsers.ts";
import type { Block, Names, Rewrite, Search, Verdict } from "./types.ts";

/** A note on a read is not worth the second or so that a larger file takes to parse. */
const MAX_OUTLINED = 2_000_000;
const NO_GRAMMAR: Verdict = { status: "unchecked", why: "no-grammar" };

/** Options of `Syntax`. */
export interface SyntaxOptions {
  /** Folders in which `npm i @ast-grep/lang-NAME --prefix FOLDER` may have installed more grammars. */
  readonly grammarPrefixes?: readonly string[];
}

/** Parsers for the languages that a file's extension names. They run in helper processes, started on first use. */
export class Syntax {
  private readonly parsers: Parsers;

  constructor({ grammarPrefixes = [] }: SyntaxOptions = {}) {
    this.parsers = new Parsers(grammarPrefixes);
  }

  /**
   * Whether `after` has syntax errors that `before` did not. Both have LF endings; a new file has no `before`, and
   * one that was moved or copied had `oldPath`.
   */
  async check(path: string, before: string | undefined, after: string, oldPath = path): Promise<Verdict> {
    const { parsers } = this;
    const text = before ?? "";
    const relaxed = await isRelaxed(parsers, oldPath, text);
    const [oldJudge, judge] = [oldPath, path].map((name) => judgeOf(parsers, name, { relaxed }));
    if (!judge) {
      if (languageOf(path).gate === "none") return NO_GRAMMAR;
      const verdict = await verdictOn({ text, judge: MARKERS_ONLY }, { text: after, judge: MARKERS_ONLY });
      return verdict.status === "broken" ? verdict : NO_GRAMMAR;
    }
    const verdict = await verdictOn({ text, judge: oldJudge }, { text: after, judge });
    if (verdict.status !== "ok" && isDialect(path, after)) return { status: "unchecked", why: "dialect" };
    if (verdict.status === "ok" && isCheckedInPart(path, after)) return { status: "unchecked", why: "in-part" };
    const isUnsure =
      verdict.status === "broken" && languageOf(path).gate === "grammar-warns" && markerFaults(after).length === 0;
    return isUnsure ? { ...verdict, isUnsure } : verdict;
  }

  /** Every match of an ast-grep pattern, nested ones too, in order of their starts, and the means to rewrite them. */
  async search(path: string, text: string, pattern: string, { wantsBreaks = false } = {}): Promise<Search> {
    const grammar = this.parsers.grammars.find(path);
    if (!grammar) {
      const install = this.parsers.grammars.installCommand(path);
      return { status: "no-grammar", ...(install && { install }) };
    }
    const helper = this.parsers.helper(grammar);
    const found = (await helper.run("search", grammar.name, text, pattern.trim(), { wantsBreaks })) ?? {
      status: "parser-failed",
    };
    if (found.status !== "found") return found;
    // Not enumerable, so that the result can still be copied and compared as plain data.
    const rewrite = (request: Rewrite) => helper.run("rewrite", grammar.name, text, pattern.trim(), request);
    return Object.defineProperty(found, "rewrite", { value: rewrite });
  }

  /** The symbols of a text, in order: its declarations, test blocks or Markdown sections. */
  async outline(path: string, text: string): Promise<Outline> {
    const { parsers } = this;
    const language = languageOf(path);
    const isMarkdown = language === LANGUAGES.markdown;
    if (!isMarkdown && !language.grammar?.symbols) return { status: "no-grammar" };
    const grammar = isMarkdown ? {} : parsers.grammars.find(path);
    if (!grammar) return { status: "no-grammar", install: parsers.grammars.installCommand(path) };
    const helper = parsers.helper(grammar);
    const found = await (isMarkdown ? helper.run("sections", text) : helper.run("outline", path, text));
    if (!found) return { status: "parser-failed" };
    const sideEffects = (splices: readonly Splice[], arrivals: readonly Arrival[]) =>
      helper.run("sideEffects", path, text, splices, arrivals);
    return Object.defineProperty(found, "sideEffects", { value: sideEffects });
  }

  /** The imports and the undefined names of TypeScript, JavaScript or Python that parses. */
  async names(path: string, text: string): Promise<Names | undefined> {
    const { gate } = languageOf(path);
    if (gate !== "script" && gate !== "python") return undefined;
    return this.parsers.helper().run(gate === "script" ? "scriptNames" : "pythonNames", path, text);
  }

  /** The classes, functions or Markdown sections around a zero-based line, outermost first. */
  async blocksAround(path: string, text: string, line: number): Promise<Block[]> {
    if (text.length > MAX_OUTLINED) return [];
    if (languageOf(path) === LANGUAGES.markdown) {
      const [outline, doc] = [await this.outline(path, text), new Doc(text)];
      const around =
        outline.status === "found" ? outline.symbols.filter(({ from, to }) => from <= line && line < to) : [];
      return around.map(({ from, to }) => ({ label: doc.line(from).trim().slice(0, 80), from, to }));
    }
    const grammar = this.parsers.grammars.find(path);
    return (grammar && (await this.parsers.helper(grammar).run("blocksAround", grammar.name, text, line))) ?? [];
  }

  /** Ends the helper processes for good. A question that still comes is answered as if its parser had failed. */
  close(): void {
    this.parsers.close();
  }
}
