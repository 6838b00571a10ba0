import type { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";

const SQLITE_BUSY = 5;
const PATIENCE_MS = 60_000;

/** Another process has held a lock for too long. */
export class LockTimeout extends Error {}

export function openDatabase(path: string): DatabaseSync {
  // Node 22 warns that the module is experimental, on a terminal that the host is drawing on.
  const { emitWarning } = process;
  process.emitWarning = () => undefined;
  try {
    return new (process.getBuiltinModule("node:sqlite").DatabaseSync)(path);
  } finally {
    process.emitWarning = emitWarning;
  }
}

export interface Waiting {
  readonly signal?: AbortSignal;
  readonly patienceMs?: number;
}

/** Repeats `attempt` while the database is busy. SQLite's own waiting would block the thread. */
export async function whenFree<T>(attempt: () => T, { signal, patienceMs = PATIENCE_MS }: Waiting = {}): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if ((((error as { errcode?: number }).errcode ?? 0) & 0xff) !== SQLITE_BUSY) throw error;
    }
    if (performance.now() > deadline) throw new LockTimeout("another pi-multiedit process holds the lock");
    await sleep(1 + Math.random() * 8, undefined, { signal });
  }
}

export function inTransaction<T>(database: DatabaseSync, work: () => T): T {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    // After some errors, a full disk among them, SQLite has rolled back already.
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}
