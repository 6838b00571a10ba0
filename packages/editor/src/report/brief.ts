// The rows of a brief result: only what the model could not know from its own request.
import { extname } from "node:path";
import { anchorOf } from "@multiedit/hashline";
import type { Place } from "@multiedit/planner";
import { clip, Doc, refineHunks, type Span } from "@multiedit/text";
import { statusOf } from "../file-edit.ts";
import type { FileEdit } from "../types.ts";
import { countsOf, describeWhole, type FileReport, headingOf, LIST_ROOM } from "./files.ts";
import { hasInvisibles } from "./invisibles.ts";
import { diffRows, heightOf, MAX_ROW, note, type Row } from "./rows.ts";
import { Page } from "./text.ts";

/** A range of this many lines is shown whole. */
const SMALL = 4;
/** Of removed lines that the model has not seen, this many are shown. */
const MAX_UNSEEN = 8;

/** What a brief result needs to know beside the files. */
export interface BriefContext {
  /** The steps that changed several files. */
  readonly spread: ReadonlySet<number>;
  /** Whether the model has seen these lines of a file as it was on disk. */
  wasSeen(file: FileEdit, lines: Span): boolean;
}

/** Equal for rows that say the same. */
const keyOf = (row: Row) => row.line ?? (row.lines.length > 1 ? row.lines.join() : row);
const cut = (count: number) => (count > 0 ? [note(`[${count} more]`)] : []);

function addedRow(doc: Doc, line: number): Row {
  const text = doc.line(line);
  return { lines: [`+${anchorOf(line, text)}:${clip(text, MAX_ROW)}`], line, whole: text.length <= MAX_ROW };
}

function removedRows(lines: readonly string[]): Row[] {
  const rows = lines.length > MAX_UNSEEN ? [...lines.slice(0, SMALL), ...lines.slice(-1)] : lines;
  return rows
    .map((line) => note(`-${clip(line, MAX_ROW / 2)}`))
    .toSpliced(SMALL, 0, ...cut(lines.length - rows.length));
}

/** One row of a sample. Of a range, all of a few lines; else its ends, and what it removed unseen. */
function rowsOf(file: FileEdit, place: Place, { wasSeen }: BriefContext): Row[] {
  const before = new Doc(place.was);
  const after = file.after as Doc;
  // The model can be wrong only about lines that it has seen or typed.
  if (place.role === "amended" && place.onDisk && !wasSeen(file, place.onDisk)) return [];
  const bFrom = after.lineAt(place.from);
  const whole = {
    aFrom: 0,
    aTo: before.lineCount,
    bFrom,
    bTo: place.from < place.to ? after.linesAt(place).to : bFrom,
  };
  const hunks = refineHunks(before, [whole], after);
  if (place.role === "sample" || heightOf(hunks) <= SMALL) {
    const rows = hunks
      .slice(0, SMALL)
      .flatMap((hunk) => [...diffRows(before, after, hunk)].filter((row) => !row.isShift));
    return place.role !== "sample"
      ? rows
      : rows.toSorted((a, b) => Number(a.line === undefined) - Number(b.line === undefined)).slice(0, 1);
  }
  const first = hunks[0];
  const last = hunks[hunks.length - 1];
  const isKnown = !place.onDisk || wasSeen(file, place.onDisk);
  const ends = [...new Set([first.bFrom, last.bTo - 1])]
    .filter(() => first.bFrom < last.bTo)
    .map((line) => addedRow(after, line));
  return [
    ...(isKnown ? [] : removedRows(before.lines(first.aFrom, last.aTo))),
    ...ends.toSpliced(1, 0, ...cut(last.bTo - first.bFrom - 2)),
  ];
}

/** The rows that name an invisible character which a file has lost, whatever the step. */
function lostInvisibleRows({ before, after, hunks }: FileEdit): Row[] {
  if (!before || !after || !hasInvisibles(before.text)) return [];
  const suspects = hunks.filter(({ aFrom, aTo }) => before.lines(aFrom, aTo).some(hasInvisibles)).slice(0, SMALL);
  return suspects
    .flatMap((hunk) => [...diffRows(before, after, hunk)].filter(({ lines }) => lines.length > 1))
    .slice(0, SMALL);
}

/** A file's line in the list. One that was only moved or copied has its step's line instead. */
function lineOf(file: FileEdit): string | undefined {
  const { before, after, origin, hunks, wasCarried } = file;
  if (wasCarried && (!after || after.kind || origin?.doc.text === after.text)) return undefined;
  return before?.kind || after?.kind || (before && after && hunks.length === 0) ? describeWhole(file) : headingOf(file);
}

/** Picks rows for `room` bytes, of which each place may take its share. */
export function briefReports(files: readonly FileEdit[], room: number, context: BriefContext): FileReport[] {
  const placesOf = ({ places = [] }: FileEdit) =>
    places.filter(({ role }) => role !== "landed").sort((a, b) => a.from - b.from);
  let roomLeft = room - LIST_ROOM;
  let sharers = files.reduce((sum, file) => sum + placesOf(file).length, 0);
  return files.map((file) => {
    const rows = new Map<unknown, Row>();
    const add = (offered: readonly Row[], share: number) => {
      const page = new Page(Math.min(share, roomLeft) - (rows.size > 0 ? 0 : Buffer.byteLength(file.name) + 30));
      const fresh = offered.filter((row) => (rows.get(keyOf(row))?.lines.length ?? 0) < row.lines.length);
      const short = fresh.slice(0, 1).map((row) => ({ ...row, lines: [clip(row.lines[0], 60)], whole: false }));
      let fitting = fresh;
      if (!page.add(...fresh.flatMap(({ lines }) => lines)))
        fitting = page.add(...short.flatMap(({ lines }) => lines)) ? short : [];
      for (const row of fitting) rows.set(keyOf(row), row);
      if (fitting.length > 0) roomLeft -= Math.min(share, roomLeft) - page.room;
    };
    for (const place of placesOf(file)) add(rowsOf(file, place, context), roomLeft / sharers--);
    add(lostInvisibleRows(file), roomLeft);
    const step = file.lastStep ?? 0;
    const how = context.spread.has(step) || step === 0 ? [step, extname(file.name)] : countsOf(file);
    const listed = rows.size > 0 ? undefined : lineOf(file);
    return {
      file,
      rows: [...rows.values()],
      listed,
      likeness: listed || rows.size > 0 ? JSON.stringify([statusOf(file), how]) : undefined,
    };
  });
}
