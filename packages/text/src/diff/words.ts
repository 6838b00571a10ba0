// Differences within a line.
import DiffMatchPatch from "diff-match-patch";
import type { Splice } from "../changes/change.ts";
import { diffLines, forEachKept } from "./hunks.ts";

/** A stretch that two lines share, or that only one has. */
export interface WordPart {
  readonly kind: "same" | "removed" | "added";
  readonly text: string;
}

const TOKEN = /[\p{L}\p{N}\p{M}_$]+|\s+|./gsu;
/** As `TOKEN`, with a version or a decimal as one. */
const TOKEN_OR_NUMBER = new RegExp(`[\\w$]*\\d(?:\\.\\d+)+(?:-[\\w.]*\\w|\\w*)|${TOKEN.source}`, "gsu");
const MAX_NUMBER = 64;
const WORD = /[\p{L}\p{N}\p{M}_$]+/gu;
const WORD_UNIT = /[\p{L}\p{N}\p{M}_$\ud800-\udfff]/u;
/** Longer differences are shown as one replacement: the library's work is quadratic. */
const MAX_DIFFED = 2000;

const differ = new DiffMatchPatch();
// With a time-out, results would depend on the machine's load.
differ.Diff_Timeout = 0;

/** How many characters two texts share at the start and at the end, never cutting a word or a surrogate pair. */
function sharedEnds(a: string, b: string): [number, number] {
  const inWord = (at: number, text: string) => at >= 0 && at < text.length && WORD_UNIT.test(text[at]);
  let head = differ.diff_commonPrefix(a, b);
  if (inWord(head, a) || inWord(head, b)) while (inWord(head - 1, a)) head--;
  let tail = differ.diff_commonSuffix(a.slice(head), b.slice(head));
  if (inWord(a.length - tail - 1, a) || inWord(b.length - tail - 1, b)) while (inWord(a.length - tail, a)) tail--;
  return [head, tail];
}

/** The difference between two lines in whole words. The same and removed parts spell `a`; same and added, `b`. */
export function diffWords(a: string, b: string, { keepsNumbers = false } = {}): WordPart[] {
  let [head, tail] = sharedEnds(a, b);
  if (keepsNumbers) {
    head -= /[\w$]*\d[\w.-]*$/.exec(a.slice(Math.max(0, head - MAX_NUMBER), head))?.[0].length ?? 0;
    tail -= /^[.-][\w.-]*/.exec(a.slice(a.length - tail, a.length - tail + MAX_NUMBER))?.[0].length ?? 0;
  }
  const left = a.slice(head, a.length - tail);
  const right = b.slice(head, b.length - tail);
  const parts: WordPart[] = [{ kind: "same", text: a.slice(0, head) }];
  let removed = "";
  let added = "";
  const keep = (text: string) => {
    parts.push({ kind: "removed", text: removed }, { kind: "added", text: added }, { kind: "same", text });
    removed = added = "";
  };
  for (const { kind, text } of diffTokens(left, right, keepsNumbers ? TOKEN_OR_NUMBER : TOKEN)) {
    // A lone space between two changes reads better as part of one.
    if (kind === "same" && text !== " ") keep(text);
    else {
      if (kind !== "added") removed += text;
      if (kind !== "removed") added += text;
    }
  }
  keep(a.slice(a.length - tail));
  return parts.filter((part) => part.text !== "");
}

/** Splices from `a` to `b` that leave alone every word that the two share, and the shared ends of every other. */
export function wordSplices(a: string, b: string): Splice[] {
  // Words are matched first, so that a quote stays with its word and not with an equal quote elsewhere.
  const left = [...a.matchAll(WORD)];
  const right = [...b.matchAll(WORD)];
  const splices: Splice[] = [];
  let aFrom = 0;
  let bFrom = 0;
  const upTo = (aTo: number, bTo: number, length: number) => {
    for (const { from, to, insert } of gapSplices(a.slice(aFrom, aTo), b.slice(bFrom, bTo)))
      splices.push({ from: aFrom + from, to: aFrom + to, insert });
    aFrom = aTo + length;
    bFrom = bTo + length;
  };
  const hunks = diffLines(left.map(String), right.map(String));
  forEachKept(hunks, left.length, (i, j, count) => {
    for (let n = 0; n < count; n++) upTo(left[i + n].index, right[j + n].index, left[i + n][0].length);
  });
  upTo(a.length, b.length, 0);
  return splices;
}

function gapSplices(a: string, b: string): Splice[] {
  if (a === b) return [];
  const [head, tail] = sharedEnds(a, b);
  const splices: Splice[] = [];
  let at = head;
  let removed = "";
  let added = "";
  const parts = diffTokens(a.slice(head, a.length - tail), b.slice(head, b.length - tail));
  for (const { kind, text } of [...parts, { kind: "same", text: "" }]) {
    if (kind === "removed") removed += text;
    else if (kind === "added") added += text;
    else {
      const start = differ.diff_commonPrefix(removed, added);
      const end = differ.diff_commonSuffix(removed.slice(start), added.slice(start));
      const insert = added.slice(start, added.length - end);
      if (removed !== added) splices.push({ from: at + start, to: at + removed.length - end, insert });
      at += removed.length + text.length;
      removed = "";
      added = "";
    }
  }
  return splices;
}

const KIND_OF_OPERATION: Record<number, WordPart["kind"]> = {
  [DiffMatchPatch.DIFF_DELETE]: "removed",
  [DiffMatchPatch.DIFF_EQUAL]: "same",
  [DiffMatchPatch.DIFF_INSERT]: "added",
};

/** Compares token by token. The library compares characters, so each token is given one that stands for it. */
function diffTokens(a: string, b: string, tokens = TOKEN): WordPart[] {
  if (a.length + b.length > MAX_DIFFED) {
    return [
      { kind: "removed", text: a },
      { kind: "added", text: b },
    ];
  }
  const codes = new Map<string, string>();
  const encode = (text: string) =>
    text.replace(tokens, (token) => {
      const code = codes.get(token) ?? String.fromCharCode(codes.size);
      codes.set(token, code);
      return code;
    });
  const diffs = differ.diff_main(encode(a), encode(b), false);
  const spelled = [...codes.keys()];
  return diffs.map(([operation, encoded]) => ({
    kind: KIND_OF_OPERATION[operation],
    text: Array.from(encoded, (code) => spelled[code.charCodeAt(0)]).join(""),
  }));
}

/** About how many characters must be changed to turn one line into the other. Never an underestimate. */
export function editDistance(a: string, b: string): number {
  if (a === b) return 0;
  const [head, tail] = sharedEnds(a, b);
  const left = a.slice(head, a.length - tail);
  const right = b.slice(head, b.length - tail);
  if (left.length + right.length > MAX_DIFFED) return Math.max(left.length, right.length);
  return differ.diff_levenshtein(differ.diff_main(left, right, false));
}
