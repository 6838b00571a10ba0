// The journal: commits in progress, and the undo history that they become.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isMissing } from "@multiedit/files";
import { markerFolder } from "../state-folder.ts";
import { ifPossible } from "../stop.ts";
import type { Content, JournalEntry, Proofs } from "../types.ts";
import { Connection, unusable } from "./connection.ts";
import { type Database, inTransaction, LockTimeout, type Waiting } from "./database.ts";
import { copyFolder, copyPath, writeCopy } from "./kept-copies.ts";
import { EVERYTHING, Locks } from "./locks.ts";
import { prune, type Retention } from "./prune.ts";
import { contentIn, entryOf, insertEntry, pendingIn, putContents, putProofs } from "./tables.ts";

/** A pause this long means that the call is over, and the host is waiting for the model. */
const QUIET_MS = 200;

/** `abandoned`: rolled back, with only temporary files left to remove. */
type CommitState = "pending" | "done" | "undone" | "abandoned";

/**
 * The part of the store that commits use: unfinished commits, undo history, file contents, and the shared locks.
 * When it fails, a read finds nothing and a write rejects; either way `notices` says why.
 */
export class Journal {
  readonly folder: string;
  /** What has gone wrong with the store, in words for people. Each trouble is added once. */
  readonly notices: string[] = [];
  protected readonly connection: Connection;
  private readonly locks: Locks;
  private readonly retention: Retention;
  /** Pruning is due at the first write. */
  protected bytesSincePruning = Number.POSITIVE_INFINITY;
  private logHoldsDeletedText = false;
  private checkpoint?: NodeJS.Timeout;
  private failed = false;

  protected constructor(folder: string, retention: Retention) {
    this.folder = folder;
    this.retention = retention;
    this.locks = new Locks(join(folder, "locks"));
    this.connection = new Connection(folder, (notice) => {
      if (!this.notices.includes(notice)) this.notices.push(notice);
    });
  }

  /** Whether the store has failed at something since it was opened. */
  get hasFailed(): boolean {
    return this.failed;
  }

  close(): void {
    clearTimeout(this.checkpoint);
    this.locks.close();
    this.connection.close();
  }

  /** Waits until no other process holds one of `keys`, and holds them until the function given is called, or a kill. */
  claim(keys: readonly string[], waiting?: Waiting): Promise<() => void> {
    return this.locks.claim(keys, waiting).catch((error) => {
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

  /** How far a commit has got. Undefined for one that was rolled back, or that the store no longer has. */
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

  private read<T>(work: (database: Database) => T): T | undefined {
    try {
      return this.connection.use(work);
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** The one column of a query with one parameter. */
  protected column(sql: string, value: string): string[] {
    return this.read((database) => database.prepare(sql).all(value))?.map((row) => String(Object.values(row)[0])) ?? [];
  }

  /** Runs one write transaction. FULL waits for the disk, earlier writes included; NORMAL survives a kill but not a power cut. */
  protected async write(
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

  /** Makes sure that deleted text is in neither the log nor the unused parts of pages, where format 1 left it. */
  protected async scrub(): Promise<void> {
    await this.connection.useWhenFree((database) => database.exec("VACUUM"));
    this.logHoldsDeletedText = true;
    this.copyLog();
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
