// What the project knows of a language, and the defaults for what its entry leaves out.
import type { Span } from "../changes/change.ts";
import { type Layout, unknownLayout } from "../layout/layout.ts";
import type { SymbolRules } from "./symbol-rules.ts";

/** A tree-sitter grammar, by the name that ast-grep knows it under. */
export interface LanguageGrammar {
  readonly name: string;
  /** `built-in` is compiled into ast-grep. The others are `@ast-grep/lang-NAME`: ours, or by default the user's. */
  readonly source?: "built-in" | "bundled";
  /** Which of its nodes are symbols. Without this, the language has none. */
  readonly symbols?: SymbolRules;
  /** Text to put around a pattern, where a call alone would read as a declaration or a cast. */
  readonly body?: readonly [before: string, after: string];
  /** Whether it finds errors in some valid code, which the language's own parser takes. */
  readonly flagsValidCode?: true;
  /** Whether a run of top-level statements parses alone as it does in its file. */
  readonly parsesInParts?: true;
}

/** One language. */
export interface Language {
  readonly name: string;
  /** Shared by languages whose files refer to each other. It names their server, and their parser's folder in `syntax`. */
  readonly family: string;
  readonly extensions: readonly string[];
  /** The programs that a shebang names for a script in this language. */
  readonly interpreters?: RegExp;
  /** Which whitespace means nothing. */
  readonly layout: Layout;
  /** How a comment starts. */
  readonly comment: "//" | "#" | "--" | "<!--";
  /** One level of indentation, and the blank lines between top-level symbols, where a file does not show them. */
  readonly indent: string;
  readonly gap: number;
  /** What a new syntax error does to an edit. A grammar that flags valid code only warns, and prose has no errors. */
  readonly gate: "refuses" | "warns" | "none";
  /** Matches the block that ends a file and runs it as a script. What that block may use has to stand above it. */
  readonly epilogue?: RegExp;
  /** Without one, `ast` cannot be used. */
  readonly grammar?: LanguageGrammar;
  /** Whether it is data, prose or markup, as against a programming language. */
  readonly isDocument?: true;
  /** Whether its files hold code of another language, which has their symbols. */
  readonly embeds?: true;
  /** Whether a file names its package, which is its folder's. */
  readonly hasFoldersAsPackages?: true;
  /** The language servers to look for on PATH, best first. */
  readonly servers?: readonly string[];
  /** For a language that some tools read more laxly than others: whether this file's are known to. */
  isLax?(path: string): boolean;
  /** Whether a file is in a dialect that the parser does not read. */
  isDialect?(text: string): boolean;
  /** Whether a file is a template for one in this language, which a formatter would break. */
  isTemplate?(text: string): boolean;
  /** Whether a file has code that the parser passes over. */
  isCheckedInPart?(text: string): boolean;
  /** The lines of each string whose indentation follows that of its code. */
  docstrings?(lines: readonly string[]): Span[];
}

/** A language's entry, from what is particular to it. */
export const language = (name: string, extensions: string[], particulars: Partial<Language> = {}): Language => ({
  name,
  family: name,
  extensions,
  layout: unknownLayout,
  comment: "//",
  indent: "  ",
  gap: 1,
  gate: "refuses",
  ...particulars,
});

/** Whether a data file has Go's, Jinja's or ERB's tags. The `${{ }}` of a GitHub workflow is none, nor is a tag in quotes. */
export const isTemplate = (text: string): boolean => /(?<![$"'])\{\{|\{%|<%/.test(text);
