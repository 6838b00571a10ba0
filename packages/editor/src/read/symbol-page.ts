// The answer to a read by structure, which may cover many files.
import type { Shown } from "@multiedit/hashline";
import type { GlobFiles } from "@multiedit/planner";
import { type Doc, spansOfLines } from "@multiedit/text";
import { type Call, viewOf } from "../call.ts";
import { MAX_LINES } from "./outcome.ts";

/** A file that a read covers. */
export type TextFile = GlobFiles["files"][number];

/** One line of the answer. With `line`, it shows that line of its file; if it `isCut`, only the anchor and the start. */
export interface Row {
  readonly text: string;
  readonly line?: number;
  readonly isCut?: boolean;
}

/** The sections of an answer, up to the caps of any read. */
export class SymbolPage {
  readonly sections: string[] = [];
  readonly notes: string[] = [];
  isFull = false;
  private readonly shown = new Map<TextFile, Row[]>();
  private lines = 0;
  private room: number;

  constructor({ pageBytes }: Call) {
    this.room = pageBytes;
  }

  add(file: TextFile, rows: readonly Row[]): void {
    const kept: Row[] = [];
    if (!this.isFull) {
      for (const row of rows) {
        this.room -= Buffer.byteLength(row.text) + 1;
        this.isFull = this.room < 0 || ++this.lines > MAX_LINES;
        if (this.isFull) {
          const place = row.line === undefined ? "" : `, before line ${row.line + 1} of ${file.name}`;
          this.notes.push(`[Cut at the page limit${place}.]`);
          break;
        }
        kept.push(row);
      }
    }
    if (kept.length === 0) return;
    this.sections.push(kept.map(({ text }) => text).join("\n"));
    this.shown.set(file, [...(this.shown.get(file) ?? []), ...kept]);
  }

  get files(): TextFile[] {
    return [...this.shown.keys()];
  }

  /** What the page shows of each file. */
  views(how: Shown["how"]): { event: Shown; doc: Doc }[] {
    return [...this.shown].flatMap(([file, rows]) => {
      const linesOf = (cut: boolean) => rows.flatMap(({ line, isCut = false }) => (isCut === cut ? (line ?? []) : []));
      const whole = linesOf(false);
      const cut = linesOf(true);
      return whole.length + cut.length > 0 ? viewOf(file, spansOfLines(whole), cut, how) : [];
    });
  }
}
