// The table of amenders. After the last step, each takes the change so far and gives one more to compose with it.
import type { Operation } from "@multiedit/requests";
import { type Amendment, WorkspaceChange } from "@multiedit/text";
import type { Failure } from "../failures/failure.ts";
import type { SteppedChange } from "../planned-file.ts";
import type { Amended, Amender, Formatting, Planning } from "./amender.ts";
import { settleEncodings } from "./encoding.ts";
import { followImports, followImportsBeforeRename } from "./imports.ts";
import { format } from "./layout.ts";

interface Entry {
  readonly amend: Amender;
  /** Runs before each step, for an amender whose work some steps depend on. It changes the open files itself. */
  readonly beforeStep?: (operation: Operation, planning: Planning) => Promise<Omit<Amended, "files">>;
  /** Whether it also runs for a call that has failed already, so that the refusal lists its failures too. */
  readonly runsAfterFailure?: true;
}

/** In the order in which they run. The encoding comes last, since it depends on all of a file's text. */
const AMENDERS: readonly Entry[] = [
  { amend: followImports, beforeStep: followImportsBeforeRename },
  { amend: format },
  { amend: settleEncodings, runsAfterFailure: true },
];

const isAsBefore = ({ before, after, mode, modeBefore }: SteppedChange) =>
  before?.raw === after?.raw && before?.encoding === after?.encoding && mode === modeBefore;

/** `change` followed by an amender's files. The places that a result speaks of move along. */
function followedBy(change: WorkspaceChange<SteppedChange>, amendedFiles: readonly SteppedChange[]) {
  const files = amendedFiles.map((file) => {
    const earlierPlaces = change.get(file.path)?.places ?? [];
    const moved = earlierPlaces.map((place) => ({ ...place, ...file.change.mapSpan(place) }));
    return { ...file, places: [...moved, ...(file.places ?? [])] };
  });
  return files.length > 0 ? change.compose(new WorkspaceChange(files)) : change;
}

/** Lets the amenders prepare the open files for a step. */
export async function amendBefore(operation: Operation, planning: Planning) {
  const failures: Failure[] = [];
  const amendments: Amendment[] = [];
  for (const { beforeStep } of AMENDERS) {
    const result = await beforeStep?.(operation, planning);
    failures.push(...(result?.failures ?? []));
    amendments.push(...(result?.amendments ?? []));
  }
  return { failures, amendments };
}

/** The steps' change with every amendment. `hasFailed` says whether a step has. */
export async function amend(
  ofSteps: WorkspaceChange<SteppedChange>,
  planning: Planning,
  { hasFailed }: { hasFailed: boolean },
) {
  let change = ofSteps;
  const failures: Failure[] = [];
  const amendments: Amendment[] = [];
  const formatting: Formatting[] = [];
  for (const entry of AMENDERS) {
    if ((hasFailed || failures.length > 0) && !entry.runsAfterFailure) continue;
    const result = await entry.amend(change, planning);
    change = followedBy(change, result.files ?? []);
    failures.push(...(result.failures ?? []));
    amendments.push(...(result.amendments ?? []));
    formatting.push(...(result.formatting ?? []));
  }
  // A formatter may have taken back all that the steps did to a file.
  const files = change.files.filter((file) => file === ofSteps.get(file.path) || !isAsBefore(file));
  return { change: new WorkspaceChange(files), failures, amendments, formatting };
}
