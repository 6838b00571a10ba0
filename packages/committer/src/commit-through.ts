// Commits to a file system that is not the local disk.
import { foldedPath, foldersAbove, type WritableFiles } from "@multiedit/files";
import { involvesLink } from "./disk.ts";
import { partFolders } from "./folders.ts";
import { Conflict, holds, stopped } from "./stop.ts";
import type { Commit, Content, FileChange } from "./types.ts";

/**
 * What is hardest to take back goes last: a file system may have no way to remove a file, or to restore a mode.
 * But a file goes first if a new one needs its name, for a folder or in another letter case.
 */
function inOrder(changes: readonly FileChange[]): FileChange[] {
  const created = changes.filter(({ before }) => !before).map(({ path }) => foldedPath(path));
  const needed = new Set(created.flatMap((path) => [path, ...foldersAbove(path)]));
  function rank({ path, before, after }: FileChange): number {
    if (after) return before ? 1 : 2;
    return needed.has(foldedPath(path)) ? 0 : 3;
  }
  return changes.toSorted((a, b) => rank(a) - rank(b));
}

/** A commit over any file system: it checks, writes, reads back and rolls back, but cannot survive a kill. */
export function commitThrough(files: WritableFiles): Commit {
  const read = async (path: string) => ((await files.stat(path)) ? files.read(path) : undefined);
  const put = (path: string, content: Content | undefined, mode?: number) =>
    content ? files.write(path, content.bytes, mode) : files.remove(path);

  return async (all, { signal, onProgress } = {}) => {
    // Here a folder is there for as long as it holds a file.
    const changes = partFolders(all).files;
    const link = changes.find(involvesLink);
    if (link) return stopped("links cannot be changed here", link.path, undefined, { leftAlone: [], unrestored: [] });
    // Refused before the first write, since a file that the same commit creates could not be taken back.
    const deleted = files.cannotRemove && changes.find(({ after }) => !after);
    if (deleted) return stopped(files.cannotRemove, deleted.path, undefined, { leftAlone: [], unrestored: [] });
    const reached: { change: FileChange; mode?: number }[] = [];
    let current: string | undefined;
    /** The file whose write did not finish, or came back wrong. It may hold anything. */
    let torn: string | undefined;
    try {
      for (const change of inOrder(changes)) {
        signal?.throwIfAborted();
        current = change.path;
        const info = await files.stat(current);
        if (!holds(info && (await files.read(current)), change.before)) throw new Conflict();
        reached.push({ change, mode: info?.mode });
        torn = current;
        await put(current, change.after, change.traits?.mode ?? change.mode);
        if (!holds(await read(current), change.after)) throw new Error("what was read back is not what was written");
        torn = undefined;
        onProgress?.(reached.length, changes.length);
      }
      return { status: "committed" };
    } catch (error) {
      const left = { leftAlone: [] as string[], unrestored: [] as string[] };
      for (const { change, mode } of reached.reverse()) {
        try {
          const found = await read(change.path);
          if (holds(found, change.before)) continue;
          if (change.path === torn || holds(found, change.after)) await put(change.path, change.before, mode);
          else left.leftAlone.push(change.path);
        } catch {
          left.unrestored.push(change.path);
        }
      }
      return stopped(error, current, signal, left);
    }
  };
}
