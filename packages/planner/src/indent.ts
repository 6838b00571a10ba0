// What `indent` does without a source: it shifts the selected lines where they are.
import {
  docstringsIn,
  indentOf,
  linesInStrings,
  mergeSpans,
  type Span,
  type Splice,
  shiftLines,
  withDocstrings,
} from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { StepFailure } from "./failures.ts";
import { KeptParse } from "./kept-parse.ts";
import { unitOf } from "./landing.ts";
import type { Selection } from "./selection.ts";
import type { WorkingFile } from "./working-file.ts";

/** Shifting changes neither which lines are inside strings, nor what one level is. */
const layouts = new KeptParse<{ fixed: readonly boolean[]; docstrings: readonly Span[]; unit: string }>();

/** Shifts the lines that `matches` lie on. Only their indentation is spliced. */
export function shiftIn(file: WorkingFile, matches: readonly Span[], levels: number): Selection | StepFailure {
  const { doc } = file.content;
  const spans = mergeSpans(matches.map(({ from, to }) => doc.linesAt({ from, to: Math.max(to, from + 1) })));
  // Whether a line starts inside a string depends on all that is above it.
  const language = languageOf(file.path);
  const layout = layouts.get(file) ?? {
    fixed: linesInStrings(doc.lines(), language),
    docstrings: docstringsIn(doc.lines(), language),
    unit: unitOf(file),
  };
  const { fixed, docstrings, unit } = layout;
  const splices: Splice[] = [];
  for (const { from, to } of spans) {
    const lines = doc.lines(from, to);
    const code = shiftLines(lines, fixed.slice(from, to), unit, levels);
    if (!code)
      return {
        reason: "past-margin",
        path: file.name,
        excerpts: file.excerpt([file.linesOnDisk({ from: doc.startOf(from), to: doc.startOf(to) })]),
      };
    const inside = docstrings.filter((own) => from <= own.from && own.to <= to);
    const next = withDocstrings(
      lines,
      code,
      inside.map((own) => ({ from: own.from - from, to: own.to - from })),
    );
    for (const [n, line] of lines.entries()) {
      const start = doc.startOf(from + n);
      if (next[n] !== line) splices.push({ from: start, to: start + indentOf(line).length, insert: indentOf(next[n]) });
    }
  }
  return { file, matches, splices, shifts: true, onApplied: () => layouts.keep(file, layout) };
}
