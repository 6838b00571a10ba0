// What every operation does to find its places: narrow, select, and check the count and the files.
import type { Selector, Target } from "@multiedit/requests";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import { nearestText } from "../failures/nearest.ts";
import { LIMITS } from "../limits.ts";
import { keepingCellsApart } from "../selectors/cell-sources.ts";
import { narrow } from "../selectors/narrow.ts";
import type { Query, Selected, Selection } from "../selectors/selection.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

/** Among more matches than this, a retry narrows the step or counts them, and picks none from a list. */
const MAX_PLACES = 12;

/** The number of matches in all of some selections. */
export const matchesIn = (selections: readonly Selection[]): number =>
  selections.reduce((sum, { matches }) => sum + matches.length, 0);

/** What `select` finds in the lines to which the target is narrowed, if that is what the step expects and can change. */
export async function selectIn(
  target: Target,
  whole: Query,
  select: (query: Query) => Selected | Promise<Selected>,
): Promise<Selected> {
  const { skipped } = whole;
  const within = target.within && (await narrow(whole, target.within));
  if (isFailure(within)) return { ...within, skipped };
  const query = within ? { ...whole, within, files: [...within.keys()] } : whole;
  const selections = query.files.length > 0 ? await select(query) : [];
  if (isFailure(selections)) return selections.reason === "no-symbol" ? { ...selections, skipped } : selections;
  const miscount = checkCount(query, target.selector, selections);
  if (miscount) return { ...miscount, skipped };
  return checkWritable(selections) ?? selections.map(keepingCellsApart);
}

function checkCount(
  { files, count, context, within }: Query,
  selector: Selector | undefined,
  selections: readonly Selection[],
): StepFailure | undefined {
  const found = matchesIn(selections);
  if (found > LIMITS.matches) return { reason: "limit", limit: "matches" };
  if (count === "any") return undefined;
  if (found === 0 && selector) {
    const excerpts = context.suggest ? nearestText(files, selector.fields[selector.name]) : [];
    return {
      reason: "no-match",
      field: selector.name,
      files: files.length,
      isNarrowed: within !== undefined,
      excerpts,
    };
  }
  if (count === "all" || count === found) return undefined;
  const perFile = Math.ceil(MAX_PLACES / (found > MAX_PLACES ? selections.length : 1));
  const excerpts = selections.slice(0, MAX_PLACES).flatMap(({ file, matches }) => {
    const listed = matches.slice(0, perFile);
    const focus = listed.map((span) => file.content.log.origin(span).from);
    return file.excerptAt(
      listed.map(({ from }) => from),
      { focus },
    );
  });
  return { reason: "count", found, expected: count, excerpts };
}

/** The failure of a file that is read-only. */
export const checkMode = ({ original, mode = 0, name }: WorkingFile): StepFailure | undefined =>
  original && (mode & 0o222) === 0 ? { reason: "read-only", path: name } : undefined;

/** Whether the files can take the change: they are not too many, and none is read-only or would grow too large. */
export function checkWritable(selections: readonly Selection[]): StepFailure | undefined {
  if (selections.length > LIMITS.files) return { reason: "limit", limit: "files" };
  const lengthAfter = ({ file, splices }: Selection) =>
    splices.reduce((length, { from, to, insert }) => length + insert.length - (to - from), file.content.length - 1);
  const tooLarge = selections.find((selection) => lengthAfter(selection) > LIMITS.fileBytes);
  const readOnly = selections.map(({ file }) => checkMode(file)).find(Boolean);
  return readOnly ?? (tooLarge && { reason: "limit", limit: "fileBytes", path: tooLarge.file.name });
}
