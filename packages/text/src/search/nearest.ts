// Finds the lines most like a text that was not found.
import type { Span } from "../changes/change.ts";
import { countNewlines, type Doc } from "../documents/doc.ts";

const MAX_WORDS = 24;
const MAX_HITS = 2000;
const MAX_SEARCHED = 32_000_000;
const PLACES = 2;
/** A long line is scored in stretches of this many characters. */
const STRETCH = 100;

/** The places that share the rarest words of `wanted`, as lines, each with the offset that is most like it. */
export function nearestLines(docs: readonly Doc[], wanted: string): (Span & { doc: Doc; focus: number })[] {
  const height = countNewlines(wanted.trimEnd()) + 1;
  const words = new Map<string, number>();
  for (const [row, line] of wanted.split("\n", 200).entries()) {
    for (const word of line.match(/[\p{L}\p{N}_]{2,}/gu) ?? [])
      if (!words.has(word) && words.size < MAX_WORDS) words.set(word, row);
  }
  const places: { doc: Doc; start: number; score: number }[] = [];
  let searched = 0;
  for (const doc of docs) {
    const scores = new Map<number, number>();
    for (const [word, row] of words) {
      const lines = new Set<number>();
      for (let at = doc.text.indexOf(word); at >= 0 && lines.size < MAX_HITS; ) {
        const line = doc.lineAt(at);
        lines.add(line);
        at = doc.text.indexOf(word, doc.startOf(line + 1));
      }
      for (const line of lines)
        scores.set(line - row, (scores.get(line - row) ?? 0) + word.length / Math.sqrt(lines.size));
    }
    for (const [start, score] of scores) places.push({ doc, start, score });
    searched += doc.text.length;
    if (searched > MAX_SEARCHED) break;
  }
  return places
    .sort((a, b) => b.score - a.score)
    .slice(0, PLACES)
    .filter(({ score }) => score * 1.5 >= places[0].score)
    .map(({ doc, start }) => ({
      doc,
      from: start,
      to: start + height,
      focus: densest(doc, Math.max(0, start), [...words.keys()]),
    }));
}

/** The offset in a line around which most of `words` stand, the rare ones counting most. */
function densest(doc: Doc, line: number, words: readonly string[]): number {
  const text = doc.line(line);
  const scores = new Map<number, number>();
  for (const word of words) {
    const stretches = new Set<number>();
    for (let at = text.indexOf(word); at >= 0 && stretches.size < MAX_HITS; at = text.indexOf(word, at + STRETCH))
      stretches.add(Math.floor(at / STRETCH));
    for (const stretch of stretches) scores.set(stretch, (scores.get(stretch) ?? 0) + word.length / stretches.size);
  }
  const ranked = [...scores].sort((a, b) => b[1] - a[1]);
  const best = ranked[0]?.[0] ?? 0;
  return doc.startOf(line) + best * STRETCH;
}
