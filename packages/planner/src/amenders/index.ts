// The table of amenders. After the last step, each takes the change so far and gives one more to compose with it.
import { type Amendment, WorkspaceChange } from "@multiedit/text";
import type { Failure } from "../failures/failure.ts";
import type { SteppedChange } from "../planned-file.ts";
import type { Amender, Planning } from "./amender.ts";
import { settleEncodings } from "./encoding.ts";
import { followImports } from "./imports.ts";
import { format } from "./layout.ts";

/** In the order in which they run. The encoding comes last, since it depends on all of a file's text. */
const AMENDERS: readonly Amender[] = [followImports, format, settleEncodings];

const isAsBefore = ({ before, after, mode, modeBefore }: SteppedChange) =>
  before?.raw === after?.raw && before?.encoding === after?.encoding && mode === modeBefore;

/** The steps' change with every amendment. After `failed` steps, only failures that the last amender finds still count. */
export async function amend(
  ofSteps: WorkspaceChange<SteppedChange>,
  planning: Planning,
  { failed }: { failed: boolean },
) {
  let change = ofSteps;
  const [failures, amendments] = [[] as Failure[], [] as Amendment[]];
  for (const amender of AMENDERS) {
    const more = amender === settleEncodings || !(failed || failures.length > 0) ? await amender(change, planning) : {};
    const files = (more.files ?? []).map((file) => {
      const moved = (change.get(file.path)?.places ?? []).map((place) => ({ ...place, ...file.change.mapSpan(place) }));
      return { ...file, places: [...moved, ...(file.places ?? [])] };
    });
    if (files.length > 0) change = change.compose(new WorkspaceChange(files));
    failures.push(...(more.failures ?? []));
    amendments.push(...(more.amendments ?? []));
  }
  // A formatter may have taken back all that the steps did to a file.
  const files = change.files.filter((file) => file === ofSteps.get(file.path) || !isAsBefore(file));
  return { change: new WorkspaceChange(files), failures, amendments };
}
