// Removing history from the store. SQLite overwrites what is deleted, since `secure_delete` is on.
import { join, sep } from "node:path";
import type { Database, Row } from "./database.ts";

/** How long history is kept, and how much of it. */
export interface Retention {
  readonly maxAgeMs: number;
  /** For file contents. Notes and undo records each get an eighth of it more. */
  readonly maxBytes: number;
}

/** 30 days, and 1 GiB. */
export const DEFAULT_RETENTION: Retention = { maxAgeMs: 30 * 24 * 3600 * 1000, maxBytes: 1024 ** 3 };

/**
 * Drops what is too old, then the oldest of the rest until it fits. An unfinished commit and its contents stay.
 * Gives whether anything went.
 */
export function prune(database: Database, { maxAgeMs, maxBytes }: Retention): boolean {
  const oldest = Date.now() - maxAgeMs;
  const dropRecords = (table: string, finished: string) =>
    database
      .prepare(
        `DELETE FROM ${table} WHERE ${finished} AND rowid IN (
           SELECT id FROM (SELECT rowid AS id, time, sum(octet_length(body)) OVER (ORDER BY rowid DESC) AS total FROM ${table})
           WHERE time < ? OR total > ?)`,
      )
      .run(oldest, maxBytes / 8).changes;
  const records = Number(dropRecords("notes", "true")) + Number(dropRecords("commits", "state <> 'pending'"));
  const blobs = database
    .prepare(
      `DELETE FROM blobs WHERE digest IN (
         SELECT digest FROM (SELECT digest, used, sum(size) OVER (ORDER BY used DESC, content DESC) AS total FROM blobs)
         WHERE used < ? OR total > ?
         EXCEPT SELECT atom FROM commits, json_tree(body) WHERE state = 'pending')
       RETURNING content`,
    )
    .all(oldest, maxBytes);
  dropContents(database, blobs);
  return records + blobs.length > 0;
}

/**
 * Drops the finished commits and the notes that name `workspace` or a path under it, and then every content whose
 * digest no other record names.
 */
export function forget(database: Database, workspace: string): { commits: number; notes: number } {
  const values = "json_tree(iif(json_valid(body), body, '0'))";
  const dropRecords = (table: string, finished: string) =>
    database
      .prepare(
        `DELETE FROM ${table} WHERE ${finished} AND EXISTS (SELECT 1 FROM ${values} WHERE atom = ? OR instr(atom, ?) = 1)`,
      )
      .run(workspace, join(workspace, sep)).changes;
  const commits = Number(dropRecords("commits", "state <> 'pending'"));
  const notes = Number(dropRecords("notes", "true"));
  const unused = `DELETE FROM blobs WHERE digest IN (
    SELECT digest FROM blobs EXCEPT SELECT atom FROM commits, ${values} EXCEPT SELECT atom FROM notes, ${values})
    RETURNING content`;
  dropContents(database, database.prepare(unused).all());
  return { commits, notes };
}

function dropContents(database: Database, blobs: readonly Row[]): void {
  for (const { content } of blobs) database.prepare("DELETE FROM contents WHERE id = ?").run(content);
  database.exec("PRAGMA incremental_vacuum");
}
