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
  /** The line that the warning names, which `from` is then to take by its number. */
  readonly place?: { readonly path: string; readonly doc: Doc; readonly line: number; readonly isShown: boolean };
}

/** Looks at a change. It changes nothing, not even a view. A hint can wait for what those before it in the table find. */
export type Check = (call: Call, proposal: Proposal, earlier?: Promise<Finding[]>) => Promise<Finding[]>;
