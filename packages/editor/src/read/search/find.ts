// The answer to `find`: the lines that match a pattern.
import { errorMessage, scan } from "@multiedit/files";
import { failureOf } from "@multiedit/planner";
import { clip, Notebook } from "@multiedit/text";
import type { ReadItem } from "../../tools.ts";
import { type Answer, isMiss, type Miss, type TextFile } from "../answer.ts";
import type { Clues } from "../clues.ts";
import type { Reading } from "../reading.ts";
import { batchesOf, type Scope } from "../scope.ts";
import { type Found, findDeclarations, noDeclaration } from "./declarations.ts";
import { type FileHits, type Hit, Hits } from "./hits.ts";
import { narrowed, withTestsLast } from "./narrowing.ts";
import { requiredTexts } from "./required-texts.ts";

/** JavaScript has no such prefix, but models know it from ripgrep and Python. */
const IGNORE_CASE = "(?i)";

/** A pattern, in the forms in which it is run. */
interface Pattern {
  /** Finds every match in a whole text. */
  readonly everywhere: RegExp;
  /** Finds only the first match in a text, since it also takes all that follows. */
  readonly once: RegExp;
  /** Whether it names a line break, and so cannot be run line by line. */
  readonly spansLines: boolean;
  /** Whether it can match a line although it does not match the whole text, as `a(?!\s)` can. */
  readonly needsEachLine: boolean;
}

/** Compiles what `find` was given. */
function parsePattern(find: string): Pattern | Miss {
  const ignoresCase = find.startsWith(IGNORE_CASE);
  const source = ignoresCase ? find.slice(IGNORE_CASE.length) : find;
  const flags = `gm${ignoresCase ? "i" : ""}${/\\[pPu]\{/.test(source) ? "u" : ""}`;
  try {
    return {
      everywhere: new RegExp(source, flags),
      once: new RegExp(`(?:${source})[^]*`, flags),
      spansLines: /\n|\\n/.test(source.replace(/\\\\|\[\^[^\]]*\]/g, "")),
      needsEachLine: /\(\?<?!/.test(source),
    };
  } catch (error) {
    return { code: "E_BAD_REQUEST", message: `\`find\` is no valid pattern. ${clip(errorMessage(error), 300)}` };
  }
}

/** The texts of which each match of `find` holds one, if there are such. */
export function cluesToPattern(find: string): Clues | undefined {
  const pattern = parsePattern(find);
  if (isMiss(pattern)) return undefined;
  const texts = requiredTexts(pattern.everywhere);
  return texts && { texts, ignoresCase: pattern.everywhere.ignoreCase };
}

/** Searches a scope, or with `symbol` the declarations of that name in it. */
export async function answerFind(reading: Reading, item: ReadItem, find: string, scope: Scope): Promise<Answer | Miss> {
  const pattern = parsePattern(find);
  if (isMiss(pattern)) return pattern;
  const within = item.symbol ? await findDeclarations(reading, scope, item.symbol) : undefined;
  if (within && isMiss(within)) return within;
  if (item.symbol && within?.length === 0) return noDeclaration(reading, scope, item.symbol);

  const hits = new Hits(reading);
  const declaringFiles = within && [...new Set(within.map(({ file }) => file))];
  const batches = declaringFiles ? [declaringFiles] : batchesOf(reading, withTestsLast(reading, narrowed(scope)));
  for await (const batch of batches) {
    const found = await hitsIn(reading, pattern, batch);
    if (isMiss(found)) return found;
    await hits.add(within ? found.map((file) => hitsWithin(file, within)) : found);
    if (hits.isFull) break;
  }
  const { parts, notes } = await hits.answer(item);
  const nothing = hits.isEmpty
    ? [`[No line in ${clip(item.symbol ?? item.path, 100)} matches ${clip(find, 100)}]`]
    : [];
  return { parts, notes: [...nothing, ...notes, ...scope.notes] };
}

/** Only the hits that lie in one of some declarations. */
function hitsWithin(file: FileHits, declarations: readonly Found[]): FileHits {
  const spans = declarations.filter((found) => found.file.path === file.path).map(({ symbol }) => symbol);
  return { ...file, hits: file.hits.filter(({ line }) => spans.some(({ from, to }) => from <= line && line < to)) };
}

/** The lines of some files that match, within the call's time for patterns. */
async function hitsIn(reading: Reading, pattern: Pattern, files: readonly TextFile[]): Promise<FileHits[] | Miss> {
  const hitsByFile = files.map((): Hit[] => []);
  const addHit = (fileNumber: number, line: number, column: number) => {
    const { doc } = files[fileNumber];
    const hits = hitsByFile[fileNumber];
    const isCellMark = doc instanceof Notebook && doc.line(line).startsWith("# %%");
    if (hits.at(-1)?.line !== line && line < doc.lineCount && !isCellMark) hits.push({ line, column });
  };
  const search = pattern.spansLines ? searchTexts : searchLines;
  const limit = await search(reading, pattern, files, addHit);
  if (limit) return failureOf({ reason: "limit", limit });
  return files.flatMap((file, n) => (hitsByFile[n].length > 0 ? { ...file, hits: hitsByFile[n] } : []));
}

type AddHit = (fileNumber: number, line: number, column: number) => void;

/** A match that spans lines counts for the one that it starts on. */
function searchTexts({ budget }: Reading, { everywhere }: Pattern, files: readonly TextFile[], addHit: AddHit) {
  const texts = files.map(({ doc }) => doc.text);
  return scan(everywhere, texts, budget, (fileNumber, { index }) => {
    const { doc } = files[fileNumber];
    const line = doc.lineAt(index);
    addHit(fileNumber, line, index - doc.startOf(line));
  });
}

/** Each line is matched on its own, as grep does. Most files are ruled out first, by one search of their whole text. */
async function searchLines({ budget }: Reading, pattern: Pattern, files: readonly TextFile[], addHit: AddHit) {
  const candidates = new Set(pattern.needsEachLine ? files.keys() : []);
  const texts = pattern.needsEachLine ? [] : files.map(({ doc }) => doc.text);
  const limit = texts.length > 0 ? await scan(pattern.once, texts, budget, (n) => candidates.add(n)) : undefined;
  if (limit || candidates.size === 0) return limit;

  const lines: string[] = [];
  const places: { fileNumber: number; line: number }[] = [];
  for (const fileNumber of candidates) {
    for (const [line, text] of files[fileNumber].doc.text.split("\n").entries()) {
      lines.push(text);
      places.push({ fileNumber, line });
    }
  }
  return scan(pattern.once, lines, budget, (n, { index }) => addHit(places[n].fileNumber, places[n].line, index));
}
