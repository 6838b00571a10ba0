// Cutting and listing text, so that a result stays small.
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

  /** Adds all of `lines`, or none if they do not fit. */
  add(...lines: string[]): boolean {
    const size = lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
    if (size > this.room) return false;
    this.room -= size;
    this.lines.push(...lines);
    return true;
  }
}

/** The start of `text`, at most `length` long, with no half character. */
export const head = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
/** The end of `text`, likewise. */
export const tail = (text: string, length: number): string => text.slice(-length).replace(/^[\udc00-\udfff]/, "");
/** `text`, cut to `length` and marked if it is longer. */
export const clip = (text: string, length: number): string => (text.length > length ? `${head(text, length)}…` : text);

/** The first few of `items`, and how many more there are. */
export function few(items: readonly (string | number)[], count = 5): string {
  const shown = items
    .slice(0, count)
    .map((item) => clip(String(item), 160))
    .join(", ");
  return items.length > count ? `${shown} and ${items.length - count} more` : shown;
}

/** Zero-based spans as people count lines. */
export const lineNumbers = ({ from, to }: Span): string => (to - from > 1 ? `${from + 1}-${to}` : `${from + 1}`);

/** A character's name, as in `U+00A0`. */
export const codePoint = (char: string): string =>
  `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
