// Finds the lines most like a text that was not found, for a refusal to show.
import { countNewlines, type Doc, type Span } from "@multiedit/text";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Excerpt } from "./failure.ts";

const MAX_WORDS = 24;
const MAX_HITS = 2000;
const MAX_SEARCHED = 32_000_000;
const PLACES = 2;
/** A long line is scored in stretches of this many characters. */
const STRETCH = 100;

/** The lines on disk that are most like `wanted`: those that share its rarest words. */
export function nearestText(files: readonly WorkingFile[], wanted: string): Excerpt[] {
  const height = countNewlines(wanted.trimEnd()) + 1;
  const words = new Map<string, number>();
  for (const [row, line] of wanted.split("\n", 200).entries()) {
    for (const word of line.match(/[\p{L}\p{N}_]{2,}/gu) ?? [])
      if (!words.has(word) && words.size < MAX_WORDS) words.set(word, row);
  }
  const places: { file: WorkingFile; start: number; score: number }[] = [];
  let searched = 0;
  for (const file of files) {
    const { base } = file.content;
    const scores = new Map<number, number>();
    for (const [word, row] of words) {
      const lines = new Set<number>();
      for (let at = base.text.indexOf(word); at >= 0 && lines.size < MAX_HITS; ) {
        const line = base.lineAt(at);
        lines.add(line);
        at = base.text.indexOf(word, base.startOf(line + 1));
      }
      for (const line of lines)
        scores.set(line - row, (scores.get(line - row) ?? 0) + word.length / Math.sqrt(lines.size));
    }
    for (const [start, score] of scores) places.push({ file, start, score });
    searched += base.text.length;
    if (searched > MAX_SEARCHED) break;
  }
  const best = places
    .sort((a, b) => b.score - a.score)
    .slice(0, PLACES)
    .filter(({ score }) => score * 1.5 >= places[0].score);
  if (best.length === 0 && files.length === 1) return files[0].excerpt([{ from: 0, to: 5 }]);
  return [...Map.groupBy(best, ({ file }) => file)].flatMap(([file, found]) => {
    const spans: Span[] = found.map(({ start }) => ({ from: start, to: start + height }));
    const focus = found.map(({ start }) => densest(file.content.base, Math.max(0, start), [...words.keys()]));
    return file.excerpt([...spans, ...spans.map(({ from, to }) => ({ from: from - 1, to: to + 1 }))], { focus });
  });
}

/** The offset in a line around which most of `words` stand, the rare ones counting most. */
function densest(doc: Doc, line: number, words: readonly string[]): number {
  const [text, scores] = [doc.line(line), new Map<number, number>()];
  for (const word of words) {
    const stretches = new Set<number>();
    for (let at = text.indexOf(word); at >= 0 && stretches.size < MAX_HITS; at = text.indexOf(word, at + STRETCH))
      stretches.add(Math.floor(at / STRETCH));
    for (const stretch of stretches) scores.set(stretch, (scores.get(stretch) ?? 0) + word.length / stretches.size);
  }
  const [[best] = [0]] = [...scores].sort((a, b) => b[1] - a[1]);
  return doc.startOf(line) + best * STRETCH;
}
