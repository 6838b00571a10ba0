// What a step that worked did, as data for the result.
import type { Skipped } from "./failures.ts";
import type { Remark, Selection } from "./selection.ts";
import type { Source } from "./source.ts";
import type { Step } from "./step.ts";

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
  readonly landedIn?: string;
  /** The name that a rename has changed, if other files may know it. */
  readonly renamed?: string;
  /** Set for the rename of a file or a folder. Its matches are then the imports that changed. */
  readonly updatesImporters?: boolean;
  /** What a rename did not reach, in words. */
  readonly notUpdated?: string;
  /** The matches in each file, for a step that has them in several. */
  readonly counts?: readonly { readonly name: string; readonly matches: number }[];
  /** For a step with a source, or on a folder: what it took, and how much of it. */
  readonly taken?: {
    readonly how: "moved" | "copied" | "deleted";
    readonly name: string;
    readonly lines?: number;
    readonly files?: number;
  };
}

/** The counts of a step's selections. */
export function reportOf({ scope }: Step, step: number, selections: readonly Selection[]): StepReport {
  const counts = selections.map(({ file, matches }) => ({ name: file.name, matches: matches.length }));
  return {
    step,
    scope: "glob" in scope ? scope.glob : scope.path,
    matches: counts.reduce((sum, { matches }) => sum + matches, 0),
    files: selections.length,
    isGlob: "glob" in scope,
    remarks: [],
    skipped: [],
    ...(counts.length > 1 && { counts }),
  };
}

/** What a step took from its source. */
export const takenFrom = ({ file, move, removal, doc }: Source): StepReport["taken"] => ({
  how: move ? "moved" : "copied",
  name: file.name,
  ...(removal && { lines: doc.lineCount }),
});
