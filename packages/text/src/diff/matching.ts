// Finds which lines two texts have in common, in order.

import { firstIndex } from "../binary-search.ts";
import { type Extremes, extremeMatchings } from "./lcs.ts";

/** Two lists of lines with each line replaced by a number, equal for lines that count as the same. */
export interface Interned {
  readonly a: Int32Array;
  readonly b: Int32Array;
  /** How often each number occurs on each side. */
  readonly inA: Int32Array;
  readonly inB: Int32Array;
}

/** Numbers the lines of two texts, giving equal lines the same number. */
export function intern(a: readonly string[], b: readonly string[]): Interned {
  const ids = new Map<string, number>();
  const encode = (lines: readonly string[]) => {
    const encoded = new Int32Array(lines.length);
    for (let index = 0; index < lines.length; index++) {
      const text = lines[index];
      let id = ids.get(text);
      if (id === undefined) {
        id = ids.size;
        ids.set(text, id);
      }
      encoded[index] = id;
    }
    return encoded;
  };
  const count = (encoded: Int32Array) => {
    const counts = new Int32Array(ids.size);
    for (const id of encoded) counts[id]++;
    return counts;
  };
  const left = encode(a);
  const right = encode(b);
  return { a: left, b: right, inA: count(left), inB: count(right) };
}

/** Whether this line of `a` occurs once on both sides. */
export const isUnique = ({ a, inA, inB }: Interned, line: number): boolean => inA[a[line]] === 1 && inB[a[line]] === 1;

/** For each unique line of `a`, its place in `b`; else -1. */
export function uniquePartners(lines: Interned): Int32Array {
  const { a, b, inB } = lines;
  const place = new Int32Array(inB.length);
  b.forEach((id, index) => {
    place[id] = index;
  });
  return a.map((id, line) => (isUnique(lines, line) ? place[id] : -1));
}

/** For each value, the length of the longest rising chain that ends in it. */
function chainLengths(values: readonly number[]): number[] {
  const tails: number[] = [];
  return values.map((value) => {
    const rising = value > (tails.at(-1) ?? Number.NEGATIVE_INFINITY);
    const level = rising ? tails.length : firstIndex(tails.length, (index) => tails[index] >= value);
    tails[level] = value;
    return level + 1;
  });
}

/** The lines of `a` whose unique pair is in every longest order-preserving chain of such pairs. O(n log n). */
function pins(partners: Int32Array): number[] {
  const lines: number[] = [];
  partners.forEach((partner, line) => {
    if (partner >= 0) lines.push(line);
  });
  const ending = chainLengths(lines.map((line) => partners[line]));
  const starting = chainLengths(lines.map((line) => -partners[line]).reverse()).reverse();
  const longest = ending.reduce((most, length) => Math.max(most, length), 0);
  const onChain = (index: number) => ending[index] + starting[index] - 1 === longest;
  const rivals = new Int32Array(longest + 1);
  for (let index = 0; index < lines.length; index++) if (onChain(index)) rivals[ending[index]]++;
  return lines.filter((_, index) => onChain(index) && rivals[ending[index]] === 1);
}

/**
 * The outermost best matchings of two texts. Exact when the work allows; otherwise the texts are cut at pins and
 * each gap is matched alone. A gap that is still too different stays unmatched.
 */
export function matchLines(lines: Interned): Extremes {
  const { a, b, inA, inB } = lines;
  const earliest = new Int32Array(a.length).fill(-1);
  const latest = earliest.slice();

  const settle = (aFrom: number, aTo: number, bFrom: number, bTo: number): boolean => {
    // A line that the other side lacks can match nothing, and would only widen the band.
    const left = indices(aFrom, aTo, (line) => inB[a[line]] > 0);
    const right = indices(bFrom, bTo, (line) => inA[b[line]] > 0);
    if (left.length === 0 || right.length === 0) return true;
    const found =
      left.length === right.length && left.every((line, index) => a[line] === b[right[index]])
        ? identity(left.length)
        : extremeMatchings(
            Int32Array.from(left, (line) => a[line]),
            Int32Array.from(right, (line) => b[line]),
          );
    if (!found) return false;
    left.forEach((line, index) => {
      earliest[line] = right[found.earliest[index]] ?? -1;
      latest[line] = right[found.latest[index]] ?? -1;
    });
    return true;
  };

  if (!settle(0, a.length, 0, b.length)) {
    const partners = uniquePartners(lines);
    let aFrom = 0;
    let bFrom = 0;
    for (const pin of pins(partners)) {
      if (pin > aFrom) settle(aFrom, pin, bFrom, partners[pin]);
      earliest[pin] = latest[pin] = partners[pin];
      aFrom = pin + 1;
      bFrom = partners[pin] + 1;
    }
    if (aFrom > 0) settle(aFrom, a.length, bFrom, b.length);
  }
  return { earliest, latest };
}

function identity(length: number): Extremes {
  const matching = new Int32Array(length).map((_, index) => index);
  return { earliest: matching, latest: matching };
}

function indices(from: number, to: number, keep: (index: number) => boolean): number[] {
  const kept: number[] = [];
  for (let index = from; index < to; index++) if (keep(index)) kept.push(index);
  return kept;
}
