// The store's tables, as the migrations that make them.
import { type Database, inTransaction } from "./database.ts";

/** Step n takes the store from format n to n + 1. Released steps never change: add one. */
const MIGRATIONS = [
  `CREATE TABLE contents (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
   CREATE TABLE blobs (digest TEXT PRIMARY KEY, content INTEGER NOT NULL, size INTEGER NOT NULL, used INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE commits (id TEXT PRIMARY KEY, state TEXT NOT NULL, time INTEGER NOT NULL, in_progress TEXT NOT NULL, body TEXT NOT NULL);
   CREATE INDEX pending_commits ON commits (time) WHERE state = 'pending';
   CREATE TABLE notes (id TEXT PRIMARY KEY, conversation TEXT NOT NULL, time INTEGER NOT NULL, body TEXT NOT NULL);
   CREATE INDEX notes_by_conversation ON notes (conversation);`,
  `CREATE TABLE proofs (commit_id TEXT NOT NULL, path TEXT NOT NULL, identity TEXT NOT NULL, PRIMARY KEY (commit_id, path)) WITHOUT ROWID;
   UPDATE commits SET body = json_set(body, '$.format', 1) WHERE state = 'pending';`,
];

/** Brings a database to the latest format. `chooseJournal` writes to it, so it runs only if the format is known. */
export function migrate(database: Database, chooseJournal: () => void): void {
  const version = () => Number(database.prepare("PRAGMA user_version").get()?.user_version);
  if (version() > MIGRATIONS.length) {
    throw new Error(`its format ${version()} is newer than this release's ${MIGRATIONS.length}`);
  }
  if (version() === 0) database.exec("PRAGMA auto_vacuum = INCREMENTAL");
  chooseJournal();
  if (version() === MIGRATIONS.length) return;
  inTransaction(database, () => {
    for (const step of MIGRATIONS.slice(version())) database.exec(step);
    database.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
}
