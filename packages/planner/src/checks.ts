// What stands between a step's selections and applying them, whatever its selector.
import type { StepFailure } from "./failures.ts";
import { LIMITS } from "./limits.ts";
import { nearestText } from "./nearest.ts";
import type { Query, Selection } from "./selection.ts";
import { movesIntoItself, type Source } from "./source.ts";
import type { Chosen } from "./step.ts";

const MAX_PLACES = 40;

/** Whether the `found` matches are as many as the step expects. */
export function checkCount(
  { files, count, suggest, within }: Query,
  chosen: Chosen | undefined,
  selections: readonly Selection[],
  found: number,
): StepFailure | undefined {
  if (found > LIMITS.matches) return { reason: "limit", limit: "matches" };
  if (count === "any") return undefined;
  if (found === 0 && chosen) {
    const field = chosen.selector.name;
    return {
      reason: "no-match",
      field,
      files: files.length,
      ...(within && { isNarrowed: true }),
      excerpts: suggest ? nearestText(files, chosen.fields[field]) : [],
    };
  }
  if (count === "all" || count === found) return undefined;
  const excerpts = selections.slice(0, MAX_PLACES).flatMap(({ file, matches }) =>
    file.excerpt(
      matches.slice(0, MAX_PLACES).map(({ from }) => file.linesOnDisk({ from, to: from + 1 })),
      {
        focus: matches.slice(0, MAX_PLACES).map((match) => file.content.log.origin(match).from),
      },
    ),
  );
  return { reason: "count", found, expected: count, excerpts };
}

/** Whether the files can take the change: none is read-only or would grow too large, and nothing moves into itself. */
export function checkTargets(selections: readonly Selection[], source: Source | undefined): StepFailure | undefined {
  if (source && movesIntoItself(source, selections)) return { reason: "into-itself" };
  if (selections.length > LIMITS.files) return { reason: "limit", limit: "files" };
  const written = [...selections.map(({ file }) => file), ...(source?.move ? [source.file] : [])];
  const readOnly = written.find(({ original, mode = 0 }) => original && (mode & 0o222) === 0);
  if (readOnly) return { reason: "read-only", path: readOnly.name };
  const lengthAfter = ({ file, splices }: Selection) =>
    splices.reduce((length, { from, to, insert }) => length + insert.length - (to - from), file.content.length - 1);
  const tooLarge = selections.find((selection) => lengthAfter(selection) > LIMITS.fileBytes);
  return tooLarge && { reason: "limit", limit: "fileBytes", path: tooLarge.file.name };
}
