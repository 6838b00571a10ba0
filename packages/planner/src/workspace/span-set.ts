// A set of spans that may not overlap.
import { firstIndex, type Span } from "@multiedit/text";

/** The spans of a file's original text that steps have matched there. Two such steps may not share one. */
export class SpanSet {
  /** In order, and never overlapping. */
  private readonly spans: Span[] = [];

  add(spans: readonly Span[]): void {
    for (const span of spans) this.spans.splice(this.firstEndingAfter(span.from), 0, span);
  }

  overlaps({ from, to }: Span): boolean {
    return this.spans[this.firstEndingAfter(from)]?.from < to;
  }

  private firstEndingAfter(offset: number): number {
    return firstIndex(this.spans.length, (index) => this.spans[index].to > offset);
  }
}
