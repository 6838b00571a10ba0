import type { Doc, Side, Span, Splice } from "@multiedit/text";
import type { Action } from "./arguments/index.ts";
import type { WorkingFile } from "./working-file.ts";

/** What an ast-grep pattern finds in one text. `Syntax.search` of `@multiedit/syntax` gives it. */
export type StructuralMatches =
  | {
      readonly status: "found";
      readonly matches: readonly (Span & { readonly captures: Readonly<Record<string, Span>> })[];
      readonly comments: readonly Span[];
      readonly strings: readonly Span[];
    }
  | { readonly status: "bad-pattern"; readonly detail: string }
  | { readonly status: "no-grammar" | "parser-failed" };

export type StructuralSearch = (path: string, text: string, pattern: string) => Promise<StructuralMatches>;

/** Something about a step that worked, which its author should know. */
export type Remark =
  "loose-characters" | "loose-indentation" | "near-match" | "reindented" | "repeated-line" | "stringified-json";

/** What a selector is asked. */
export interface Query {
  readonly files: readonly WorkingFile[];
  readonly action: Action;
  readonly count: number | "all";
  /** What to put in, with LF endings. */
  readonly text: string;
  /** Whether `text` was taken from a source. It is then no template, and keeps its indentation. */
  readonly copied: boolean;
  readonly allowUnseen: boolean;
}

/** What a selector found in one file, and what it would do there. Selectors change nothing themselves. */
export interface Selection {
  readonly file: WorkingFile;
  readonly matches: readonly Span[];
  readonly splices: readonly Splice[];
  readonly adjoin?: Side;
  readonly keepsNewline?: boolean;
  /** In place of splices: the whole new content, or none. */
  readonly whole?: { readonly doc?: Doc };
  /** The matches in the original text, which no later step of the same batch may share. */
  readonly claims?: readonly Span[];
  readonly remarks?: readonly Remark[];
}

export function place(action: Action, { from, to }: Span, insert: string): Splice {
  if (action === "before") return { from, to: from, insert };
  if (action === "after") return { from: to, to, insert };
  return { from, to, insert };
}
