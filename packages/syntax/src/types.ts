import type { Span } from "@multiedit/text";

/** A syntax error at a UTF-16 offset. */
export interface Fault extends Span {
  readonly message: string;
}

export type Verdict =
  | { readonly status: "ok" }
  /** The file has errors, and had them before. */
  | { readonly status: "no-worse" }
  | { readonly status: "broken"; readonly errors: readonly { readonly line: number; readonly message: string }[] }
  | { readonly status: "unchecked"; readonly why: "no-grammar" | "parser-failed" };

export interface Match extends Span {
  /** By name, without `$`. A `$$$` list that matched nothing is an empty span. */
  readonly captures: Readonly<Record<string, Span>>;
}

export type Search =
  | {
      readonly status: "found";
      readonly matches: readonly Match[];
      readonly comments: readonly Span[];
      /** String literals of several lines, whose indentation is content. */
      readonly strings: readonly Span[];
    }
  | { readonly status: "bad-pattern"; readonly detail: string }
  | { readonly status: "no-grammar" | "parser-failed" };

/** A class, function or section, as zero-based lines. */
export interface Block extends Span {
  readonly label: string;
}

/** How to register a grammar with ast-grep. */
export interface Grammar {
  readonly libraryPath: string;
  readonly extensions: string[];
  readonly languageSymbol?: string;
  readonly metaVarChar?: string;
  readonly expandoChar?: string;
}
