// A batch is a series of steps that take whole symbols out of one file or put them in. The file's symbols are found
// once and followed through the batch, and at its end the parser proves that nothing else has changed its meaning.
import {
  Change,
  ChangeLog,
  type Declaration,
  type Doc,
  isBlank,
  lastWordOf,
  type Outline,
  type SideEffect,
  type Span,
  type Splice,
  symbolsNamed,
} from "@multiedit/text";
import type { StepFailure } from "../failures/failure.ts";
import { ParseCache } from "../workspace/parse-cache.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

type Found = Extract<Outline, { status: "found" }>;

/** Where a step spliced: in the text at the batch's start, and as lines on disk. */
interface Place extends Span {
  readonly step: number;
  readonly lines: Span;
  /** The name that has to be declared there afterwards. */
  readonly arrival?: string;
}

interface Batch {
  readonly doc: Doc;
  readonly outline: Found;
  readonly log: ChangeLog;
  readonly places: Place[];
  readonly arrivedWords: Set<string>;
  byWord?: Map<string, Declaration[]>;
}

/** A failure that shows only after its step has run. */
export type LateFailure = StepFailure & { readonly step: number };

/** The batch that a file's text is still in step with. */
const current = new ParseCache<Batch | undefined>();
/** Each file's last batch, and the proofs of those before it. */
const histories = new WeakMap<WorkingFile, { last: Batch; readonly proofs: Promise<LateFailure[]>[] }>();

/** Starts a batch from the symbols of a file's present text. */
export function startBatch(file: WorkingFile, outline: Found): void {
  const { doc } = file.content;
  const batch = { doc, outline, log: new ChangeLog(doc.text.length), places: [], arrivedWords: new Set<string>() };
  const { last, proofs = [] } = histories.get(file) ?? {};
  if (last) proofs.push(prove(file, last));
  histories.set(file, { last: batch, proofs });
  current.keep(file, batch);
}

/** Whether a file's symbols are being followed. */
export const isInBatch = (file: WorkingFile): boolean => current.get(file) !== undefined;

/** All symbols of a file, if its text is still the one that they were found in. */
export function unchangedSymbols(file: WorkingFile): readonly Declaration[] | undefined {
  const batch = current.get(file);
  return batch?.log.isEmpty ? batch.outline.symbols : undefined;
}

/** The symbols with a name, at their present lines, if no step since the parse could have a bearing on them. */
export function followedSymbolsNamed(file: WorkingFile, name: string): Declaration[] | undefined {
  const batch = current.get(file);
  const word = lastWordOf(name);
  if (!batch || word === "" || batch.arrivedWords.has(word)) return undefined;
  batch.byWord ??= Map.groupBy(batch.outline.symbols, ({ names }) => lastWordOf(names.at(-1) ?? ""));
  const [symbol, ...others] = symbolsNamed(batch.byWord.get(word) ?? [], name);
  if (!symbol || symbol.flaw || symbol.definitions || others.length > 0) return undefined;
  const start = batch.doc.startOf(symbol.from);
  const carried = batch.log.carry({ from: start, to: batch.doc.startOf(symbol.to) });
  // A section runs on to the next heading, so it takes in what arrives or is left behind below it.
  if (!carried || (symbol.kind === "section" && !batch.log.isEmpty)) return undefined;
  const { doc } = file.content;
  const from = doc.lineAt(carried.from);
  // What now stands directly above may be a comment or a decorator that has become its own.
  if (from > 0 && !isBlank(doc.line(from - 1)) && doc.line(from - 1) !== batch.doc.line(symbol.from - 1))
    return undefined;
  const lines = from - symbol.from;
  const head = symbol.head + carried.from - start;
  const { to, nameLine, codeLine, spec } = symbol;
  const lineNow = (line: number) => doc.lineAt(batch.log.map(batch.doc.startOf(line), "right") ?? 0);
  const group = spec?.group && { from: lineNow(spec.group.from - 1) + 1, to: lineNow(spec.group.to) };
  return [
    {
      ...symbol,
      from,
      to: to + lines,
      nameLine: nameLine + lines,
      codeLine: codeLine + lines,
      head,
      spec: spec && { ...spec, group },
    },
  ];
}

/** Notes splices of whole symbols in a file's batch, before they are applied. Gives what to call afterwards. */
export function joinBatch(file: WorkingFile, splices: readonly Splice[], step: number, arrival?: string): () => void {
  const batch = current.get(file);
  if (!batch) return () => undefined;
  for (const splice of splices) {
    batch.places.push({ ...batch.log.origin(splice), step, lines: file.linesOnDisk(splice), arrival });
    for (const word of splice.insert.match(/[\p{L}\p{N}_]+/gu) ?? []) batch.arrivedWords.add(word);
  }
  batch.log.push(new Change(batch.log.newLength, splices));
  return () => {
    if (batch.log.newLength === file.content.length) current.keep(file, batch);
  };
}

/** Makes the next step on a file's symbols start a batch of its own. */
export function breakBatch(file: WorkingFile): void {
  if (!current.get(file)?.log.isEmpty) current.keep(file, undefined);
}

/** Ends a file's last batch, and gives a failure for each step of its batches that had a side effect. */
export async function endBatches(file: WorkingFile): Promise<LateFailure[]> {
  const { last, proofs = [] } = histories.get(file) ?? {};
  return last ? (await Promise.all([...proofs, prove(file, last)])).flat() : [];
}

async function prove(file: WorkingFile, { outline, log, places }: Batch): Promise<LateFailure[]> {
  if (log.isEmpty || !outline.sideEffects) return [];
  const arrivals = places.flatMap(({ arrival: name, from: at }) => (name ? { name, at } : []));
  const effects = await outline.sideEffects(log.total().splices, arrivals);
  if (!effects) return [{ reason: "parser-failed", path: file.name, step: places[0].step }];
  const nearest = ({ at }: SideEffect) => {
    const distance = ({ from, to }: Span) => Math.max(from - at, at - to, 0);
    return places.reduce((best, place) => (distance(place) <= distance(best) ? place : best));
  };
  return Array.from(Map.groupBy(effects, nearest), ([{ step, lines }, [{ why, name }]]) => ({
    reason: "side-effect",
    why,
    name,
    step,
    path: file.name,
    excerpts: file.excerpt([lines.from, lines.to].map((line) => ({ from: line - 2, to: line + 2 }))),
  }));
}
