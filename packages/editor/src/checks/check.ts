// What a check is given, and what it finds.
import type { Formatting, StepReport } from "@multiedit/planner";
import type { Doc } from "@multiedit/text";
import type { Call } from "../call.ts";
import type { WordedFailure } from "../refusal.ts";
import type { FileEdit, Warning } from "../types.ts";

/** Files that someone wants changed, and how to speak of that. It has not been checked yet. */
export interface Proposal {
  readonly ok: true;
  readonly files: readonly FileEdit[];
  /** The result's first words, such as `Applied 2 step(s) to`. */
  readonly lead: string;
  /** What each step did, if the change comes from steps. */
  readonly steps?: readonly StepReport[];
  /** What became of each file that has a formatter. */
  readonly formatting?: readonly Formatting[];
  readonly allowSyntaxErrors?: boolean;
  /** Lines for the result. */
  readonly notes?: readonly string[];
  readonly warnings?: readonly Warning[];
  /** The commit that this reverts. */
  readonly undoes?: string;
  /** Whether only the result is wanted, and no commit. */
  readonly isDryRun?: boolean;
  /** Whether the files count as shown whole. */
  readonly shownWhole?: boolean;
}

/** A failure, which stops the change; a warning; or words for the result's first line. */
export interface Finding {
  readonly failure?: WordedFailure;
  readonly warning?: Warning;
  readonly summary?: string;
  /** The names that the warning is about. */
  readonly names?: readonly string[];
  /** The lines that the warning names. */
  readonly lines?: readonly NamedLine[];
  /** What would let a check run that did not. A conversation is told once. */
  readonly advice?: string;
}

/** A line that a result names, so that `from` can take it by its number. `isShown` says whether its text is given too. */
export interface NamedLine {
  readonly path: string;
  readonly doc: Doc;
  readonly line: number;
  readonly isShown: boolean;
}

/** The advice for a check that the user's trust would let run. One who has ruled that out is not asked again. */
export function trustAdvice({ settings }: Call): Finding {
  if (settings.runProjectCode === "never") return {};
  return { advice: "Only the user can give trust: `/multiedit trust` in pi, or `multiedit trust`." };
}

/** Looks at a change. It changes nothing, not even a view. */
export type Check = (call: Call, proposal: Proposal) => Promise<Finding[]>;
