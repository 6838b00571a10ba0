// An index that says which blocks of a changing text may hold a needle.
import type { Change, Span } from "../changes/change.ts";
import { mergeSpans } from "../diff/hunks.ts";

const BLOCK = 1024;
const GRAM = 4;
/** A needle is filtered by this many of its first characters, so a block's signature reaches this far past its end. */
const REACH = 192;
const HASH_BITS = 12;
/** A block that edits have grown to this size is always searched, and not signed again and again. */
const MAX_SIGNED = 8 * BLOCK;

type Read = (from: number, to: number) => string;

function forEachGram(text: string, visit: (hash: number) => void): void {
  for (let at = 0, gram = 0; at < text.length; at++) {
    gram = (gram << 8) ^ (text.charCodeAt(at) % 251);
    if (at >= GRAM - 1) visit(Math.imul(gram, 0x9e3779b1) >>> (32 - HASH_BITS));
  }
}

/**
 * Tells in which blocks of a changing text a needle may start, so that thousands of steps on one file do not each
 * scan all of it. For each hash of four characters it keeps one bit a block: whether that block ever held them.
 */
export class BlockIndex {
  private readonly read: Read;
  /** Where each block starts now, and then the text's length. */
  private readonly starts: Int32Array;
  private readonly words: number;
  private readonly bits: Int32Array;
  private readonly oversized: Int32Array;
  private readonly unsigned = new Set<number>();

  /** `read` gives a part of the text as it is at the time of asking. */
  constructor(length: number, read: Read) {
    const blocks = Math.floor(length / BLOCK) + 1;
    this.read = read;
    this.starts = Int32Array.from({ length: blocks + 1 }, (_, block) => Math.min(block * BLOCK, length));
    this.words = Math.ceil(blocks / 32);
    this.bits = new Int32Array(this.words << HASH_BITS);
    this.oversized = new Int32Array(this.words);
    for (let block = 0; block < blocks; block++) this.unsigned.add(block);
  }

  /** Moves the blocks along with a change, and notes those whose text it touches. */
  follow({ splices, newLength }: Change): void {
    const { starts } = this;
    const blocks = starts.length - 1;
    let next = 0;
    let shift = 0;
    for (let block = 0; block < blocks; block++) {
      const start = starts[block];
      for (; next < splices.length && splices[next].to < start; next++) {
        shift += splices[next].insert.length - (splices[next].to - splices[next].from);
      }
      const from = next < splices.length ? splices[next].from : Number.POSITIVE_INFINITY;
      if (from <= starts[block + 1] + REACH) this.unsigned.add(block);
      starts[block] = Math.min(start, from) + shift;
    }
    starts[blocks] = newLength;
  }

  /** Parts of the text, apart from each other, that hold every occurrence of `needle` whole. */
  candidates(needle: string): Span[] {
    const { starts, words, bits, oversized } = this;
    for (const block of this.unsigned) this.sign(block);
    this.unsigned.clear();
    const fitting = new Int32Array(words).fill(-1);
    forEachGram(needle.slice(0, REACH), (hash) => {
      for (let word = 0; word < words; word++) fitting[word] &= bits[hash * words + word];
    });
    const spans: Span[] = [];
    for (let word = 0; word < words; word++) {
      for (let rest = fitting[word] | oversized[word]; rest !== 0; rest &= rest - 1) {
        const block = word * 32 + 31 - Math.clz32(rest & -rest);
        if (block + 1 < starts.length) spans.push({ from: starts[block], to: starts[block + 1] + needle.length });
      }
    }
    return mergeSpans(spans);
  }

  /** Sets the block's bit for each hash in its present text. */
  private sign(block: number): void {
    const { starts, words, bits } = this;
    const word = block >> 5;
    const bit = 1 << (block & 31);
    if (starts[block + 1] - starts[block] > MAX_SIGNED) this.oversized[word] |= bit;
    else {
      forEachGram(this.read(starts[block], starts[block + 1] + REACH), (hash) => {
        bits[hash * words + word] |= bit;
      });
    }
  }
}
