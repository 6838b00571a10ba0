// Finds symbols by name in a working file, and refuses those whose lines are not certain.
import {
  type Declaration,
  distinctName,
  fullName,
  lastWordOf,
  namesInList,
  namesLike,
  type Span,
  symbolsNamed,
} from "@multiedit/text";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { followedSymbolsNamed, startBatch, unchangedSymbols } from "./batches.ts";

const MAX_CANDIDATES = 12;
/** Files that a miss takes its candidates from. */
const MAX_SEARCHED = 50;

/** A symbol in a file's present text. Its span is offsets. */
export interface Located extends Span {
  readonly file: WorkingFile;
  readonly symbol: Declaration;
}

/** All symbols of a file's present text. */
export async function symbolsOf(
  file: WorkingFile,
  { outline }: StepContext,
): Promise<readonly Located[] | StepFailure> {
  if (!outline) return badRequest("`symbol` is not available: the planner was given no `outline`");
  const kept = unchangedSymbols(file);
  if (kept) return located(file, kept);
  const found = await outline(file.path, file.content.doc.text);
  if (found.status === "parser-failed") return { reason: "parser-failed", path: file.name };
  if (found.status !== "found") return { reason: "no-symbols", path: file.name, install: found.install };
  startBatch(file, found);
  return located(file, found.symbols);
}

const declarationsOf = (all: readonly Located[]): Declaration[] => all.map(({ symbol }) => symbol);

function located(file: WorkingFile, symbols: readonly Declaration[]): Located[] {
  const { doc } = file.content;
  return symbols.map((symbol) => ({ file, symbol, from: doc.startOf(symbol.from), to: doc.startOf(symbol.to) }));
}

/** Whether a file can hold the name at all. One that cannot need not be parsed. */
export const mayDeclare = (file: WorkingFile, name: string): boolean => file.content.text.includes(lastWordOf(name));

/** The symbols that `name` means in a file, or why they cannot be used. */
export async function findSymbols(
  file: WorkingFile,
  name: string,
  context: StepContext,
  { needsLines = true } = {},
): Promise<Located[] | StepFailure> {
  const kept = followedSymbolsNamed(file, name);
  if (kept) return located(file, kept);
  const all = await symbolsOf(file, context);
  if (isFailure(all)) return all;
  const found = located(file, symbolsNamed(declarationsOf(all), name));
  const flawed = found.find(({ symbol }) => needsLines && symbol.flaw);
  if (!flawed) return found;
  const reason = flawed.symbol.flaw === "broken" ? "symbol-broken" : "symbol-shares-line";
  return { reason, name: fullName(flawed.symbol), path: file.name, excerpts: rowsOf([flawed]) };
}

/** Whether `name` may stand for several: a list with commas, or `Cmd.*` for all members. */
const isList = (name: string): boolean => namesInList(name).length > 1 || name.endsWith(".*");

/** The symbols of a list in the order of their file, or undefined if the list is one symbol's name, as a title may be. */
export async function findListed(
  file: WorkingFile,
  list: string,
  context: StepContext,
): Promise<Located[] | StepFailure | undefined> {
  const all = isList(list) ? await symbolsOf(file, context) : undefined;
  if (!all || isFailure(all) || symbolsNamed(declarationsOf(all), list).length > 0) return undefined;
  const listed = new Map<number, Located>();
  for (const name of namesInList(list)) {
    const isMethod = ({ symbol: { names, kind } }: Located) =>
      kind === "method" && `${names.slice(0, -1).join(".")}.*` === name;
    const found = name.endsWith(".*") ? all.filter(isMethod) : await findSymbols(file, name, context);
    if (isFailure(found)) return found;
    if (found.length === 0) return miss([file], name, context);
    if (found.length > 1 && !name.endsWith(".*")) return tie(found, "list");
    for (const member of found) listed.set(member.symbol.head, member);
  }
  const sorted = [...listed.values()].sort((a, b) => a.from - b.from || b.to - a.to);
  // One that lies in another goes with that.
  return sorted.filter((member, n) => !sorted.slice(0, n).some((outer) => member.to <= outer.to));
}

function rowsOf(symbols: readonly Located[]) {
  return [...Map.groupBy(symbols, ({ file }) => file)].flatMap(([file, inFile]) =>
    file.excerptAt(inFile.map(({ symbol }) => file.content.doc.startOf(symbol.nameLine))),
  );
}

/** The failure of a name that fits several symbols. `takes` is how the step could select them all. */
export function tie(found: readonly Located[], takes?: "count" | "list"): StepFailure {
  const listed = found.slice(0, MAX_CANDIDATES);
  const beside = ({ file }: Located) => found.filter((other) => other.file === file).map(({ symbol }) => symbol);
  const candidates = listed.map((candidate) => distinctName(candidate.symbol, beside(candidate)));
  return { reason: "symbol-tie", found: found.length, candidates, takes, excerpts: rowsOf(listed) };
}

/** The failure of a name that fits no symbol, with the names that are most like it. */
export async function miss(files: readonly WorkingFile[], name: string, context: StepContext): Promise<StepFailure> {
  const perFile = await Promise.all(files.slice(0, MAX_SEARCHED).map((file) => symbolsOf(file, context)));
  const all = perFile.flatMap((symbols) => (isFailure(symbols) ? [] : symbols));
  return { reason: "no-symbol", name, candidates: namesLike(declarationsOf(all), name) };
}

/** Refuses a symbol that someone else changed since it was seen, and `replaced` lines of it that were not seen. */
export function checkSymbolSeen({ file, ...span }: Located, replaced?: Span): StepFailure | undefined {
  const whole = file.inheritedLines(span);
  const lost = replaced && file.inheritedLines(replaced);
  if (!whole) return undefined;
  const excerpts = (lines: readonly Span[]) => file.excerpt([...lines, whole], { waives: whole });
  const doubt = file.sight.doubtRange(whole, []);
  if (doubt?.why === "changed") return { reason: "changed-range", path: file.name, excerpts: excerpts(doubt.lines) };
  const unseen = lost && file.sight.unseenIn(lost, whole);
  return unseen && { reason: "unseen-range", path: file.name, excerpts: excerpts(unseen) };
}
