// Finds exact text in a file that steps keep changing.
import type { Change, Span } from "../changes/change.ts";
import { BlockIndex } from "./block-index.ts";

/** An index costs about as much to build as this many scans. */
const SCANS_BEFORE_INDEX = 32;

/** How to look for a text. */
export interface Finding {
  /** Whether the second occurrence may start inside the first. */
  readonly overlapping: boolean;
  /** The search ends once it has found more than this. */
  readonly limit: number;
}

/** Where `needle` occurs. */
export function occurrences(text: string, needle: string, { overlapping, limit }: Finding): Span[] {
  const spans: Span[] = [];
  for (let from = text.indexOf(needle); from >= 0 && spans.length <= limit; ) {
    spans.push({ from, to: from + needle.length });
    from = text.indexOf(needle, from + (overlapping && spans.length === 1 ? 1 : needle.length));
  }
  return spans;
}

/** A text that can be read whole or in parts. */
export interface Searchable {
  length(): number;
  whole(): string;
  slice(from: number, to: number): string;
}

/** Finds exact text: by scanning at first, and through an index once it has been asked often. */
export class Finder {
  private readonly text: Searchable;
  private index?: BlockIndex;
  private scans = 0;

  constructor(text: Searchable) {
    this.text = text;
  }

  /** To be told of every change to the text. */
  follow(change: Change): void {
    this.index?.follow(change);
  }

  /** As `occurrences`, in the part of the text between `from` and `to`. */
  find(needle: string, { overlapping, limit, from = 0, to = this.text.length() }: Finding & Partial<Span>): Span[] {
    const { text } = this;
    if (this.scans++ === SCANS_BEFORE_INDEX) this.index = new BlockIndex(text.length(), (a, b) => text.slice(a, b));
    const spans: Span[] = [];
    for (const part of this.index?.candidates(needle) ?? [{ from, to }]) {
      const start = Math.max(from, part.from);
      const end = Math.min(to, part.to);
      if (start >= end) continue;
      const searched = 2 * (end - start) > text.length() ? text.whole().slice(start, end) : text.slice(start, end);
      const rest = { overlapping: overlapping && spans.length === 0, limit: limit - spans.length };
      for (const span of occurrences(searched, needle, rest)) {
        spans.push({ from: start + span.from, to: start + span.to });
      }
    }
    return spans;
  }
}
