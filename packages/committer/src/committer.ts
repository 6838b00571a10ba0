// Takes the locks for commits and recoveries, and starts them.
import { isInside } from "@multiedit/files";
import { DiskCommit } from "./commit.ts";
import { Disk, type SystemCalls } from "./disk.ts";
import { type RolledBack, rollBack, tidy } from "./roll-back.ts";
import { ifPossible, stopped } from "./stop.ts";
import { LockTimeout, type Waiting } from "./store/database.ts";
import type { Journal } from "./store/journal.ts";
import type { Commit, FileChange, JournalEntry, JournalFile } from "./types.ts";
import { planUndo, type UndoPlan } from "./undo.ts";

/** A live commit holds its locks. Recovery waits this long for them, and then leaves it alone. */
const RECOVERY_PATIENCE_MS = 1000;

/** Options of `Committer`. */
export interface CommitterOptions {
  /** A real path. Recovery deals with commits made in it or on files under it. */
  readonly workspace: string;
  /** Without one, commits still roll back on failure, but there is no recovery, undo or lock. */
  readonly store?: Journal;
  /** Told of each commit that was rolled back after a kill. */
  readonly onRecovered?: (recovered: RolledBack) => void;
  readonly systemCalls?: SystemCalls;
}

/** What a caller of `exclusively` means to commit, and whom to tell if that takes a wait. */
export interface Intent extends Pick<Waiting, "onWaiting"> {
  readonly paths?: readonly string[];
}

/** Runs `work` while it alone may commit in the workspace or to the intended paths, and gives it the means to. */
export type Exclusive = <T>(work: (commit: Commit) => Promise<T>, signal?: AbortSignal, intent?: Intent) => Promise<T>;

/** Lock keys. That of a file is its path. */
const workspaceKey = (workspace: string) => `workspace ${workspace}`;
const rollbackKey = (id: string) => `rollback ${id}`;

/** Commits sets of files to the local disk, whole or not at all. */
export class Committer {
  private readonly options: CommitterOptions;

  constructor(options: CommitterOptions) {
    this.options = options;
  }

  readonly commit: Commit = (changes, options) =>
    this.exclusively((commit) => commit(changes, options), options?.signal, { paths: changes.map(({ path }) => path) });

  /** For callers that plan again under the lock. If the wait for it ends badly, `work` gets a commit that says so. */
  readonly exclusively: Exclusive = (work, signal, { paths = [], onWaiting } = {}) => {
    const { store, workspace } = this.options;
    const waiting = { signal, onWaiting };
    const refused = async (error: unknown) => stopped(error, undefined, signal, { leftAlone: [], unrestored: [] });
    const claimed = new Set(paths);
    const commitWith = (journal: Journal | undefined) => {
      const commit: Commit = (changes, options = {}) => {
        const written = new Set(changes.map(({ path }) => path));
        const run = async (held: Journal | undefined) => {
          // An unfinished entry that shares a file with this commit is not running, or it would hold that file's lock.
          const dead = held?.pending().filter(({ files }) => files.some(({ path }) => written.has(path))) ?? [];
          for (const entry of dead) await this.recoverEntry(entry, []);
          return new DiskCommit(this.diskFor(changes), held, options).run(workspace, changes);
        };
        const unclaimed = [...written].filter((path) => !claimed.has(path));
        return unclaimed.length > 0 ? holding(journal, unclaimed, waiting, run, refused) : run(journal);
      };
      return Object.assign(commit, { heedsClearance: true });
    };
    const keys = [workspaceKey(workspace), ...paths];
    return holding(
      store,
      keys,
      waiting,
      (held) => work(commitWith(held)),
      (error) => work(() => refused(error)),
    );
  };

  /** Rolls back what killed processes left unfinished here, and removes their temporary files. Cheap when there is none. */
  async recover(): Promise<void> {
    const { store, workspace } = this.options;
    if (!store) return;
    const isHere = (entry: JournalEntry) =>
      entry.workspace === workspace || entry.files.some(({ path }) => isInside(workspace, path));
    for (const entry of store.pending().filter(isHere)) await this.recoverEntry(entry, [workspaceKey(entry.workspace)]);
    for (const id of store.marked()) {
      const state = store.stateOf(id);
      const entry = state === "pending" ? undefined : store.entry(id);
      if (state === "pending" || (entry && !isHere(entry))) continue;
      if (entry) tidy(this.diskFor(entry.files), entry.files, state ? entry.emptied : entry.folders);
      await ifPossible(() => store.unmark(id));
    }
  }

  /** The changes that revert commit `id`. Commit them with `undoes: id`. */
  planUndo(id: string): UndoPlan {
    const { store } = this.options;
    const entry = store?.entry(id);
    return store && entry ? planUndo(this.diskFor(entry.files), store, entry) : { status: "expired" };
  }

  /** Rolls an entry back once `keys` are free, if it is still unfinished then. */
  private recoverEntry({ id }: JournalEntry, keys: readonly string[]): Promise<void> {
    const run = async (store: Journal | undefined) => {
      const entry = store?.stateOf(id) === "pending" ? store.entry(id) : undefined;
      if (!store || !entry) return;
      const contentOf = (digest: string) => store.content(digest);
      const recovered = await rollBack({ disk: this.diskFor(entry.files), store, entry, contentOf });
      this.options.onRecovered?.(recovered);
    };
    const waiting = keys.length > 0 ? { patienceMs: RECOVERY_PATIENCE_MS } : {};
    return holding(this.options.store, [rollbackKey(id), ...keys], waiting, run, async () => undefined);
  }

  private diskFor(files: readonly (FileChange | JournalFile)[]): Disk {
    return new Disk(this.options.systemCalls, files);
  }
}

/**
 * Runs `work` under the locks for `keys`, or `giveUp` if the wait times out or is aborted. Where the store cannot
 * lock at all, `work` gets no store: other processes would take a journal entry without locks for a dead one.
 */
async function holding<T>(
  store: Journal | undefined,
  keys: readonly string[],
  waiting: Waiting,
  work: (store: Journal | undefined) => Promise<T>,
  giveUp: (error: unknown) => Promise<T>,
): Promise<T> {
  let release: (() => void) | undefined;
  try {
    release = await store?.claim(keys, waiting);
  } catch (error) {
    if (error instanceof LockTimeout || waiting.signal?.aborted) return giveUp(error);
  }
  try {
    return await work(release && store);
  } finally {
    release?.();
  }
}
