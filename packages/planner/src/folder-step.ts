// A step that moves, copies or deletes a folder, with all that is in it.
import { join, relative, sep } from "node:path";
import { displayPath, isInside } from "@multiedit/files";
import { Doc, Opaque } from "@multiedit/text";
import { badRequest, isFailure, type StepFailure, together } from "./failures.ts";
import { entriesOf } from "./folder-entries.ts";
import type { Named, OpenFiles } from "./open-files.ts";
import type { Query } from "./selection.ts";
import { selectWhole } from "./selectors/whole.ts";
import { inherit } from "./source.ts";
import type { Step } from "./step.ts";

const isFolder = ({ file }: Named) => file.opaque?.kind === "folder";

function checkPlace({ cwd }: OpenFiles, { path }: Named, { isTaken }: { isTaken: boolean }): StepFailure | undefined {
  const name = displayPath(cwd, path);
  if (isTaken && (path === cwd || isInside(path, cwd))) return { reason: "protected-folder", path: name };
  const parts = (isInside(cwd, path) ? relative(cwd, path) : path).split(sep);
  return parts.some((part) => part.toLowerCase() === ".git") ? { reason: "protected-folder", path: name } : undefined;
}

/** The folder and all that is in it, unless some of that may not be touched. */
async function openFolder(open: OpenFiles, folder: Named): Promise<Named[] | StepFailure> {
  return checkPlace(open, folder, { isTaken: true }) ?? entriesOf(open, folder);
}

function remove(open: OpenFiles, entries: readonly Named[], step: number): void {
  for (const entry of entries) {
    const file = open.vacate(entry);
    file.replace(undefined);
    file.lastStep = step;
    file.wasCarried = true;
    file.holdsMoved = false;
  }
}

/** Deletes a folder, and gives the number of its files. */
export async function deleteFolder(
  open: OpenFiles,
  folder: Named,
  step: Step & { readonly number: number },
  query: Query,
): Promise<number | StepFailure> {
  if (folder.isLink) return { reason: "link" };
  const entries = await openFolder(open, folder);
  if (isFailure(entries)) return entries;
  const found = entries.filter((entry) => !isFolder(entry)).length;
  if (!step.isCounted || (typeof step.count === "number" && step.count !== found))
    return { reason: "folder-count", found };
  const filled = entries.find((entry) => entry.file.holdsMoved && !isFolder(entry));
  if (filled) return { reason: "holds-moved", path: filled.file.name };
  const texts = entries.map(({ file }) => file).filter(({ opaque }) => !opaque);
  const doubt = together(
    texts.map((file, n) => selectWhole({ ...query, files: [file] }, new Doc(""), n === 0 ? step : {})),
  );
  if (isFailure(doubt)) return doubt;
  remove(open, entries, step.number);
  return found;
}

/** Moves or copies a folder to the name that the step's `path` gives, and gives the number of its files. */
export async function placeFolder(
  open: OpenFiles,
  folder: Named,
  { scope, chosen, action, indent, source, number }: Step & { readonly number: number },
): Promise<number | StepFailure> {
  const move = source?.move ?? false;
  if ("glob" in scope || chosen || indent || action !== "replace")
    return badRequest("a folder as `source` takes only `path`, its new name");
  if (move && folder.isLink) return { reason: "link", path: source?.path };
  const target = await open.open(scope.path, { mayBeFolder: true });
  if (isFailure(target)) return target;
  if (target.path === folder.path || isInside(folder.path, target.path)) return { reason: "into-itself" };
  const entries = checkPlace(open, target, { isTaken: false }) ?? (await openFolder(open, folder));
  if (isFailure(entries)) return entries;

  const places = [];
  for (const entry of entries) {
    const path = join(target.path, relative(folder.path, entry.path));
    const place = await open.load(path, await open.disk.stat(path));
    if (isFailure(place)) return { ...place, path: displayPath(open.cwd, path) };
    const merges = isFolder(entry) && place.opaque?.kind === "folder";
    const isTaken = place.exists || (!isFolder(entry) && open.holdsNewFiles(path));
    if (isTaken && !merges) return { reason: "occupied", path: place.name };
    if (!merges) places.push({ entry, place });
  }
  const visible = new Set(await open.list(folder.path));
  for (const { entry, place } of places) {
    const doc = isFolder(entry) ? new Opaque("folder") : (entry.file.result() as Doc);
    inherit(place, { file: entry.file, doc, move });
    place.replace(doc);
    place.isIgnored = entry.file.isIgnored || (entry.file.original !== undefined && !visible.has(entry.path));
    place.lastStep = number;
    place.wasCarried = true;
    place.holdsMoved = move;
    if (doc.kind === "link") open.changedLinks.add(place.path);
  }
  if (move) remove(open, entries, number);
  return entries.filter((entry) => !isFolder(entry)).length;
}
