import { isInside } from "@multiedit/files";
import { digestOf } from "@multiedit/text";
import { DiskCommit } from "./commit.ts";
import { LockTimeout } from "./database.ts";
import { Disk, type SystemCalls, systemCalls } from "./disk.ts";
import { type RolledBack, rollBack } from "./roll-back.ts";
import { ifPossible, stopped } from "./stop.ts";
import type { Store } from "./store.ts";
import type { Commit, FileChange, JournalEntry } from "./types.ts";

/** A live commit holds the lock. Recovery waits this long for it, and then leaves it alone. */
const RECOVERY_PATIENCE_MS = 1000;

export interface CommitterOptions {
  /** A real path. Recovery deals with commits made in it or on files under it. */
  readonly workspace: string;
  /** Without one, commits still roll back on failure, but there is no recovery, undo or lock. */
  readonly store?: Store;
  /** Told of each commit that was rolled back after a kill. */
  readonly onRecovered?: (recovered: RolledBack) => void;
  readonly systemCalls?: SystemCalls;
}

export type UndoPlan =
  | { readonly status: "ready"; readonly changes: readonly FileChange[] }
  | { readonly status: "stale"; readonly paths: readonly string[] }
  | { readonly status: "expired" };

/** Runs `work` while it alone may commit, and gives it the means to. */
export type Exclusive = <T>(work: (commit: Commit) => Promise<T>, signal?: AbortSignal) => Promise<T>;

/** Commits sets of files to the local disk, whole or not at all. */
export class Committer {
  private readonly options: CommitterOptions;
  private readonly disk: Disk;

  constructor(options: CommitterOptions) {
    this.options = options;
    this.disk = new Disk(options.systemCalls ?? systemCalls);
  }

  readonly commit: Commit = (changes, options) =>
    this.exclusively((commit) => commit(changes, options), options?.signal);

  /** For callers that plan again under the lock. If the lock cannot be had, `work` gets a commit that says so. */
  readonly exclusively: Exclusive = async (work, signal) => {
    const { store, workspace } = this.options;
    const run: Commit = async (changes, options = {}) => {
      const paths = new Set(changes.map(({ path }) => path));
      await this.rollBackPending((entry) => entry.files.some(({ path }) => paths.has(path)));
      return new DiskCommit(this.disk, store, options).run(workspace, changes);
    };
    const commit = Object.assign(run, { heedsClearance: true });
    if (!store) return work(commit);
    let locked = false;
    try {
      return await store.exclusively(
        () => {
          locked = true;
          return this.sweepingAfter(work(commit));
        },
        { signal },
      );
    } catch (error) {
      if (locked) throw error;
      return work(async () => stopped(error, undefined, signal, { leftAlone: [], unrestored: [] }));
    }
  };

  /** Rolls back what killed processes left unfinished here. One query when there is nothing to do. */
  async recover({ sweep = false } = {}): Promise<void> {
    const { store, workspace } = this.options;
    const isHere = (entry: JournalEntry) =>
      entry.workspace === workspace || entry.files.some(({ path }) => isInside(workspace, path));
    if (!store || !(sweep || store.pending().some(isHere))) return;
    try {
      await store.exclusively(() => this.sweepingAfter(this.rollBackPending(isHere)), {
        patienceMs: RECOVERY_PATIENCE_MS,
      });
    } catch (error) {
      if (!(error instanceof LockTimeout)) throw error;
    }
  }

  /** The changes that revert commit `id`. Commit them with `undoes: id`. */
  planUndo(id: string): UndoPlan {
    const { store } = this.options;
    const entry = store?.entry(id);
    if (!store || !entry) return { status: "expired" };
    const changes: FileChange[] = [];
    const stale: string[] = [];
    for (const { path, before, after, mode } of entry.files) {
      const stats = this.disk.stat(path);
      const bytes = stats?.isFile() ? this.disk.read(path) : undefined;
      const present = bytes && { bytes, digest: digestOf(bytes) };
      const original = before === undefined ? undefined : store.content(before);
      if (before !== undefined && !original) return { status: "expired" };
      if (present?.digest !== after || (stats && !present)) stale.push(path);
      changes.push({ path, before: present, after: original, mode });
    }
    return stale.length > 0 ? { status: "stale", paths: stale } : { status: "ready", changes };
  }

  /** Under the lock, every unfinished entry is of a commit that is no longer running. */
  private async rollBackPending(concerns: (entry: JournalEntry) => boolean): Promise<void> {
    const { store, onRecovered } = this.options;
    for (const entry of store?.pending().filter(concerns) ?? []) {
      const recovered = await rollBack({ disk: this.disk, store, entry, original: (digest) => store?.content(digest) });
      onRecovered?.(recovered);
    }
  }

  /** A marker that stays costs the next start a look into the store, and must not fail finished work. */
  private sweepingAfter<T>(work: Promise<T>): Promise<T> {
    return work.finally(() => ifPossible(() => this.options.store?.sweepMarkers()));
  }
}
