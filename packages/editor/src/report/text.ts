// The room that a result's text has.
import type { Span } from "@multiedit/text";

/** Results stay under 8 KB. This leaves room for closing lines. */
export const TEXT_BUDGET = 7400;

/** Lines of a result, up to a number of bytes. */
export class Page {
  readonly lines: string[] = [];
  room: number;

  constructor(room: number) {
    this.room = room;
  }

  /** Adds a line for each item that there is room for, and gives those items. */
  addFitting<Item>(items: readonly Item[], lineOf: (item: Item) => string): Item[] {
    const added: Item[] = [];
    for (const item of items) if (this.add(lineOf(item))) added.push(item);
    return added;
  }

  /** Adds all of `lines`, or none if they do not fit. */
  add(...lines: string[]): boolean {
    const size = lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
    if (size > this.room) return false;
    this.room -= size;
    this.lines.push(...lines);
    return true;
  }
}

/** Zero-based spans as people count lines. */
export const lineNumbers = ({ from, to }: Span): string => (to - from > 1 ? `${from + 1}-${to}` : `${from + 1}`);
