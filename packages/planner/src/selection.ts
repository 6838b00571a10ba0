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
      /** Rewrites the matches and checks the result's tree. Without it, the template is filled in as text. */
      rewrite?(request: { action: Action; text: string; isTemplate: boolean }): Promise<StructuralRewrite | undefined>;
    }
  | { readonly status: "bad-pattern"; readonly detail: string }
  | { readonly status: "no-grammar" | "parser-failed"; readonly install?: string };

/** The splices of a structural rewrite, and the places where they would do something other than the step says. */
export interface StructuralRewrite {
  readonly splices: readonly Splice[];
  readonly misfits: readonly (Span & {
    readonly why: "drops-comment" | "unaccounted" | "regroups" | "unparsable" | "leaves-hole";
  })[];
}

export type StructuralSearch = (path: string, text: string, pattern: string) => Promise<StructuralMatches>;

/** Something about a step that worked, which its author should know. */
export type Remark =
  | "loose-characters"
  | "loose-indentation"
  | "near-match"
  | "reindented"
  | "repeated-line"
  | "stringified-json"
  | "no-change";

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
  readonly allowSyntaxErrors: boolean;
  /** Whether a failure is worth the search for a hint. */
  readonly suggest: boolean;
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
