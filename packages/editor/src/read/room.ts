// The room on a page, and how the items of a call share it.
import { type Answer, isExcerpt } from "./answer.ts";

/** About the bytes of a heading, and of a line's label. */
const HEADING_BYTES = 60;
const LABEL_BYTES = 8;

/** An amount of text. A page has a limit for each of the two. */
export interface Size {
  readonly bytes: number;
  readonly lines: number;
}

/** About how much an answer would take if it were shown whole. */
export function sizeOf({ parts }: Answer): Size {
  let bytes = 0;
  let lines = 0;
  for (const part of parts) {
    bytes += HEADING_BYTES;
    if (isExcerpt(part)) {
      const { from, to } = part.span;
      const labelBytes = part.labels === "none" ? 0 : (to - from) * LABEL_BYTES;
      bytes += part.file.doc.startOf(to) - part.file.doc.startOf(from) + labelBytes;
      lines += to - from;
    } else {
      for (const { text } of part.rows) bytes += text.length + 1;
      lines += part.rows.length;
    }
  }
  return { bytes, lines };
}

/** The most that one of several may take of `total`. Those that need less than an equal share leave the rest to it. */
function fairShare(total: number, othersNeeds: readonly number[]): number {
  let left = total;
  let takers = othersNeeds.length + 1;
  for (const need of othersNeeds.toSorted((a, b) => a - b)) {
    if (need > left / takers) break;
    left -= need;
    takers--;
  }
  return left / takers;
}

/** What is left of a page, or of one item's share of it. */
export class Room {
  private bytes: number;
  private lines: number;
  private readonly page?: Room;

  constructor({ bytes, lines }: Size, page?: Room) {
    this.bytes = bytes;
    this.lines = lines;
    this.page = page;
  }

  /** The share of one item, given what the items that are still to come need. What it takes also leaves this room. */
  shareBeside(others: readonly Size[]): Room {
    const bytes = fairShare(
      this.bytes,
      others.map((size) => size.bytes),
    );
    const lines = fairShare(
      this.lines,
      others.map((size) => size.lines),
    );
    return new Room({ bytes, lines }, this);
  }

  /** Whether a row of a file still fits. */
  fits(row: string): boolean {
    return this.lines >= 1 && Buffer.byteLength(row) < this.bytes;
  }

  /** Makes room for some text. Only the rows of files count as lines. */
  take(text: string, { isRow = false } = {}): void {
    this.bytes -= Buffer.byteLength(text) + 1;
    if (isRow) this.lines--;
    this.page?.take(text, { isRow });
  }
}
