// Doubts that come from nesting: an equal line in another block is a look-alike, however well it aligns.
import { indentOf, isBlank } from "./indent.ts";
import { type Interned, isUnique } from "./matching.ts";

const HEADING = /^(\[[^\]]*\]+|#+ .*)\s*$/;

/** One side's blocks, by indentation and headings. */
interface Blocks {
  readonly lines: readonly string[];
  /** For each line, the line that opens the block around it, or -1. */
  readonly parent: Int32Array;
  /** For each line, the line at which the block that it opens ends. */
  readonly end: Int32Array;
  /** For each line, the nearest opening line around it that the other side lacks, or -1. */
  readonly unmatched: Int32Array;
}

function blocksOf(lines: readonly string[], isMatched: (line: number) => boolean): Blocks {
  const parent = new Int32Array(lines.length).fill(-1);
  const end = new Int32Array(lines.length).fill(lines.length);
  const open: { line: number; depth: number }[] = [];
  lines.forEach((text, line) => {
    if (isBlank(text)) {
      parent[line] = parent[line - 1] ?? -1;
      return;
    }
    const indent = indentOf(text).length;
    const depth = HEADING.test(text) ? -1 : ")]}".includes(text[indent]) ? indent + 0.5 : indent;
    for (let top = open.at(-1); top && top.depth >= depth; top = open.at(-1)) end[(open.pop() ?? top).line] = line;
    parent[line] = open.at(-1)?.line ?? -1;
    open.push({ line, depth });
  });
  const unmatched = parent.slice();
  parent.forEach((opener, line) => {
    if (opener >= 0 && isMatched(opener)) unmatched[line] = unmatched[opener];
  });
  return { lines, parent, end, unmatched };
}

export function doubtOtherBlocks(
  a: readonly string[],
  b: readonly string[],
  ids: Interned,
  matching: Int32Array,
): void {
  const matched = new Uint8Array(b.length);
  for (const partner of matching) if (partner >= 0) matched[partner] = 1;
  const before = blocksOf(a, (line) => matching[line] >= 0);
  const after = blocksOf(b, (line) => matched[line] === 1);
  const doubted = [...strays(before, after, matching), ...inReplacedBlocks(before, after, ids, matching)];
  for (const line of doubted) matching[line] = -1;
}

/**
 * A line whose partner lies in a new block, outside the one that it was in, has probably met a look-alike:
 * its own block lost the line, and a similar block was added next to it.
 */
function* strays(before: Blocks, after: Blocks, matching: Int32Array): Generator<number> {
  const keptOwner = new Int32Array(matching.length).fill(-1);
  for (let line = 0; line < matching.length; line++) {
    const parent = before.parent[line];
    const owner = parent < 0 || matching[parent] >= 0 ? parent : keptOwner[parent];
    keptOwner[line] = owner;
    if (owner >= 0 && matching[line] >= 0 && after.unmatched[matching[line]] >= after.end[matching[owner]]) yield line;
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
function* inReplacedBlocks(before: Blocks, after: Blocks, ids: Interned, matching: Int32Array): Generator<number> {
  const vouched = new Uint8Array(matching.length);
  for (let line = matching.length - 1; line >= 0; line--) {
    if (matching[line] >= 0 && isUnique(ids, line)) vouched[line] = 1;
    if (vouched[line] && before.parent[line] >= 0) vouched[before.parent[line]] = 1;
  }
  for (let line = 0; line < matching.length; line++) {
    if (matching[line] < 0) continue;
    let [lost, added] = [before.unmatched[line], after.unmatched[matching[line]]];
    const isOpen = () => lost >= 0 && added >= 0 && !vouched[lost];
    while (isOpen() && nameOf(before.lines[lost]) === nameOf(after.lines[added]))
      [lost, added] = [before.unmatched[lost], after.unmatched[added]];
    if (isOpen()) yield line;
  }
}
