import { Doc, toLf } from "@multiedit/text";
import { isProblem, type Problem, type Skipped } from "./failures.ts";
import { LIMITS } from "./limits.ts";
import { nearestText } from "./nearest.ts";
import { findPasted } from "./pasted.ts";
import { findPlaceholder } from "./placeholder.ts";
import type { Query, Remark, Selection, StructuralSearch } from "./selection.ts";
import { selectAst } from "./selectors/ast.ts";
import { selectJson } from "./selectors/json.ts";
import { selectLines } from "./selectors/lines.ts";
import { type Matching, selectOld } from "./selectors/old.ts";
import { selectRegex } from "./selectors/regex.ts";
import { selectWhole } from "./selectors/whole.ts";
import { movesIntoItself, openSource, removeSource, type Source, takeTraits } from "./source.ts";
import type { Step } from "./step.ts";
import type { WorkingFile } from "./working-file.ts";
import type { Workspace } from "./workspace.ts";

const MAX_PLACES = 40;

export interface StepContext {
  readonly workspace: Workspace;
  readonly matching: Matching;
  readonly allowUnseen: boolean;
  readonly allowSyntaxErrors: boolean;
  readonly literal: boolean;
  readonly numbersAreLabels: boolean;
  readonly search?: StructuralSearch;
  /** False once so many steps have failed that the nearest text of another could not be shown. */
  readonly suggest: boolean;
}

/** What a step that worked did. */
export interface StepReport {
  readonly step: number;
  readonly matches: number;
  readonly files: number;
  readonly isGlob: boolean;
  readonly remarks: readonly Remark[];
  readonly skipped: readonly Skipped[];
}

/** Applies `step` to the workspace, or changes nothing and says why. */
export async function runStep(step: Step, number: number, context: StepContext): Promise<StepReport | Problem> {
  const { workspace, allowUnseen } = context;
  // The source comes first: a move may free the very name that the scope asks for, in another letter case.
  const source =
    step.source &&
    (await openSource(workspace, { path: "path" in step.scope ? step.scope.path : "", ...step.source }, allowUnseen));
  const scope = await openScope(step, workspace);
  if (isProblem(scope)) return scope;
  if (isProblem(source)) return source;
  const { files, skipped } = scope;
  const pasted = context.literal ? undefined : findPasted(step.text, files, context.numbersAreLabels);
  if (pasted) return pasted;

  const { action, count } = step;
  const query = {
    files,
    action,
    count,
    allowUnseen,
    allowSyntaxErrors: context.allowSyntaxErrors,
    suggest: context.suggest,
    text: source?.doc.text ?? toLf(step.text),
    copied: source !== undefined,
  };
  const selections = await select(step, query, context, source, skipped);
  if (isProblem(selections)) return selections;
  const matches = selections.reduce((sum, selection) => sum + selection.matches.length, 0);
  const miscount = checkCount(step, files, selections, matches, context.suggest);
  if (miscount) return { ...miscount, skipped };
  const checksText = action === "replace" && !context.literal && !source;
  const problem =
    checkTargets(selections, source) ?? (checksText ? findPlaceholder(query.text, selections) : undefined);
  if (problem) return problem;

  const isIdle = !source?.move && selections.every(changesNothing);
  for (const selection of selections) apply(selection, step, number, source);
  if (source?.move) {
    removeSource(source, selections);
    source.file.lastStep = number;
  }
  const remarks = [...new Set(selections.flatMap((selection) => selection.remarks ?? []))];
  if (isIdle) remarks.push("no-change");
  return { step: number, matches, files: selections.length, isGlob: "glob" in step.scope, remarks, skipped };
}

function changesNothing({ file, splices, whole }: Selection): boolean {
  if (whole) return whole.doc?.raw === file.result()?.raw;
  return splices.every(({ from, to, insert }) => insert.length === to - from && insert === file.slice(from, to));
}

async function openScope(
  { scope, selector, action, source }: Step,
  workspace: Workspace,
): Promise<{ files: WorkingFile[]; skipped: Skipped[] } | Problem> {
  if ("glob" in scope) {
    const listing = await workspace.glob(scope.glob, scope.exclude);
    if (isProblem(listing) || listing.files.length > 0) return listing;
    const unreadable = listing.skipped.find(({ why }) => why === "not-text");
    return unreadable
      ? { reason: "not-text", path: unreadable.name }
      : { reason: "no-files", skipped: listing.skipped };
  }
  const named = await workspace.open(scope.path);
  if (isProblem(named)) return named;
  const isWhole = selector.kind === "whole";
  if (isWhole && action === "delete" && named.isLink) return { reason: "link" };
  if (!named.file.exists && !(isWhole && action === "replace")) return { reason: "missing-file" };
  const isDisplaced = action === "replace" && source?.move && source.from === undefined && named.file.exists;
  return {
    files: [isWhole && (action === "delete" || isDisplaced) ? workspace.vacate(named) : named.file],
    skipped: [],
  };
}

function select(step: Step, query: Query, context: StepContext, source: Source | undefined, skipped: Skipped[]) {
  const { selector } = step;
  const isGlob = "glob" in step.scope;
  switch (selector.kind) {
    case "whole": {
      const selection = selectWhole(query, source?.doc ?? Doc.of(step.text), selector);
      return isProblem(selection) ? selection : [selection];
    }
    case "old":
      return selectOld(query, selector.text, selector.matchOriginal, context.matching);
    case "from":
      return selectLines(query, selector.from, selector.to, isGlob);
    case "regex":
      return selectRegex(query, selector.pattern, selector.flags);
    case "ast":
      return selectAst(query, selector.pattern, context.search, skipped);
    case "json":
      return selectJson(query, selector.pointer, selector.value, isGlob);
  }
}

function checkCount(
  { selector, count }: Step,
  files: readonly WorkingFile[],
  selections: readonly Selection[],
  found: number,
  suggest: boolean,
): Problem | undefined {
  if (found > LIMITS.matches) return { reason: "limit", limit: "matches" };
  if (found === 0) {
    const wanted =
      "text" in selector
        ? selector.text
        : "from" in selector
          ? selector.from
          : "pattern" in selector
            ? selector.pattern
            : "";
    return {
      reason: "no-match",
      field: selector.kind,
      files: files.length,
      excerpts: suggest ? nearestText(files, wanted) : [],
    };
  }
  if (count === "all" || count === found) return undefined;
  const excerpts = selections
    .slice(0, MAX_PLACES)
    .flatMap(({ file, matches }) =>
      file.excerpt(matches.slice(0, MAX_PLACES).map(({ from }) => file.linesOnDisk({ from, to: from + 1 }))),
    );
  return { reason: "count", found, expected: count, excerpts };
}

function checkTargets(selections: readonly Selection[], source: Source | undefined): Problem | undefined {
  if (source && movesIntoItself(source, selections)) return { reason: "into-itself" };
  if (selections.length > LIMITS.files) return { reason: "limit", limit: "files" };
  const written = [...selections.map(({ file }) => file), ...(source?.move ? [source.file] : [])];
  const readOnly = written.find(({ original, mode = 0 }) => original && (mode & 0o222) === 0);
  if (readOnly) return { reason: "read-only", path: readOnly.name };
  const tooLarge = selections.find(
    ({ file, splices }) =>
      splices.reduce((length, { from, to, insert }) => length + insert.length - (to - from), file.length - 1) >
      LIMITS.fileBytes,
  );
  return tooLarge && { reason: "limit", limit: "fileBytes", path: tooLarge.file.name };
}

function apply(
  { file, splices, adjoin, keepsNewline, whole, claims = [] }: Selection,
  step: Step,
  number: number,
  source: Source | undefined,
): void {
  if (whole) {
    const copied = source && !source.span ? source : undefined;
    if (copied) takeTraits(file, copied);
    const { origin, original, path = "" } = copied?.file ?? {};
    file.origin = origin ?? (original && { path, doc: original });
    file.replace(whole.doc);
  } else file.splice(splices, adjoin, keepsNewline);
  file.lastStep = number;
  file.claim(claims);
  if (step.text === "") return;
  const lines = step.text
    .replace(/\r?\n$/, "")
    .split("\n")
    .map((line) => line.trim());
  for (const line of lines) file.typed.add(line);
  if (step.selector.kind === "old") for (const line of step.selector.text.split("\n")) file.quoted.add(line.trim());
}
