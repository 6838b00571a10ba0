import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { DatabaseSync, StatementSync } from "node:sqlite";
import { inTransaction, openDatabase, type Waiting, whenFree } from "./database.ts";
import { DEFAULT_RETENTION, prune, type Retention } from "./prune.ts";
import { migrate } from "./schema.ts";
import { markerFolder } from "./state-folder.ts";
import { ifPossible } from "./stop.ts";
import type { Content, JournalEntry } from "./types.ts";

/** A pause this long means that the call is over, and the host is waiting for the model. */
const QUIET_MS = 200;

/** Something that a conversation needs to remember, as JSON. */
export interface Note {
  readonly id: string;
  readonly conversation: string;
  readonly body: string;
}

/** The journal, undo history, file contents and notes of all of a user's processes, and the lock that they share. */
export class Store {
  readonly folder: string;
  private readonly database: DatabaseSync;
  private readonly lock: DatabaseSync;
  private readonly retention: Retention;
  private readonly statements = new Map<string, StatementSync>();
  private lastHolder: Promise<unknown> = Promise.resolve();
  private bytesSincePruning = 0;
  private checkpoint?: NodeJS.Timeout;

  private constructor(folder: string, retention: Retention) {
    this.folder = folder;
    this.retention = retention;
    this.database = openDatabase(join(folder, "store.db"));
    this.lock = openDatabase(join(folder, "lock.db"));
  }

  static async open(folder: string, retention: Retention = DEFAULT_RETENTION): Promise<Store> {
    mkdirSync(markerFolder(folder), { recursive: true, mode: 0o700 });
    chmodSync(folder, 0o700);
    const store = new Store(folder, retention);
    try {
      await whenFree(() => migrate(store.database));
    } catch (error) {
      store.close();
      throw error;
    }
    // Pruning is due at the first write.
    store.bytesSincePruning = Number.POSITIVE_INFINITY;
    return store;
  }

  close(): void {
    clearTimeout(this.checkpoint);
    this.database.close();
    this.lock.close();
  }

  /** Runs `work` while no other commit or recovery runs in any process. A kill frees the lock at once. */
  exclusively<T>(work: () => Promise<T>, waiting?: Waiting): Promise<T> {
    const result = this.lastHolder.then(async () => {
      await whenFree(() => this.lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE"), waiting);
      try {
        return await work();
      } finally {
        this.lock.exec("ROLLBACK");
      }
    });
    this.lastHolder = Promise.allSettled([result]);
    return result;
  }

  content(digest: string): Content | undefined {
    const row = this.sql("SELECT bytes FROM blobs JOIN contents ON id = content WHERE digest = ?").get(digest);
    return row && { digest, bytes: row.bytes as Uint8Array };
  }

  addNote({ id, conversation, body }: Note, contents: Iterable<Content>): Promise<void> {
    return this.write("NORMAL", () => {
      this.keep(contents);
      this.bytesSincePruning += body.length;
      this.sql("INSERT INTO notes VALUES (?, ?, ?, ?)").run(id, conversation, Date.now(), body);
    });
  }

  note(id: string): string | undefined {
    return this.sql("SELECT body FROM notes WHERE id = ?").get(id)?.body as string | undefined;
  }

  /** The ids of a conversation's notes, oldest first. */
  noteIds(conversation: string): string[] {
    const rows = this.sql("SELECT id FROM notes WHERE conversation = ? ORDER BY rowid").all(conversation);
    return rows.map((row) => row.id as string);
  }

  begin({ id, inProgress, ...body }: JournalEntry, originals: Iterable<Content>): Promise<void> {
    writeFileSync(join(markerFolder(this.folder), id), "");
    return this.write("FULL", () => {
      this.keep(originals);
      const insert = this.sql("INSERT INTO commits VALUES (?, 'pending', ?, ?, ?)");
      insert.run(id, Date.now(), JSON.stringify(inProgress), JSON.stringify(body));
    });
  }

  setInProgress(id: string, paths: readonly string[]): Promise<void> {
    return this.write("FULL", () =>
      this.sql("UPDATE commits SET in_progress = ? WHERE id = ?").run(JSON.stringify(paths), id),
    );
  }

  /** The commit point: the journal entry becomes undo history. */
  async retire(id: string, undoes?: string): Promise<void> {
    await this.write("FULL", () => {
      this.sql("UPDATE commits SET state = 'done' WHERE id = ?").run(id);
      if (undoes) this.sql("UPDATE commits SET state = 'undone' WHERE id = ?").run(undoes);
    });
  }

  /** Forgets a commit that has been rolled back. */
  async discard(id: string): Promise<void> {
    await this.write("FULL", () => this.sql("DELETE FROM commits WHERE id = ?").run(id));
  }

  /** Removes the markers of commits that are over. Only for the holder of the lock. */
  sweepMarkers(): void {
    const markers = markerFolder(this.folder);
    for (const id of readdirSync(markers))
      if (this.stateOf(id) !== "pending") rmSync(join(markers, id), { force: true });
  }

  /** Unfinished commits, newest first. */
  pending(): JournalEntry[] {
    return this.sql("SELECT * FROM commits WHERE state = 'pending' ORDER BY time DESC").all().map(entryOf);
  }

  stateOf(id: string): "pending" | "done" | "undone" | undefined {
    return this.sql("SELECT state FROM commits WHERE id = ?").get(id)?.state as ReturnType<Store["stateOf"]>;
  }

  entry(id: string): JournalEntry | undefined {
    const row = this.sql("SELECT * FROM commits WHERE id = ?").get(id);
    return row && entryOf(row);
  }

  /** Saves what recovery is about to overwrite, and returns where. */
  keepCopy(path: string, { bytes, digest }: Content): string {
    const copy = join(this.folder, "recovered", digest, basename(path));
    mkdirSync(join(copy, ".."), { recursive: true });
    writeFileSync(copy, bytes, { flush: true });
    return copy;
  }

  private keep(contents: Iterable<Content>): void {
    const now = Date.now();
    for (const { digest, bytes } of contents) {
      if (this.sql("UPDATE blobs SET used = ? WHERE digest = ?").run(now, digest).changes) continue;
      // The driver binds an empty array as NULL.
      const { lastInsertRowid } = this.sql("INSERT INTO contents (bytes) VALUES (coalesce(?, x''))").run(bytes);
      this.sql("INSERT INTO blobs VALUES (?, ?, ?, ?)").run(digest, lastInsertRowid, bytes.length, now);
      this.bytesSincePruning += bytes.length;
    }
  }

  /** FULL waits for the disk, as the journal must. NORMAL survives a kill but not a power cut. */
  private write(durability: "FULL" | "NORMAL", work: () => unknown): Promise<void> {
    return whenFree(() => {
      this.database.exec(`PRAGMA synchronous = ${durability}`);
      inTransaction(this.database, () => {
        work();
        if (this.bytesSincePruning < this.retention.maxBytes / 16) return;
        prune(this.database, this.retention);
        this.bytesSincePruning = 0;
      });
      this.checkpointWhenQuiet();
    });
  }

  /** Left to itself, SQLite copies its log into the database in the middle of a call. */
  private checkpointWhenQuiet(): void {
    const copyLog = () => ifPossible(() => this.database.exec("PRAGMA wal_checkpoint(PASSIVE)"));
    this.checkpoint = this.checkpoint?.refresh() ?? setTimeout(copyLog, QUIET_MS).unref();
  }

  private sql(text: string): StatementSync {
    const statement = this.statements.get(text) ?? this.database.prepare(text);
    this.statements.set(text, statement);
    return statement;
  }
}

const entryOf = (row: Record<string, unknown>): JournalEntry => ({
  ...JSON.parse(row.body as string),
  id: row.id,
  inProgress: JSON.parse(row.in_progress as string),
});
