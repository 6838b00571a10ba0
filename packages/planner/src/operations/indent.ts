// The operation that shifts the selected lines where they are.
import type { OperationOf, Target } from "@multiedit/requests";
import { mergeSpans, type Span, type Splice } from "@multiedit/text";
import { isMarkdown, shiftHeadings } from "@multiedit/text/markdown";
import { type Indentation, indentationOf, shiftingOf } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure, together } from "../failures/failure.ts";
import { select } from "../selectors/index.ts";
import { narrow } from "../selectors/narrow.ts";
import type { Query, Selection } from "../selectors/selection.ts";
import { symbolsOf } from "../symbols/find.ts";
import { ParseCache } from "../workspace/parse-cache.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { selectIn } from "./select.ts";

const known = new ParseCache<Indentation>();

/** Worked out once for a run of shifts, since it depends on all of a file. */
export const indentationIn = (file: WorkingFile): Indentation =>
  known.get(file) ?? known.keep(file, indentationOf(file));

/** Anchors hold on lines that differ only in their indentation. */
export async function indent(operation: OperationOf<"indent">, context: StepContext): Outcome {
  const { target } = operation;
  const query = await openScope(target, context);
  if (isFailure(query)) return query;
  async function shift(file: WorkingFile, matches: readonly Span[]): Promise<Selection | StepFailure> {
    if (!isMarkdown(file.path) || target.selector?.name !== "symbol") return shiftIn(file, matches, operation.levels);
    const all = await symbolsOf(file, context);
    if (isFailure(all)) return all;
    const sections = all.map(({ symbol }) => symbol);
    const splices = shiftHeadings(file.content.doc, sections, matches, operation.levels);
    return typeof splices === "string" ? badRequest(splices) : { file, matches, splices };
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
  const indentation = indentationIn(file);
  const splices: Splice[] = [];
  for (const lines of spans) {
    const own = shiftingOf(doc, indentation, lines, levels);
    const span = { from: doc.startOf(lines.from), to: doc.startOf(lines.to) };
    if (!own) return { reason: "past-margin", path: file.name, excerpts: file.excerptOf([span]) };
    for (const splice of own) splices.push(splice);
  }
  return { file, matches, splices, onApplied: () => known.keep(file, indentation) };
}
