import { anchorOf, parseReference, type Shown, versionOf } from "@multiedit/hashline";
import type { Excerpt } from "@multiedit/planner";
import { type Doc, mergeSpans, spansOfLines } from "@multiedit/text";
import type { EditDetails, ErrorCode } from "../types.ts";
import { clip, Page, TEXT_BUDGET } from "./text.ts";

const MAX_ROW = 1000;
const MAX_ROWS_OF_BLOCK = 120;
const MAX_LISTED_BYTES = 240_000;

/** One failure, worded. `step` is 0 when it is the whole call's. */
export interface Complaint {
  readonly step: number;
  readonly path: string;
  readonly code: ErrorCode;
  readonly message: string;
  readonly excerpts?: readonly Excerpt[];
  /** Rows that are not on disk, and so never become a view. */
  readonly draftRows?: readonly string[];
}

export interface Refused {
  readonly text: string;
  readonly details: EditDetails;
  readonly views: readonly { readonly event: Shown; readonly doc: Doc }[];
}

function headline({ step, path, code, message }: Complaint): string {
  const name = clip(path, 200);
  const subject = step > 0 ? `step ${step}${name && ` (${name})`}: ` : name && `${name}: `;
  return `${subject}[${code}] ${message}`;
}

/** The rows of an excerpt that fit, chosen in its order of usefulness and printed in the file's. */
function excerptRows({ path, doc, lines, answers, waives, confirms }: Excerpt, page: Page, maxRow: number) {
  const wanted = lines.map(({ from, to }) => ({ from: Math.max(0, from), to: Math.min(to, doc.lineCount) }));
  const rows = new Map<number, string>();
  choose: for (const { from, to } of wanted) {
    for (let line = from; line < to; line++) {
      if (rows.has(line)) continue;
      const row = `${anchorOf(line, doc.line(line))}:${clip(doc.line(line), maxRow)}`;
      if (rows.size >= MAX_ROWS_OF_BLOCK || !page.add(row)) break choose;
      rows.set(line, row);
    }
  }
  const numbers = [...rows.keys()].sort((a, b) => a - b);
  const text = numbers.map((line) => rows.get(line) as string);
  const leftOut = mergeSpans(wanted).reduce((sum, { from, to }) => sum + to - from, 0) - rows.size;
  if (leftOut > 0) text.push(`[${leftOut} more line(s) not shown]`);
  else if (rows.size === 0) text.push(`[the file has ${doc.lineCount} line(s)]`);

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

/** Every failure gets its line before any gets rows; the rows then share what room is left. */
export function refusal(summary: string, complaints: readonly Complaint[]): Refused {
  const lines = [`Nothing was written: ${summary}`];
  const views: Refused["views"][number][] = [];
  const page = new Page(TEXT_BUDGET - Buffer.byteLength(lines[0]));
  const reserve = Math.min(2500, 8 * complaints.length);
  let worded = 0;
  while (worded < complaints.length && page.room > reserve && page.add("", headline(complaints[worded]))) worded++;
  const room = { left: worded < complaints.length ? page.room - reserve : page.room };

  let withRows = complaints.slice(0, worded).filter(({ excerpts, draftRows }) => excerpts?.length || draftRows).length;
  for (const complaint of complaints.slice(0, worded)) {
    lines.push("", headline(complaint));
    const { excerpts = [], draftRows = [] } = complaint;
    if (excerpts.length + draftRows.length === 0) continue;
    const share = Math.min(room.left, Math.max(room.left / withRows--, 200));
    const start = lines.length;
    const block = new Page(share - 40);
    for (const row of draftRows) if (block.add(row)) lines.push(row);
    for (const excerpt of excerpts) {
      const isElsewhere = excerpts.length > 1 || ![excerpt.name, excerpt.path].includes(complaint.path);
      if (block.room < 20 || (isElsewhere && !block.add(`${excerpt.name}:`, " ".repeat(32)))) break;
      const { text, view } = excerptRows(excerpt, block, Math.min(MAX_ROW, Math.floor(share / 2)));
      lines.push(...(isElsewhere ? [`${excerpt.name}:`] : []), ...text);
      if (view) views.push(view);
    }
    room.left -= Buffer.byteLength(lines.slice(start).join("\n")) + 1;
  }
  const rest = Map.groupBy(complaints.slice(worded), ({ code }) => code);
  for (const [code, group] of rest) {
    const steps = clip(group.map(({ step }) => step).join(", "), reserve / rest.size - 40);
    lines.push("", `[${code}] also in ${group.length} step(s): ${steps}`);
  }
  return {
    text: lines.join("\n"),
    details: { written: false, files: [], diff: "", failures: listed(complaints) },
    views,
  };
}

function listed(complaints: readonly Complaint[]) {
  const page = new Page(MAX_LISTED_BYTES);
  return complaints
    .map(({ step, path, code }) => ({ step, path: clip(path, 1000), code }))
    .filter((failure) => page.add(JSON.stringify(failure)));
}
