// A run is a series of steps that take whole symbols out of one file or put them in. The file's symbols are found
// once and followed through the run, and at its end the parser proves that nothing else has changed its meaning.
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
import type { StepFailure } from "./failures.ts";
import { KeptParse } from "./kept-parse.ts";
import type { WorkingFile } from "./working-file.ts";

type Found = Extract<Outline, { status: "found" }>;

/** Where a step spliced: in the text at the run's start, and as lines on disk. */
interface Place extends Span {
  readonly step: number;
  readonly lines: Span;
  /** The name that has to be declared there afterwards. */
  readonly arrival?: string;
}

interface Run {
  readonly doc: Doc;
  readonly outline: Found;
  readonly log: ChangeLog;
  readonly places: Place[];
  readonly arrivedWords: Set<string>;
  byWord?: Map<string, Declaration[]>;
}

/** A failure that shows only after its step has run. */
export type LateFailure = StepFailure & { readonly step: number };

/** The run that a file's text is still in step with. */
const current = new KeptParse<Run | undefined>();
/** Each file's last run, and the proofs of those before it. */
const histories = new WeakMap<WorkingFile, { last: Run; readonly proofs: Promise<LateFailure[]>[] }>();

/** Starts a run from the symbols of a file's present text. */
export function startRun(file: WorkingFile, outline: Found): void {
  const { doc } = file.content;
  const run = { doc, outline, log: new ChangeLog(doc.text.length), places: [], arrivedWords: new Set<string>() };
  const { last, proofs = [] } = histories.get(file) ?? {};
  if (last) proofs.push(prove(file, last));
  histories.set(file, { last: run, proofs });
  current.keep(file, run);
}

/** Whether a file's symbols are being followed. */
export const isInRun = (file: WorkingFile): boolean => current.get(file) !== undefined;

/** All symbols of a file, if its text is still the one that they were found in. */
export function unchangedSymbols(file: WorkingFile): readonly Declaration[] | undefined {
  const run = current.get(file);
  return run?.log.isEmpty ? run.outline.symbols : undefined;
}

/** The symbols with a name, at their present lines, if no step since the parse could have a bearing on them. */
export function followedSymbolsNamed(file: WorkingFile, name: string): Declaration[] | undefined {
  const [run, word] = [current.get(file), lastWordOf(name)];
  if (!run || word === "" || run.arrivedWords.has(word)) return undefined;
  run.byWord ??= Map.groupBy(run.outline.symbols, ({ names }) => lastWordOf(names.at(-1) ?? ""));
  const [symbol, ...others] = symbolsNamed(run.byWord.get(word) ?? [], name);
  if (!symbol || symbol.flaw || symbol.definitions || others.length > 0) return undefined;
  const start = run.doc.startOf(symbol.from);
  const now = run.log.carry({ from: start, to: run.doc.startOf(symbol.to) });
  // A section runs on to the next heading, so it takes in what arrives or is left behind below it.
  if (!now || (symbol.kind === "section" && !run.log.isEmpty)) return undefined;
  const { doc } = file.content;
  const from = doc.lineAt(now.from);
  // What now stands directly above may be a comment or a decorator that has become its own.
  if (from > 0 && !isBlank(doc.line(from - 1)) && doc.line(from - 1) !== run.doc.line(symbol.from - 1))
    return undefined;
  const [lines, head] = [from - symbol.from, symbol.head + now.from - start];
  const { to, nameLine, codeLine, spec } = symbol;
  const lineNow = (line: number) => doc.lineAt(run.log.map(run.doc.startOf(line), "right") ?? 0);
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

/** Notes splices of whole symbols in a file's run, before they are applied. Gives what to call afterwards. */
export function joinRun(file: WorkingFile, splices: readonly Splice[], step: number, arrival?: string): () => void {
  const run = current.get(file);
  if (!run) return () => undefined;
  for (const splice of splices) {
    run.places.push({ ...run.log.origin(splice), step, lines: file.linesOnDisk(splice), arrival });
    for (const word of splice.insert.match(/[\p{L}\p{N}_]+/gu) ?? []) run.arrivedWords.add(word);
  }
  run.log.push(new Change(run.log.newLength, splices));
  return () => {
    if (run.log.newLength === file.content.length) current.keep(file, run);
  };
}

/** Makes the next step on a file's symbols start a run of its own. */
export function breakRun(file: WorkingFile): void {
  if (!current.get(file)?.log.isEmpty) current.keep(file, undefined);
}

/** Ends a file's last run, and gives a failure for each step of its runs that had a side effect. */
export async function endRuns(file: WorkingFile): Promise<LateFailure[]> {
  const { last, proofs = [] } = histories.get(file) ?? {};
  return last ? (await Promise.all([...proofs, prove(file, last)])).flat() : [];
}

async function prove(file: WorkingFile, { outline, log, places }: Run): Promise<LateFailure[]> {
  if (log.isEmpty || !outline.sideEffects) return [];
  const arrivals = places.flatMap(({ arrival: name, from: at }) => (name ? { name, at } : []));
  const effects = await outline.sideEffects(log.total().splices, arrivals);
  if (!effects) return [{ reason: "parser-failed", path: file.name, step: places[0].step }];
  const nearest = ({ at }: SideEffect) => {
    const distance = ({ from, to }: Span) => Math.max(from - at, at - to, 0);
    return places.reduce((best, place) => (distance(place) <= distance(best) ? place : best));
  };
  return Array.from(Map.groupBy(effects, nearest), ([{ step, lines }, [{ why, name }]]) => ({
    ...{ reason: "side-effect", why, name, step, path: file.name },
    excerpts: file.excerpt([lines.from, lines.to].map((line) => ({ from: line - 2, to: line + 2 }))),
  }));
}
