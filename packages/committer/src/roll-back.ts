import { dirname } from "node:path";
import { digestOf } from "@multiedit/text";
import type { Disk } from "./disk.ts";
import { ifPossible } from "./stop.ts";
import type { Store } from "./store.ts";
import type { Content, JournalEntry, JournalFile, Leftovers } from "./types.ts";

export interface RolledBack extends Leftovers {
  readonly restored: readonly string[];
  /** Where the contents found in half-written files were saved. */
  readonly copies: readonly string[];
}

interface Rollback {
  readonly disk: Disk;
  readonly store?: Store;
  readonly entry: JournalEntry;
  readonly original: (digest: string) => Content | undefined;
  /** Known to a live commit: the files that it got as far as writing. Recovery has to look at them all. */
  readonly reached?: readonly JournalFile[];
}

/**
 * Puts back each file that holds what the commit wrote, or was being written in place. One failure does not stop
 * the rest, and keeps the journal entry. It can be killed and run again.
 */
export async function rollBack({ disk, store, entry, original, reached }: Rollback): Promise<RolledBack> {
  const result = {
    restored: [] as string[],
    leftAlone: [] as string[],
    unrestored: [] as string[],
    copies: [] as string[],
  };
  const inProgress = new Set(entry.inProgress);
  const attempt = async (path: string, work: () => unknown) => {
    try {
      await work();
    } catch {
      result.unrestored.push(path);
    }
  };

  const putBack = async (file: JournalFile, bytes: Uint8Array) => {
    const stats = disk.stat(file.path);
    if (!stats) disk.calls.mkdir(dirname(file.path));
    if (!stats || stats.nlink === 1) {
      try {
        await disk.stage(file, bytes);
        return disk.calls.rename(file.temporary, file.path);
      } catch (error) {
        // Whatever stopped the rename, a full disk too, the file's own blocks may still do.
        disk.remove(file.temporary);
        if (!stats) throw error;
      }
    }
    if (!inProgress.has(file.path)) await store?.setInProgress(entry.id, [...inProgress.add(file.path)]);
    return disk.overwrite(file.path, bytes);
  };

  const restore = async (file: JournalFile) => {
    const { path, before, after } = file;
    const stats = disk.stat(path);
    if (stats && !stats.isFile()) return result.leftAlone.push(path);
    const bytes = stats && disk.read(path);
    const digest = bytes && digestOf(bytes);
    if (digest === before) return undefined;
    if (digest !== after) {
      if (!bytes || !digest || !inProgress.has(path)) return result.leftAlone.push(path);
      if (store && !reached) result.copies.push(store.keepCopy(path, { bytes, digest }));
    }
    const content = before === undefined ? undefined : original(before);
    if (content) await putBack(file, content.bytes);
    else if (before === undefined) disk.remove(path);
    else return result.unrestored.push(path);
    return result.restored.push(path);
  };

  // Temporary files go first: on a full disk, their space is needed.
  for (const { temporary } of entry.files) await attempt(temporary, () => disk.remove(temporary));
  for (const file of reached ?? entry.files) await attempt(file.path, () => restore(file));
  await attempt(entry.folders[0], () => disk.removeEmpty(entry.folders));
  for (const folder of new Set(result.restored.map(dirname))) await attempt(folder, () => disk.flushFolder(folder));
  // An entry that cannot be dropped now does no harm: recovery finds nothing left to restore, and drops it then.
  if (result.unrestored.length === 0) await ifPossible(() => store?.discard(entry.id));
  return result;
}
