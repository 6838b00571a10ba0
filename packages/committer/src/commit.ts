// Invariants:
// 1. The journal entry, with every original, is durable before anything in the workspace is touched. So whatever a
//    kill leaves behind, temporary files and new folders too, is named in it.
// 2. No target changes until every file is staged and flushed.
// 3. A target is compared with `before` in the same tick as its rename.
// 4. A file written in place is journalled as in progress for as long as it may be torn.
// 5. Retiring the entry is the one commit point. Up to it, any failure, abort or kill means rollback.
// 6. A rollback never overwrites what someone else wrote.
import { randomBytes } from "node:crypto";
import { dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { cannotReplace, type Disk } from "./disk.ts";
import { rollBack } from "./roll-back.ts";
import { Conflict, holds, stopped, Withheld } from "./stop.ts";
import type { Store } from "./store.ts";
import type { CommitOptions, CommitResult, FileChange, JournalEntry, JournalFile } from "./types.ts";

/** Files flushed together. The file system folds their flushes into few, and the descriptors stay far below limits. */
const BATCH = 100;

interface Target {
  readonly change: FileChange;
  readonly file: JournalFile;
  inPlace: boolean;
}

/** One run of a commit on the local disk. The caller holds the store's lock. */
export class DiskCommit {
  private readonly id = randomBytes(8).toString("hex");
  private readonly disk: Disk;
  private readonly store: Store | undefined;
  private readonly options: CommitOptions;
  private readonly reached: JournalFile[] = [];
  private inProgress: string[] = [];
  /** The file being worked on, to name in a failure. */
  private current?: string;

  constructor(disk: Disk, store: Store | undefined, options: CommitOptions) {
    this.disk = disk;
    this.store = store;
    this.options = options;
  }

  async run(workspace: string, changes: readonly FileChange[]): Promise<CommitResult> {
    const { disk, store, id, options } = this;
    const originals = new Map(changes.flatMap(({ before }) => (before ? [[before.digest, before]] : [])));
    let entry: JournalEntry | undefined;
    try {
      // Deletions come last: they are the hardest to take back exactly.
      const ordered = changes.toSorted((a, b) => Number(!a.after) - Number(!b.after));
      const targets = ordered.map((change, index) => this.inspect(change, index));
      const planned = {
        id,
        workspace,
        files: targets.map(({ file }) => file),
        folders: this.missingFolders(ordered),
        inProgress: [],
      };
      this.current = undefined;
      await store?.begin(planned, originals.values());
      entry = planned;

      await this.inBatches(targets, (target) => this.stage(target), 0);
      if ((await options.clearance) === false) throw new Withheld();
      // So that a conflict which is already there costs no rollback.
      if (targets.length > 1) for (const { change } of targets) this.expectUnchanged(change);
      for (const [index, target] of targets.entries()) {
        if (index % BATCH === BATCH - 1) await this.breathe(targets.length + index, targets.length);
        await this.replace(target);
      }
      for (const { change } of targets) this.readBack(change);

      this.current = undefined;
      if (options.undoes) disk.removeEmpty(store?.entry(options.undoes)?.folders ?? []);
      const folders = new Set([...changes.map(({ path }) => path), ...entry.folders].map(dirname));
      await this.inBatches([...folders], (folder) => disk.flushFolder(folder));
      options.signal?.throwIfAborted();
      await store?.retire(id, options.undoes);
      return { status: "committed", id: store && id };
    } catch (error) {
      const { reached, inProgress } = this;
      const { leftAlone = [], unrestored = [] } = entry
        ? await rollBack({
            disk,
            store,
            entry: { ...entry, inProgress },
            original: (digest) => originals.get(digest),
            reached,
          })
        : {};
      return stopped(error, this.current, options.signal, { leftAlone, unrestored });
    }
  }

  private inspect(change: FileChange, index: number): Target {
    const { path, before, after } = change;
    this.current = path;
    const stats = this.disk.stat(path);
    if (!stats !== !before || (stats && !stats.isFile())) throw new Conflict();
    if (stats && (stats.mode & 0o222) === 0) throw new Error("the file is read-only");
    const file: JournalFile = {
      path,
      temporary: join(dirname(path), `.multiedit-${this.id}-${index}.tmp`),
      before: before?.digest,
      after: after?.digest,
      mode: stats ? stats.mode & 0o7777 : change.mode,
      owner: stats && process.getuid ? [stats.uid, stats.gid] : undefined,
    };
    return { change, file, inPlace: stats !== undefined && stats.nlink > 1 };
  }

  private missingFolders(changes: readonly FileChange[]): string[] {
    const missing = new Set<string>();
    const visit = (folder: string) => {
      if (missing.has(folder) || this.disk.stat(folder)) return;
      visit(dirname(folder));
      missing.add(folder);
    };
    for (const { path, before } of changes) if (!before) visit(dirname(path));
    return [...missing];
  }

  private async stage(target: Target): Promise<void> {
    const { change, file } = target;
    if (!change.after || target.inPlace) return;
    try {
      if (!change.before) this.disk.calls.mkdir(dirname(file.path));
      await this.disk.stage(file, change.after.bytes);
    } catch (error) {
      this.current = file.path;
      this.fallBackToInPlace(target, error);
    }
  }

  private fallBackToInPlace(target: Target, error: unknown): void {
    if (!target.change.before || !cannotReplace(error)) throw error;
    this.disk.remove(target.file.temporary);
    target.inPlace = true;
  }

  private async replace(target: Target): Promise<void> {
    const { change, file } = target;
    this.options.signal?.throwIfAborted();
    if (!change.after || !target.inPlace) {
      const release = this.disk.pin(file.path);
      try {
        this.expectUnchanged(change);
        this.reached.push(file);
        return change.after ? this.disk.calls.rename(file.temporary, file.path) : this.disk.calls.unlink(file.path);
      } catch (error) {
        if (!change.after || this.reached.at(-1) !== file) throw error;
        this.reached.pop();
        this.fallBackToInPlace(target, error);
      } finally {
        release();
      }
    }
    await this.store?.setInProgress(this.id, [file.path]);
    this.expectUnchanged(change);
    this.reached.push(file);
    this.inProgress = [file.path];
    await this.disk.overwrite(file.path, change.after.bytes);
    await this.store?.setInProgress(this.id, []);
    this.inProgress = [];
  }

  private expectUnchanged({ path, before }: FileChange): void {
    this.current = path;
    if (!holds(this.disk.read(path), before)) throw new Conflict();
  }

  private readBack({ path, after }: FileChange): void {
    this.current = path;
    if (!holds(this.disk.read(path), after)) throw new Error("what was read back is not what was written");
  }

  /** Waits for a whole batch even when one of it fails, so that no write outlives the rollback. */
  private async inBatches<T>(items: readonly T[], work: (item: T) => Promise<void>, progress?: number): Promise<void> {
    for (let start = 0; start < items.length; start += BATCH) {
      this.options.signal?.throwIfAborted();
      if (start > 0 && progress !== undefined) await this.breathe(progress + start, items.length);
      const outcomes = await Promise.allSettled(items.slice(start, start + BATCH).map(work));
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    }
  }

  /** Lets the host draw, and notice an abort. Each file takes two `steps`: staging and replacing. */
  private async breathe(steps: number, files: number): Promise<void> {
    this.options.onProgress?.(steps >> 1, files);
    await nextTurn();
  }
}
