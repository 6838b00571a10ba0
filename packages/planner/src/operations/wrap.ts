// The operation that puts new lines around the selected ones, or around a symbol's body.
//
//     new: "try {\n  $$$\n} finally {}"        go();   →   try {
//                                                             go();
//                                                           } finally {}
import type { OperationOf } from "@multiedit/requests";
import { Change, type Declaration, indentOf, isBlank, type Span, type Splice, toLf } from "@multiedit/text";
import { linesOf, terminated, unitOf, withMargin } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure, together } from "../failures/failure.ts";
import type { Selection } from "../selectors/selection.ts";
import { breakBatch } from "../symbols/batches.ts";
import { findSymbols } from "../symbols/find.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { selectLines } from "./indent.ts";
import { findPasted } from "./pasted.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { selectIn } from "./select.ts";
import { failureAt, inItsLanguage, type Lines, linesOfFile, linesOfMatches, shift } from "./shifting.ts";

const HOLE = "$$$";
/** A shebang and the line that may name an encoding below it mean something only at the top of a file. */
const TOP_LINES = /^(?:#!.*\n)?(?:#.*coding[:=].*\n)?/;

/** One file, and what it is wrapped in. */
interface Job {
  readonly file: WorkingFile;
  readonly known: Lines;
  /** The lines of `new`. */
  readonly template: readonly string[];
  readonly context: StepContext;
}

/** One wrapped place. The first splice brings the lines above it, and the last those below. */
interface Wrap {
  readonly wrapped: Span;
  readonly splices: readonly Splice[];
}

/** The selected lines keep their text, so they need not have been seen, and their anchors hold. */
export async function wrap({ target, text }: OperationOf<"wrap">, context: StepContext): Outcome {
  const template = linesOf(toLf(text));
  if (template.filter((line) => line.trim() === HOLE).length !== 1)
    return badRequest("with `wrap`, `new` needs exactly one line that holds only $$$, where the selected lines go");
  const query = await openScope(target, context);
  if (isFailure(query)) return query;
  const pasted = context.literal ? undefined : findPasted(text, query.files, context);
  if (pasted) return pasted;

  const symbolName = target.selector?.name === "symbol" ? target.selector.fields.symbol : undefined;
  async function wrapIn({ file, matches }: Pick<Selection, "file" | "matches">): Promise<Selection | StepFailure> {
    const job = { file, template, context, known: await linesOfFile(file, context) };
    const wraps = symbolName ? await wrapBodies(job, symbolName) : wrapMatches(job, matches);
    if (isFailure(wraps)) return wraps;
    return (await checkStatements(job, wraps)) ?? { file, matches, splices: wraps.flatMap(({ splices }) => splices) };
  }
  const selections = await selectIn(target, query, async (narrowed) => {
    const found = await selectLines(target, narrowed);
    return isFailure(found) ? found : together(await Promise.all(found.map(wrapIn)));
  });
  if (isFailure(selections)) return selections;
  const remarks = remarksOn(selections);
  applyAll(selections, context.step);
  for (const { file } of selections) {
    file.wasShifted = true;
    file.typed.add(text);
  }
  return { ...reportOf(target, query, selections), remarks };
}

/** Has the parser compare the trees before and after. */
async function checkStatements(
  { file, known, context }: Job,
  wraps: readonly Wrap[],
): Promise<StepFailure | undefined> {
  if (context.literal) return undefined;
  const splices = wraps.flatMap((place) => place.splices);
  const change = new Change(file.content.length, splices);
  const wrappings = wraps.map(({ wrapped }) => ({ wrapped, whole: change.mapSpan(wrapped, { takesEdges: true }) }));
  const offset = await known.structure?.findRegrouped?.(splices, wrappings);
  return offset === undefined ? undefined : failureAt(file, file.content.doc.lineAt(offset), "regroups-statement");
}

/** The lines of the template above and below its hole, at `margin`, and how much deeper the hole is. */
function templateAt({ file, template }: Job, margin: string) {
  const lines = withMargin(inItsLanguage(file), template, margin);
  const hole = lines.findIndex((line) => line.trim() === HOLE);
  return {
    above: lines.slice(0, hole),
    below: lines.slice(hole + 1),
    deeper: indentOf(lines[hole]).slice(margin.length),
  };
}

/** `lines` without the blank lines and the `# %%` lines at either end. */
function trimmed({ file, known }: Job, lines: Span): Span {
  const isEmpty = (line: number) => isBlank(file.content.doc.line(line)) || known.markers.has(line);
  let { from, to } = lines;
  while (from < to && isEmpty(from)) from++;
  while (from < to && isEmpty(to - 1)) to--;
  return { from, to };
}

/** `lines` without the shebang, directives and docstring that they start with, unless nothing else is among them. */
function belowOpenings(job: Job, lines: Span): Span {
  const { doc } = job.file.content;
  const top = { from: 0, to: TOP_LINES.exec(doc.text)?.[0].length ?? 0 };
  let { from } = lines;
  for (const opening of [top, ...(job.known.structure?.openings ?? [])]) {
    const start = doc.startOf(from);
    if (opening.from <= start && start < opening.to) from = doc.lineAt(opening.to - 1) + 1;
  }
  const rest = trimmed(job, { from, to: lines.to });
  return rest.from < rest.to ? rest : trimmed(job, lines);
}

function wrapLines(job: Job, lines: Span): Wrap | StepFailure {
  const { file, known, context } = job;
  const { doc } = file.content;
  const { above, below, deeper } = templateAt(job, indentOf(doc.line(lines.from)));
  const insertions = [
    { line: lines.from, text: terminated(above) },
    { line: lines.to, text: terminated(below) },
  ];
  for (const { line, text } of insertions) {
    if (text === "" || context.literal) continue;
    if (known.indentation.doubtful[line]) return failureAt(file, line, "may-be-string");
    if (known.indentation.fixed[line]) return failureAt(file, line, "in-string");
  }
  const shifts = shift(file, known, lines, { unit: deeper, levels: 1 }, context);
  if (isFailure(shifts)) return shifts;
  const [top, bottom] = insertions.map(({ line, text }) => insertionAt(doc.startOf(line), text));
  return { wrapped: { from: top.from, to: bottom.to }, splices: [top, ...shifts, bottom] };
}

const insertionAt = (offset: number, insert: string): Splice => ({ from: offset, to: offset, insert });

function wrapMatches(job: Job, matches: readonly Span[]): Wrap[] | StepFailure {
  return together(linesOfMatches(job.file, matches).map((lines) => wrapLines(job, belowOpenings(job, lines))));
}

async function wrapBodies(job: Job, name: string): Promise<Wrap[] | StepFailure> {
  breakBatch(job.file);
  const found = await findSymbols(job.file, name, job.context);
  if (isFailure(found)) return found;
  return together(found.map(({ symbol }) => wrapBody(job, name, symbol)));
}

function wrapBody(job: Job, name: string, symbol: Declaration): Wrap | StepFailure {
  const { doc } = job.file.content;
  const { body } = symbol;
  if (!body)
    return badRequest(
      `${name} has no body of statements or members. Select its lines by \`from\`/\`to\`, or use \`old\``,
    );
  const headLine = doc.lineAt(body.from);
  const endLine = doc.lineAt(body.to);
  const restOfHeadLine = doc.text.slice(body.from, doc.startOf(headLine + 1));
  const startOfEndLine = doc.text.slice(doc.startOf(endLine), body.to);
  const hasBraces = doc.text[body.to] === "}";
  const lines = trimmed(job, { from: headLine + 1, to: hasBraces ? endLine : symbol.to });
  const hasOwnLines = /^\s*((#|\/\/).*)?\s*$/.test(restOfHeadLine) && (!hasBraces || isBlank(startOfEndLine));
  if (hasOwnLines && lines.from < lines.to) return wrapLines(job, lines);
  if (doc.text.slice(body.from, body.to).trim().includes("\n"))
    return badRequest(`the body of ${name} shares a line with its head or its end. Use \`old\``);
  return wrapShortBody(job, symbol, body);
}

/** A body that is empty, or on the line of its head, gets lines of its own. */
function wrapShortBody(job: Job, symbol: Declaration, body: Span): Wrap {
  const { doc } = job.file.content;
  const outer = indentOf(doc.line(symbol.codeLine));
  const margin = symbol.kind === "section" ? "" : outer + unitOf(job.file, job.template);
  const { above, below, deeper } = templateAt(job, margin);
  const closing = doc.text[body.to] === "}" ? `\n${outer}` : "";
  const inside = doc.text.slice(body.from, body.to);
  if (isBlank(inside)) {
    const lines = [...above, ...below].join("\n").replace(/^\n+|\n+$/g, "");
    return { wrapped: body, splices: [{ ...body, insert: `\n${lines}${closing}` }] };
  }
  const codeFrom = body.to - inside.trimStart().length;
  const codeTo = body.from + inside.trimEnd().length;
  const top = [...above, margin + deeper].join("\n").replace(/^\n+/, "");
  const bottom = ["", ...below].join("\n").replace(/\n+$/, "");
  const splices = [
    { from: body.from, to: codeFrom, insert: `\n${top}` },
    { from: codeTo, to: body.to, insert: bottom + closing },
  ];
  return { wrapped: body, splices };
}
