import { chmod, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { isInside, isMissing, nodeFiles } from "@multiedit/files";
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
  for (const [target] of targets)
    await rm(target, { force: true }).catch((error) => isMissing(error) || Promise.reject(error));
  for (const [target, { after, mode }] of targets) {
    if (!after) continue;
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, after.bytes);
    if (mode !== undefined) await chmod(target, mode);
  }
}
