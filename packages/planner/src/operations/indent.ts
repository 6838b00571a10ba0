// The operation that shifts the selected lines where they are.
import type { OperationOf } from "@multiedit/requests";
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
import type { StepContext } from "../context.ts";
import { isFailure, type StepFailure, together } from "../failures/failure.ts";
import { select } from "../selectors/index.ts";
import { narrow } from "../selectors/narrow.ts";
import type { Query, Selected, Selection } from "../selectors/selection.ts";
import { unitOf } from "../symbols/placement.ts";
import { ParseCache } from "../workspace/parse-cache.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { selectIn } from "./select.ts";

/** Shifting changes neither which lines are inside strings, nor what one level is. */
const layouts = new ParseCache<{ fixed: readonly boolean[]; docstrings: readonly Span[]; unit: string }>();

/** Anchors hold on lines that differ only in their indentation. */
export async function indent(operation: OperationOf<"indent">, context: StepContext): Outcome {
  const { target } = operation;
  const query = await openScope(target, context);
  if (isFailure(query)) return query;
  const selections = await selectIn(target, query, (narrowed) => selectShifts(operation, narrowed));
  if (isFailure(selections)) return selections;
  const remarks = remarksOn(selections);
  applyAll(selections, context.step);
  for (const { file } of selections) file.wasShifted = true;
  return { ...reportOf(target, query, selections), remarks };
}

async function selectShifts({ target: { selector }, levels }: OperationOf<"indent">, query: Query): Promise<Selected> {
  if (!selector)
    return together(query.files.map((file) => shiftIn(file, [{ from: 0, to: file.content.length }], levels)));
  if (selector.selects === "lines") {
    const ranges = await narrow(query, selector);
    return isFailure(ranges) ? ranges : together([...ranges].map(([file, range]) => shiftIn(file, [range], levels)));
  }
  const found = await select(selector, { ...query, action: "before" });
  return isFailure(found) ? found : together(found.map(({ file, matches }) => shiftIn(file, matches, levels)));
}

/** Shifts the lines that `matches` lie on. Only their indentation is spliced. */
function shiftIn(file: WorkingFile, matches: readonly Span[], levels: number): Selection | StepFailure {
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
    const span = { from: doc.startOf(from), to: doc.startOf(to) };
    if (!code) return { reason: "past-margin", path: file.name, excerpts: file.excerptOf([span]) };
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
  return { file, matches, splices, onApplied: () => layouts.keep(file, layout) };
}
