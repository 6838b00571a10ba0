import type { DatabaseSync } from "node:sqlite";

export interface Retention {
  readonly maxAgeMs: number;
  /** For file contents. Notes and undo records each get an eighth of it more. */
  readonly maxBytes: number;
}

export const DEFAULT_RETENTION: Retention = { maxAgeMs: 30 * 24 * 3600 * 1000, maxBytes: 1024 ** 3 };

/** Drops what is too old, then the oldest of the rest until it fits. An unfinished commit and its contents stay. */
export function prune(database: DatabaseSync, { maxAgeMs, maxBytes }: Retention): void {
  const oldest = Date.now() - maxAgeMs;
  for (const [table, finished] of [
    ["notes", "true"],
    ["commits", "state <> 'pending'"],
  ]) {
    database
      .prepare(
        `DELETE FROM ${table} WHERE ${finished} AND rowid IN (
           SELECT id FROM (SELECT rowid AS id, time, sum(octet_length(body)) OVER (ORDER BY rowid DESC) AS total FROM ${table})
           WHERE time < ? OR total > ?)`,
      )
      .run(oldest, maxBytes / 8);
  }
  const dropped = database
    .prepare(
      `DELETE FROM blobs WHERE digest IN (
         SELECT digest FROM (SELECT digest, used, sum(size) OVER (ORDER BY used DESC, content DESC) AS total FROM blobs)
         WHERE used < ? OR total > ?
         EXCEPT SELECT file.value ->> 'before' FROM commits, json_each(body, '$.files') AS file WHERE state = 'pending')
       RETURNING content`,
    )
    .all(oldest, maxBytes);
  const remove = database.prepare("DELETE FROM contents WHERE id = ?");
  for (const { content } of dropped) remove.run(content);
  database.exec("PRAGMA incremental_vacuum");
}
