// Files on the local disk.
import { createReadStream, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { isInGitFolder, workTreeOf } from "./git.ts";
import { gitHolding, gitLacking } from "./holding.ts";
import { ignoredAmong } from "./ignored.ts";
import { listVisible } from "./list-visible.ts";
import { type FileInfo, type Files, isMissing } from "./port.ts";
import { isLinkedToShielded, isShielded } from "./shield.ts";

function stat(path: string): FileInfo | undefined {
  try {
    const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats) return undefined;
    const isLinked = stats.isFile() && stats.nlink > 1n;
    const isFile = stats.isFile() && !isShielded(path) && !(isLinked && isLinkedToShielded(stats));
    let kind: FileInfo["kind"] = "special";
    if (isFile) kind = "file";
    else if (stats.isSymbolicLink()) kind = "link";
    else if (stats.isDirectory()) kind = "folder";
    return {
      kind,
      size: Number(stats.size),
      mode: Number(stats.mode) & 0o7777,
      identity: isLinked ? `${stats.dev}:${stats.ino}` : undefined,
    };
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (!isMissing(error) || dirname(path) === path) throw error;
    const folder = realPath(dirname(path));
    const named = join(folder, basename(path));
    // A dangling link is written through, like any other.
    return stat(named)?.kind === "link" ? realPath(resolve(folder, readlinkSync(named))) : named;
  }
}

/** The local disk. Its calls are synchronous inside: for source files, a trip to the thread pool costs more than the call. */
export const nodeFiles: Files = {
  realPath: async (path) => realPath(path),
  stat: async (path) => stat(path),
  async read(path) {
    if (isShielded(path)) throw Object.assign(new Error(`${path} belongs to the store`), { code: "EACCES" });
    return readFileSync(path);
  },
  list: async (folder, workspace) => (await listVisible(folder, workspace)).filter((path) => !isShielded(path)),
  head: (path, length) => buffer(createReadStream(path, { end: length - 1 })),
  workTree: workTreeOf,
  names: async (folder) => readdirSync(folder),
  readLink: async (path) => readlinkSync(path, "buffer"),
  holding: gitHolding,
  lacking: gitLacking,
  ignored: ignoredAmong,
  isProtected: (path) => isShielded(path) || isInGitFolder(path),
};
