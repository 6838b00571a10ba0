// The rows of a full result: every changed line while there is room, and then line numbers.
import { clip, type Doc, few, type Hunk, mergeSpans, type Span } from "@multiedit/text";
import { statusOf } from "../file-edit.ts";
import type { FileEdit } from "../types.ts";
import { describeWhole, type FileReport, headingOf, LIST_ROOM } from "./files.ts";
import { diffRows, heightOf, note, type Row } from "./rows.ts";
import { lineNumbers, Page } from "./text.ts";

const MAX_ROWS = 40;
/** In a large result, one change made over and over is shown this many times. */
const MAX_REPEATS = 6;
const MAX_EXAMINED = 120;

/** Picks rows for `room` bytes. */
export function fullReports(files: readonly FileEdit[], room: number): FileReport[] {
  const isLarge = heightOf(files.flatMap((file) => (statusOf(file) === "modified" ? file.hunks : []))) > MAX_ROWS;
  const page = new Page(room - LIST_ROOM);
  const repeats = new Map<string, number>();
  let rowsLeft = MAX_ROWS;
  let examined = 0;

  /** Adds one hunk's rows, and gives the lines that there was no room for. */
  function add(file: FileEdit, hunk: Hunk, rows: Row[]): Span | undefined {
    const lines = { from: hunk.bFrom, to: Math.max(hunk.bTo, hunk.bFrom + 1) };
    if (rowsLeft <= 0 || examined++ >= MAX_EXAMINED) return lines;
    let lead = [note(`@@ ${hunk.bFrom + 1}`)];
    for (const row of diffRows(file.before as Doc, file.after as Doc, hunk)) {
      const count = (repeats.get(row.change) ?? 0) + 1;
      repeats.set(row.change, count);
      const isTedious = count > MAX_REPEATS && (heightOf([hunk]) === 1 || row.lines[0].startsWith("~"));
      const heading = rows.length > 0 ? [] : [headingOf(file)];
      const texts = [...heading, ...lead.flatMap((leading) => leading.lines), ...row.lines];
      if ((isLarge && (isTedious || rowsLeft <= 0)) || !page.add(...texts))
        return { ...lines, from: Math.min(lines.from, lines.to - 1) };
      rows.push(...lead, row);
      lead = [];
      if (isLarge) rowsLeft--;
      if (row.line !== undefined) lines.from = row.line + 1;
    }
    return undefined;
  }

  return files.map((file) => {
    const { before, after, hunks } = file;
    const rows: Row[] = [];
    if (!before || !after || before.kind || after.kind || hunks.length === 0)
      return { file, rows, listed: describeWhole(file) };
    const leftOut = mergeSpans(hunks.flatMap((hunk) => add(file, hunk, rows) ?? []));
    return {
      file,
      rows,
      listed: leftOut.length > 0 ? `${clip(file.name, 200)}: ${few(leftOut.map(lineNumbers), 12)}` : undefined,
    };
  });
}
