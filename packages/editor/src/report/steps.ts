import type { Plan, Remark, Skipped } from "@multiedit/planner";
import type { Warning, WarningCode } from "../types.ts";
import { clip, few } from "./text.ts";
import { ofCall } from "./warnings.ts";

const MAX_STEP_LINES = 12;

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
  "no-change": ["W_NO_CHANGE", "no change: the text already reads that way"],
  "stringified-json": [
    "W_STRINGIFIED_JSON",
    "warning: `new` was stored as a string, though it parses as JSON; send the object or array itself if that was meant",
  ],
};

const SKIPPED: Record<Skipped["why"], string> = {
  "not-text": "skipped (not UTF-8 text)",
  outside: "skipped (links out of the workspace)",
  "no-grammar": "skipped (no grammar for the pattern)",
  "no-symbols": "skipped (they hold the word, but their symbols are not known)",
  repository: "skipped (other repositories; a glob that starts inside one enters it)",
  "unused-exclude": "`exclude` left out nothing",
};

/** One line for each kind of thing that globs passed over. */
export const describeSkipped = (skipped: readonly Skipped[]): string[] =>
  Array.from(
    Map.groupBy(skipped, ({ why }) => why),
    ([why, own]) => `${SKIPPED[why]}: ${few([...new Set(own.map(({ name }) => name))], why === "repository" ? 10 : 3)}`,
  );

/** What the model could not tell from the diff: counts, loose matches, warnings, and what was passed over. */
export function describeSteps({ steps, ignored }: Plan): { notes: string[]; warnings: Warning[] } {
  const counted = steps.filter(({ matches, isGlob }) => isGlob || matches !== 1);
  const notes = counted
    .slice(0, MAX_STEP_LINES)
    .map(
      ({ step, matches, files }) =>
        `step ${step}: ${matches} ${matches === 1 ? "match" : "matches"} in ${files} file(s)`,
    );
  if (counted.length > MAX_STEP_LINES)
    notes.push(`… and ${counted.length - MAX_STEP_LINES} more step(s) with several matches`);
  for (const { step, landedIn } of steps)
    if (landedIn) notes.push(`step ${step}: the lines are now in ${clip(landedIn, 100)}`);
  const warnings = [
    ...steps.flatMap(({ step, scope, remarks }) =>
      remarks.map((remark) => ({ code: REMARKS[remark][0], step, path: scope, message: REMARKS[remark][1] })),
    ),
    ...describeSkipped(steps.flatMap((step) => step.skipped)).map((line) => ofCall("W_SKIPPED", line)),
    ...(ignored.length > 0 ? [ofCall("W_IGNORED_FIELD", `ignored unknown field(s): ${few(ignored, 4)}`)] : []),
  ];
  return { notes, warnings };
}
