// The package's entry: every question that a parser can answer about a text.
import {
  type Arrival,
  Doc,
  type Outline,
  type PatternSearch,
  type Rewrite,
  type Splice,
  type Structure,
} from "@multiedit/text";
import { hasSymbols, languageOf, pathByShebang } from "@multiedit/text/languages";
import type { Bindings } from "./bindings.ts";
import { markerErrors } from "./conflicts.ts";
import { keepingOtherText } from "./embedded.ts";
import { type Checker, hasLaxSyntax, verdictOn } from "./gate.ts";
import { type Grammar, grammarFor } from "./grammars.ts";
import { HelperProcess } from "./helper-process.ts";
import { bashErrors } from "./languages/shell/bash.ts";
import { hasPart } from "./parts.ts";
import type { Block, Modules, Names, Verdict } from "./types.ts";

/** A note on a read is not worth the second or so that a larger file takes to parse. */
const MAX_OUTLINED = 2_000_000;
const NO_GRAMMAR: Verdict = { status: "unchecked", why: "no-grammar" };
/** For code whose grammar is not installed. */
const MARKERS_ONLY: Checker = { errors: async (text) => markerErrors(text) };

/** Options of `Syntax`. */
export interface SyntaxOptions {
  /** Folders in which `npm i @ast-grep/lang-NAME --prefix FOLDER` may have installed more grammars. */
  readonly grammarPrefixes?: readonly string[];
}

/** Parsers for the languages that a file's extension names. They run in helper processes, started on first use. */
export class Syntax {
  private readonly prefixes: readonly string[];
  private readonly helpers = new Map<string | undefined, HelperProcess>();
  private isClosed = false;

  constructor({ grammarPrefixes = [] }: SyntaxOptions = {}) {
    this.prefixes = grammarPrefixes;
  }

  /**
   * Whether `after` has syntax errors that `before` did not. Both have LF endings; a new file has no `before`, and
   * one that was moved or copied had `oldPath`.
   */
  async check(name: string, before: string | undefined, after: string, oldName = name): Promise<Verdict> {
    const text = before ?? "";
    const path = pathByShebang(name, after);
    const oldPath = pathByShebang(oldName, text.startsWith("#!") ? text : after);
    const language = languageOf(path);
    // A file may keep the laxer syntax that it has.
    const wasLax =
      languageOf(oldPath).isLax?.(oldPath) === false &&
      text.trim() !== "" &&
      (await hasLaxSyntax((isLax) => this.helper().run("errors", oldPath, text, isLax)));
    const oldChecker = this.checkerFor(oldPath, wasLax);
    const checker = this.checkerFor(path, wasLax);
    if (!checker) {
      if (language.gate === "none") return NO_GRAMMAR;
      const verdict = await verdictOn({ text, checker: MARKERS_ONLY }, { text: after, checker: MARKERS_ONLY });
      return verdict.status === "broken" ? verdict : NO_GRAMMAR;
    }
    const verdict = await verdictOn({ text, checker: oldChecker }, { text: after, checker });
    if (verdict.status !== "ok" && language.isDialect?.(after)) return { status: "unchecked", why: "dialect" };
    if (verdict.status === "ok" && language.isCheckedInPart?.(after)) return { status: "unchecked", why: "in-part" };
    const isUnsure = verdict.status === "broken" && language.gate === "warns" && markerErrors(after).length === 0;
    return isUnsure ? { ...verdict, isUnsure } : verdict;
  }

  /** Every match of an ast-grep pattern, nested ones too, in order of their starts, and the means to rewrite them. */
  async search(path: string, text: string, pattern: string, { wantsBreaks = false } = {}): Promise<PatternSearch> {
    if (languageOf(path).embeds) {
      const code = await this.helper().run("embedded", path, text);
      return code
        ? keepingOtherText(await this.search(code.path, code.text, pattern), code, text)
        : { status: "parser-failed" };
    }
    const grammar = grammarFor(path, this.prefixes);
    if (!grammar) return this.lacksGrammar(path);
    const found = await this.helper(grammar).run("search", grammar.name, text, pattern.trim(), { wantsBreaks });
    if (found?.status !== "found") return found ?? { status: "parser-failed" };
    // Not enumerable, so that the result can still be copied and compared as plain data.
    const rewrite = (request: Rewrite) =>
      this.helper(grammar).run("rewrite", grammar.name, text, pattern.trim(), request);
    return Object.defineProperty(found, "rewrite", { value: rewrite });
  }

  /** The symbols of a text, in order: its declarations, test blocks or Markdown sections. */
  async outline(path: string, text: string): Promise<Outline> {
    if (!hasSymbols(path)) return { status: "no-grammar" };
    if (languageOf(path).embeds) {
      const code = await this.helper().run("embedded", path, text);
      return code ? this.outline(code.path, code.text) : { status: "parser-failed" };
    }
    const grammar = languageOf(path).grammar && grammarFor(path, this.prefixes);
    if (!grammar && languageOf(path).grammar) return this.lacksGrammar(path);
    const found = await this.helper(grammar).run("outline", path, text);
    if (!found) return { status: "parser-failed" };
    const sideEffects = (splices: readonly Splice[], arrivals: readonly Arrival[]) =>
      this.helper(grammar).run("sideEffects", path, text, splices, arrivals);
    return Object.defineProperty(found, "sideEffects", { value: sideEffects });
  }

  /** The strings of a text, and the means to prove a wrapping. Undefined if it has no parser. */
  async structure(path: string, text: string): Promise<Structure | undefined> {
    const language = languageOf(path);
    const grammar = grammarFor(path, this.prefixes);
    const isReadable = hasPart(language, "structure") || (grammar && language.grammar && !language.layout.stringsShift);
    if (!isReadable || language.isDialect?.(text)) return undefined;
    const helper = this.helper(grammar);
    const found = await helper.run("structure", path, text);
    // Markup has no statements.
    if (!found || language.comment === "<!--") return found;
    const code = language.embeds ? await helper.run("embedded", path, text) : { path, text };
    if (!code) return undefined;
    const findRegrouped: Structure["findRegrouped"] = (splices, wrappings) =>
      helper.run("findRegrouped", code.path, code.text, splices, wrappings);
    return { ...found, findRegrouped };
  }

  /** The values of a text's strings, however they are quoted or wrapped. Undefined if no parser can say. */
  async stringValues(path: string, text: string): Promise<string[] | undefined> {
    const language = languageOf(path);
    if (language.embeds) {
      const code = await this.helper().run("embedded", path, text);
      return code && this.stringValues(code.path, code.text);
    }
    const grammar = grammarFor(path, this.prefixes);
    return grammar || hasPart(language, "values") ? this.helper(grammar).run("stringValues", path, text) : undefined;
  }

  /** Whether `names` can answer for files like this one. */
  knowsNames(path: string): boolean {
    return hasPart(languageOf(path), "names");
  }

  /** The imports, exports, strings and undefined names of a text that parses. */
  async names(path: string, text: string): Promise<Names | undefined> {
    return this.knowsNames(path) ? this.helper().run("names", path, text) : undefined;
  }

  /** The modules that a script names, if it parses. */
  modules(path: string, text: string): Promise<Modules | undefined> {
    return this.helper().run("modules", path, text);
  }

  /** What a file of TypeScript, JavaScript, Python, Go, Rust or Java imports, declares and uses at its top level, if it parses. */
  bindings(path: string, text: string, { importsOnly = false } = {}): Promise<Bindings | undefined> {
    return this.helper().run("bindings", path, text, importsOnly);
  }

  /** The splices by which ruff would sort the imports of a Python text. Undefined if it does not take the settings. */
  sortImports(text: string, ruffSettings: object): Promise<Splice[] | undefined> {
    return this.helper().run("sortImports", text, ruffSettings);
  }

  /** The symbols of several lines around a zero-based line, outermost first. */
  async blocksAround(path: string, text: string, line: number): Promise<Block[]> {
    const outline = text.length > MAX_OUTLINED ? undefined : await this.outline(path, text);
    return (outline?.status === "found" ? outline.symbols : [])
      .filter(({ codeLine, to, kind }) => codeLine <= line && line < to && (to - codeLine > 1 || kind === "section"))
      .map(({ kind, names, codeLine: from, to }) => {
        const label = kind === "section" ? new Doc(text).line(from).trim() : `${kind} ${names.at(-1)}`;
        return { label: label.replace(/^impl (?=impl )/, "").slice(0, 80), from, to };
      });
  }

  /** Ends the helper processes for good. A question that still comes is answered as if its parser had failed. */
  close(): void {
    this.isClosed = true;
    for (const helper of this.helpers.values()) helper.close();
  }

  /** A language's own parser, or else the file's grammar, which may be one that the table does not know. */
  private checkerFor(path: string, wasLax: boolean): Checker | undefined {
    const language = languageOf(path);
    if (language.name === "shell") return { errors: bashErrors };
    const byGrammar = (grammar?: Grammar) =>
      grammar && ((text: string) => this.helper(grammar).run("grammarErrors", grammar.name, text));
    if (!hasPart(language, "errors")) {
      const errors = byGrammar(grammarFor(path, this.prefixes));
      return errors && { errors };
    }
    return {
      errors: (text) => this.helper().run("errors", path, text, wasLax || language.isLax?.(path) === true),
      allErrors: byGrammar(language.grammar?.source && language.grammar),
    };
  }

  private lacksGrammar(path: string): { status: "no-grammar"; install?: string } {
    const { grammar } = languageOf(path);
    const [prefix] = this.prefixes;
    const install = grammar && prefix && `npm i @ast-grep/lang-${grammar.name} --prefix ${JSON.stringify(prefix)}`;
    return { status: "no-grammar", ...(install && { install }) };
  }

  /** ast-grep takes grammars only once in a process, so each installed one has its own. All other work shares one. */
  private helper({ name, folder }: Partial<Grammar> = {}): HelperProcess {
    const helper = this.helpers.get(folder) ?? new HelperProcess(folder ? { name, folder } : {});
    this.helpers.set(folder, helper);
    if (this.isClosed) helper.close();
    return helper;
  }
}
