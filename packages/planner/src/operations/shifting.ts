// What `indent`, `wrap` and a fitted `source` share: no line is shifted unless it is known to be outside every string.
import { markerLinesOf, mergeSpans, type Span, type Splice, type Structure } from "@multiedit/text";
import { languageOf, pathByShebang } from "@multiedit/text/languages";
import { type Indentation, indentationOf, possibleStrings, shiftingOf } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import type { StepFailure } from "../failures/failure.ts";
import type { Selection } from "../selectors/selection.ts";
import { cellsOf } from "../workspace/notebooks.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Source } from "./source.ts";

/** A file under a path that names its language, as the functions that fit text take it. */
export const inItsLanguage = ({ path, content }: WorkingFile) => ({
  path: pathByShebang(path, content.slice(0, Math.min(content.length, 200))),
  content,
});

/** What is known of a file's present lines. */
export interface Lines {
  /** Absent if the file's language has no parser. */
  readonly structure?: Structure;
  readonly indentation: Indentation;
  /** In a notebook, the `# %%` lines. */
  readonly markers: ReadonlySet<number>;
}

/** Parses a file, if there is a parser for it. */
export async function linesOfFile(file: WorkingFile, context: StepContext): Promise<Lines> {
  const { path } = inItsLanguage(file);
  const { doc } = file.content;
  const structure = await context.structure?.(path, doc.text);
  const markers = cellsOf(file) ? markerLinesOf(doc.text).map(({ from }) => doc.lineAt(from)) : [];
  return { structure, indentation: indentationOf(path, doc, structure), markers: new Set(markers) };
}

/** The runs of whole lines that some matches lie on. */
export function linesOfMatches({ content: { doc } }: WorkingFile, matches: readonly Span[]): Span[] {
  return mergeSpans(matches.map(({ from, to }) => doc.linesAt({ from, to: Math.max(to, from + 1) })));
}

/** A failure at one line of a file's present text. */
export function failureAt(
  file: WorkingFile,
  line: number,
  reason: "may-be-string" | "in-string" | "regroups-statement",
) {
  return { reason, path: file.name, excerpts: file.excerptAt([file.content.doc.startOf(line)]) };
}

/** The splices that shift some lines by `levels` of `unit`, or why that is not safe. */
export function shift(
  file: WorkingFile,
  { indentation, markers }: Omit<Lines, "structure">,
  lines: Span,
  step: { unit: string; levels: number },
  { literal }: StepContext,
): Splice[] | StepFailure {
  const { doc } = file.content;
  const doubtful = indentation.doubtful.slice(lines.from, lines.to).indexOf(true);
  if (doubtful >= 0 && step.unit !== "" && !literal) return failureAt(file, lines.from + doubtful, "may-be-string");
  const fixed =
    markers.size > 0 ? indentation.fixed.map((isFixed, line) => isFixed || markers.has(line)) : indentation.fixed;
  const splices = shiftingOf(doc, { ...indentation, fixed }, lines, step);
  if (splices) return splices;
  const span = { from: doc.startOf(lines.from), to: doc.startOf(lines.to) };
  return { reason: "past-margin", path: file.name, excerpts: file.excerptOf([span]) };
}

/** Refuses a source that was fitted to its new place, if that has changed a line inside one of its strings. */
export async function checkStringsArrive(
  source: Source,
  selections: readonly Selection[],
  { isIndented }: { isIndented: boolean },
  context: StepContext,
): Promise<StepFailure | undefined> {
  const { file, doc: taken } = source;
  if (context.literal || taken.kind || !(isIndented || source.symbol)) return undefined;
  const arriving = selections.flatMap(({ whole, splices }) =>
    whole?.doc ? [whole.doc.text] : splices.map(({ insert }) => insert),
  );
  const refitted = arriving.filter((text) => !text.includes(taken.text));
  const language = languageOf(inItsLanguage(file).path);
  if (refitted.length === 0 || possibleStrings(taken.text, language).length === 0) return undefined;

  const { doc } = file.content;
  const { fixed, doubtful, docstrings } = (await linesOfFile(file, context)).indentation;
  const lines = doc.linesAt(source.span ?? { from: 0, to: doc.text.length });
  const arrivedLines = refitted.map((text) => new Set(text.split("\n")));
  for (let line = lines.from; line < lines.to; line++) {
    const mustStay = fixed[line] || (isIndented && doubtful[line]);
    if (!mustStay || arrivedLines.every((arrived) => arrived.has(doc.line(line)))) continue;
    if (!docstrings.some(({ from, to }) => from <= line && line < to)) return failureAt(file, line, "may-be-string");
  }
  return undefined;
}
