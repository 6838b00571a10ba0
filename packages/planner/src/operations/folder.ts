// A step that moves, copies or deletes a folder, with all that is in it.
import { join, relative, sep } from "node:path";
import { displayPath, isInside } from "@multiedit/files";
import type { OperationOf, Target } from "@multiedit/requests";
import { Doc, Opaque } from "@multiedit/text";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure, together } from "../failures/failure.ts";
import { selectWhole } from "../selectors/whole.ts";
import { entriesOf } from "../workspace/folder-entries.ts";
import type { Named, OpenFiles } from "../workspace/open-files.ts";
import { type Outcome, reportOf, type StepReport } from "./report.ts";
import { queryOf } from "./scope.ts";
import { inheritance } from "./source.ts";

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
    file.carry();
  }
}

/** The report of a step that has moved, copied or deleted a folder with these entries. */
function folderReport(
  target: Target,
  context: StepContext,
  how: "moved" | "copied" | "deleted",
  entries: readonly Named[],
): StepReport {
  const files = entries.filter((entry) => !isFolder(entry)).length;
  return {
    ...reportOf(target, { context, skipped: [] }, []),
    matches: 1,
    files,
    taken: { how, name: entries[0].file.name, files },
  };
}

/** Deletes a folder, if the step's `count` shows that its files are meant. */
export async function deleteFolder(folder: Named, target: Target, context: StepContext): Outcome {
  const { open } = context;
  const { count } = target;
  if (folder.isLink) return { reason: "link" };
  const entries = await openFolder(open, folder);
  if (isFailure(entries)) return entries;
  const found = entries.filter((entry) => !isFolder(entry)).length;
  if (count === undefined || (typeof count === "number" && count !== found)) return { reason: "folder-count", found };
  const filled = entries.find((entry) => entry.file.holdsMoved && !isFolder(entry));
  if (filled) return { reason: "holds-moved", path: filled.file.name };
  const texts = entries.map(({ file }) => file).filter(({ opaque }) => !opaque);
  const query = { ...queryOf(target, { files: [], skipped: [] }, context), action: "delete" as const };
  const unseen = together(
    texts.map((file, n) => selectWhole({ ...query, files: [file] }, new Doc(""), n === 0 ? target : {})),
  );
  if (isFailure(unseen)) return unseen;
  const report = folderReport(target, context, "deleted", entries);
  remove(open, entries, context.step);
  return report;
}

/** Moves or copies a folder to the name that the step's `path` gives. */
export async function placeFolder(
  folder: Named,
  operation: OperationOf<"move" | "copy">,
  context: StepContext,
): Outcome {
  const { kind, action, indent, source } = operation;
  const { scope, selector } = operation.target;
  const { open, step } = context;
  const move = kind === "move";
  if ("glob" in scope || selector || indent || action !== "replace")
    return badRequest("a folder as `source` takes only `path`, its new name");
  if (move && folder.isLink) return { reason: "link", path: source.path };
  const target = await open.open(scope.path, { mayBeFolder: true, mayCreate: true });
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
    place.carry(inheritance(place, { file: entry.file, move }));
    place.replace(doc);
    if (move) place.content.places = entry.file.content.places;
    place.isIgnored = entry.file.isIgnored || (entry.file.original !== undefined && !visible.has(entry.path));
    place.lastStep = step;
    place.holdsMoved = move;
    if (doc.kind === "link") open.changedLinks.add(place.path);
  }
  const report = folderReport(operation.target, context, move ? "moved" : "copied", entries);
  if (move) remove(open, entries, step);
  return report;
}
