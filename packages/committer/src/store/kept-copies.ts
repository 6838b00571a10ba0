// The copies that recovery keeps for people: `recovered/WORKSPACE/SHELF/` mirrors the workspace's own folders.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse, relative } from "node:path";
import { isInside } from "@multiedit/files";
import { digestOf } from "@multiedit/text";

/** Holds all the copies of one workspace. */
export const copyFolder = (stateFolder: string, workspace: string): string =>
  join(stateFolder, "recovered", `${basename(workspace).slice(0, 40)}-${digestOf(Buffer.from(workspace)).slice(0, 8)}`);

/** A file outside the workspace goes beside the shelf, so that the shelf can be copied back whole. */
export const copyPath = (shelf: string, workspace: string, path: string): string =>
  workspace && isInside(workspace, path)
    ? join(shelf, relative(workspace, path))
    : join(`${shelf}-elsewhere`, relative(parse(path).root, path));

/** Writes and flushes a private file, and gives its path. */
export function writeCopy(path: string, bytes: Uint8Array): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, bytes, { flush: true, mode: 0o600 });
  return path;
}
