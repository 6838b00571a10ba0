// The operation that shifts the selected lines where they are.
import type { OperationOf, Target } from "@multiedit/requests";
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
import type { Query, Selection } from "../selectors/selection.ts";
import { symbolsOf } from "../symbols/find.ts";
import { unitOf } from "../symbols/placement.ts";
import { isMarkdown, shiftHeadings } from "../symbols/sections.ts";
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
  async function shift(file: WorkingFile, matches: readonly Span[]): Promise<Selection | StepFailure> {
    if (!isMarkdown(file.path) || target.selector?.name !== "symbol") return shiftIn(file, matches, operation.levels);
    const all = await symbolsOf(file, context);
    const splices = isFailure(all)
      ? all
      : shiftHeadings(
          file.content.doc,
          all.map(({ symbol }) => symbol),
          matches,
          operation.levels,
        );
    return isFailure(splices) ? splices : { file, matches, splices };
  }
  const selections = await selectIn(target, query, async (narrowed) => {
    const found = await selectLines(target, narrowed);
    return isFailure(found)
      ? found
      : together(await Promise.all(found.map(({ file, matches }) => shift(file, matches))));
  });
  if (isFailure(selections)) return selections;
  const remarks = remarksOn(selections);
  applyAll(selections, context.step);
  for (const { file } of selections) file.wasShifted = true;
  return { ...reportOf(target, query, selections), remarks };
}

/** What a target selects in each file, for an operation that keeps the text of those lines. */
export async function selectLines(
  { selector }: Target,
  query: Query,
): Promise<Pick<Selection, "file" | "matches">[] | StepFailure> {
  if (!selector) return query.files.map((file) => ({ file, matches: [{ from: 0, to: file.content.length }] }));
  if (selector.selects !== "lines") return select(selector, { ...query, action: "before" });
  const ranges = await narrow(query, selector);
  return isFailure(ranges) ? ranges : Array.from(ranges, ([file, range]) => ({ file, matches: [range] }));
}

/** Shifts the lines that `matches` lie on. Only their indentation is spliced. */
function shiftIn(file: WorkingFile, matches: readonly Span[], levels: number): Selection | StepFailure {
  const { doc } = file.content;
  const spans = mergeSpans(matches.map(({ from, to }) => doc.linesAt({ from, to: Math.max(to, from + 1) })));
  const layout = layoutOf(file);
  const splices: Splice[] = [];
  for (const lines of spans) {
    const own = shiftingOf(file, lines, layout.unit, levels);
    const span = { from: doc.startOf(lines.from), to: doc.startOf(lines.to) };
    if (!own) return { reason: "past-margin", path: file.name, excerpts: file.excerptOf([span]) };
    for (const splice of own) splices.push(splice);
  }
  return { file, matches, splices, onApplied: () => layouts.keep(file, layout) };
}

/** Whether a line starts inside a string depends on all that is above it. */
function layoutOf(file: WorkingFile) {
  const [language, lines] = [languageOf(file.path), () => file.content.doc.lines()];
  return (
    layouts.get(file) ??
    layouts.keep(file, {
      fixed: linesInStrings(lines(), language),
      docstrings: docstringsIn(lines(), language),
      unit: unitOf(file),
    })
  );
}

/** The splices that shift some lines by `levels` of `unit`. Undefined if one would pass the margin. */
export function shiftingOf(file: WorkingFile, { from, to }: Span, unit: string, levels: number): Splice[] | undefined {
  const [{ doc }, { fixed, docstrings }] = [file.content, layoutOf(file)];
  const lines = doc.lines(from, to);
  const code = shiftLines(lines, fixed.slice(from, to), unit, levels);
  const inside = docstrings
    .filter((own) => from <= own.from && own.to <= to)
    .map((own) => ({ from: own.from - from, to: own.to - from }));
  const next = code && withDocstrings(lines, code, inside);
  return next?.flatMap((line, n) => {
    const start = doc.startOf(from + n);
    return line === lines[n] ? [] : { from: start, to: start + indentOf(lines[n]).length, insert: indentOf(line) };
  });
}
