// What a step that worked did, as data for the result.
import type { Target } from "@multiedit/requests";
import type { StepFailure } from "../failures/failure.ts";
import type { Skipped } from "../failures/words.ts";
import type { Query, Remark, Selection } from "../selectors/selection.ts";

/** What a step that worked did. */
export interface StepReport {
  readonly step: number;
  /** Its `path` or `glob`, as given. */
  readonly scope: string;
  readonly matches: number;
  readonly files: number;
  readonly isGlob: boolean;
  readonly remarks: readonly Remark[];
  readonly skipped: readonly Skipped[];
  /** The block in which a source's lines landed, such as `function last`. */
  readonly placedIn?: string;
  /** The name that a rename has changed, if other files may know it. */
  readonly renamed?: string;
  /** Set for the rename of a file or a folder. Its matches are then the imports that changed. */
  readonly updatesImporters?: boolean;
  /** What a rename did not reach, in words. */
  readonly notUpdated?: string;
  /** The files that a symbol's rename took along, each as `a to b`. */
  readonly alsoMoved?: readonly string[];

  /** For a step with a source, or on a folder: what it took, and how much of it. */
  readonly taken?: {
    readonly how: "moved" | "copied" | "deleted";
    readonly name: string;
    readonly lines?: number;
    readonly files?: number;
  };
}

/** How an operation ends. */
export type Outcome = Promise<StepReport | StepFailure>;

/** The counts of a step's selections. */
export function reportOf(
  { scope }: Target,
  { context: { step }, skipped }: Pick<Query, "context" | "skipped">,
  selections: readonly Selection[],
): StepReport {
  return {
    step,
    scope: "glob" in scope ? scope.glob : scope.path,
    matches: selections.reduce((sum, { matches }) => sum + matches.length, 0),
    files: selections.length,
    isGlob: "glob" in scope,
    remarks: [],
    skipped,
  };
}
