// Where in a file a loose match of some text could be, so that a step need not fold all of the file.
import type { Span } from "../changes/change.ts";
import type { WorkingText } from "../changes/working-text.ts";
import { mergeSpans } from "../diff/hunks.ts";
import { countNewlines } from "../documents/doc.ts";

const MAX_PROBES = 4;
const MAX_HITS = 200;

/**
 * Whole lines that hold every loose match of `old`, going by the rarest word in `certain`, a part of it that a match
 * must have. Undefined if no word is rare, or the file may spell one with letters that only fold to it.
 */
export function likelyParts(content: WorkingText, old: string, certain: string): Span[] | undefined {
  if (content.hasFoldingLetters) return undefined;
  const words = [...new Set(certain.match(/[A-Za-z\d]{3,}(?!\p{M})/gu))].sort((a, b) => b.length - a.length);
  const [hits] = words
    .slice(0, MAX_PROBES)
    .map((word) => content.finder.find(word, { overlapping: false, limit: MAX_HITS }))
    .sort((a, b) => a.length - b.length);
  if (!hits || hits.length > MAX_HITS) return undefined;
  const reach = countNewlines(old) + 1;
  return mergeSpans(
    hits.map((hit) => {
      let span = content.wholeLines(hit);
      for (let n = 0; n < reach; n++)
        span = content.wholeLines({ from: Math.max(0, span.from - 1), to: Math.min(content.length, span.to + 1) });
      return span;
    }),
  );
}
