// What the parsers answer.
import type { Span, Splice } from "@multiedit/text";

/** A syntax error at a UTF-16 offset. */
export interface Fault extends Span {
  readonly message: string;
  /** Set if the parser may have stopped here, so that nothing is known of the text below. */
  readonly isFatal?: boolean;
}

/** What the gate says of a changed file. */
export type Verdict =
  | { readonly status: "ok" }
  /** The file has errors, and had them before. */
  | { readonly status: "no-worse" }
  /** With `isUnsure`, the errors come from a grammar that flags valid code too. */
  | {
      readonly status: "broken";
      readonly isUnsure?: true;
      readonly errors: readonly { readonly line: number; readonly message: string }[];
    }
  | { readonly status: "unchecked"; readonly why: "no-grammar" | "parser-failed" | "dialect" | "in-part" };

/** One match of a pattern. */
export interface Match extends Span {
  /** By name, without `$`. A `$$$` list that matched nothing is an empty span. */
  readonly captures: Readonly<Record<string, Span>>;
}

/** The matches of a pattern in one text. */
export interface Found {
  readonly status: "found";
  readonly matches: readonly Match[];
  readonly comments: readonly Span[];
  /** String literals of several lines, whose indentation is content. */
  readonly strings: readonly Span[];
  /** Offsets at which the text can be cut into parts that parse as they do in the whole. */
  readonly breaks?: readonly number[];
}

/** Why a pattern could not be looked for. */
export type NotSearched =
  | { readonly status: "bad-pattern"; readonly detail: string }
  /** `install` is the command that adds the grammar, where one is known. */
  | { readonly status: "no-grammar" | "parser-failed"; readonly install?: string };

/** The answer to a search. `rewrite` rewrites its matches, and gives undefined if the parser failed. */
export type Search = (Found & { rewrite?(request: Rewrite): Promise<Rewritten | undefined> }) | NotSearched;

/** What to do at every match. */
export interface Rewrite {
  readonly action: "replace" | "before" | "after" | "delete";
  readonly text: string;
  /** Whether `text` may use the pattern's metavariables. */
  readonly isTemplate: boolean;
  /** Only the matches inside this span are rewritten. */
  readonly within?: Span;
}

/** A place where a rewrite would do something other than it says. */
export interface Misfit extends Span {
  readonly why: "drops-comment" | "unaccounted" | "regroups" | "unparsable" | "leaves-hole";
}

/** The splices are right only if there are no misfits. */
export interface Rewritten {
  readonly splices: readonly Splice[];
  readonly misfits: readonly Misfit[];
}

/** A class, function or section, as zero-based lines. */
export interface Block extends Span {
  readonly label: string;
}

/** How to register a grammar with ast-grep. */
export interface Registration {
  readonly libraryPath: string;
  readonly extensions: string[];
  readonly languageSymbol?: string;
  readonly metaVarChar?: string;
  readonly expandoChar?: string;
}

/** What a file of TypeScript, JavaScript or Python does with names. Places are offsets. */
export interface Names {
  /** Names that it imports or, in a script, declares at its top level. */
  readonly bound: readonly string[];
  /** `statement` imports that one name alone. */
  readonly imports: readonly {
    readonly name: string;
    readonly at: number;
    readonly isUsed: boolean;
    readonly statement: string;
  }[];
  /** Each use of a name that it does not define. */
  readonly free: readonly { readonly name: string; readonly at: number; readonly mayBeGlobal: boolean }[];
}
