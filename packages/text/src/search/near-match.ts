// Finds the one place that nearly matches some lines.
import type { Span } from "../changes/change.ts";
import type { Hunk } from "../diff/hunks.ts";
import { editDistance } from "../diff/words.ts";
import { type Language, languageOf } from "../languages/index.ts";
import { indentOf } from "../layout/indent.ts";
import { fold } from "./folding.ts";

const STRING = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`(?:\\.|[^`\\])*`?/.source;
const NUMBER = /\d[\w.]*/.source;
const SIGNED_NUMBER = new RegExp(`-?\\.?${NUMBER}`, "g");
const NAME = /[\p{L}_$][\p{L}\p{N}\p{M}_$]*/u.source;
/** Line comparisons spent on ruling out rivals. Past it, one is assumed. */
const MAX_COMPARISONS = 200_000;

const COMMENTS: Record<Language["comment"], string> = {
  "<!--": "<!--.*?-->",
  "--": "--.*",
  "#": /(?<!\S)#.*/.source,
  "//": /(?<!:)\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*(?:[ /].*|$)/.source,
};

/** A line's indent, names and strings: all that a near match may not differ in. */
function skeletonOf(path: string): (line: string) => string {
  const token = new RegExp(`${COMMENTS[languageOf(path).comment]}|${NUMBER}|(${STRING}|${NAME})`, "gu");
  return (line) => [indentOf(line), ...Array.from(line.matchAll(token), (match) => match[1] ?? []).flat()].join("\0");
}

/** Windows of `lines` within `budget` edits of `old`. Undefined when there is too much to compare. */
function similarWindows(lines: readonly string[], old: readonly string[], budget: number, atMost: number) {
  const windows: number[] = [];
  let comparisons = 0;
  for (let start = 0; start + old.length <= lines.length && windows.length < atMost; start++) {
    let distance = 0;
    for (let n = 0; n < old.length && distance <= budget; n++)
      distance += Math.abs(old[n].length - lines[start + n].length);
    if (distance > budget) continue;
    distance = 0;
    for (let n = 0; n < old.length && distance <= budget; n++, comparisons++)
      distance += editDistance(old[n], lines[start + n]);
    if (distance <= budget) windows.push(start);
    if (comparisons > MAX_COMPARISONS) return undefined;
  }
  return windows;
}

type Searched = { readonly path: string; readonly text: string };

interface NearQuery {
  readonly old: string;
  /** What `old` to `new` changes. */
  readonly hunks: readonly Hunk[];
  readonly threshold: number;
}

/** The folded lines of `old` and of `texts`, and a test of whether the edit can be merged into a window of those. */
function prepared<T extends Searched>(texts: readonly T[], { old, hunks }: NearQuery) {
  const wanted = fold(old).replace(/\n$/, "").split("\n");
  const rewritten = (line: number) => hunks.some(({ aFrom, aTo }) => aFrom <= line && line < aTo);
  const files = texts.map((entry) => ({ entry, lines: fold(entry.text).split("\n") }));

  // The first line says which of several like blocks is meant, often by a number alone.
  const first = wanted.findIndex((line) => /[\p{L}\p{N}]/u.test(line));
  const numbersIn = (line = "") => line.match(SIGNED_NUMBER)?.join();

  const mergeable = ({ entry, lines }: (typeof files)[number], start: number) => {
    const same = (line: string, n: number) => line === lines[start + n];
    const mayDiffer = (line: string, n: number) => !rewritten(n) && indentOf(line) === indentOf(lines[start + n] ?? "");
    if (!wanted.every((line, n) => same(line, n) || mayDiffer(line, n))) return false;
    if (start + wanted.length > lines.length || !wanted.some((line, n) => line !== "" && same(line, n))) return false;
    if (numbersIn(wanted[first]) !== numbersIn(lines[start + first])) return false;
    const skeleton = skeletonOf(entry.path);
    return wanted.every((line, n) => same(line, n) || skeleton(line) === skeleton(lines[start + n]));
  };
  return { wanted, files, mergeable };
}

/** The cheap test that comes first: most misses have no window that could be merged at all. */
export function mayBeNear(texts: readonly Searched[], query: NearQuery): boolean {
  const { files, mergeable } = prepared(texts, query);
  return files.some((file) => file.lines.some((_, start) => mergeable(file, start)));
}

/** The one window of lines in all of `texts` that is nearly `old`, if the edit can be merged into it. */
export function nearMatch<T extends Searched>(
  texts: readonly T[],
  query: NearQuery,
): { in: T; span: Span } | undefined {
  const { old, threshold } = query;
  const { wanted, files, mergeable } = prepared(texts, query);
  const budget = Math.floor((1 - threshold) * old.length + 1e-9);
  const similar = [];
  for (const file of files) {
    const starts = similarWindows(file.lines, wanted, budget, 2);
    if (!starts) return undefined;
    similar.push(...starts.map((start) => ({ file, start })));
    if (similar.length > 1) return undefined;
  }
  const [only] = similar;
  if (!only || !mergeable(only.file, only.start)) return undefined;
  const { text } = only.file.entry;
  const lines = text.split("\n");
  const from = lines.slice(0, only.start).reduce((sum, line) => sum + line.length + 1, 0);
  const to = from + lines.slice(only.start, only.start + wanted.length).join("\n").length + Number(old.endsWith("\n"));
  return to > text.length ? undefined : { in: only.file.entry, span: { from, to } };
}
