import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing } from "@multiedit/files";
import { Connection, unusable } from "./connection.ts";
import { type Database, inTransaction, LockTimeout, type Waiting } from "./database.ts";
import { copyFolder, copyPath, writeCopy } from "./kept-copies.ts";
import { claim, EVERYTHING } from "./locks.ts";
import { DEFAULT_RETENTION, forget, prune, type Retention } from "./prune.ts";
import { markerFolder } from "./state-folder.ts";
import { ifPossible } from "./stop.ts";
import { damagedFolder } from "./store-file.ts";
import { contentIn, entryOf, insertEntry, pendingIn, putContents, putProofs } from "./tables.ts";
import type { Content, JournalEntry, Proofs } from "./types.ts";

/** A pause this long means that the call is over, and the host is waiting for the model. */
const QUIET_MS = 200;

/** Something that a conversation needs to remember, as JSON. */
export interface Note {
  readonly id: string;
  readonly conversation: string;
  readonly body: string;
}

/** `abandoned`: rolled back, with only temporary files left to remove. */
type CommitState = "pending" | "done" | "undone" | "abandoned";

/**
 * The journal, undo history, file contents and notes of all of a user's processes, and the locks that they share.
 * When it fails, a read finds nothing and a write rejects; either way `notices` says why.
 */
export class Store {
  readonly folder: string;
  /** What has gone wrong with the store, in words for people. Each trouble is added once. */
  readonly notices: string[] = [];
  private readonly connection: Connection;
  private readonly retention: Retention;
  /** Pruning is due at the first write. */
  private bytesSincePruning = Number.POSITIVE_INFINITY;
  private logHoldsDeletedText = false;
  private checkpoint?: NodeJS.Timeout;
  private failed = false;

  private constructor(folder: string, retention: Retention) {
    this.folder = folder;
    this.retention = retention;
    this.connection = new Connection(folder, (notice) => this.notices.includes(notice) || this.notices.push(notice));
  }

  /** Rejects if the folder cannot be used. A damaged store is set aside, and a new one begun. */
  static async open(folder: string, retention: Retention = DEFAULT_RETENTION): Promise<Store> {
    const store = new Store(folder, retention);
    await store.connection.useWhenFree(() => undefined);
    return store;
  }

  /** The notice for a `folder` that `open` rejected with `error`. */
  static noticeOfFailure(folder: string, error: unknown): string {
    return unusable(folder, error);
  }

  /** Whether the store has failed at something since it was opened. */
  get hasFailed(): boolean {
    return this.failed;
  }

  /** The folder that holds the damaged stores that were set aside, if there are any. */
  get damagedFolder(): string | undefined {
    return existsSync(damagedFolder(this.folder)) ? damagedFolder(this.folder) : undefined;
  }

  close(): void {
    clearTimeout(this.checkpoint);
    this.connection.close();
  }

  /** Waits until no other process holds one of `keys`, and holds them until the function given is called, or a kill. */
  claim(keys: readonly string[], waiting?: Waiting): Promise<() => void> {
    return claim(join(this.folder, "locks"), keys, waiting).catch((error) => {
      throw error instanceof LockTimeout || waiting?.signal?.aborted ? error : this.fail(error);
    });
  }

  /** Runs `work` while no other commit or recovery runs in any process. */
  async exclusively<T>(work: () => Promise<T>, waiting?: Waiting): Promise<T> {
    const release = await this.claim([EVERYTHING], waiting);
    try {
      return await work();
    } finally {
      release();
    }
  }

  content(digest: string): Content | undefined {
    return this.read((database) => contentIn(database, digest));
  }

  addNote({ id, conversation, body }: Note, contents: Iterable<Content>): Promise<void> {
    this.bytesSincePruning += body.length;
    return this.write("NORMAL", contents, (database) =>
      database.prepare("INSERT INTO notes VALUES (?, ?, ?, ?)").run(id, conversation, Date.now(), body),
    );
  }

  note(id: string): string | undefined {
    return this.column("SELECT body FROM notes WHERE id = ?", id)[0];
  }

  /** The ids of a conversation's notes, oldest first. */
  noteIds(conversation: string): string[] {
    return this.column("SELECT id FROM notes WHERE conversation = ? ORDER BY rowid", conversation);
  }

  /** Opens a journal entry, before anything in the workspace is touched. `prove` makes it survive a power cut. */
  async begin(entry: JournalEntry, originals: Iterable<Content>): Promise<void> {
    await this.write("NORMAL", originals, (database) => insertEntry(database, entry));
    try {
      // After the entry, so that a marker without one is never of a running commit.
      mkdirSync(markerFolder(this.folder), { recursive: true, mode: 0o700 });
      writeFileSync(join(markerFolder(this.folder), entry.id), "", { mode: 0o600 });
    } catch (error) {
      throw this.fail(error);
    }
  }

  /** Records by what the files of an open entry can be known later, with the contents that this takes. */
  prove(id: string, proofs: Proofs, contents: Iterable<Content> = []): Promise<void> {
    return this.write("FULL", contents, (database) => putProofs(database, id, proofs));
  }

  /** Marks files of an open entry as being written in place, and no others. */
  setInProgress(id: string, paths: readonly string[]): Promise<void> {
    return this.write("FULL", [], (database) =>
      database.prepare("UPDATE commits SET in_progress = ? WHERE id = ?").run(JSON.stringify(paths), id),
    );
  }

  /** The commit point: the journal entry becomes undo history. */
  retire(id: string, undoes?: string): Promise<void> {
    return this.write("FULL", [], (database) => {
      setState(database, id, "done");
      if (undoes) setState(database, undoes, "undone");
    });
  }

  /** Ends a commit that has been rolled back. With `untidy`, its temporary files are looked for once more. */
  discard(id: string, { untidy = false } = {}): Promise<void> {
    return this.write("FULL", [], (database) => {
      setState(database, id, "abandoned");
      if (!untidy) database.prepare("DELETE FROM commits WHERE id = ?").run(id);
    });
  }

  /** The ids of the commits that are running, or that may have left something to do. */
  marked(): string[] {
    try {
      return readdirSync(markerFolder(this.folder));
    } catch (error) {
      if (!isMissing(error)) this.fail(error);
      return [];
    }
  }

  unmark(id: string): void {
    rmSync(join(markerFolder(this.folder), id), { force: true });
  }

  /** Removes the markers of commits that are over. */
  sweepMarkers(): void {
    for (const id of this.marked()) if (this.stateOf(id) !== "pending") this.unmark(id);
  }

  /** Unfinished commits, newest first. */
  pending(): JournalEntry[] {
    return this.read(pendingIn) ?? [];
  }

  /** Undefined for a commit that was rolled back, or that the store no longer has. */
  stateOf(id: string): Exclude<CommitState, "abandoned"> | undefined {
    const [state] = this.column("SELECT state FROM commits WHERE id = ? AND state <> 'abandoned'", id);
    return state as Exclude<CommitState, "abandoned"> | undefined;
  }

  entry(id: string): JournalEntry | undefined {
    return this.read((database) => {
      const row = database.prepare("SELECT * FROM commits WHERE id = ?").get(id);
      return row ? entryOf(database, row) : undefined;
    });
  }

  /** Saves a text of the file `path` for people to take back, and returns where. */
  keepCopy(path: string, { bytes, digest }: Content, { workspace = "", shelf = digest } = {}): string {
    return writeCopy(copyPath(join(copyFolder(this.folder, workspace), shelf), workspace, path), bytes);
  }

  /** Removes from the disk the undo history, notes and kept copies of a workspace, and of the files under it. */
  async forget(workspace: string): Promise<{ commits: number; notes: number }> {
    let removed = { commits: 0, notes: 0 };
    await this.write("FULL", [], (database) => {
      removed = forget(database, workspace);
    });
    rmSync(copyFolder(this.folder, workspace), { recursive: true, force: true });
    // Format 1 left deleted text in the unused parts of its pages.
    await this.connection.useWhenFree((database) => database.exec("VACUUM"));
    this.logHoldsDeletedText = true;
    this.copyLog();
    return removed;
  }

  private read<T>(work: (database: Database) => T): T | undefined {
    try {
      return this.connection.use(work);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** The one column of a query with one parameter. */
  private column(sql: string, value: string): string[] {
    return this.read((database) => database.prepare(sql).all(value))?.map((row) => String(Object.values(row)[0])) ?? [];
  }

  /** FULL waits for the disk, with all that was written before. NORMAL survives a kill but not a power cut. */
  private async write(
    durability: "FULL" | "NORMAL",
    contents: Iterable<Content>,
    work: (database: Database) => unknown,
  ) {
    const kept = [...contents];
    const transaction = (database: Database) => {
      this.bytesSincePruning += putContents(database, kept);
      work(database);
      if (this.bytesSincePruning < this.retention.maxBytes / 16) return;
      if (prune(database, this.retention)) this.logHoldsDeletedText = true;
      this.bytesSincePruning = 0;
    };
    await this.connection
      .useWhenFree((database) => {
        database.exec(`PRAGMA synchronous = ${durability}`);
        inTransaction(database, () => transaction(database));
      })
      .catch((error) => Promise.reject(this.fail(error)));
    if (this.logHoldsDeletedText) await ifPossible(() => this.copyLog());
    // Left to itself, SQLite copies its log into the database in the middle of a call.
    this.checkpoint =
      this.checkpoint?.refresh() ?? setTimeout(() => ifPossible(() => this.copyLog()), QUIET_MS).unref();
  }

  /** Copies SQLite's log into the database. A log with deleted text is also emptied, unless someone is reading it. */
  private copyLog(): void {
    const sql = `PRAGMA wal_checkpoint(${this.logHoldsDeletedText ? "TRUNCATE" : "PASSIVE"})`;
    if (!this.connection.use((database) => database.prepare(sql).all()[0].busy)) this.logHoldsDeletedText = false;
  }

  private fail(error: unknown): unknown {
    if (!this.failed) this.notices.push(unusable(this.folder, error));
    this.failed = true;
    return error;
  }
}

function setState(database: Database, id: string, state: CommitState): void {
  database.prepare("UPDATE commits SET state = ? WHERE id = ?").run(state, id);
  database.prepare("DELETE FROM proofs WHERE commit_id = ?").run(id);
}
