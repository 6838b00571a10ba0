// SQLite, through the driver that the runtime has: Node's own, or Bun's in pi's single-file binary.
import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage } from "@multiedit/files";

const SQLITE_BUSY = 5;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;
const PATIENCE_MS = 60_000;
const NOTICEABLE_MS = 1000;

type Value = string | number | bigint | Uint8Array | null;
/** One row of a query, by column. */
export type Row = Record<string, Value>;

interface Statement {
  /** Bun gives null for no row, and Node undefined. */
  get(...values: Value[]): Row | null | undefined;
  all(...values: Value[]): Row[];
  run(...values: Value[]): { changes: number | bigint; lastInsertRowid: number | bigint };
  finalize?(): void;
}

/** What we use of a database, which both drivers have. */
export interface Database {
  exec(sql: string): void;
  /** Each text is compiled once. */
  prepare(sql: string): Statement;
  close(): void;
}

/** Another process has held a lock for too long. */
export class LockTimeout extends Error {}

/** What SQLite gave back is not what was stored. */
export class Damaged extends Error {}

function connect(path: string, readOnly: boolean): Database {
  if (process.versions.bun) {
    const bun = process.getBuiltinModule("bun:sqlite") as {
      Database: new (path: string, options?: object) => Database;
    };
    return readOnly ? new bun.Database(path, { readonly: true }) : new bun.Database(path);
  }
  // Node 22 warns that the module is experimental, on a terminal that the host is drawing on.
  const { emitWarning } = process;
  process.emitWarning = () => undefined;
  try {
    return new (process.getBuiltinModule("node:sqlite").DatabaseSync)(path, { readOnly });
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Opens a database file, and creates it unless `readOnly`. */
export function openDatabase(path: string, { readOnly = false } = {}): Database {
  const driver = connect(path, readOnly);
  const statements = new Map<string, Statement>();
  return {
    exec: (sql) => driver.exec(sql),
    prepare(sql) {
      const statement = statements.get(sql) ?? driver.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
    close() {
      // Bun keeps the file open for as long as one of its statements lives.
      for (const statement of statements.values()) statement.finalize?.();
      driver.close();
    },
  };
}

function resultCode(error: unknown): number {
  const { errcode, errno = 0, name } = error as { errcode?: number; errno?: number; name?: string };
  return (errcode ?? (name === "SQLiteError" ? errno : 0)) & 0xff;
}

/** Whether an error says only that another connection holds a lock. */
export const isBusy = (error: unknown): boolean => resultCode(error) === SQLITE_BUSY;

/** Whether an error shows that the database's bytes are wrong, so that trying again cannot help. */
export const isDamage = (error: unknown): boolean =>
  error instanceof Damaged ||
  [SQLITE_CORRUPT, SQLITE_NOTADB].includes(resultCode(error)) ||
  /^(no such (table|column)|malformed JSON|unsupported file format)/.test(errorMessage(error));

/** How to wait for a lock. */
export interface Waiting {
  readonly signal?: AbortSignal;
  readonly patienceMs?: number;
  /** Called once, when the wait has lasted a second. */
  readonly onWaiting?: () => void;
}

/** Repeats `attempt` until it gives something and is not busy. SQLite's own waiting would block the thread. */
export async function whenFree<T>(attempt: () => T | undefined, waiting: Waiting = {}): Promise<T> {
  const { signal, patienceMs = PATIENCE_MS } = waiting;
  let { onWaiting } = waiting;
  for (const start = performance.now(); ; await sleep(1 + Math.random() * 8, undefined, { signal })) {
    try {
      const result = attempt();
      if (result !== undefined) return result;
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
    const waited = performance.now() - start;
    if (waited > patienceMs) throw new LockTimeout("another pi-multiedit process holds the lock");
    if (waited < NOTICEABLE_MS) continue;
    onWaiting?.();
    onWaiting = undefined;
  }
}

/** Runs `work` in a write transaction, which an exception rolls back. */
export function inTransaction<T>(database: Database, work: () => T): T {
  database.prepare("BEGIN IMMEDIATE").run();
  try {
    const result = work();
    database.prepare("COMMIT").run();
    return result;
  } catch (error) {
    try {
      database.exec("ROLLBACK");
    } catch {
      // After some errors, a full disk among them, SQLite has rolled back already.
    }
    throw error;
  }
}
