// In a run of `symbol` steps on one file, its symbols are found once and then followed through those steps.
import {
  Change,
  ChangeLog,
  type Declaration,
  type Doc,
  isBlank,
  lastWordOf,
  type Splice,
  symbolsNamed,
} from "@multiedit/text";
import { KeptParse } from "./kept-parse.ts";
import type { WorkingFile } from "./working-file.ts";

/** The symbols of `doc`, and what whole symbols have left and arrived since. */
interface Kept {
  readonly doc: Doc;
  readonly symbols: readonly Declaration[];
  readonly log: ChangeLog;
  readonly arrivedWords: Set<string>;
  byWord?: Map<string, Declaration[]>;
}

const known = new KeptParse<Kept>();

/** Keeps the symbols of a file's present text. */
export function keepSymbols(file: WorkingFile, symbols: readonly Declaration[]): void {
  const { doc } = file.content;
  known.keep(file, { doc, symbols, log: new ChangeLog(doc.text.length), arrivedWords: new Set() });
}

/** All symbols of a file, if its text is still the one that they were found in. */
export function unchangedSymbols(file: WorkingFile): readonly Declaration[] | undefined {
  const kept = known.get(file);
  return kept?.log.isEmpty ? kept.symbols : undefined;
}

/** The symbols with a name, at their present lines, if no step since the parse could have a bearing on them. */
export function keptSymbolsNamed(file: WorkingFile, name: string): Declaration[] | undefined {
  const [kept, word] = [known.get(file), lastWordOf(name)];
  if (!kept || word === "" || kept.arrivedWords.has(word)) return undefined;
  kept.byWord ??= Map.groupBy(kept.symbols, ({ names }) => lastWordOf(names.join(".")));
  const [symbol, ...others] = symbolsNamed(kept.byWord.get(word) ?? [], name);
  if (!symbol || symbol.flaw || others.length > 0) return undefined;
  const start = kept.doc.startOf(symbol.from);
  const now = kept.log.carry({ from: start, to: kept.doc.startOf(symbol.to) });
  if (!now) return undefined;
  const { doc } = file.content;
  const from = doc.lineAt(now.from);
  // What now stands directly above may be a comment or a decorator that has become its own.
  if (from > 0 && !isBlank(doc.line(from - 1)) && doc.line(from - 1) !== kept.doc.line(symbol.from - 1))
    return undefined;
  const [lines, head] = [from - symbol.from, symbol.head + now.from - start];
  const { to, nameLine, codeLine } = symbol;
  return [{ ...symbol, from, to: to + lines, nameLine: nameLine + lines, codeLine: codeLine + lines, head }];
}

/** What to call once `splices`, which move whole symbols, have been applied. */
export function followSymbols(file: WorkingFile, splices: readonly Splice[]): () => void {
  const kept = known.get(file);
  return () => {
    if (!kept) return;
    kept.log.push(new Change(kept.log.newLength, splices));
    for (const { insert } of splices)
      for (const word of insert.match(/[\p{L}\p{N}_]+/gu) ?? []) kept.arrivedWords.add(word);
    if (kept.log.newLength === file.content.length) known.keep(file, kept);
  };
}
