// Lays out a refusal: every failure, and as many rows to retry from as there is room for.
import { anchorOf, parseReference, type Shown, versionOf } from "@multiedit/hashline";
import type { Excerpt } from "@multiedit/planner";
import { clip, type Doc, mergeSpans, spansOfLines, tail } from "@multiedit/text";
import type { Refusal, WordedFailure } from "../refusal.ts";
import type { EditDetails, FailureDetails } from "../types.ts";
import { Page, TEXT_BUDGET } from "./text.ts";

const MAX_ROW = 1000;
const MAX_ROWS_OF_BLOCK = 120;
const MAX_LISTED_BYTES = 240_000;

/** A refusal for the model and for programs, and the views that its rows make. */
interface LaidOut {
  readonly text: string;
  readonly details: EditDetails;
  readonly views: readonly { readonly event: Shown; readonly doc: Doc }[];
}

/** A line below a failure. `label` is the anchor of a row of a file. */
type Row = NonNullable<FailureDetails["rows"]>[number] & { readonly label?: string };

const spelled = ({ label, text }: Row) => (label ? `${label}:${text}` : text);

function headline({ step, path, code, message }: WordedFailure): string {
  const name = clip(path, 200);
  const subject = step > 0 ? `step ${step}${name && ` (${name})`}: ` : name && `${name}: `;
  return `${subject}[${code}] ${message}`;
}

/** A line, cut to `length` around the first of the `focus` offsets that is on it. */
function nearFocus(doc: Doc, line: number, focus: readonly number[], length: number): string {
  const text = doc.line(line);
  const column = (focus.find((at) => doc.lineAt(at) === line) ?? 0) - doc.startOf(line);
  if (text.length <= length || column < length / 2) return clip(text, length);
  return `…${clip(tail(text, text.length - column + Math.floor(length / 8)), Math.floor(length / 2))}`;
}

/** The rows of an excerpt that fit, chosen in its order of usefulness and printed in the file's. */
function excerptRows({ path, doc, lines, answers, waives, confirms, focus = [] }: Excerpt, page: Page, maxRow: number) {
  const wanted = lines.map(({ from, to }) => ({ from: Math.max(0, from), to: Math.min(to, doc.lineCount) }));
  const rows = new Map<number, Row>();
  choose: for (const { from, to } of wanted) {
    for (let line = from; line < to; line++) {
      if (rows.has(line)) continue;
      const row = { line: line + 1, label: anchorOf(line, doc.line(line)), text: nearFocus(doc, line, focus, maxRow) };
      // Rows that a retry will count as seen get all the room there is.
      if ((rows.size >= MAX_ROWS_OF_BLOCK && !waives) || !page.add(spelled(row))) break choose;
      rows.set(line, row);
    }
  }
  const numbers = [...rows.keys()].sort((a, b) => a - b);
  const text = numbers.map((line) => rows.get(line) as Row);
  const leftOut = mergeSpans(wanted).reduce((sum, { from, to }) => sum + to - from, 0) - rows.size;
  if (leftOut > 0) text.push({ text: `[${leftOut} more line(s) not shown]` });
  else if (rows.size === 0) text.push({ text: `[the file has ${doc.lineCount} line(s)]` });

  const answered = (answers ?? []).every((reference) => rows.has(parseReference(reference)?.line ?? -1));
  const whole = spansOfLines(numbers.filter((line) => doc.line(line).length <= maxRow));
  const event: Shown = {
    kind: "shown",
    path,
    version: versionOf(doc),
    lines: whole,
    how: "offered",
    ...(answered && answers && { answers }),
    ...(answered && waives && { waived: [waives] }),
    ...(confirms && { confirms }),
  };
  return { text, view: rows.size > 0 || leftOut === 0 ? { event, doc } : undefined };
}

/** The rows of one failure that fit in `share` bytes, and the views that they make. */
function rowsOf({ path, excerpts = [], draftRows = [] }: WordedFailure, share: number) {
  const block = new Page(share - 40);
  const rows: Row[] = block.addFitting(draftRows, (text) => text).map((text) => ({ text }));
  const views: LaidOut["views"][number][] = [];
  for (const excerpt of excerpts) {
    const isElsewhere = excerpts.length > 1 || ![excerpt.name, excerpt.path].includes(path);
    if (block.room < 20 || (isElsewhere && !block.add(`${excerpt.name}:`, " ".repeat(32)))) break;
    const { text, view } = excerptRows(excerpt, block, Math.min(MAX_ROW, Math.floor(share / 2)));
    rows.push(...(isElsewhere ? [{ text: `${excerpt.name}:` }] : []), ...text);
    if (view) views.push(view);
  }
  return { rows, views };
}

const hasRows = ({ excerpts, draftRows }: WordedFailure) => Boolean(excerpts?.length || draftRows?.length);

/** Every failure gets its line before any gets rows; the rows then share what room is left. */
export function layOutRefusal({ summary, failures }: Refusal): LaidOut {
  const lines = [`Nothing was written: ${summary}`];
  const page = new Page(TEXT_BUDGET - Buffer.byteLength(lines[0]));
  // Kept back for naming the steps that get no line of their own.
  const reserve = Math.min(2500, 8 * failures.length);
  let count = 0;
  while (count < failures.length && page.room > reserve && page.add("", headline(failures[count]))) count++;
  const worded = failures.slice(0, count);
  const rest = failures.slice(count);

  let room = rest.length > 0 ? page.room - reserve : page.room;
  let withRows = worded.filter(hasRows).length;
  const views: LaidOut["views"][number][] = [];
  const listed = worded.map((failure) => {
    let share = 0;
    if (hasRows(failure)) {
      share = Math.min(room, Math.max(room / withRows, 200));
      withRows--;
    }
    const block = rowsOf(failure, share);
    const printed = block.rows.map(spelled);
    lines.push("", headline(failure), ...printed);
    views.push(...block.views);
    room -= printed.reduce((sum, row) => sum + Buffer.byteLength(row) + 1, 0);
    return { ...briefly(failure), message: failure.message, rows: block.rows.map(({ label: _, ...row }) => row) };
  });
  const byCode = Map.groupBy(rest, ({ code }) => code);
  for (const [code, group] of byCode) {
    const steps = clip(group.map(({ step }) => step).join(", "), reserve / byCode.size - 40);
    lines.push("", `[${code}] also in ${group.length} step(s): ${steps}`);
  }
  const budget = new Page(MAX_LISTED_BYTES);
  const all = budget.addFitting([...listed, ...rest.map(briefly)], (failure) => JSON.stringify(failure));
  return {
    text: lines.join("\n"),
    details: { written: false, summary: lines[0], files: [], diff: "", failures: all },
    views,
  };
}

function briefly({ step, path, code, cause = code.slice(2).toLowerCase() }: WordedFailure): FailureDetails {
  return { step, path: clip(path, 1000), code, cause };
}
