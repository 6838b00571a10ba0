// The operations that move or copy a `source`: lines, a symbol, a file or a folder.
import type { OperationOf } from "@multiedit/requests";
import { Change, Doc } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { shiftHeadings } from "@multiedit/text/markdown";
import { aboveEpilogue, shifted } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure, together } from "../failures/failure.ts";
import { codeOf } from "../failures/reasons.ts";
import { select } from "../selectors/index.ts";
import type { Query, Selected, Selection } from "../selectors/selection.ts";
import { selectWhole } from "../selectors/whole.ts";
import { isInBatch } from "../symbols/batches.ts";
import { symbolsOf } from "../symbols/find.ts";
import { regrouped } from "../symbols/go-groups.ts";
import { blockAt, placedInFile } from "../symbols/placement.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { placeFolder } from "./folder.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { checkMode, matchesIn, selectIn } from "./select.ts";
import { checkStringsArrive } from "./shifting.ts";
import { inheritance, movesIntoItself, openSource, removeSource, type Source } from "./source.ts";
import { type Reception, receive, receptionIn } from "./transfer-cells.ts";

type Transfer = OperationOf<"move" | "copy">;

/** Naming the block that lines land in takes a parse, so only the first steps of a call get it. */
const MAX_NAMED = 12;

/** Puts the source at the target. A move then takes it from where it was. */
export async function transfer(operation: Transfer, context: StepContext): Outcome {
  const { target, action, indent } = operation;
  const { open, step } = context;
  const isOfFile = !operation.source.selector;
  const move = operation.kind === "move";
  const folder = isOfFile ? await open.folderAt(operation.source.path) : undefined;
  if (folder) return placeFolder(folder, operation, context);
  // The source comes first: a move may free the very name that the scope asks for, in another letter case.
  const source = await openSource(operation, context);
  const isWhole = isOfFile && !target.selector && action === "replace";
  const access = {
    mayBeNew: !target.selector,
    mayBeBinary: isWhole,
    vacates: isWhole && move ? ("displaced" as const) : undefined,
  };
  const opened = await openScope(target, context, access);
  if (isFailure(opened)) return opened;
  const query = { ...opened, action, indent, copied: true };
  if (isFailure(source)) return withUnseenTarget(source, operation, query);
  const [first] = query.files;
  if (first?.opaque) return { reason: "occupied" };
  if (source.doc.kind && (!isWhole || indent || query.isGlob)) return source.file.notText as StepFailure;
  if (source.doc.kind && first.exists && first !== source.file) return { reason: "occupied" };

  const receptions = new Map<WorkingFile, Reception>();
  for (const file of query.files) {
    const reception = isWhole ? undefined : receptionIn(file, source);
    if (reception) receptions.set(file, reception);
  }
  const whole = { ...query, text: source.doc.text, isSymbol: source.symbol !== undefined };
  const selections = await selectIn(target, whole, (narrowed) =>
    receptions.size > 0
      ? selectPlacesOfCells(operation, narrowed, source, receptions)
      : selectPlaces(operation, narrowed, source),
  );
  if (isFailure(selections)) return selections;
  const changedString = await checkStringsArrive(source, selections, { isIndented: indent !== 0 }, context);
  if (changedString) return changedString;
  if (movesIntoItself(source, selections)) return { reason: "into-itself" };
  const readOnly = move ? checkMode(source.file) : undefined;
  if (readOnly) return readOnly;
  const matches = matchesIn(selections);
  const remarks = remarksOn(selections).filter((remark) => !move || (remark !== "no-change" && remark !== "wants-eol"));
  for (const selection of selections) {
    const reception = receptions.get(selection.file);
    land(reception ? receive(reception, selection) : selection, source, step);
  }
  if (move && matches > 0) removeSource(source, selections, step);
  const placedIn =
    source.removal && matches === 1 && step <= MAX_NAMED ? await blockOf(selections[0], source, context) : undefined;
  const taken = {
    how: move ? "moved" : "copied",
    name: source.file.name,
    lines: source.removal && source.doc.lineCount,
  } as const;
  return { ...reportOf(target, query, selections), remarks, placedIn, taken: matches > 0 ? taken : undefined };
}

/** The block in which the step's lines have landed. A symbol at the margin is in none. */
async function blockOf({ file }: Selection, { symbol }: Source, context: StepContext): Promise<string | undefined> {
  const { from = 0, to = 0 } = file.content.places.at(-1) ?? {};
  const start = from + file.content.slice(from, to).search(/[^\n]|$/);
  return symbol && /\S/.test(file.content.slice(start, start + 1)) ? undefined : blockAt(file, start, context);
}

/** Applies a selection that holds the source. A whole file brings its mode and its origin along. */
function land(selection: Selection, source: Source, step: number): void {
  const { file, whole } = selection;
  const inherited = whole && !source.removal ? inheritance(file, source) : undefined;
  const symbols = source.symbol ? { arrival: arrivalOf(source, file.path) } : selection.symbols;
  const { places, log } = source.file.content;
  const span = source.removal && log.origin(source.removal);
  const from = { path: source.file.path, isMove: source.move, span: span && span.from < span.to ? span : undefined };
  applyAll([{ ...selection, symbols }], step, inherited ? undefined : "landed", source.removal && from);
  if (inherited && source.move) file.content.places = places;
  if (inherited) file.carry(inherited);
  else if (source.file !== file) file.sources.add(source.file);
  file.holdsMoved ||= source.move;
}

/** The name that a source's symbol must still be declared by in `path`. A variable may become a local, which is no symbol. */
function arrivalOf({ symbol, file }: Source, path: string): string | undefined {
  const language = languageOf(file.path);
  const isVariable = symbol?.kind === "variable" || (symbol?.kind === "field" && language.family !== "typescript");
  return isVariable || languageOf(path) !== language ? undefined : symbol?.names.at(-1);
}

/** A source's failure. If that is for lack of a view, it also shows what the step has not seen of its target. */
async function withUnseenTarget(failure: StepFailure, operation: Transfer, query: Query): Promise<StepFailure> {
  if (codeOf(failure) !== "E_UNSEEN" || query.files.length === 0) return failure;
  const standIn = { file: query.files[0], doc: new Doc("_\n"), move: false };
  const ofTarget = await selectPlaces(operation, { ...query, text: standIn.doc.text }, standIn);
  return together([failure, ofTarget]) as StepFailure;
}

/** As `selectPlaces`, where notebooks are among the files: the cells get other labels in each. */
async function selectPlacesOfCells(
  operation: Transfer,
  query: Query,
  source: Source,
  receptions: ReadonlyMap<WorkingFile, Reception>,
): Promise<Selected> {
  const perFile: Selected[] = [];
  for (const file of query.files) {
    const arriving = receptions.get(file)?.source ?? source;
    perFile.push(await selectPlaces(operation, { ...query, files: [file], text: arriving.doc.text }, arriving));
  }
  const all = together(perFile);
  return isFailure(all) ? all : all.flat();
}

/** Where the source goes in each file, with its text fitted to that place. */
async function selectPlaces(operation: Transfer, query: Query, source: Source): Promise<Selected> {
  const { indent } = operation;
  const { selector } = operation.target;
  if (indent && source.symbol?.kind === "section") {
    const outline = await query.context.outline?.(source.file.path, query.text);
    const doc = new Doc(query.text);
    const sections = outline?.status === "found" ? outline.symbols : [];
    const splices = shiftHeadings(doc, sections, [{ from: 0, to: doc.text.length }], indent);
    if (typeof splices === "string") return badRequest(splices);
    const text = new Change(doc.text.length, splices).apply(doc.text);
    return selectPlaces({ ...operation, indent: 0 }, { ...query, text, indent: 0 }, source);
  }
  // A symbol shifts the text itself, once that stands at its margin.
  const text =
    indent && selector && selector.name !== "symbol" ? shifted(query.files[0], query.text, indent) : query.text;
  if (text === undefined) return { reason: "past-margin" };
  const selections = await (selector ? select(selector, { ...query, text }) : selectFiles(operation, query, source));
  const { symbol, doc } = source;
  if (isFailure(selections) || !symbol) return selections;
  // The proof of a symbol's arrival starts from the tree before it.
  for (const { file, whole } of selections) if (!whole && !isInBatch(file)) await symbolsOf(file, query.context);
  if (!symbol.spec) return selections;
  return together(await Promise.all(selections.map((selection) => regrouped(selection, symbol, doc, query.context))));
}

async function selectFiles({ target, indent }: Transfer, query: Query, { symbol, doc }: Source): Promise<Selected> {
  if (!indent && !symbol) return selectWhole(query, doc, target);
  const parts: Selected[] = [];
  for (const file of query.files) {
    const placed = symbol ? await placedInFile(file, query.text, query) : query.text;
    const text = indent ? shifted(file, placed, indent) : placed;
    if (text === undefined) return { reason: "past-margin" };
    const splice = symbol && query.action === "after" && aboveEpilogue(file.path, file.content.doc, text);
    if (splice) parts.push([{ file, matches: [splice], splices: [splice] }]);
    else parts.push(selectWhole({ ...query, files: [file] }, new Doc(text, false, doc.crlf === true), target));
  }
  const all = together(parts);
  return isFailure(all) ? all : all.flat();
}
