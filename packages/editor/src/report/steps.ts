// The lines of a result that say what each step did.
import {
  describeSkipped,
  type Plan,
  type PlannedFile,
  type Remark,
  type StepReport,
  USE_EOL,
} from "@multiedit/planner";
import { clip, few, isBlank, type Span } from "@multiedit/text";
import type { Warning, WarningCode } from "../types.ts";
import { lineNumbers } from "./text.ts";
import { ofCall } from "./warnings.ts";

/** Only so many steps get a line. */
const MAX_STEP_LINES = 20;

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

/** The lines on which each step's source has landed in a file, without the gaps around them. */
export function landingsIn({ places = [], after }: PlannedFile): (Span & { step: number })[] {
  const landed = places.filter(({ role, step, from, to }) => role === "landed" && step <= MAX_STEP_LINES && from < to);
  return Array.from(Map.groupBy(landed, ({ step }) => step)).flatMap(([step, ofStep]) => {
    if (!after) return [];
    const span = { from: Math.min(...ofStep.map(({ from }) => from)), to: Math.max(...ofStep.map(({ to }) => to)) };
    let { from, to } = after.linesAt(span);
    while (to - from > 1 && isBlank(after.line(from))) from++;
    while (to - from > 1 && isBlank(after.line(to - 1))) to--;
    return { step, from, to };
  });
}

function lineOf(report: StepReport, landing?: string): string {
  const { taken, scope, matches, placedIn } = report;
  if (!taken) return counted(report) + (report.alsoMoved?.length ? `; moved ${few(report.alsoMoved, 3)}` : "");
  const { how, lines, files } = taken;
  const what = `${lines === undefined ? "" : `${lines} line(s) of `}${clip(taken.name, 100)}`;
  if (report.updatesImporters)
    return `moved ${what} to ${clip(scope, 100)}${report.notUpdated ? "" : `; imports: ${counted(report)}`}`;
  const where = how === "deleted" ? "" : ` to ${matches > 1 ? counted(report) : (landing ?? clip(scope, 100))}`;
  return `${how} ${what}${where}${files === undefined ? "" : ` (${files} file(s))`}${placedIn ? `, in ${clip(placedIn, 100)}` : ""}`;
}

/** What the model could not tell from its request: counts, where sources landed, warnings, and what was passed over. */
export function describeSteps({ steps, files, ignored, amendments }: Plan): { notes: string[]; warnings: Warning[] } {
  const landings = new Map(
    files.flatMap((file) =>
      landingsIn(file).map((landing) => [landing.step, `${clip(file.name, 100)}:${lineNumbers(landing)}`]),
    ),
  );
  const told = steps.filter(
    ({ matches, isGlob, taken, alsoMoved }) => isGlob || matches !== 1 || taken || alsoMoved?.length,
  );
  const notes = told
    .slice(0, MAX_STEP_LINES)
    .map((report) => `step ${report.step}: ${lineOf(report, landings.get(report.step))}`);
  if (told.length > notes.length)
    notes.push(`… and ${told.length - notes.length} more step(s) with several matches or a source`);
  notes.push(...amendments.filter(({ isUnfinished }) => !isUnfinished).map(({ text }) => text));
  const warnings = [
    ...amendments.flatMap(({ isUnfinished, step, text }): Warning[] =>
      isUnfinished ? [{ code: "W_NOT_UPDATED", step, path: steps[step - 1]?.scope ?? "", message: text }] : [],
    ),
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
