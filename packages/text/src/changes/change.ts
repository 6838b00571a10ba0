// Changes to a text, as values that can be applied, composed and inverted.
import { firstIndex } from "../binary-search.ts";

/** A half-open range of offsets or of zero-based lines. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Replaces a span by `insert`. */
export interface Splice extends Span {
  readonly insert: string;
}

/** The neighbour that a position stays with when text is inserted exactly there. */
export type Side = "left" | "right";

/** An immutable set of splices on a text of known length. Splices that only touch stay apart. */
export class Change {
  readonly length: number;
  readonly newLength: number;
  readonly splices: readonly Splice[];
  /** Where each splice's inserted text starts in the new text. */
  readonly starts: readonly number[];

  /** `splices` are in order and do not overlap. */
  constructor(length: number, splices: readonly Splice[] = []) {
    const starts: number[] = [];
    let growth = 0;
    let end = 0;
    this.splices = splices.filter(({ from, to, insert }) => from !== to || insert !== "");
    for (const { from, to, insert } of this.splices) {
      if (from < end || to < from || to > length) throw new RangeError(`Splice ${from}-${to} is out of order or range`);
      starts.push(from + growth);
      growth += insert.length - (to - from);
      end = to;
    }
    this.length = length;
    this.newLength = length + growth;
    this.starts = starts;
  }

  /** The new text. */
  apply(text: string): string {
    if (text.length !== this.length) throw new RangeError("This change was made for another text");
    return this.slice(0, this.newLength, (from, to) => text.slice(from, to));
  }

  /** A part of the new text, without building the rest. `read` supplies parts of the old one. */
  slice(from: number, to: number, read: (from: number, to: number) => string): string {
    const { splices, starts } = this;
    const parts: string[] = [];
    let index = firstIndex(splices.length, (i) => starts[i] + splices[i].insert.length > from);
    for (let at = from; at < to; index++) {
      const splice = splices[index] as Splice | undefined;
      const start = splice ? starts[index] : this.newLength;
      const shift = (splice ? splice.from : this.length) - start;
      if (at < start) parts.push(read(at + shift, Math.min(start, to) + shift));
      if (!splice || start >= to) break;
      parts.push(splice.insert.slice(Math.max(0, at - start), to - start));
      at = start + splice.insert.length;
    }
    return parts.join("");
  }

  /** The change that takes the new text back to `text`, the old one. */
  invert(text: string): Change {
    const inverse = this.splices.map(({ from, to, insert }, index) => ({
      from: this.starts[index],
      to: this.starts[index] + insert.length,
      insert: text.slice(from, to),
    }));
    return new Change(this.newLength, inverse);
  }

  /** One change with the effect of this one and then `next`. */
  compose(next: Change): Change {
    if (next.length !== this.newLength) throw new RangeError("The changes do not follow each other");
    const composed: Splice[] = [];
    let mine = 0;
    let theirs = 0;
    let growth = 0;
    // Both lists are walked in offsets of the middle text. Splices that overlap there become one.
    const myStart = () => this.starts[mine] ?? Number.POSITIVE_INFINITY;
    const theirStart = () => next.splices[theirs]?.from ?? Number.POSITIVE_INFINITY;
    const mineIsNext = () =>
      myStart() === theirStart()
        ? myStart() + this.splices[mine].insert.length <= next.splices[theirs].to
        : myStart() < theirStart();
    const inserted = (from: number, to: number) =>
      from < to ? this.splices[mine - 1].insert.slice(from - this.starts[mine - 1], to - this.starts[mine - 1]) : "";

    while (mine < this.splices.length || theirs < next.splices.length) {
      let cursor = Math.min(myStart(), theirStart());
      let end = cursor;
      let insert = "";
      const from = cursor - growth;
      do {
        if (mineIsNext()) {
          const splice = this.splices[mine];
          end = Math.max(end, myStart() + splice.insert.length);
          growth += splice.insert.length - (splice.to - splice.from);
          mine++;
        } else {
          const splice = next.splices[theirs++];
          insert += inserted(cursor, splice.from) + splice.insert;
          cursor = splice.to;
          end = Math.max(end, cursor);
        }
      } while (Math.min(myStart(), theirStart()) < end);
      composed.push({ from, to: end - growth, insert: insert + inserted(cursor, end) });
    }
    return new Change(this.length, composed);
  }

  /** Where an old position is in the new text; undefined when it lay strictly inside replaced text. */
  map(position: number, side: Side): number | undefined {
    const { splices } = this;
    const index = firstIndex(splices.length, (i) =>
      side === "right" ? splices[i].to > position : splices[i].to > position || splices[i].from >= position,
    );
    if (index === splices.length) return position + this.newLength - this.length;
    return splices[index].from < position ? undefined : position + this.starts[index] - splices[index].from;
  }

  /** Where a span is afterwards. An end whose text is replaced takes in all that replaces it. */
  mapSpan({ from, to }: Span, { takesEdges = false } = {}): Span {
    const { splices, starts } = this;
    const first = firstIndex(splices.length, (n) => splices[n].to > from);
    const last = firstIndex(splices.length, (n) => splices[n].to > to);
    const start = this.map(from, takesEdges ? "left" : "right") ?? starts[first];
    const end = this.map(to, takesEdges ? "right" : "left") ?? starts[last] + splices[last].insert.length;
    return { from: Math.min(start, end), to: end };
  }

  /** The old text that a span of the new text stands for, widened over any splice that it cuts. */
  origin({ from, to }: Span): Span {
    const { splices, starts } = this;
    const first = firstIndex(splices.length, (i) => starts[i] + splices[i].insert.length > from);
    const last = firstIndex(splices.length, (i) => starts[i] >= to) - 1;
    const start =
      first === splices.length
        ? from + this.length - this.newLength
        : splices[first].from - Math.max(0, starts[first] - from);
    const end = last < 0 ? to : splices[last].to + Math.max(0, to - starts[last] - splices[last].insert.length);
    return { from: start, to: Math.max(start, end) };
  }

  /** Whether anything inside a span of the old text changes. An insertion at either edge is outside. */
  touches({ from, to }: Span): boolean {
    const index = firstIndex(this.splices.length, (i) => this.splices[i].to > from);
    return index < this.splices.length && this.splices[index].from < to;
  }
}
