// Opens all that a folder holds after the steps so far: ignored files, links and empty folders too.
import { basename, join } from "node:path";
import { displayPath, type FileInfo, isInside } from "@multiedit/files";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import { LIMITS } from "../limits.ts";
import type { Named, OpenFiles } from "./open-files.ts";

/** What is on disk under a folder. It reads no file, so a folder past a limit is refused at once. */
async function survey({ disk, cwd }: OpenFiles, folder: string): Promise<[string, FileInfo][] | StepFailure> {
  const found: [string, FileInfo][] = [];
  const waiting = (await disk.stat(folder))?.kind === "folder" ? [folder] : [];
  for (const parent of waiting) {
    if (!disk.names) return { reason: "not-a-file" };
    for (const path of (await disk.names(parent)).sort().map((name) => join(parent, name))) {
      if (basename(path) === ".git") return { reason: "protected-folder", path: displayPath(cwd, path) };
      const info = await disk.stat(path);
      // A name that is not UTF-8 comes back altered, and leads nowhere.
      if (!info || info.kind === "special") return { reason: "not-a-file", path: displayPath(cwd, path) };
      found.push([path, info]);
      if (found.length > LIMITS.files) return { reason: "limit", limit: "files" };
      if (info.kind === "folder") waiting.push(path);
    }
  }
  return found;
}

/** The folder itself, and then each entry after its parent. */
export async function entriesOf(open: OpenFiles, folder: Named): Promise<Named[] | StepFailure> {
  const onDisk = await survey(open, folder.path);
  if (isFailure(onDisk)) return onDisk;
  if (!open.hasRoomFor(onDisk)) return { reason: "limit", limit: "callBytes" };
  const entries = new Map<string, Named>([[folder.path, folder]]);
  for (const [path, info] of onDisk) {
    const file = await open.load(path, info);
    if (isFailure(file)) return { ...file, path: displayPath(open.cwd, path) };
    if (file.exists) entries.set(path, { file, path, isLink: false });
  }
  if (open.holdsNewFiles(folder.path)) {
    for (const file of open.opened)
      if (file.exists && !file.original && isInside(folder.path, file.path))
        entries.set(file.path, { file, path: file.path, isLink: false });
  }
  return [...entries.values()];
}
