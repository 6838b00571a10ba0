// Finds the declarations of some names in the files of a scope.
import { DataFile, failureOf } from "@multiedit/planner";
import {
  clip,
  type Declaration,
  few,
  lastWordOf,
  namesInList,
  namesLike,
  type Outline,
  symbolsNamed,
} from "@multiedit/text";
import { hasSymbols } from "@multiedit/text/languages";
import type { Miss, TextFile } from "../answer.ts";
import type { Clues } from "../clues.ts";
import type { Reading } from "../reading.ts";
import { batchesOf, type Scope } from "../scope.ts";
import { narrowed } from "./narrowing.ts";

/** The search ends once it has found so many. */
const MAX_FOUND = 200;
/** So many files are parsed for the names that are most like a missing one. */
const MAX_COMPARED = 30;
const SHORTEST_HINT = 3;

/** The symbols of a file that could be parsed. */
export type Symbols = Extract<Outline, { status: "found" }>;

/** A declaration, with the name that it was asked for by. */
export interface Found {
  readonly file: TextFile;
  readonly outline: Symbols;
  readonly symbol: Declaration;
  readonly name: string;
}

/** The symbols of a file. A data file has its keys for symbols, if it is asked for by name. */
export async function outlineOf({ call }: Reading, { path, doc }: TextFile, scope?: Scope): Promise<Outline> {
  const keys = scope?.only ? await new DataFile(path, () => doc.text).outline() : undefined;
  return keys ?? (await call.syntax?.outline?.(path, doc.text)) ?? { status: "no-grammar" };
}

/** Why one file has no symbols. */
export function missingOutline({ name }: TextFile, { status, install }: Exclude<Outline, Symbols>): Miss {
  const remedy = install ? `Read it plainly, or install its grammar: ${install}` : "Read it plainly.";
  if (status === "parser-failed")
    return { code: "E_LIMIT", message: `${clip(name, 300)}: the parser failed. ${remedy}` };
  return { code: "E_BAD_REQUEST", message: `${clip(name, 300)}: symbols are not known for this file type. ${remedy}` };
}

/** Whether a text has the words of a name. One that has not need not be parsed. */
function mayDeclare(text: string, name: string): boolean {
  const [withoutParameters] = name.split("(", 1);
  const words = withoutParameters.split(/\.|::/).map(lastWordOf).filter(Boolean);
  // A word has only letters, digits and underscores, so it is safe in a pattern.
  const isWhole = (word: string) => new RegExp(`(?<![\\p{L}\\p{N}_])${word}(?![\\p{L}\\p{N}_])`, "u").test(text);
  return words.every((word) => text.includes(word)) && words.every(isWhole);
}

/** The words of which a file holds one, if it declares or uses one of a list of names. */
export const cluesToNames = (list: string): Clues => ({
  texts: [list, ...namesInList(list)].map(lastWordOf),
  ignoresCase: false,
});

/** The declarations in one file. `list` is one name if a symbol has it, since a title may have a comma in it. */
function declarationsIn(file: TextFile, outline: Symbols, list: string): Found[] {
  const names = symbolsNamed(outline.symbols, list).length > 0 ? [list] : namesInList(list);
  const found = names.flatMap((name) =>
    symbolsNamed(outline.symbols, name).map((symbol) => ({ file, outline, symbol, name })),
  );
  return found.sort((a, b) => a.symbol.from - b.symbol.from || b.symbol.to - a.symbol.to);
}

/** The declarations that a list of names means, by file and line. What could not be searched goes in the scope's notes. */
export async function findDeclarations(reading: Reading, scope: Scope, list: string): Promise<Found[] | Miss> {
  if (scope.only) {
    const outline = await outlineOf(reading, scope.only, scope);
    return outline.status === "found" ? declarationsIn(scope.only, outline, list) : missingOutline(scope.only, outline);
  }
  const names = [list, ...namesInList(list)];
  const holders = narrowed(scope);
  const paths = reading.isSingle ? holders.paths : holders.paths.filter(hasSymbols);
  const found: Found[] = [];
  const unparsed: TextFile[] = [];
  for await (const batch of batchesOf(reading, { ...scope, paths })) {
    const candidates = batch.filter(({ doc }) => names.some((name) => mayDeclare(doc.text, name)));
    for (const file of candidates) {
      await reading.budget.yieldIfDue();
      const outline = await outlineOf(reading, file);
      if (outline.status !== "found") {
        unparsed.push(file);
        continue;
      }
      const inFile = declarationsIn(file, outline, list);
      if (inFile.length > 0 && (await reading.permitted([file])).length > 0) found.push(...inFile);
      if (found.length >= MAX_FOUND) break;
    }
    if (found.length < MAX_FOUND) continue;
    scope.notes.push(`[The search ended at ${found.at(-1)?.file.name}. Narrow \`path\`.]`);
    break;
  }
  const unparsedNames = (await reading.permitted(unparsed)).map(({ name }) => name);
  if (unparsedNames.length > 0) scope.notes.push(`[Symbols are not known for ${few(unparsedNames, 5)}.]`);
  return found;
}

/** 0 for a declaration that other code can name, 1 for one inside a function, and 2 for a test or a heading. */
function remoteness({ kind, isLocal }: Declaration): number {
  if (kind === "test" || kind === "section") return 2;
  return isLocal ? 1 : 0;
}

/** Those that a name most likely means: a function rather than the test that is named after it. */
export function likeliest(found: readonly Found[]): Found[] {
  const best = new Map<string, number>();
  for (const { name, symbol } of found) best.set(name, Math.min(best.get(name) ?? 2, remoteness(symbol)));
  return found.filter(({ name, symbol }) => remoteness(symbol) === best.get(name));
}

/** For each name of a list that was not found, a sentence with the names that are most like it. */
export async function describeMissing(reading: Reading, scope: Scope, list: string, found: readonly Found[]) {
  const foundNames = new Set(found.map(({ name }) => name));
  if (foundNames.has(list) || found.length >= MAX_FOUND) return [];
  const sentences: string[] = [];
  for (const name of namesInList(list)
    .filter((wanted) => !foundNames.has(wanted))
    .slice(0, 10)) {
    const files = scope.only ? [scope.only] : await filesResembling(reading, scope, name);
    const outlines = await Promise.all(files.map((file) => outlineOf(reading, file, scope)));
    const symbols = outlines.flatMap((outline) => (outline.status === "found" ? outline.symbols : []));
    sentences.push(failureOf({ reason: "no-symbol", name, candidates: namesLike(symbols, name) }).message);
  }
  return sentences;
}

/** The miss of a list of which no name was found. */
export async function noDeclaration(reading: Reading, scope: Scope, list: string): Promise<Miss> {
  const notes = [...scope.notes];
  return { code: "E_NOT_FOUND", message: [...(await describeMissing(reading, scope, list, [])), ...notes].join("\n") };
}

/** The files that have the longest starts and ends of a name's words. */
async function filesResembling(reading: Reading, scope: Scope, name: string): Promise<TextFile[]> {
  const words = name.slice(0, 100).match(/[\p{L}\p{N}_]+/gu) ?? [];
  const scoreOf = (text: string) => {
    let score = 0;
    for (const word of words) {
      for (let length = SHORTEST_HINT; length <= word.length && text.includes(word.slice(0, length)); length++) score++;
      for (let length = SHORTEST_HINT; length <= word.length && text.includes(word.slice(-length)); length++) score++;
    }
    return score;
  };
  let best: (TextFile & { score: number })[] = [];
  for await (const batch of batchesOf(reading, { paths: scope.paths.filter(hasSymbols), notes: [] })) {
    const scored = batch.map((file) => ({ ...file, score: scoreOf(file.doc.text) }));
    best = [...best, ...scored].sort((a, b) => b.score - a.score).slice(0, MAX_COMPARED);
  }
  return reading.permitted(best);
}
