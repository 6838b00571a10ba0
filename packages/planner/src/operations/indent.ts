// The operation that shifts the selected lines where they are.
import type { OperationOf, Target } from "@multiedit/requests";
import type { Span, Splice } from "@multiedit/text";
import { isMarkdown, shiftHeadings } from "@multiedit/text/markdown";
import { unitOf } from "@multiedit/text/placing";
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
import { inItsLanguage, type Lines, linesOfFile, linesOfMatches, shift } from "./shifting.ts";

/** What is known of a file's lines holds through a run of shifts, so the file is parsed once for all of them. */
const knownLines = new ParseCache<Omit<Lines, "structure"> & { readonly unit: string }>();

/** A file, and the places in it that a target selects. */
type Matches = Pick<Selection, "file" | "matches">;

/** Anchors hold on lines that differ only in their indentation. */
export async function indent({ target, levels }: OperationOf<"indent">, context: StepContext): Outcome {
  const query = await openScope(target, context);
  if (isFailure(query)) return query;
  const shiftIn = (found: Matches) => {
    const isSection = isMarkdown(found.file.path) && target.selector?.name === "symbol";
    return isSection ? shiftSections(found, levels, context) : shiftLines(found, levels, context);
  };
  const selections = await selectIn(target, query, async (narrowed) => {
    const found = await selectLines(target, narrowed);
    return isFailure(found) ? found : together(await Promise.all(found.map(shiftIn)));
  });
  if (isFailure(selections)) return selections;
  const remarks = remarksOn(selections);
  applyAll(selections, context.step);
  for (const { file } of selections) file.wasShifted = true;
  return { ...reportOf(target, query, selections), remarks };
}

/** What a target selects in each file, for an operation that keeps the text of those lines. */
export async function selectLines({ selector }: Target, query: Query): Promise<Matches[] | StepFailure> {
  const wholeOf = (file: WorkingFile): Span => ({ from: 0, to: file.content.length });
  if (!selector) return query.files.map((file) => ({ file, matches: [wholeOf(file)] }));
  if (selector.selects !== "lines") return select(selector, { ...query, action: "before" });
  const ranges = await narrow(query, selector);
  return isFailure(ranges) ? ranges : Array.from(ranges, ([file, range]) => ({ file, matches: [range] }));
}

/** Gives the headings of Markdown sections another rank. */
async function shiftSections({ file, matches }: Matches, levels: number, context: StepContext) {
  const all = await symbolsOf(file, context);
  if (isFailure(all)) return all;
  const sections = all.map(({ symbol }) => symbol);
  const splices = shiftHeadings(file.content.doc, sections, matches, levels);
  return typeof splices === "string" ? badRequest(splices) : { file, matches, splices };
}

/** Shifts the lines that `matches` lie on. Only their indentation is spliced. */
async function shiftLines(
  { file, matches }: Matches,
  levels: number,
  context: StepContext,
): Promise<Selection | StepFailure> {
  const known = knownLines.get(file) ?? { ...(await linesOfFile(file, context)), unit: unitOf(inItsLanguage(file)) };
  const perRun: Splice[][] = [];
  for (const lines of linesOfMatches(file, matches)) {
    const splices = shift(file, known, lines, { unit: known.unit, levels }, context);
    if (isFailure(splices)) return splices;
    perRun.push(splices);
  }
  return { file, matches, splices: perRun.flat(), onApplied: () => knownLines.keep(file, known) };
}
