// Removes the folders that a patch has emptied, as git and `patch` do.
import { join } from "node:path";
import { foldersAbove, isInside } from "@multiedit/files";
import { isFailure } from "../failures/failure.ts";
import type { OpenFiles } from "../workspace/open-files.ts";

/** Removes each folder above `spelled` that now holds nothing, up to the working folder. */
export async function pruneAbove(open: OpenFiles, spelled: string, step: number): Promise<void> {
  const named = await open.open(spelled);
  if (!isFailure(named)) {
    for (const path of foldersAbove(named.path)) {
      const info = isInside(open.cwd, path) ? await open.disk.stat(path) : undefined;
      const names = info?.kind === "folder" ? await open.disk.names?.(path) : undefined;
      if (!names?.every((name) => open.isGone(join(path, name))) || open.holdsNewFiles(path)) return;
      const folder = await open.load(path, info);
      if (isFailure(folder)) return;
      folder.replace(undefined);
      folder.lastStep = step;
    }
  }
}
