// The lines of a result that say what each step did.
import { describeSkipped, type Plan, type Remark, type StepReport, USE_EOL } from "@multiedit/planner";
import { clip, few } from "@multiedit/text";
import type { EditorSettings } from "../settings.ts";
import type { Warning, WarningCode } from "../types.ts";
import { countsByFile } from "./brief/counts.ts";
import { ofCall } from "./warnings.ts";

const MAX_STEP_LINES = 12;
const MAX_BRIEF_LINES = 20;
/** So few are all shown as rows. */
const FEW_MATCHES = 4;
/** Characters for the counts by file, of all steps together. */
const COUNTS_ROOM = 900;

const REMARKS: Record<Remark, [WarningCode, string]> = {
  "loose-characters": [
    "W_LOOSE_MATCH",
    "loose match, ignoring trailing whitespace and Unicode quotes, dashes and spaces",
  ],
  "loose-indentation": ["W_LOOSE_MATCH", "loose match under another indentation; `new` was re-indented to fit"],
  "near-match": ["W_LOOSE_MATCH", "near match (fuzzy), merged: lines that differ from `old` keep the file's text"],
  reindented: [
    "W_REINDENTED",
    "the target's indentation changed since it was shown; `new` was re-indented the same way",
  ],
  "repeated-line": [
    "W_REPEATED_LINE",
    "`new` repeats the line next to the range, and was written as given: check for a duplicate",
  ],
  "kept-comment": ["W_KEPT", "kept the comment above"],
  "kept-decorators": ["W_KEPT", "kept the decorators"],
  "kept-directives": ["W_KEPT", "kept the directives"],
  "kept-export": ["W_KEPT", "kept the export"],
  "kept-definitions": ["W_KEPT", "kept the link definitions that other sections use"],
  "no-change": ["W_NO_CHANGE", "no change: the text already reads that way"],
  "wants-eol": ["W_NO_CHANGE", `no change: ${USE_EOL}`],
  "stringified-json": [
    "W_STRINGIFIED_JSON",
    "warning: `new` was stored as a string, though it parses as JSON; send the object or array itself if that was meant",
  ],
};

const counted = ({ matches, files }: StepReport) =>
  `${matches} ${matches === 1 ? "match" : "matches"} in ${files} file(s)`;

function briefly(report: StepReport, room: number): string {
  const { taken, counts, scope, matches } = report;
  const byFile = counts && matches > FEW_MATCHES ? `: ${countsByFile(counts, room)}` : "";
  if (!taken) return counted(report) + byFile;
  const { how, lines, files } = taken;
  const what = `${lines === undefined ? "" : `${lines} line(s) of `}${clip(taken.name, 100)}`;
  if (report.updatesImporters)
    return `moved ${what} to ${clip(scope, 100)}${report.notUpdated ? "" : `; imports: ${counted(report)}${byFile}`}`;
  const where = how === "deleted" ? "" : ` to ${matches > 1 ? counted(report) + byFile : clip(scope, 100)}`;
  return `${how} ${what}${where}${files === undefined ? "" : ` (${files} file(s))`}`;
}

/** What the model could not tell from the diff: counts, loose matches, warnings, and what was passed over. */
export function describeSteps(
  { steps, ignored }: Plan,
  { results }: Pick<EditorSettings, "results">,
): { notes: string[]; warnings: Warning[] } {
  const isBrief = results === "brief";
  const told = steps.filter(({ matches, isGlob, taken }) => isGlob || matches !== 1 || (isBrief && taken));
  const listed = told.slice(0, isBrief ? MAX_BRIEF_LINES : MAX_STEP_LINES);
  const room = COUNTS_ROOM / listed.filter(({ counts }) => counts).length;
  const notes = listed.map((report) => `step ${report.step}: ${isBrief ? briefly(report, room) : counted(report)}`);
  if (told.length > listed.length)
    notes.push(
      `… and ${told.length - listed.length} more step(s) with several matches${isBrief ? " or a source" : ""}`,
    );
  for (const { step, placedIn } of steps)
    if (placedIn) notes.push(`step ${step}: the lines are now in ${clip(placedIn, 100)}`);
  const warnings = [
    ...steps.flatMap(({ step, scope, remarks }) =>
      remarks.map((remark) => ({ code: REMARKS[remark][0], step, path: scope, message: REMARKS[remark][1] })),
    ),
    ...steps.flatMap(({ step, scope, notUpdated }): Warning[] =>
      notUpdated ? [{ code: "W_NOT_UPDATED", step, path: scope, message: clip(notUpdated, 400) }] : [],
    ),
    ...describeSkipped(steps.flatMap((step) => step.skipped)).map((line) => ofCall("W_SKIPPED", line)),
    ...(ignored.length > 0 ? [ofCall("W_IGNORED_FIELD", `ignored unknown field(s): ${few(ignored, 4)}`)] : []),
  ];
  return { notes, warnings };
}
