// The rows for one region: what the model could not tell from its own request.
import { anchorOf } from "@multiedit/hashline";
import { clip, type Doc, type Hunk, isBlank, type Span } from "@multiedit/text";
import { hasInvisibles } from "../invisibles.ts";
import { type DiffRow, diffRows, MAX_ROW } from "../rows.ts";
import { heightOf, hunksOf, type Region } from "./regions.ts";

/** A change of this many lines is shown whole. */
export const SMALL = 4;
/** Of lines that the model has neither seen nor typed, this many are shown. */
const MAX_UNKNOWN = 8;

/** One row of a result, or a mark in place of rows. */
export type BriefRow = Omit<DiffRow, "change">;

/** Whether the model has seen these lines of a region's old text. */
export type WasSeen = (region: Region, lines: Span) => boolean;

const note = (text: string): BriefRow => ({ lines: [text], whole: false });
const cut = (count: number, words: string) => (count > 0 ? [note(`[${count} ${words}]`)] : []);

function rowOf(sign: string, doc: Doc, line: number): BriefRow {
  const text = doc.line(line);
  return { lines: [`${sign}${anchorOf(line, text)}:${clip(text, MAX_ROW)}`], line, whole: text.length <= MAX_ROW };
}

function* inFull({ of: { before, after } }: Region, hunks: readonly Hunk[], { isHeaded = true } = {}) {
  for (const hunk of hunks) {
    if (isHeaded || hunk.bFrom === hunk.bTo) yield note(`@@ ${hunk.bFrom + 1}`);
    yield* diffRows(before, after, hunk);
  }
}

/** The first and the last of some new lines. With `skipsBlank`, a gap at either end is passed over. */
function ends(doc: Doc, { from, to }: Span, { skipsBlank }: { skipsBlank: boolean }): BriefRow[] {
  let [first, last] = [from, to - 1];
  while (skipsBlank && first < last && isBlank(doc.line(first))) first++;
  while (skipsBlank && first < last && isBlank(doc.line(last))) last--;
  if (last < first) return [];
  return [rowOf("+", doc, first), ...cut(last - first - 1, "more"), ...(first < last ? [rowOf("+", doc, last)] : [])];
}

/** The line that now follows the place where lines left, or at the file's end the one before it. */
function seam({ of: { after }, bFrom }: Region): BriefRow[] {
  let line = bFrom;
  while (line < after.lineCount && isBlank(after.line(line))) line++;
  return line < after.lineCount ? [rowOf("", after, line)] : [note("[taken from the end]")];
}

function removed(region: Region, lines: Span, wasSeen: WasSeen): BriefRow[] {
  const count = lines.to - lines.from;
  if (count === 0) return [];
  if (region.roles.includes("quoted") || wasSeen(region, lines)) return [note(`-[${count} line(s)]`)];
  const row = (line: number) => note(`-${clip(region.of.before.line(line), MAX_ROW / 2)}`);
  const head = Array.from({ length: count > MAX_UNKNOWN ? SMALL : count - 1 }, (_, n) => row(lines.from + n));
  return [...head, ...cut(count - head.length - 1, "more"), row(lines.to - 1)];
}

/** The rows of a long change that name a lost invisible character. */
function withInvisibles(region: Region, hunks: readonly Hunk[]): BriefRow[] {
  const suspect = hunks.filter(({ aFrom, aTo }) => region.of.before.lines(aFrom, aTo).some(hasInvisibles));
  return [...inFull(region, suspect.slice(0, SMALL), { isHeaded: false })]
    .filter(({ lines }) => lines.length > 1)
    .slice(0, SMALL);
}

/** The rows of a region. One that `isSample` of many like it needs no line number above its anchors. */
export function rowsOf(region: Region, wasSeen: WasSeen, { isSample = false } = {}): BriefRow[] {
  const { roles, of } = region;
  const hunks = hunksOf(region);
  if (hunks.length === 0) return [];
  const [first, last] = [hunks[0], hunks[hunks.length - 1]];
  const [old, added] = [
    { from: first.aFrom, to: last.aTo },
    { from: first.bFrom, to: last.bTo },
  ];
  if (roles.includes("left") && added.from === added.to) return seam({ ...region, bFrom: added.from });
  const isLanded = roles.includes("landed");
  if (!isLanded && heightOf(hunks) <= SMALL) return [...inFull(region, hunks, { isHeaded: !isSample })];
  if (roles.every((role) => role === "derived") && added.from < added.to) {
    const rows: BriefRow[] = [];
    for (const row of inFull(region, hunks, { isHeaded: false })) if (rows.push(row) === MAX_UNKNOWN) break;
    const next = (rows.findLast(({ line }) => line !== undefined)?.line ?? added.from - 1) + 1;
    const isCut = rows.length === MAX_UNKNOWN && heightOf(hunks) > MAX_UNKNOWN;
    return isCut ? [...rows, note(`[more, up to line ${Math.max(next, added.to)}]`)] : rows;
  }
  if (roles.every((role) => role === "shifted")) return ends(of.after, added, { skipsBlank: true });
  const gone = roles.includes("left") ? [] : removed(region, old, wasSeen);
  const rows = ends(of.after, added, { skipsBlank: isLanded });
  return [
    ...(rows.length === 0 ? [note(`@@ ${added.from + 1}`)] : []),
    ...gone,
    ...rows,
    ...withInvisibles(region, hunks),
  ];
}
