// What an amender is given, and what it gives.
import type { EditArguments } from "@multiedit/requests";
import { type Amendment, type Doc, type Splice, spliced, touchedLines, type WorkspaceChange } from "@multiedit/text";
import type { PlanOptions } from "../context.ts";
import type { Failure } from "../failures/failure.ts";
import type { SteppedChange } from "../planned-file.ts";
import type { OpenFiles } from "../workspace/open-files.ts";
import type { Place } from "../workspace/places.ts";

/** A result has no room for more of one file. */
const MAX_PLACES = 20;

/** The call whose change is amended. */
export interface Planning {
  readonly request: EditArguments;
  readonly options: PlanOptions;
  readonly open: OpenFiles;
}

/** What became of one changed file that has a formatter. */
export interface Formatting {
  readonly path: string;
  readonly formatter: string;
  /**
   * `ok`: it is as its formatter wants it. Otherwise it is left as sent: `untidy` if it was not formatted before the
   * call either, `literal` if the call asked for that, and `untrusted` if the formatter needs the user's trust.
   */
  readonly status: "ok" | "untidy" | "literal" | "untrusted" | "failed";
  /** For `failed`: why, in words that follow the formatter's name. */
  readonly failure?: string;
}

/** One more change, to the files as the change so far leaves them; words for it; or what stops the call. */
export interface Amended {
  readonly files?: readonly SteppedChange[];
  readonly amendments?: readonly Amendment[];
  readonly formatting?: readonly Formatting[];
  readonly failures?: readonly Failure[];
}

export type Amender = (change: WorkspaceChange<SteppedChange>, planning: Planning) => Amended | Promise<Amended>;

/** The change that splices make to a file, with a place for each run of lines that they rewrite. */
export function amended(
  change: WorkspaceChange<SteppedChange>,
  path: string,
  splices: readonly Splice[],
  onDisk?: Doc,
): SteppedChange {
  const earlier = change.get(path);
  const before = (earlier?.after ?? onDisk) as Doc;
  const file = spliced(path, before, splices);
  const after = file.after as Doc;
  const rewritten = touchedLines(before, file.change, after).filter(
    ({ aFrom, aTo, bFrom, bTo }) => aFrom < aTo && bFrom < bTo,
  );
  const places = rewritten.slice(0, MAX_PLACES).map(({ aFrom, aTo, bFrom, bTo }): Place => {
    const span = { from: before.startOf(aFrom), to: before.startOf(aTo) };
    const oldText = before.text.slice(span.from, span.to);
    const origin = earlier?.change.origin(span) ?? span;
    const original = earlier ? earlier.before : before;
    const isInherited = original?.text.slice(origin.from, origin.to) === oldText;
    return {
      from: after.startOf(bFrom),
      to: after.startOf(bTo),
      step: 0,
      role: "amended",
      was: oldText,
      onDisk: isInherited ? original.linesAt(origin) : undefined,
    };
  });
  return { ...file, places };
}
