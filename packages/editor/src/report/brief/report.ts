// The brief account of a change: each step gets its share of the rows, and every cut is marked.
import { clip, Doc, few, mergeSpans, type Span, spansOfLines } from "@multiedit/text";
import { lineCounts } from "../../file-edit.ts";
import type { FileEdit, Warning } from "../../types.ts";
import { describeWhole, FileList, type Report } from "../changes.ts";
import { lineNumbers } from "../text.ts";
import { type BriefRow, rowsOf, SMALL, type WasSeen } from "./region-rows.ts";
import { type Compared, heightOf, type Region, regionsOf } from "./regions.ts";
import { samplesOf } from "./samples.ts";

/** The most regions that a step with one match shows. */
const MAX_REGIONS = 8;
/** Room is shared among at most this many steps. Later ones get line numbers. */
const MAX_STEPS = 50;
const LIST_ROOM = 1500;
const EMPTY = new Doc("");

const sizeOf = (rows: readonly BriefRow[]) =>
  rows.reduce((sum, { lines }) => sum + Buffer.byteLength(lines.join("\n")) + 1, 0);

/** What a report is made from, beside the files. */
export interface BriefContext {
  /** The steps that had several matches. */
  readonly repeated: ReadonlySet<number>;
  readonly wasSeen: WasSeen;
}

/** The two texts to show rows from. None for a file of which one line, or its step's line, says all. */
function compared(file: FileEdit): Compared | undefined {
  const { before, after, origin, marks = [] } = file;
  if (!after || after.kind || before?.kind) return undefined;
  if (origin && (marks.length > 0 || !before)) return { file, before: origin.doc, after };
  return before || marks.some(({ role }) => role === "landed") ? { file, before: before ?? EMPTY, after } : undefined;
}

/** What changed in each file, without what the model knows from its own request. */
export class BriefReport implements Report {
  readonly shown = new Map<string, Span[]>();
  readonly lines: string[] = [];
  readonly warnings: Warning[] = [];
  private readonly context: BriefContext;
  private readonly rows = new Map<Region, BriefRow[]>();
  /** The steps of which only samples are shown, and how many of their places are not. */
  private readonly sampled = new Map<number, number>();
  private readonly headed = new Set<FileEdit>();

  constructor(files: readonly FileEdit[], room: number, context: BriefContext) {
    this.context = context;
    const regions = new Map(files.flatMap((file) => compared(file) ?? []).map((of) => [of.file, regionsOf(of)]));
    const steps = [...Map.groupBy([...regions.values()].flat(), ({ step }) => step)].sort(([a], [b]) => a - b);
    let left = room - LIST_ROOM;
    for (const [n, [step, own]] of steps.slice(0, MAX_STEPS).entries())
      left -= this.choose(step, own, left / (Math.min(steps.length, MAX_STEPS) - n));

    const list = new FileList(LIST_ROOM - 300);
    for (const file of files) list.add(file, this.describe(file, regions.get(file)));
    const cuts = [...this.sampled].filter(([step, count]) => step > 0 && count > 0);
    const unshown = few(cuts.map(([step, count]) => `${count} more of step ${step}`));
    this.lines.push(...list.lines, ...(unshown ? [`[Not shown: ${unshown}]`] : []));
  }

  /** Picks the rows of one step that fit in `share` bytes, and gives their size. */
  private choose(step: number, regions: readonly Region[], share: number): number {
    const isRepeated = step === 0 || this.context.repeated.has(step);
    const isSample = isRepeated && regions.length > 1 && heightOf(regions) > SMALL;
    let used = 0;
    for (const region of isSample ? samplesOf(regions) : regions.slice(0, MAX_REGIONS)) {
      const { file } = region.of;
      const heading = this.headed.has(file) ? 0 : Buffer.byteLength(clip(file.name, 200)) + 20;
      const all = rowsOf(region, this.context.wasSeen, { isSample });
      const rows = [all, shortened(all, share - used - heading)].find((some) => used + heading + sizeOf(some) <= share);
      if (!rows) continue;
      used += heading + sizeOf(rows);
      this.rows.set(region, rows);
      if (rows.length > 0) this.headed.add(file);
    }
    if (isSample) this.sampled.set(step, regions.filter((region) => !this.rows.has(region)).length);
    return used;
  }

  /** Adds a file's rows, and gives the line for what they leave out. */
  private describe(file: FileEdit, regions: readonly Region[] | undefined): string | undefined {
    if (!regions?.length) return file.wasCarried && !file.marks?.length ? undefined : describeWhole(file);
    const name = clip(file.name, 200);
    const rows = regions.flatMap((region) => this.rows.get(region) ?? []);
    const { added, removed } = lineCounts({ hunks: file.origin?.doc === regions[0].of.before ? regions : file.hunks });
    const isNew = regions[0].of.before === EMPTY;
    if (rows.length > 0)
      this.lines.push(
        "",
        `${name}  ${isNew ? "created, " : ""}+${added} -${removed}`,
        ...rows.flatMap(({ lines }) => lines),
      );
    const shown = rows.flatMap(({ line, whole }) => (whole ? (line ?? []) : []));
    if (shown.length > 0) this.shown.set(file.path, spansOfLines(shown));
    for (const message of rows.flatMap(({ lines }) => lines.slice(1)))
      this.warnings.push({ code: "W_INVISIBLE_REMOVED", step: file.lastStep ?? 0, path: file.name, message });
    // A repeated step's own line counts its matches by file.
    const rest = regions.filter(
      (region) => !this.rows.has(region) && !(region.step > 0 && this.sampled.has(region.step)),
    );
    const spans = mergeSpans(rest.map(({ bFrom, bTo }) => ({ from: bFrom, to: Math.max(bTo, bFrom + 1) })));
    return spans.length > 0 ? `${name}: ${few(spans.map(lineNumbers), 12)} (not shown)` : undefined;
  }
}

/** The first row that has an anchor, cut to `room` bytes. */
function shortened(rows: readonly BriefRow[], room: number): BriefRow[] {
  const row = rows.find(({ line }) => line !== undefined) ?? rows[rows.length - 1];
  const text = row && clip(row.lines[0], Math.max(40, Math.floor(room / 3) - 12));
  const rest = rows.length > 2 ? [{ lines: ["[more]"], whole: false }] : [];
  return row ? [{ ...row, lines: [text], whole: row.whole && text === row.lines[0] }, ...rest] : [];
}
