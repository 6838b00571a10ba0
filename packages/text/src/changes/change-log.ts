// A series of changes to one text, composed only when that is asked for.
import { Change, type Side, type Span } from "./change.ts";

/**
 * Changes that follow each other. Neighbours of like size are composed as they arrive, as in a binary counter,
 * so n changes cost O(n log n) in all and a query passes through O(log n) of them.
 */
export class ChangeLog {
  private readonly length: number;
  private levels: Change[] = [];

  constructor(length: number) {
    this.length = length;
  }

  get isEmpty(): boolean {
    return this.levels.length === 0;
  }

  get newLength(): number {
    return this.levels.at(-1)?.newLength ?? this.length;
  }

  push(change: Change): void {
    if (change.splices.length === 0) return;
    let top = change;
    for (let last = this.levels.at(-1); last; last = this.levels.at(-1)) {
      if (last.splices.length > 2 * top.splices.length) break;
      top = last.compose(top);
      this.levels.pop();
    }
    this.levels.push(top);
  }

  /** Everything so far, as one change. */
  total(): Change {
    if (this.isEmpty) return new Change(this.length);
    return this.levels.reduceRight((later, earlier) => earlier.compose(later));
  }

  /** Where a position in the first text is now; undefined if it lay inside replaced text. */
  map(position: number, side: Side): number | undefined {
    let mapped: number | undefined = position;
    for (const change of this.levels) {
      mapped = change.map(mapped, side);
      if (mapped === undefined) break;
    }
    return mapped;
  }

  /** Where a non-empty span of the first text is now, if nothing inside it has changed. */
  carry(span: Span): Span | undefined {
    let { from, to } = span;
    for (const change of this.levels) {
      const start = change.map(from, "right");
      if (start === undefined || change.touches({ from, to })) return undefined;
      to += start - from;
      from = start;
    }
    return { from, to };
  }

  /** The part of the first text that a span of the latest one stands for. */
  origin(span: Span): Span {
    return this.levels.reduceRight((later, change) => change.origin(later), span);
  }

  /** A part of the latest text, given the first one. */
  slice(first: string, from: number, to: number): string {
    const read = (level: number, start: number, end: number): string =>
      level < 0 ? first.slice(start, end) : this.levels[level].slice(start, end, (a, b) => read(level - 1, a, b));
    return read(this.levels.length - 1, Math.max(0, from), Math.min(to, this.newLength));
  }
}
