// Folding makes texts equal that differ only in trailing space, or in the form of their quotes, dashes and letters.
import { Change, type Span, type Splice } from "../changes/change.ts";
import { occurrences } from "./finder.ts";

const TRAILING = String.raw`(?<![^\S\n])[^\S\n]+(?=\n|$)`;
const WITHOUT_TRAILING = new RegExp(`(${TRAILING})|\\P{ASCII}`, "gu");
const WITHOUT_INDENT = new RegExp(`(${TRAILING}|(?<=^|\\n)[ \\t]+)|\\P{ASCII}`, "gu");
const MAX_LOOSE_MATCHES = 100_000;

/** The plain form of one character. Decomposing each alone makes the same texts equal as NFKC does. */
const plain = (char: string) =>
  char
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\p{Zs}/gu, " ")
    .normalize("NFKD");

/** The change that folds `text`. */
export function folding(text: string, { ignoreIndent = false } = {}): Change {
  const splices: Splice[] = [];
  for (const { 0: found, 1: space, index } of text.matchAll(ignoreIndent ? WITHOUT_INDENT : WITHOUT_TRAILING)) {
    const insert = space ? "" : plain(found);
    if (insert !== found) splices.push({ from: index, to: index + found.length, insert });
  }
  return new Change(text.length, splices);
}

/** `text` without trailing whitespace, and with plain quotes, dashes, spaces and compatibility characters. */
export const fold = (text: string, { ignoreIndent = false } = {}): string =>
  folding(text, { ignoreIndent }).apply(text);

const cache = new WeakMap<object, { text: string; forms: { change: Change; folded: string }[] }>();

/** The spans of `text` that equal `old` once both are folded. `owner` keys a cache, for steps that miss in a row. */
export function foldedMatches(owner: object, text: string, old: string, { ignoreIndent = false } = {}): Span[] {
  const needle = fold(old, { ignoreIndent });
  if (needle.trim() === "") return [];
  const known = cache.get(owner);
  const forms = known?.text === text ? known.forms : [];
  cache.set(owner, { text, forms });
  if (!forms[Number(ignoreIndent)]) {
    const change = folding(text, { ignoreIndent });
    forms[Number(ignoreIndent)] = { change, folded: change.apply(text) };
  }
  const { change, folded } = forms[Number(ignoreIndent)];
  // Space at the end of `old` is only trailing whitespace where the file's line ends too.
  const tail = fold(`${old}.`, { ignoreIndent }).slice(needle.length, -1);
  return occurrences(folded, needle, { overlapping: true, limit: MAX_LOOSE_MATCHES }).flatMap(({ from, to: end }) => {
    const endsLine = end === folded.length || folded[end] === "\n";
    if (!endsLine && !folded.startsWith(tail, end)) return [];
    const to = endsLine ? end : end + tail.length;
    const span = change.origin({ from, to });
    const cutsCharacter = change.map(span.from, "right") !== from || change.map(span.to, "left") !== to;
    return cutsCharacter || /^\p{M}/u.test(folded.slice(to, to + 2)) ? [] : span;
  });
}
