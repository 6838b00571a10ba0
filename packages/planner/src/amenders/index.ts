// The table of amenders. After the last step, each takes the change so far and gives one more to compose with it.
import type { EditArguments } from "@multiedit/requests";
import { WorkspaceChange } from "@multiedit/text";
import type { PlanOptions } from "../context.ts";
import type { Failure } from "../failures/failure.ts";
import type { SteppedChange } from "../planned-file.ts";
import { settleEncodings } from "./encoding.ts";

/** A change, and the failures that stop the call. */
interface Amended {
  readonly change: WorkspaceChange<SteppedChange>;
  readonly failures: readonly Failure[];
}

type Amender = (change: Amended["change"], request: EditArguments, options: PlanOptions) => Amended | Promise<Amended>;

/** In the order in which they run. The encoding comes last, since it depends on all of a file's text. */
const AMENDERS: readonly Amender[] = [settleEncodings];

/** The steps' change with every amendment. */
export async function amend(
  ofSteps: Amended["change"],
  request: EditArguments,
  options: PlanOptions,
): Promise<Amended> {
  let [change, failures] = [ofSteps, [] as Failure[]];
  for (const amender of AMENDERS) {
    const more = await amender(change, request, options);
    const files = more.change.files.map((file) => {
      const earlier = change.get(file.path)?.places ?? [];
      const moved = earlier.map((place) => ({ ...place, ...file.change.mapSpan(place) }));
      return { ...file, places: [...moved, ...(file.places ?? [])] };
    });
    [change, failures] = [change.compose(new WorkspaceChange(files)), [...failures, ...more.failures]];
  }
  return { change, failures };
}
