// Works out the changes that revert a commit.
import { digestOf, Opaque } from "@multiedit/text";
import type { Disk } from "./disk.ts";
import type { Journal } from "./store/journal.ts";
import type { Content, FileChange, JournalEntry } from "./types.ts";

/** The changes that revert a commit; or the files that changed since; or that its history is gone. */
export type UndoPlan =
  | { readonly status: "ready"; readonly changes: readonly FileChange[] }
  | {
      readonly status: "stale";
      readonly paths: readonly string[];
      /** What would revert it regardless, and lose the later work in `paths`. */
      readonly changes: readonly FileChange[];
      /** What the commit left at each of `paths` that is still a file, where the store has it. */
      readonly written: ReadonlyMap<string, Content>;
    }
  | { readonly status: "expired" };

/** The changes that revert a finished commit, unless one of its files has changed since. */
export function planUndo(disk: Disk, store: Journal, entry: JournalEntry): UndoPlan {
  const committedPaths = new Set([...entry.folders, ...entry.files.map(({ path }) => path)]);
  const changes: FileChange[] = [];
  const stale: string[] = [];
  const written = new Map<string, Content>();
  for (const { path, before, after, mode, attributes, displaced, wasLink } of entry.files) {
    const stats = disk.stat(path);
    const bytes = disk.hasContent(path, stats) ? disk.read(path) : undefined;
    const present = bytes && (stats?.isSymbolicLink() ? new Opaque("link", bytes) : { bytes, digest: digestOf(bytes) });
    const original = before === undefined ? undefined : store.content(before);
    if (before !== undefined && !original) return { status: "expired" };
    // The commit may have turned a file into a folder. That goes again if it holds nothing else.
    const inside = stats?.isDirectory() && entry.folders.includes(path) ? disk.walk(path) : undefined;
    const isOwnFolder = inside?.every((inner) => committedPaths.has(inner.path));
    const isInTheWay = stats && !present && !isOwnFolder;
    if (isOwnFolder) {
      for (const inner of inside ?? [])
        if (inner.isFolder && !entry.files.some((file) => file.path === inner.path))
          changes.push({ path: inner.path, before: new Opaque("folder") });
    }
    if (present?.digest !== after || isInTheWay) stale.push(path);
    const asWritten =
      stats?.isFile() && after && !displaced && present?.digest !== after ? store.content(after) : undefined;
    if (asWritten) written.set(path, asWritten);
    const returns = original !== undefined && (displaced || after === undefined);
    changes.push({
      path,
      before: isOwnFolder ? new Opaque("folder") : present,
      after: original && wasLink ? new Opaque("link", original.bytes) : original,
      mode,
      ...(returns && { traits: { mode, attributes: attributes ?? {} } }),
    });
  }
  for (const { path, mode } of entry.removed ?? []) {
    const stats = disk.stat(path);
    if (stats && !stats.isDirectory() && !committedPaths.has(path)) stale.push(path);
    else if (!stats?.isDirectory()) changes.push({ path, after: new Opaque("folder"), mode });
  }
  for (const { path, before, after } of entry.modes ?? []) {
    const stats = disk.stat(path);
    const folder = new Opaque("folder");
    if (stats?.isDirectory() && (stats.mode & 0o7777) === after)
      changes.push({ path, before: folder, after: folder, traits: { mode: before } });
  }
  // Undoing a commit of nothing but new folders has to be a change too.
  if (changes.length === 0) changes.push(...entry.folders.map((path) => ({ path, before: new Opaque("folder") })));
  return stale.length > 0 ? { status: "stale", paths: stale, changes, written } : { status: "ready", changes };
}
