// The part of a result that shows the changed lines, file by file, within its room.
import { clip, type Doc, few, type Hunk, mergeSpans, type Span, spansOfLines } from "@multiedit/text";
import { lineCounts, statusOf } from "../file-edit.ts";
import type { FileEdit, Warning } from "../types.ts";
import { diffRows } from "./rows.ts";
import { lineNumbers, Page } from "./text.ts";

const MAX_ROWS = 40;
/** In a large result, one change made over and over is shown this many times. */
const MAX_REPEATS = 6;
const MAX_EXAMINED = 120;
/** Bytes kept back for the files whose rows are not shown. */
const LIST_ROOM = 1800;

const heightOf = ({ aFrom, aTo, bFrom, bTo }: Hunk) => Math.max(aTo - aFrom, bTo - bFrom);

/** The part of a result that says what changed in each file. */
export interface Report {
  readonly lines: readonly string[];
  /** The lines of each file, by path, that the text shows whole. */
  readonly shown: ReadonlyMap<string, Span[]>;
  /** What the rows point out, as data. */
  readonly warnings: readonly Warning[];
}

/** The one line for a file that has no rows to show. */
export function describeWhole(file: FileEdit): string {
  const { before, after } = file;
  const name = clip(file.name, 200);
  if (before && after && !before.kind && !after.kind)
    return `${name}  only ${before.digest === after.digest ? "the mode" : "line endings or the BOM"} changed`;
  const { lineCount, bytes, kind } = (after ?? before) as Doc;
  return `${name}  ${statusOf(file)}, ${kind ?? `${lineCount} line(s)`}, ${bytes.length} bytes`;
}

/** A line for each file while there is room, and then one for all the rest. */
export class FileList {
  private readonly page: Page;
  private rest = { files: 0, added: 0, removed: 0 };

  constructor(room: number) {
    this.page = new Page(room);
  }

  add(file: FileEdit, line: string | undefined): void {
    if (line === undefined || this.page.add(line)) return;
    const [{ added, removed }, { rest }] = [lineCounts(file), this];
    this.rest = { files: rest.files + 1, added: rest.added + added, removed: rest.removed + removed };
  }

  /** With a blank line before them, if there are any. */
  get lines(): string[] {
    const { files, added, removed } = this.rest;
    const lines = [...this.page.lines, ...(files > 0 ? [`… and ${files} more file(s), +${added} -${removed}`] : [])];
    return lines.length > 0 ? ["", ...lines] : [];
  }
}

/** The full report: rows while there is room, then line numbers, then counts. */
export class ChangeReport implements Report {
  readonly shown = new Map<string, Span[]>();
  readonly lines: string[];
  readonly warnings: Warning[] = [];
  private readonly rows: Page;
  private readonly isLarge: boolean;
  private readonly repeats = new Map<string, number>();
  private rowsLeft = MAX_ROWS;
  private examined = 0;

  constructor(files: readonly FileEdit[], room: number) {
    const modified = files.filter((file) => statusOf(file) === "modified");
    const height = modified.reduce((sum, { hunks }) => hunks.reduce((total, hunk) => total + heightOf(hunk), sum), 0);
    this.isLarge = height > MAX_ROWS;
    this.rows = new Page(room - LIST_ROOM);
    const list = new FileList(LIST_ROOM);
    for (const file of files) list.add(file, this.describe(file));
    this.lines = [...this.rows.lines, ...list.lines];
  }

  /** Adds the rows that fit, and returns one line for what they leave out. */
  private describe(file: FileEdit): string | undefined {
    const { before, after, hunks } = file;
    const name = clip(file.name, 200);
    if (!before || !after || before.kind || after.kind || hunks.length === 0) return describeWhole(file);
    const { added, removed } = lineCounts(file);
    const heading = ["", `${name}  +${added} -${removed}`];
    const shown: number[] = [];
    const leftOut = hunks.flatMap((hunk) => this.addHunk({ ...file, before, after }, hunk, heading, shown) ?? []);
    if (shown.length > 0) this.shown.set(file.path, spansOfLines(shown));
    return leftOut.length > 0 ? `${name}: ${few(mergeSpans(leftOut).map(lineNumbers), 12)}` : undefined;
  }

  /** Adds one hunk's rows, and gives the lines that there was no room for. It empties `heading` once that is printed. */
  private addHunk(
    file: FileEdit & { before: Doc; after: Doc },
    hunk: Hunk,
    heading: string[],
    shown: number[],
  ): Span | undefined {
    const { before, after, name: path, lastStep: step = 0 } = file;
    const lines = { from: hunk.bFrom, to: Math.max(hunk.bTo, hunk.bFrom + 1) };
    if (this.rowsLeft <= 0 || this.examined++ >= MAX_EXAMINED) return lines;
    let printed = 0;
    for (const row of diffRows(before, after, hunk)) {
      const repeats = (this.repeats.get(row.change) ?? 0) + 1;
      this.repeats.set(row.change, repeats);
      const isTedious = this.isLarge && repeats > MAX_REPEATS && (heightOf(hunk) === 1 || row.lines[0].startsWith("~"));
      const isOver = this.isLarge && this.rowsLeft <= 0;
      if (
        isTedious ||
        isOver ||
        !this.rows.add(...heading, ...(printed === 0 ? [`@@ ${hunk.bFrom + 1}`] : []), ...row.lines)
      ) {
        return { from: Math.min(lines.from, lines.to - 1), to: lines.to };
      }
      heading.length = 0;
      printed++;
      for (const message of row.lines.slice(1))
        this.warnings.push({ code: "W_INVISIBLE_REMOVED", step, path, message });
      if (this.isLarge) this.rowsLeft--;
      if (row.line !== undefined) lines.from = row.line + 1;
      if (row.line !== undefined && row.whole) shown.push(row.line);
    }
    return undefined;
  }
}
