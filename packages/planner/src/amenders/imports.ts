// The amender that makes imports follow what the steps have moved. The work is that of the option `followMoves`.
import { pathAfter } from "@multiedit/files";
import { type Operation, parseStep } from "@multiedit/requests";
import type { Followed, Landed, Moves, WorkspaceChange } from "@multiedit/text";
import { failureOf, isFailure, orFailure } from "../failures/failure.ts";
import { applyAll } from "../operations/apply.ts";
import { checkMode } from "../operations/select.ts";
import { changeOf, type SteppedChange } from "../planned-file.ts";
import type { OpenFiles } from "../workspace/open-files.ts";
import type { Place } from "../workspace/places.ts";
import { projectTexts } from "../workspace/project-texts.ts";
import { type Amended, type Amender, amended, type Planning } from "./amender.ts";

/** A language server finds a name's uses only through imports that hold, so they follow before a name is renamed. */
export async function followImportsBeforeRename(
  operation: Operation,
  planning: Planning,
): Promise<Omit<Amended, "files">> {
  if (operation.kind !== "rename" || !operation.target.selector) return {};
  const { open } = planning;
  const hasMoved = open.renamed.length > 0 || [...open.opened].some(({ sources }) => sources.size > 0);
  if (!hasMoved) return {};
  const { files = [], ...rest } = await followImports(await changeOf(open), planning);
  for (const { path, change, lastStep } of files) {
    const file = open.get(path);
    applyAll([{ file, matches: [], splices: change.splices }], lastStep ?? file.lastStep);
  }
  // What has been followed is not followed again after the last step.
  if (files.length > 0)
    for (const { content } of open.opened)
      content.places = content.places.map((place) => ({ ...place, source: undefined }));
  return rest;
}

/** Whether a step leaves it open where in its file the text goes. */
function isAppending(step: Planning["request"]["edits"][number]): boolean {
  const operation = parseStep(step);
  return typeof operation !== "string" && !operation.target.selector && step.action === undefined;
}

/** The text that steps have taken from a `source`, in the order of the steps. */
function landedIn(change: WorkspaceChange<SteppedChange>, { open, request }: Planning): Landed[] {
  // A file that text was taken from may have been moved since.
  const presentPathOf = (oldPath: string, step: number) => {
    const path = pathAfter(
      oldPath,
      open.renamed.filter((rename) => rename.step > step),
    );
    return open.get(path).exists ? path : (change.files.find(({ origin }) => origin?.path === path)?.path ?? path);
  };
  const landed: Landed[] = [];
  // A file that text has only passed through is not among those of the change.
  for (const { path, content } of open.opened)
    for (const { source, step, from, to } of content.places) {
      if (!source) continue;
      const isAppended = isAppending(request.edits[step - 1]);
      const present = { ...source, path: presentPathOf(source.path, step) };
      landed.push({ step, path, from, to: Math.min(to, content.text.length), source: present, isAppended });
    }
  return landed.sort((a, b) => a.step - b.step);
}

async function versionsIn(open: OpenFiles, path: string): ReturnType<Moves["versionsOf"]> {
  const info = await open.disk.stat(path).catch(() => undefined);
  const file = open.get(path) ?? (info?.kind === "file" ? await open.load(path, info) : undefined);
  if (!file || isFailure(file) || (file.opaque ?? file.original)?.kind === "folder") return {};
  return { before: file.original?.text, after: file.exists ? file.content.text : undefined };
}

function amendedFiles(
  change: WorkspaceChange<SteppedChange>,
  open: OpenFiles,
  followed: Extract<Followed, { splices: unknown }>,
  step: number,
) {
  return Array.from(followed.splices, ([path, splices]): SteppedChange => {
    const { original, mode } = open.get(path);
    if (!change.get(path))
      return { ...amended(change, path, splices, original), mode, modeBefore: mode, lastStep: step };
    const file = amended(change, path, splices);
    const lifted = (followed.lifted ?? []).filter((piece) => piece.path === path);
    const places = lifted.map(({ from, to, step }): Place => ({ from, to, step, role: "landed", was: "" }));
    return { ...file, places: [...(file.places ?? []), ...places] };
  });
}

/** A call that has moved and deleted nothing costs nothing here. */
export const followImports: Amender = async (change, planning) => {
  const { request, options, open } = planning;
  if (request.literal || request.isPatch || !options.followMoves) return {};
  const landed = landedIn(change, planning);
  const { renamed, renamedNames, pruned } = open;
  const step = [...landed, ...renamed, ...renamedNames, ...pruned].at(0)?.step;
  if (step === undefined) return {};

  const moves: Moves = {
    ...projectTexts(open),
    versionsOf: (path) => versionsIn(open, path),
    landed,
    renamed,
    renamedNames,
    pruned,
  };
  const followed = await orFailure(options.followMoves(moves));
  if (isFailure(followed)) return { failures: [failureOf(followed, step)] };
  if ("refusal" in followed) {
    const failure = { reason: "unfollowable", detail: followed.refusal } as const;
    return { failures: [failureOf(failure, followed.step, request.edits[followed.step - 1])] };
  }
  const readOnly = [...followed.splices.keys()].flatMap((path) => checkMode(open.get(path)) ?? []);
  return {
    files: amendedFiles(change, open, followed, step),
    failures: readOnly.map((failure) => failureOf(failure, step)),
    amendments: followed.amendments,
  };
};
