// Takes an unfinished commit back: at once after a failure, or in a recovery after a kill.
import { dirname, join } from "node:path";
import { foldersAbove, isInside } from "@multiedit/files";
import { digestOf } from "@multiedit/text";
import { type Disk, involvesLink, ownerOf } from "./disk.ts";
import { type Found, type Prover, proverFor, writingTo } from "./proof.ts";
import { ifPossible } from "./stop.ts";
import type { Journal } from "./store/journal.ts";
import { copyFolder } from "./store/kept-copies.ts";
import type { Content, JournalEntry, JournalFile, Leftovers } from "./types.ts";

/** What a rollback did. */
export interface RolledBack extends Leftovers {
  readonly restored: readonly string[];
  /** Where recovery saved what it found in the files that it restored. */
  readonly copies: readonly string[];
  /** Where recovery saved the originals of the files that it did not restore. */
  readonly originals?: readonly string[];
  /** A folder that holds those `copies` which are of the workspace, laid out like it. */
  readonly replacedIn?: string;
  /** The same for `originals`. */
  readonly originalsIn?: string;
  readonly workspace?: string;
  /** Set when nothing was restored because someone has since finished the very same change. */
  readonly finished?: boolean;
}

interface RollbackOptions {
  readonly disk: Disk;
  readonly store?: Journal;
  readonly entry: JournalEntry;
  readonly contentOf: (digest: string) => Content | undefined;
  /** The files that a running commit has begun to replace. Absent in a recovery, which has to look at them all. */
  readonly reached?: ReadonlySet<JournalFile>;
}

/**
 * Puts back each file that the commit provably wrote, and ends the journal entry. One failure does not stop the rest.
 * It can be killed and run again.
 */
export const rollBack = (options: RollbackOptions): Promise<RolledBack> => new Rollback(options).run();

/** Where a rollback stages a file's original. The commit's own temporary name must go on telling how far it got. */
const stagingName = ({ temporary }: JournalFile) => temporary.replace(/\.tmp$/, "-back.tmp");

/** Removes the temporary files of `files`, and then those of `folders` that are empty. Gives what would not go. */
export function tidy(disk: Disk, files: readonly JournalFile[], folders: readonly string[] = []): string[] {
  const strays: string[] = [];
  for (const file of files) {
    for (const path of [file.temporary, stagingName(file)]) {
      try {
        disk.remove(path);
      } catch {
        strays.push(path);
        break;
      }
    }
  }
  for (const folder of folders.toReversed()) {
    try {
      disk.removeEmpty([folder]);
    } catch {
      strays.push(folder);
    }
  }
  return strays;
}

class Rollback {
  private readonly options: RollbackOptions;
  private readonly disk: Disk;
  private readonly entry: JournalEntry;
  private readonly restored: string[] = [];
  private readonly leftAlone: JournalFile[] = [];
  private readonly unrestored = new Set<JournalFile>();
  private readonly copies: string[] = [];

  constructor(options: RollbackOptions) {
    this.options = options;
    this.disk = options.disk;
    this.entry = options.entry;
  }

  async run(): Promise<RolledBack> {
    const { disk, entry, unrestored } = this;
    const isOurs = this.prover();
    const finished = !this.options.reached && this.wasFinished(isOurs);
    const suspects = finished ? [] : this.suspects();
    // Staged files go first: on a full disk, their space is needed. A deleted file is still needed itself.
    const written = entry.files.filter(({ after }) => after);
    tidy(disk, written);
    for (const file of suspects) if (file.after) await this.restore(file, isOurs);
    // A deleted file may need the name of one of the new folders.
    tidy(disk, [], entry.folders);
    if (suspects.length > 0) await ifPossible(() => this.restoreFolders());
    for (const file of suspects) if (!file.after) await this.restore(file, isOurs);
    if (!finished) {
      for (const { path, before, after } of entry.modes ?? []) {
        await ifPossible(() => {
          const mode = (disk.stat(path)?.mode ?? 0) & 0o7777;
          if (mode === after) disk.calls.chmodFolder(path, before);
        });
      }
    }
    await Promise.allSettled([...new Set(this.restored.map(dirname))].map((folder) => disk.flushFolder(folder)));

    const theirs = finished ? entry.files.filter(({ after }) => !after) : this.leftAlone;
    const originals = this.options.reached ? [] : this.keepOriginals([...theirs, ...unrestored]);
    const done = entry.files.filter((file) => file.after || !unrestored.has(file));
    const strays = tidy(disk, done, entry.folders);
    await this.end({
      isWhole: unrestored.size === 0,
      areOriginalsKept: originals !== undefined,
      untidy: strays.length > 0,
    });
    return {
      restored: this.restored,
      leftAlone: this.leftAlone.map(({ path }) => path),
      unrestored: [...unrestored].map(({ path }) => path),
      copies: this.copies,
      originals,
      replacedIn: this.shelfOf(this.copies, "replaced"),
      originalsIn: this.shelfOf(originals, "originals"),
      workspace: entry.workspace,
      finished,
      ...(strays.length > 0 && { strays }),
    };
  }

  /** Makes again the folders whose name a new file took. The others go only after the commit point. */
  private restoreFolders(): void {
    const taken = new Set(this.entry.files.filter(({ before }) => !before).map(({ path }) => path));
    for (const { path, mode } of this.entry.removed ?? [])
      if ([path, ...foldersAbove(path)].some((folder) => taken.has(folder))) this.disk.makeFolder(path, mode);
  }

  private prover(): Prover {
    const { contentOf, reached } = this.options;
    const isOurs = proverFor(this.entry, this.disk, contentOf);
    // A running commit knows what it deleted, even if someone has removed the temporary file.
    return (file, found) => (reached && !found ? !file.after : isOurs(file, found));
  }

  /** The files that the commit may have changed. One that was never staged, or is still only staged, was not. */
  private suspects(): JournalFile[] {
    const { reached } = this.options;
    if (reached) return [...reached];
    const { files, proofs, format } = this.entry;
    return files.filter((file) => {
      if (format !== 1 && !proofs?.has(file.path)) return false;
      try {
        return !file.after || !this.disk.stat(file.temporary);
      } catch {
        return true;
      }
    });
  }

  /** Whether every file is as the commit meant it, and some through another's work. Reverting ours would break that. */
  private wasFinished(isOurs: Prover): boolean {
    let isHelped = false;
    try {
      for (const file of this.entry.files) {
        const found = this.find(file);
        if (found?.digest !== file.after) return false;
        isHelped ||= !isOurs(file, found);
      }
    } catch {
      return false;
    }
    return isHelped;
  }

  private find({ path }: JournalFile): Found | undefined {
    const stats = this.disk.stat(path);
    const bytes = this.disk.hasContent(path, stats) ? this.disk.read(path) : undefined;
    return stats && bytes && { stats, bytes, digest: digestOf(bytes) };
  }

  private async restore(file: JournalFile, isOurs: Prover): Promise<void> {
    const { store, reached } = this.options;
    try {
      const found = this.find(file);
      if (found?.digest === file.before && !(file.displaced && isOurs(file, found))) return;
      if (!isOurs(file, found) || (!found && this.disk.stat(file.path))) {
        this.leftAlone.push(file);
        return;
      }
      if (found && store && !reached) this.copies.push(this.keep(file, found, "replaced"));
      await this.putBack(file, found);
      this.restored.push(file.path);
    } catch {
      this.unrestored.add(file);
    }
  }

  private async putBack(file: JournalFile, found: Found | undefined): Promise<void> {
    const { disk } = this;
    const { path, temporary, before, after } = file;
    if (before === undefined) return disk.remove(path);
    if (!found) disk.calls.mkdir(dirname(path));
    if (!after && disk.stat(temporary)) return disk.calls.rename(temporary, path);
    const original = this.options.contentOf(before);
    if (!original) throw new Error("the original is not in the store");
    if (!found || found.stats.nlink === 1 || involvesLink(file)) {
      try {
        // Someone may have changed the mode or the access list since, and that stays.
        const traits =
          found && !file.displaced
            ? {
                mode: found.stats.mode & 0o7777,
                owner: ownerOf(found.stats),
                attributes: disk.calls.readAttributes(path) ?? {},
              }
            : {};
        disk.remove(stagingName(file));
        await disk.stage({ ...file, ...traits, temporary: stagingName(file), isLink: file.wasLink }, original.bytes);
        this.expectStill(file, found);
        return disk.calls.rename(stagingName(file), path);
      } catch (error) {
        // Whatever stopped the rename, a full disk too, the file's own blocks may still do.
        tidy(disk, [file]);
        if (!found || involvesLink(file)) throw error;
      }
    }
    const written = found.digest === after ? [found] : [];
    await ifPossible(() =>
      this.options.store?.prove(this.entry.id, new Map([[path, writingTo(found.stats)]]), written),
    );
    this.expectStill(file, found);
    return disk.overwrite(path, original.bytes);
  }

  /** Throws if the file has changed since it was found. Flushing takes long enough for that. */
  private expectStill(file: JournalFile, found: Found | undefined): void {
    if (this.find(file)?.digest !== found?.digest) throw new Error("the file changed during the rollback");
  }

  /** Saves the originals of `files` for the user, and gives where. Undefined if one could not be saved. */
  private keepOriginals(files: readonly JournalFile[]): string[] | undefined {
    try {
      return files.flatMap((file) => {
        const original = file.before === undefined ? undefined : this.options.contentOf(file.before);
        return original ? this.keep(file, original, "originals") : [];
      });
    } catch {
      return undefined;
    }
  }

  private keep({ path }: JournalFile, content: Content, shelf: "replaced" | "originals"): string {
    const { id, workspace } = this.entry;
    return (this.options.store as Journal).keepCopy(path, content, { workspace, shelf: `${id}-${shelf}` });
  }

  /** The shelf's folder, if some of `copies` are on it. */
  private shelfOf(copies: readonly string[] | undefined, shelf: "replaced" | "originals"): string | undefined {
    const { store } = this.options;
    const folder = store && join(copyFolder(store.folder, this.entry.workspace), `${this.entry.id}-${shelf}`);
    return folder && copies?.some((copy) => isInside(folder, copy)) ? folder : undefined;
  }

  /**
   * A commit that could not restore its files leaves its entry to one recovery. That recovery ends it whatever
   * happens, unless the entry is the last holder of an original.
   */
  private async end({ isWhole = false, areOriginalsKept = false, untidy = false }): Promise<void> {
    const { store, reached } = this.options;
    if (!isWhole && (reached || !areOriginalsKept)) return;
    const looksAgain = untidy && reached !== undefined;
    // If this fails, the entry is harmless: none of its files has a proof that still holds.
    await ifPossible(async () => {
      await store?.discard(this.entry.id, { untidy: looksAgain });
      if (!looksAgain) store?.unmark(this.entry.id);
    });
  }
}
