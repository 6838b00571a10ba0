// What `indent` does without a source: it shifts the selected lines where they are.
import { indentOf, linesInStrings, mergeSpans, type Span, type Splice, shiftLines } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { StepFailure } from "./failures.ts";
import { KeptParse } from "./kept-parse.ts";
import { unitOf } from "./landing.ts";
import type { Selection } from "./selection.ts";
import type { WorkingFile } from "./working-file.ts";

/** Shifting changes neither which lines are inside strings, nor what one level is. */
const layouts = new KeptParse<{ fixed: readonly boolean[]; unit: string }>();

/** Shifts the lines that `matches` lie on. Only their indentation is spliced. */
export function shiftIn(file: WorkingFile, matches: readonly Span[], levels: number): Selection | StepFailure {
  const { doc } = file.content;
  const spans = mergeSpans(matches.map(({ from, to }) => doc.linesAt({ from, to: Math.max(to, from + 1) })));
  // Whether a line starts inside a string depends on all that is above it.
  const layout = layouts.get(file) ?? { fixed: linesInStrings(doc.lines(), languageOf(file.path)), unit: unitOf(file) };
  const { fixed, unit } = layout;
  const splices: Splice[] = [];
  for (const { from, to } of spans) {
    const lines = doc.lines(from, to);
    const next = shiftLines(lines, fixed.slice(from, to), unit, levels);
    if (!next)
      return {
        reason: "past-margin",
        path: file.name,
        excerpts: file.excerpt([file.linesOnDisk({ from: doc.startOf(from), to: doc.startOf(to) })]),
      };
    for (const [n, line] of lines.entries()) {
      const start = doc.startOf(from + n);
      if (next[n] !== line) splices.push({ from: start, to: start + indentOf(line).length, insert: indentOf(next[n]) });
    }
  }
  return { file, matches, splices, shifts: true, onApplied: () => layouts.keep(file, layout) };
}
