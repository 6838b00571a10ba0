// Copies a draft's changes into another folder.
import { chmod, mkdir, rm, rmdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { errorCode, isInside, isMissing, nodeFiles } from "@multiedit/files";
import type { Held } from "./overlay.ts";

/** Writes and deletes, under `folder`, the paths that `changes` have under `cwd`. Checks them all first. */
export async function materialize(changes: readonly Held[], cwd: string, folder: string): Promise<void> {
  const root = await nodeFiles.realPath(folder);
  const targets: [string, Held][] = [];
  for (const change of changes) {
    if (!isInside(cwd, change.path))
      throw new Error(`Nothing was written: ${change.path} is outside the draft's folder ${cwd}.`);
    const target = join(root, relative(cwd, change.path));
    const parent = await nodeFiles.realPath(dirname(target));
    if (parent !== root && !isInside(root, parent))
      throw new Error(`Nothing was written: ${target} leads out of ${folder} through a link.`);
    targets.push([target, change]);
  }
  // All are removed first: a copy made of links shares its files with the workspace, and a name may be reused.
  for (const [target, { before }] of targets.toSorted(([a], [b]) => b.length - a.length)) {
    const removal = before?.kind === "folder" ? rmdir(target) : rm(target, { force: true });
    await removal.catch((error) => {
      if (!isMissing(error) && errorCode(error) !== "ENOTEMPTY") throw error;
    });
  }
  for (const [target, { after, mode }] of targets) {
    if (!after) continue;
    await mkdir(after.kind === "folder" ? target : dirname(target), { recursive: true });
    if (after.kind === "link") await symlink(Buffer.from(after.bytes), target);
    else if (after.kind !== "folder") await writeFile(target, after.bytes);
    if (mode !== undefined && after.kind !== "link") await chmod(target, after.kind === "folder" ? mode | 0o700 : mode);
  }
}
