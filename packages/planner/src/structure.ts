// What the planner needs of a parser. `@multiedit/syntax` provides it; the planner itself has no native code.
import type { Outline, Span, Splice } from "@multiedit/text";
import type { Action } from "./arguments/actions.ts";

/** What an ast-grep pattern finds in one text. */
export type StructuralMatches =
  | {
      readonly status: "found";
      readonly matches: readonly (Span & { readonly captures: Readonly<Record<string, Span>> })[];
      readonly comments: readonly Span[];
      readonly strings: readonly Span[];
      /** Offsets at which the text can be cut into parts that parse as they do in the whole. */
      readonly breaks?: readonly number[];
      /** Rewrites the matches and checks the result's tree. Without it, the template is filled in as text. */
      rewrite?(request: {
        action: Action;
        text: string;
        isTemplate: boolean;
        within?: Span;
      }): Promise<StructuralRewrite | undefined>;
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

/** Finds a pattern in a text, whose language `path` names. */
export type StructuralSearch = (
  path: string,
  text: string,
  pattern: string,
  options?: { wantsBreaks?: boolean },
) => Promise<StructuralMatches>;

/** Finds the symbols of a text, whose language `path` names. */
export type Outliner = (path: string, text: string) => Promise<Outline>;
