import type { WritableFiles } from "@multiedit/files";
import { Conflict, holds, stopped } from "./stop.ts";
import type { Commit, Content, FileChange } from "./types.ts";

/** What is hardest to take back goes last: a file system may have no way to remove a file, or to restore a mode. */
const difficulty = ({ before, after }: FileChange) => (after ? (before ? 0 : 1) : 2);

/** A commit over any file system: it checks, writes, reads back and rolls back, but cannot survive a kill. */
export function commitThrough(files: WritableFiles): Commit {
  const read = async (path: string) => ((await files.stat(path)) ? files.read(path) : undefined);
  const put = (path: string, content: Content | undefined, mode?: number) =>
    content ? files.write(path, content.bytes, mode) : files.remove(path);

  return async (changes, { signal, onProgress } = {}) => {
    const reached: { change: FileChange; mode?: number }[] = [];
    let current: string | undefined;
    /** The file whose write did not finish, or came back wrong. It may hold anything. */
    let torn: string | undefined;
    try {
      for (const change of changes.toSorted((a, b) => difficulty(a) - difficulty(b))) {
        signal?.throwIfAborted();
        current = change.path;
        const info = await files.stat(current);
        if (!holds(info && (await files.read(current)), change.before)) throw new Conflict();
        reached.push({ change, mode: info?.mode });
        torn = current;
        await put(current, change.after, change.mode);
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
