// Shows the lines that a search has found: the first ones with the declarations around them, and counts for the rest.
import { clip, type Declaration, few, fullName, head, mergeSpans, type Span, tail } from "@multiedit/text";
import { hasSymbols } from "@multiedit/text/languages";
import { labelOf } from "../../report/label.ts";
import { lineNumbers } from "../../report/text.ts";
import type { ReadItem } from "../../tools.ts";
import type { Answer, Excerpt, Row, RowList, TextFile } from "../answer.ts";
import { excerptOf } from "../lines.ts";
import type { Reading } from "../reading.ts";
import { outlineOf } from "./declarations.ts";

const MAX_ROWS = 60;
/** A search ends after so many files with a match, since each is offered to the guards. */
const MAX_FILES = 1000;
const MAX_COUNTED = 20;
const MAX_ROW_LENGTH = 200;
const MAX_NAME_LENGTH = 40;
/** A longer file is not parsed just to name the declarations around its matches. */
const MAX_PARSED_LENGTH = 2_000_000;
/** `whole` shows a declaration of up to so many lines, and of a longer one so many on each side of the match. */
const MAX_WHOLE_LINES = 60;
const RADIUS = 4;

/** A zero-based line, and where on it the match starts. */
export interface Hit {
  readonly line: number;
  readonly column: number;
}

/** The hits in one file, in order. */
export interface FileHits extends TextFile {
  readonly hits: readonly Hit[];
}

/** Gathers the hits of one search. It keeps the text of only those files that it will show. */
export class Hits {
  private readonly reading: Reading;
  private readonly shown: FileHits[] = [];
  private readonly counted: { name: string; count: number }[] = [];
  private rowsLeft = MAX_ROWS;
  private fileCount = 0;
  private lineCount = 0;
  /** Set once there are more files than are counted. The search should then end. */
  isFull = false;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  get isEmpty(): boolean {
    return this.lineCount === 0;
  }

  /** A file that a guard hides is not named or counted: that would tell what it holds. */
  async add(files: readonly FileHits[]): Promise<void> {
    const matching = files.filter(({ hits }) => hits.length > 0);
    const room = MAX_FILES - this.fileCount;
    if (matching.length > room) this.isFull = true;
    for (const file of await this.reading.permitted(matching.slice(0, room))) {
      const hits = file.hits.slice(0, this.rowsLeft);
      if (hits.length > 0) this.shown.push({ ...file, hits });
      if (hits.length < file.hits.length) this.counted.push({ name: file.name, count: file.hits.length - hits.length });
      this.rowsLeft -= hits.length;
      this.lineCount += file.hits.length;
      this.fileCount++;
    }
  }

  /** The rows, or with `whole` the declarations, and then the counts. */
  async answer(item: ReadItem): Promise<Answer> {
    const parts = await Promise.all(
      this.shown.map(async (file) => {
        const symbols = await this.symbolsOf(file);
        return item.whole ? this.excerptsOf(item, file, symbols) : [this.rowsOf(item, file, symbols)];
      }),
    );
    return { parts: parts.flat(), notes: this.describeRest() };
  }

  private async symbolsOf(file: TextFile): Promise<readonly Declaration[]> {
    if (!hasSymbols(file.path) || file.doc.text.length > MAX_PARSED_LENGTH) return [];
    const outline = await outlineOf(this.reading, file);
    return outline.status === "found" ? outline.symbols : [];
  }

  private rowsOf(item: ReadItem, file: FileHits, symbols: readonly Declaration[]): RowList {
    const labels = this.reading.rowLabelsOf(item);
    const rows: Row[] = [];
    let named: Declaration | undefined;
    for (const { line, column } of file.hits) {
      const around = declarationsAround(symbols, line).at(-1);
      // The span that the row before has given holds this one too.
      const place = around && around !== named ? ` [in ${shortName(around)} ${lineNumbers(around)}]` : "";
      named = around;
      const whole = file.doc.line(line).trim();
      const code = whole.length <= MAX_ROW_LENGTH ? whole : clipAround(file.doc.line(line), column);
      rows.push({
        text: labelOf(labels, file.doc, line) + code + place,
        line,
        gives: code === whole ? "line" : "nothing",
      });
    }
    return { file, heading: `[${file.name}]`, labels, rows };
  }

  private excerptsOf(item: ReadItem, file: FileHits, symbols: readonly Declaration[]): Excerpt[] {
    const spans = mergeSpans(file.hits.map(({ line }) => spanAround(symbols, line, file.doc.lineCount)));
    return spans.map((span) => {
      const holds = ({ from, to }: Declaration) => to >= span.to && to - from > span.to - span.from;
      const outer = declarationsAround(symbols, span.from).findLast(holds);
      return excerptOf(this.reading, item, file, span, outer && `; in ${shortName(outer)} ${lineNumbers(outer)}`);
    });
  }

  private describeRest(): string[] {
    if (this.counted.length === 0) return [];
    const total = `${this.isFull ? "Over " : ""}${this.lineCount} lines in ${this.fileCount} files`;
    const counts = this.counted.toSorted((a, b) => b.count - a.count).map(({ name, count }) => `${name} ${count}`);
    return [`[${total}. Not shown: ${few(counts, MAX_COUNTED)}]`];
  }
}

/** The declarations of several lines that hold a line, outermost first. */
const declarationsAround = (symbols: readonly Declaration[], line: number) =>
  symbols.filter(({ from, to }) => from <= line && line < to && to - from > 1);

/** A test or a heading goes by its own title, since those around it are long. */
function shortName(symbol: Declaration): string {
  const isTitle = symbol.kind === "test" || symbol.kind === "section";
  return clip(fullName({ names: symbol.names.slice(isTitle ? -1 : -2) }), MAX_NAME_LENGTH);
}

/** The innermost declaration around a line if that is short enough, or else a few lines on each side. */
function spanAround(symbols: readonly Declaration[], line: number, lineCount: number): Span {
  const holders = symbols.filter(({ from, to, kind }) => from <= line && line < to && kind !== "field");
  const inner = holders.at(-1);
  if (inner && inner.to - inner.from <= MAX_WHOLE_LINES) return { from: inner.from, to: inner.to };
  return { from: Math.max(inner?.from ?? 0, line - RADIUS), to: Math.min(inner?.to ?? lineCount, line + RADIUS + 1) };
}

/** The part of a long line in which a match starts. */
function clipAround(line: string, column: number): string {
  const before = line.slice(0, column).trimStart();
  const lead = before.length > MAX_ROW_LENGTH / 3 ? `…${tail(before, Math.floor(MAX_ROW_LENGTH / 3))}` : before;
  const rest = line.slice(column).trimEnd();
  const shownRest = head(rest, MAX_ROW_LENGTH - lead.length);
  return lead + shownRest + (shownRest.length < rest.length ? "…" : "");
}
