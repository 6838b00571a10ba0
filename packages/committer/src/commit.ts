// Invariants:
// 1. The journal entry, with every original, is stored before anything in the workspace is touched. So whatever a
//    kill leaves behind, temporary files and new folders too, is named in it.
// 2. No target changes until every file is staged and flushed, and the entry is durable with a proof for each.
// 3. A target is compared with `before` in the same tick as its rename.
// 4. A file written in place is journalled as being written for as long as it may be torn.
// 5. Retiring the entry is the one commit point. Up to it, any failure, abort or kill means rollback.
// 6. A rollback touches only the files that this commit provably wrote.
import { randomBytes } from "node:crypto";
import type { Stats } from "node:fs";
import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { cannotReplace, type Disk, involvesLink } from "./disk.ts";
import { type Parted, partFolders } from "./folders.ts";
import { DELETING, identityOf, writingTo } from "./proof.ts";
import { rollBack, tidy } from "./roll-back.ts";
import { Conflict, holds, ifPossible, stopped, Withheld } from "./stop.ts";
import type { Journal } from "./store/journal.ts";
import { inOrderOfPlacing, Survey, type Target } from "./targets.ts";
import type { CommitOptions, CommitResult, Content, FileChange, JournalEntry, JournalFile } from "./types.ts";

/** Files flushed together. The file system folds their flushes into few, and the descriptors stay far below limits. */
const BATCH = 100;

/** One run of a commit on the local disk. The caller holds the locks for its workspace and files. */
export class DiskCommit {
  private readonly id = randomBytes(8).toString("hex");
  private readonly disk: Disk;
  private readonly options: CommitOptions;
  /** Dropped if it cannot take the entry. The commit then goes on without a journal. */
  private store: Journal | undefined;
  private readonly proofs = new Map<string, string>();
  /** The files that the commit has begun to replace. */
  private readonly reached = new Set<JournalFile>();
  /** The file being worked on, to name in a failure. */
  private current?: string;

  constructor(disk: Disk, store: Journal | undefined, options: CommitOptions) {
    this.disk = disk;
    this.store = store;
    this.options = options;
  }

  async run(workspace: string, all: readonly FileChange[]): Promise<CommitResult> {
    const { disk, id, options } = this;
    const parted = partFolders(all);
    const { files: changes, made } = parted;
    let entry: JournalEntry | undefined;
    try {
      const survey = new Survey(disk, id, parted, { isUndo: options.undoes !== undefined });
      const targets = changes.map((change, index) => {
        this.current = change.path;
        return survey.target(change, index);
      });
      this.current = undefined;
      for (const { path } of made) survey.addFolder(path);
      const files = targets.map(({ file }) => file);
      const modes = parted.displaced.map(({ path, mode }) => ({
        path,
        before: this.statOf(path).mode & 0o7777,
        after: mode,
      }));
      entry = {
        id,
        workspace,
        files,
        folders: [...survey.missingFolders],
        ...this.toEmpty(parted),
        modes,
        inProgress: [],
      };
      const originals = changes.flatMap(({ before }) => before ?? []);
      await this.store?.begin(entry, originals).catch(() => this.dropJournal());

      await this.inBatches(targets, (target) => this.stage(target), { reportsProgress: true });
      await this.store?.prove(id, this.proofs).catch(() => this.dropJournal());
      if ((await options.clearance) === false) throw new Withheld();
      for (const { path, after } of modes) disk.calls.chmodFolder(path, after);
      await this.placeAll(targets, made);

      const folders = new Set(
        [...files.flatMap(({ path, temporary }) => [path, temporary]), ...entry.folders].map(dirname),
      );
      await this.inBatches([...folders], (folder) => disk.flushFolder(folder));
      options.signal?.throwIfAborted();
      await this.store?.retire(id, options.undoes);
    } catch (error) {
      return stopped(error, this.current, options.signal, await this.takeBack(entry, changes));
    }
    const deleted = entry.files.filter(({ after }) => !after);
    const { emptied } = entry;
    // A scanner or an indexer may hold a file for a moment after its rename, so a failure gets a second try.
    let strays = tidy(disk, deleted, emptied);
    if (strays.length > 0) strays = tidy(disk, deleted, emptied);
    if (strays.length === 0) await ifPossible(() => this.store?.unmark(id));
    return { status: "committed", id: this.store && id, ...(strays.length > 0 && { strays }) };
  }

  /** The folders that go once the commit has happened: those that it names, and those that the undone commit made. */
  private toEmpty(parted: Parted): Pick<JournalEntry, "emptied" | "removed"> {
    const { undoes } = this.options;
    const undone = (undoes && this.store?.entry(undoes)?.folders) || [];
    const removed = parted.removed.map((path) => ({ path, mode: (this.disk.stat(path)?.mode ?? 0o755) & 0o7777 }));
    return { emptied: [...new Set([...undone, ...parted.removed])].sort((a, b) => a.length - b.length), removed };
  }

  /** Goes on without the journal. Only before the first rename: the entry left behind then has no proof to act on. */
  private dropJournal(): void {
    this.store = undefined;
  }

  private async takeBack(entry: JournalEntry | undefined, changes: readonly FileChange[]) {
    if (!entry) return { leftAlone: [], unrestored: [] };
    const { disk, store, proofs, reached } = this;
    const all = changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const contents = new Map(all.map((content) => [content.digest, content]));
    const contentOf = (digest: string) => contents.get(digest);
    const { leftAlone, unrestored, strays } = await rollBack({
      disk,
      store,
      entry: { ...entry, proofs },
      contentOf,
      reached,
    });
    return { leftAlone, unrestored, ...(strays && { strays }) };
  }

  private async stage(target: Target): Promise<void> {
    const { change, file, staging } = target;
    if (!change.after) this.proofs.set(file.path, DELETING);
    if (!change.after || target.inPlace) return;
    try {
      await this.disk.stage(staging, change.after.bytes);
      this.proofs.set(file.path, identityOf(this.statOf(file.temporary)));
    } catch (error) {
      const { current } = this;
      this.current = file.path;
      this.fallBackToInPlace(target, error);
      this.current = current;
    }
  }

  private fallBackToInPlace(target: Target, error: unknown): void {
    const { before, after, traits } = target.change;
    if (!before || !after || !cannotReplace(error) || involvesLink(target.file) || (traits && target.hasOtherLinks))
      throw error;
    this.disk.remove(target.file.temporary);
    target.inPlace = true;
  }

  private async placeAll(targets: readonly Target[], folders: readonly FileChange[]): Promise<void> {
    // All are compared before the first rename, so that a conflict which is already there costs no rollback.
    if (targets.length > 1) for (const { change } of targets) this.expectUnchanged(change);
    const unmade = [...folders];
    const makeFolders = () => {
      for (const { path, mode } of unmade.splice(0)) this.disk.makeFolder(path, mode);
    };
    for (const [index, target] of inOrderOfPlacing(targets).entries()) {
      if (!target.makesRoom) makeFolders();
      if (index % BATCH === BATCH - 1) await this.breathe(targets.length + index, targets.length);
      this.options.signal?.throwIfAborted();
      this.current = target.file.path;
      if (!target.inPlace) this.rename(target);
      if (target.inPlace) await this.overwrite(target);
    }
    makeFolders();
    for (const { change } of targets) {
      this.current = change.path;
      if (!holds(this.disk.read(change.path), change.after))
        throw new Error("what was read back is not what was written");
    }
    this.current = undefined;
  }

  /** Renames the staged file into place, or a deleted one out of it. A failure may turn it into a write in place. */
  private rename(target: Target): void {
    const { disk } = this;
    const { change, file } = target;
    if (!change.before) this.clearPlace(file.path);
    const release = change.before && change.after ? disk.pin(file.path) : undefined;
    try {
      this.expectUnchanged(change);
      this.reached.add(file);
      if (change.after) disk.calls.rename(file.temporary, file.path);
      else disk.calls.rename(file.path, file.temporary);
    } catch (error) {
      if (!this.reached.has(file)) throw error;
      this.fallBackToInPlace(target, error);
      this.reached.delete(file);
    } finally {
      release?.();
    }
    // On FAT and some network disks, a rename changes a file's inode number.
    if (change.after && !target.inPlace) this.proofs.set(file.path, identityOf(this.statOf(file.path)));
  }

  /** Makes the folders above a new file, and removes the emptied one whose name it takes. */
  private clearPlace(path: string): void {
    const { disk } = this;
    if (disk.stat(path)?.isDirectory()) disk.removeEmpty([path, ...disk.walk(path).map((entry) => entry.path)]);
    else disk.calls.mkdir(dirname(path));
  }

  private async overwrite({ change, file }: Target): Promise<void> {
    const after = change.after as Content;
    const prove = (proof: string, contents: Content[]) => {
      this.proofs.set(file.path, proof);
      return this.store?.prove(this.id, new Map([[file.path, proof]]), contents);
    };
    await prove(writingTo(this.statOf(file.path)), [after]);
    this.expectUnchanged(change);
    this.reached.add(file);
    await this.disk.overwrite(file.path, after.bytes);
    await prove(identityOf(this.statOf(file.path)), []);
  }

  private statOf(path: string): Stats {
    const stats = this.disk.stat(path);
    if (!stats) throw new Conflict();
    return stats;
  }

  private expectUnchanged({ path, before }: FileChange): void {
    this.current = path;
    if (!holds(this.disk.read(path), before)) throw new Conflict();
  }

  /** Waits for a whole batch even when one of it fails, so that no write outlives the rollback. */
  private async inBatches<T>(items: readonly T[], work: (item: T) => Promise<void>, { reportsProgress = false } = {}) {
    for (let start = 0; start < items.length; start += BATCH) {
      this.options.signal?.throwIfAborted();
      if (start > 0 && reportsProgress) await this.breathe(start, items.length);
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
