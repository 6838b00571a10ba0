// The amender that makes imports follow what the steps have moved. The work is that of the option `followMoves`.
import { pathAfter } from "@multiedit/files";
import type { Landed, Moves } from "@multiedit/text";
import { failureOf, isFailure, orFailure } from "../failures/failure.ts";
import { applyAll } from "../operations/apply.ts";
import { checkMode } from "../operations/select.ts";
import { changeOf } from "../planned-file.ts";
import { projectTexts } from "../workspace/project-texts.ts";
import { type Amended, type Amender, amended, type Planning } from "./amender.ts";

/** Does the same between two steps, in the open files: a language server finds a name's uses only by imports that hold. */
export async function followImportsNow(planning: Planning): Promise<Omit<Amended, "files">> {
  const { open } = planning;
  const hasMoved = open.renamed.length > 0 || [...open.opened].some(({ sources }) => sources.size > 0);
  const { files = [], ...rest } = hasMoved ? await followImports(await changeOf(open), planning) : {};
  for (const { path, change, lastStep } of files) {
    const file = open.get(path);
    applyAll([{ file, matches: [], splices: change.splices }], lastStep ?? file.lastStep);
  }
  for (const { places } of files.length > 0 ? Array.from(open.opened, ({ content }) => content) : [])
    for (const [index, place] of places.entries()) places[index] = { ...place, source: undefined };
  return rest;
}

/** See `index.ts`. A call that has moved nothing costs nothing here. */
export const followImports: Amender = async (change, { request, options, open }) => {
  // A file that text was taken from may have been moved since.
  const nowAt = (old: string, step: number) => {
    const later = open.renamed.filter((own) => own.step > step);
    const path = pathAfter(old, later);
    return open.get(path).exists ? path : (change.files.find(({ origin }) => origin?.path === path)?.path ?? path);
  };
  // A file that text has only passed through is not among those of the change.
  const landed: Landed[] = [];
  for (const { path, content } of open.opened)
    for (const { source, step, from, to } of content.places) {
      const own = source && { ...source, path: nowAt(source.path, step) };
      if (own && own.path !== path)
        landed.push({ step, path, from, to: Math.min(to, content.text.length), source: own });
    }
  const all = [...landed, ...open.renamed, ...open.renamedNames];
  if (request.literal || request.isPatch || !options.followMoves || all.length === 0) return {};
  const versionsOf: Moves["versionsOf"] = async (path) => {
    const info = await open.disk.stat(path).catch(() => undefined);
    const file = open.get(path) ?? (info?.kind === "file" ? await open.load(path, info) : undefined);
    return !file || isFailure(file)
      ? {}
      : { before: file.original?.text, after: file.exists ? file.content.text : undefined };
  };
  const moves = {
    ...projectTexts(open),
    versionsOf,
    landed: landed.sort((a, b) => a.step - b.step),
    renamed: open.renamed,
    renamedNames: open.renamedNames,
  };
  const [{ step }] = all;
  const followed = await orFailure(options.followMoves(moves));
  if (isFailure(followed)) return { failures: [failureOf(followed, step)] };
  if ("refusal" in followed)
    return {
      failures: [
        failureOf(
          { reason: "unfollowable", detail: followed.refusal },
          followed.step,
          request.edits[followed.step - 1],
        ),
      ],
    };
  const failures = [...followed.splices.keys()]
    .flatMap((path) => checkMode(open.get(path)) ?? [])
    .map((own) => failureOf(own, step));
  const files = Array.from(followed.splices, ([path, splices]) => {
    const { original, mode } = open.get(path);
    return change.get(path)
      ? amended(change, path, splices)
      : { ...amended(change, path, splices, original), mode, modeBefore: mode, lastStep: step };
  });
  return { files, failures, amendments: followed.amendments };
};
