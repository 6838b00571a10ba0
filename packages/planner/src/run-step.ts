// One step from start to end: open its files, select, check what was selected, and apply it in memory.
import { Doc, toLf } from "@multiedit/text";
import { apply, changesNothing } from "./apply.ts";
import { checkCount, checkTargets } from "./checks.ts";
import { codeOf, isFailure, orFailure, type StepFailure, together } from "./failures.ts";
import { deleteFolder, placeFolder } from "./folder-step.ts";
import { blockAt } from "./landing.ts";
import { narrow } from "./narrow.ts";
import type { OpenFiles } from "./open-files.ts";
import { openScope } from "./open-scope.ts";
import { findPasted } from "./pasted.ts";
import { pruneAbove } from "./patch/prune.ts";
import { findPlaceholder } from "./placeholder.ts";
import { importersOf } from "./rename/file.ts";
import { renameSymbol } from "./rename/symbol.ts";
import { selectionsOf } from "./select-step.ts";
import type { Query, Rules, Selection } from "./selection.ts";
import { openSource, removeSource } from "./source.ts";
import type { Step } from "./step.ts";
import { reportOf, type StepReport, takenFrom } from "./step-report.ts";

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

const matchesIn = (selections: readonly Selection[]) =>
  selections.reduce((sum, { matches }) => sum + matches.length, 0);

/** Applies `step` to the open files, or changes nothing and says why. */
export async function runStep(step: Step, number: number, context: StepContext): Promise<StepReport | StepFailure> {
  const { rules, literal, suggest } = context;
  const written = ["path" in step.scope && step.scope.path, step.source?.move && step.source.path];
  for (const path of written)
    if (path && (await context.files.leadsToProtected(path))) return { reason: "protected", path };
  if (step.isRename && !step.chosen) return orFailure(renameFile(step, number, context));
  const ofFolder = await orFailure(runOnFolder({ ...step, number }, context));
  if (ofFolder) return ofFolder;
  // The source comes first: a move may free the very name that the scope asks for, in another letter case.
  const source = step.source && (await openSource(context.files, step.source, step.scope, rules));
  const listing = await openScope(step, context.files);
  if (isFailure(listing)) return listing;
  const { files, skipped } = listing;
  if (isFailure(source)) return withUnseenTarget(source, step, { ...queryOf(step, rules), files });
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
    isSymbol: source?.symbol !== undefined,
    skip: (file) => skipped.push(file),
  };
  const within = step.within && (await narrow(whole, step.within));
  if (isFailure(within)) return { ...within, skipped };
  const query = within ? { ...whole, within, files: [...within.keys()] } : whole;
  if (step.isRename && chosen && query.files.length > 0) {
    const renamed = await orFailure(renameSymbol(context.files, chosen, query));
    if (isFailure(renamed)) return renamed;
    return (
      (step.isCounted ? checkCount(query, chosen, renamed.selections, matchesIn(renamed.selections)) : undefined) ??
      checkTargets(renamed.selections, undefined) ?? {
        ...applyRenames(renamed.selections, step, number),
        renamed: renamed.gone,
        notUpdated: renamed.newError,
      }
    );
  }
  const selections = query.files.length > 0 ? await selectionsOf(step, query, source) : [];
  if (isFailure(selections)) return selections.reason === "no-symbol" ? { ...selections, skipped } : selections;
  const matches = matchesIn(selections);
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
  const tellsBlock = source?.removal && !source.symbol && matches === 1 && number <= MAX_LANDINGS;
  const landedIn = tellsBlock ? await blockOfLanding(selections[0], rules) : undefined;
  if (source?.move && matches > 0) removeSource(source, selections, number);
  if (step.prunes && "path" in step.scope)
    await pruneAbove(context.files, step.source?.path ?? step.scope.path, number);
  const taken = source && matches > 0 ? takenFrom(source) : undefined;
  return {
    ...reportOf(step, number, selections),
    remarks: [...remarks],
    skipped,
    ...(landedIn && { landedIn }),
    ...(taken && { taken }),
  };
}

/** A source's failure. If that is for lack of a view, it also shows what the step has not seen of its target. */
async function withUnseenTarget(failure: StepFailure, step: Step, query: Query): Promise<StepFailure> {
  if (codeOf(failure) !== "E_UNSEEN" || query.files.length === 0) return failure;
  const standIn = { file: query.files[0], doc: new Doc("_\n"), move: false };
  return together([failure, await selectionsOf(step, { ...query, text: standIn.doc.text }, standIn)]) as StepFailure;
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

function blockOfLanding({ file, splices: [splice] }: Selection, rules: Rules): Promise<string | undefined> | undefined {
  return splice && blockAt(file, splice.from + splice.insert.search(/[^\n]|$/), rules);
}
