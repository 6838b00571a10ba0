// One step from start to end: open its files, select, check what was selected, and apply it in memory.
import { toLf } from "@multiedit/text";
import { checkCount, checkTargets } from "./checks.ts";
import { isFailure, orFailure, type Skipped, type StepFailure } from "./failures.ts";
import { deleteFolder, placeFolder } from "./folder-step.ts";
import { expandGlob, type Listing } from "./glob-files.ts";
import { blockAt } from "./landing.ts";
import { type Mark, mark } from "./marks.ts";
import { narrow } from "./narrow.ts";
import type { OpenFiles } from "./open-files.ts";
import { findPasted } from "./pasted.ts";
import { findPlaceholder } from "./placeholder.ts";
import { importersOf } from "./rename/file.ts";
import { renameSymbol } from "./rename/symbol.ts";
import { selectionsOf } from "./select-step.ts";
import type { Query, Remark, Rules, Selection } from "./selection.ts";
import { inherit, openSource, removeSource, type Source } from "./source.ts";
import type { Step } from "./step.ts";

/** Naming a block takes a parse, so only the first steps of a call get it. */
const MAX_LANDINGS = 12;

/** What a step runs in. */
export interface StepContext {
  readonly files: OpenFiles;
  readonly rules: Rules;
  /** Whether `new` is written even if it looks like pasted rows or a placeholder. */
  readonly literal: boolean;
  readonly numbersAreLabels: boolean;
  /** False once so many steps have failed that the nearest text of another could not be shown. */
  readonly suggest: boolean;
}

/** What a step that worked did. */
export interface StepReport {
  readonly step: number;
  /** Its `path` or `glob`, as given. */
  readonly scope: string;
  readonly matches: number;
  readonly files: number;
  readonly isGlob: boolean;
  readonly remarks: readonly Remark[];
  readonly skipped: readonly Skipped[];
  /** The block in which a source's lines landed, such as `function last`. */
  readonly landedIn?: string;
  /** The name that a rename has changed, if other files may know it. */
  readonly renamed?: string;
  /** Set for the rename of a file or a folder. Its matches are then the imports that changed. */
  readonly updatesImporters?: boolean;
  /** What a rename did not reach, in words. */
  readonly notUpdated?: string;
  /** The matches in each file, for a step that has them in several. */
  readonly counts?: readonly { readonly name: string; readonly matches: number }[];
  /** For a step with a source, or on a folder: what it took, and how much of it. */
  readonly taken?: {
    readonly how: "moved" | "copied" | "deleted";
    readonly name: string;
    readonly lines?: number;
    readonly files?: number;
  };
}

/** Applies `step` to the open files, or changes nothing and says why. */
export async function runStep(step: Step, number: number, context: StepContext): Promise<StepReport | StepFailure> {
  const { rules, literal, suggest } = context;
  if (step.isRename && !step.chosen) return orFailure(renameFile(step, number, context));
  const ofFolder = await orFailure(runOnFolder({ ...step, number }, context));
  if (ofFolder) return ofFolder;
  // The source comes first: a move may free the very name that the scope asks for, in another letter case.
  const source = step.source && (await openSource(context.files, step.source, rules));
  const listing = await openScope(step, context.files);
  if (isFailure(listing)) return listing;
  if (isFailure(source)) return source;
  const { files, skipped } = listing;
  const pasted = literal ? undefined : findPasted(step.text, files, context);
  if (pasted) return pasted;

  if (source && files[0]?.opaque) return { reason: "occupied" };
  if (source?.doc.kind) {
    if (step.chosen || step.indent || step.action !== "replace" || "glob" in step.scope)
      return source.file.notText as StepFailure;
    if (files[0].exists && files[0] !== source.file) return { reason: "occupied" };
  }

  const { action, chosen, indent } = step;
  const whole: Query = {
    ...queryOf(step, rules),
    ...{ files, suggest },
    text: source?.doc.text ?? toLf(step.text),
    isSymbol: source?.isSymbol,
    skip: (file) => skipped.push(file),
  };
  const within = step.within && (await narrow(whole, step.within));
  if (isFailure(within)) return { ...within, skipped };
  const query = within ? { ...whole, within, files: [...within.keys()] } : whole;
  if (step.isRename && chosen && query.files.length > 0) {
    const renamed = await orFailure(renameSymbol(context.files, chosen, query));
    if (isFailure(renamed)) return renamed;
    return (
      checkTargets(renamed.selections, undefined) ?? {
        ...applyRenames(renamed.selections, step, number),
        renamed: renamed.gone,
        notUpdated: renamed.newError,
      }
    );
  }
  const selections = query.files.length > 0 ? await selectionsOf(step, query, source) : [];
  if (isFailure(selections)) return selections.reason === "no-symbol" ? { ...selections, skipped } : selections;
  const matches = selections.reduce((sum, selection) => sum + selection.matches.length, 0);
  const miscount = checkCount(query, chosen, selections, matches);
  if (miscount) return { ...miscount, skipped };
  const isTyped = action === "replace" && !literal && !source && !indent;
  const failure = checkTargets(selections, source) ?? (isTyped ? findPlaceholder(query.text, selections) : undefined);
  if (failure) return failure;

  const remarks = new Set(selections.flatMap((selection) => selection.remarks ?? []));
  if (!source?.move && matches > 0 && selections.every(changesNothing)) {
    const isOfEndings = ({ file, whole: own, quoted }: Selection) =>
      own ? file.content.doc.crlf !== false : /^\r?\n$/.test(quoted ?? step.text);
    remarks.add(selections.some(isOfEndings) ? "wants-eol" : "no-change");
  }
  for (const selection of selections) apply(selection, step, number, source);
  const tellsBlock = source?.span && !source.isSymbol && matches === 1 && number <= MAX_LANDINGS;
  const landedIn = tellsBlock ? await blockOfLanding(selections[0], rules) : undefined;
  if (source?.move && matches > 0) removeSource(source, selections, number);
  const taken = source && matches > 0 ? takenFrom(source) : undefined;
  return {
    ...reportOf(step, number, selections),
    remarks: [...remarks],
    skipped,
    ...(landedIn && { landedIn }),
    ...(taken && { taken }),
  };
}

function reportOf({ scope }: Step, step: number, selections: readonly Selection[]): StepReport {
  const counts = selections.map(({ file, matches }) => ({ name: file.name, matches: matches.length }));
  return {
    step,
    scope: "glob" in scope ? scope.glob : scope.path,
    matches: counts.reduce((sum, { matches }) => sum + matches, 0),
    files: selections.length,
    isGlob: "glob" in scope,
    remarks: [],
    skipped: [],
    ...(counts.length > 1 && { counts }),
  };
}

function applyRenames(selections: readonly Selection[], step: Step, number: number): StepReport {
  for (const selection of selections) apply(selection, { ...step, text: "" }, number, undefined);
  return reportOf(step, number, selections);
}

/** Updates the importers of a file or a folder, and then moves it as a `source` step would. */
async function renameFile(step: Step, number: number, context: StepContext): Promise<StepReport | StepFailure> {
  const { files, rules } = context;
  const { path = "" } = step.scope as { path?: string };
  const moved = (await files.folderAt(path)) ?? (await files.open(path));
  if (isFailure(moved)) return moved;
  if (!moved.file.exists) return { reason: "missing-file" };
  const target = await files.open(step.text, { mayBeFolder: moved.file.opaque?.kind === "folder" });
  if (isFailure(target)) return { ...target, path: step.text };
  // Where the disk ignores letter case, the same file may be meant under a new spelling.
  if (target.file.exists && target.file !== moved.file) return { reason: "occupied", path: step.text };
  const importers = moved.isLink
    ? { selections: [], notUpdated: undefined }
    : await importersOf(files, moved, target.path, rules);
  if (isFailure(importers)) return importers;
  const failure = checkTargets(importers.selections, undefined);
  if (failure) return failure;
  const updated = applyRenames(importers.selections, step, number);
  const move: Step = { ...step, isRename: false, text: "", scope: { path: step.text }, source: { path, move: true } };
  const report = await runStep(move, number, context);
  return isFailure(report)
    ? report
    : { ...updated, scope: step.text, taken: report.taken, updatesImporters: true, notUpdated: importers.notUpdated };
}

function queryOf({ action, count, value, indent, matchOriginal = false, scope, source }: Step, rules: Rules): Query {
  const [isGlob, copied] = ["glob" in scope, source !== undefined];
  const nothing = { files: [], text: "", suggest: false, skip: () => undefined };
  return { rules, action, count, value, indent, matchOriginal, isGlob, copied, ...nothing };
}

/** Runs a step that deletes a folder or has one as its source. Undefined for any other. */
async function runOnFolder(
  step: Step & { readonly number: number },
  { files, rules }: StepContext,
): Promise<StepReport | StepFailure | undefined> {
  const { scope, source, chosen, action } = step;
  const deleted = !chosen && !step.hunks && action === "delete" && "path" in scope ? scope.path : undefined;
  const spelled = source && !source.chosen ? source.path : deleted;
  const folder = spelled === undefined ? undefined : await files.folderAt(spelled);
  if (!folder) return undefined;
  const count = await (source
    ? placeFolder(files, folder, step)
    : deleteFolder(files, folder, step, queryOf(step, rules)));
  if (isFailure(count)) return count;
  const { path = "" } = scope as { path?: string };
  const how = source ? (source.move ? "moved" : "copied") : "deleted";
  const taken = { how, name: folder.file.name, files: count } as const;
  return { step: step.number, scope: path, matches: 1, files: count, isGlob: false, remarks: [], skipped: [], taken };
}

const takenFrom = ({ file, move, span, doc }: Source): StepReport["taken"] => ({
  how: move ? "moved" : "copied",
  name: file.name,
  ...(span && { lines: doc.lineCount }),
});

function roleOf({ shifts, quoted }: Selection, { chosen, source, isRename }: Step): Mark["role"] {
  if (isRename) return "derived";
  if (source) return "landed";
  if (shifts) return "shifted";
  return quoted ? "quoted" : chosen?.selector.takes === "template" ? "derived" : "typed";
}

function blockOfLanding({ file, splices: [splice] }: Selection, rules: Rules): Promise<string | undefined> | undefined {
  return splice && blockAt(file, splice.from + splice.insert.search(/[^\n]|$/), rules);
}

async function openScope(
  { scope, chosen, action, source, count, indent, eol, hunks, executable }: Step,
  files: OpenFiles,
): Promise<Listing | StepFailure> {
  if ("glob" in scope) {
    const listing = await expandGlob(files, scope);
    if (isFailure(listing) || listing.files.length > 0 || count === "any") return listing;
    const unreadable = listing.skipped.find(({ why }) => why === "not-text");
    return unreadable
      ? { reason: "not-text", path: unreadable.name }
      : { reason: "no-files", skipped: listing.skipped };
  }
  const named = await files.open(scope.path);
  if (isFailure(named)) return named;
  if (!chosen && action === "delete" && named.isLink) return { reason: "link" };
  // A binary file can be deleted. One that a source would land on is refused where the source is known.
  const isWhole =
    !chosen &&
    !hunks &&
    (action === "delete" || executable !== undefined || (action === "replace" && source && !source.chosen));
  if (named.file.notText && !(isWhole && named.file.opaque?.kind === "binary"))
    return { ...named.file.notText, path: undefined };
  if (
    !named.file.exists &&
    (chosen || eol || hunks || executable !== undefined || action !== "replace" || (indent && !source))
  )
    return { reason: "missing-file" };
  const isDisplaced = action === "replace" && source?.move && !source.chosen && named.file.exists;
  return { files: [!chosen && (action === "delete" || isDisplaced) ? files.vacate(named) : named.file], skipped: [] };
}

function changesNothing({ file, splices, whole, crlf, executable }: Selection): boolean {
  if (executable !== undefined) return false;
  if (crlf !== undefined) return file.content.doc.crlf === crlf;
  if (whole) return whole.doc?.digest === file.result()?.digest;
  return splices.every(
    ({ from, to, insert }) => insert.length === to - from && insert === file.content.slice(from, to),
  );
}

function apply(selection: Selection, step: Step, number: number, source: Source | undefined): void {
  const { file, splices, whole, claims = [], quoted } = selection;
  const isCarried = whole !== undefined && source !== undefined && !source.span;
  if (isCarried) file.marks.length = 0;
  else mark(file, number, roleOf(selection, step), whole ? selection.matches : splices);
  if (whole) {
    file.wasCarried = isCarried;
    file.origin = undefined;
    if (source && !source.span) inherit(file, source);
    file.replace(whole.doc);
  } else file.content.splice(splices, selection);
  if (selection.crlf !== undefined) file.content.setEndings(selection.crlf);
  if (selection.executable !== undefined) file.setExecutable(selection.executable);
  selection.onApplied?.();
  if (selection.shifts) file.wasShifted = true;
  if (source?.span && source.file !== file) file.sources.add(source.file);
  file.lastStep = number;
  file.claims.add(claims);
  file.typed.add(selection.typed ?? step.text, quoted);
}
