// Doubts that come from nesting: an equal line in another block is a look-alike, however well it aligns.

import { type Interned, isUnique } from "../diff/matching.ts";
import { indentOf, isBlank } from "../layout/indent.ts";
import type { Layout } from "../layout/layout.ts";
import type { Blocks } from "./blocks.ts";
import { entriesOf } from "./entries.ts";

/** Deeper entries than this are not looked through. */
const MAX_DEPTH = 32;

/** One side's blocks, held against the other side. */
interface Side extends Blocks {
  /** For each line, the nearest opening line around it that the other side lacks, or -1. */
  readonly unmatched: Int32Array;
  /** For each line, the nearest opening line around it that the other side has too, or -1. */
  readonly keptOwner: Int32Array;
}

function sideOf(blocks: Blocks, isMatched: (line: number) => boolean): Side {
  const unmatched = blocks.parent.slice();
  const keptOwner = blocks.parent.slice();
  blocks.parent.forEach((opener, line) => {
    if (opener < 0) return;
    if (isMatched(opener)) unmatched[line] = unmatched[opener];
    else keptOwner[line] = keptOwner[opener];
  });
  return { ...blocks, unmatched, keptOwner };
}

/** Unmatches the lines of `a` whose partner in `b` lies in another block than they did. */
export function doubtOtherBlocks(
  [a, b]: readonly [Blocks, Blocks],
  layout: Layout,
  ids: Interned,
  matching: Int32Array,
): void {
  const matched = new Uint8Array(b.lines.length);
  for (const partner of matching) if (partner >= 0) matched[partner] = 1;
  const before = sideOf(a, (line) => matching[line] >= 0);
  const after = sideOf(b, (line) => matched[line] === 1);
  const doubted = [
    ...inNeighbouringBlocks(before, after, matching),
    ...otherClosers(before, after, matching),
    ...inReplacedBlocks(before, after, ids, matching),
    ...inOtherEntries(before, after, ids, matching),
    ...(layout.nestsByIndent ? renested(before, after, matching) : []),
  ];
  for (const line of doubted) matching[line] = -1;
}

/**
 * A line whose partner lies in a new block, outside the one that it was in, has probably met a look-alike:
 * its own block lost the line, and a similar block was added next to it.
 */
function* inNeighbouringBlocks(before: Side, after: Side, matching: Int32Array): Generator<number> {
  for (let line = 0; line < matching.length; line++) {
    const owner = before.keptOwner[line];
    if (owner >= 0 && matching[line] >= 0 && after.unmatched[matching[line]] >= after.end[matching[owner]]) yield line;
  }
}

/** Beside a change, a closing bracket that no longer lines up with its opening line may be another block's. */
function* otherClosers(before: Side, after: Side, matching: Int32Array): Generator<number> {
  const linesUp = ({ lines }: Side, opener: number, closer: number) =>
    indentOf(lines[opener]) === indentOf(lines[closer]);
  for (let line = 0; line < matching.length; line++) {
    const opener = before.parent[line];
    const partner = matching[line];
    if (partner < 0 || opener < 0 || matching[opener] < 0) continue;
    const isBesideChange =
      matching[line - 1] !== partner - 1 || (matching[line + 1] ?? after.lines.length) !== partner + 1;
    if (!isBesideChange || !/^\s*[)\]}]/.test(before.lines[line])) continue;
    if (linesUp(before, opener, line) && !linesUp(after, matching[opener], partner)) yield line;
  }
}

/** Where indentation is meaning, a line that was indented out of its block, or into an existing one, has changed. */
function* renested(before: Side, after: Side, matching: Int32Array): Generator<number> {
  for (let line = 0; line < matching.length; line++) {
    const owner = before.keptOwner[line];
    const isCode = !/^\s*(#|$)/.test(before.lines[line]);
    if (isCode && matching[line] >= 0 && after.keptOwner[matching[line]] !== (owner < 0 ? -1 : matching[owner]))
      yield line;
  }
}

/** Whether a line proves that its block is the same one as before: it is unique in the file, and has a word in it. */
const identifiesBlock = ({ lines }: Side, ids: Interned, line: number) =>
  isUnique(ids, line) && /[\p{L}\p{N}]/u.test(lines[line]);

/** Lines that are now in an entry of another name, unless a unique line proves that the entry is the same. */
function* inOtherEntries(before: Side, after: Side, ids: Interned, matching: Int32Array): Generator<number> {
  const entriesBefore = entriesOf(before);
  const entriesAfter = entriesOf(after);
  const entriesAround = ({ of, named }: typeof entriesBefore, line: number) => {
    const entries: number[] = [];
    for (let entry = of[line]; entry >= 0 && entries.length < MAX_DEPTH; entry = named.get(entry)?.outer ?? -1)
      entries.push(entry);
    return entries;
  };
  const identified = new Set<number>();
  for (let line = 0; line < matching.length; line++) {
    if (matching[line] < 0 || !identifiesBlock(before, ids, line) || identified.has(entriesBefore.of[line])) continue;
    for (const entry of entriesAround(entriesBefore, line)) identified.add(entry);
  }
  for (let line = 0; line < matching.length; line++) {
    if (
      matching[line] < 0 ||
      entriesBefore.of[line] < 0 ||
      identified.has(entriesBefore.of[line]) ||
      isBlank(before.lines[line])
    )
      continue;
    const names = entriesAround(entriesAfter, matching[line]).map((entry) => entriesAfter.named.get(entry)?.name);
    const isLost = (entry: number) => !identified.has(entry) && !names.includes(entriesBefore.named.get(entry)?.name);
    if (entriesAround(entriesBefore, line).some(isLost)) yield line;
  }
}

/** What an opening line calls its block: `load` in `async function load(id) {`, `if` in `if (id) {`. */
const nameOf = (opener: string) =>
  opener
    .slice(0, 200)
    .split(/[(={:]/, 1)[0]
    .match(/[\p{L}\p{N}_$]+/gu)
    ?.at(-1);

/**
 * A block under another name was either renamed, or removed and replaced by a look-alike. Only a line that is unique
 * in the file says that it is the same block; one made wholly of common lines is in doubt.
 */
function* inReplacedBlocks(before: Side, after: Side, ids: Interned, matching: Int32Array): Generator<number> {
  const identified = new Uint8Array(matching.length);
  for (let line = matching.length - 1; line >= 0; line--) {
    if (matching[line] >= 0 && identifiesBlock(before, ids, line)) identified[line] = 1;
    if (identified[line] && before.parent[line] >= 0) identified[before.parent[line]] = 1;
  }
  for (let line = 0; line < matching.length; line++) {
    if (matching[line] < 0) continue;
    let lost = before.unmatched[line];
    let added = after.unmatched[matching[line]];
    const isUndecided = () => lost >= 0 && added >= 0 && !identified[lost];
    while (isUndecided() && nameOf(before.lines[lost]) === nameOf(after.lines[added])) {
      lost = before.unmatched[lost];
      added = after.unmatched[added];
    }
    if (isUndecided()) yield line;
  }
}
