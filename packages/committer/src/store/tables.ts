// How file contents and journal entries are laid out in the store's tables.
import { digestOf } from "@multiedit/text";
import type { Content, JournalEntry, Proofs } from "../types.ts";
import { Damaged, type Database, type Row } from "./database.ts";

/** The content with this digest, if it is kept. Throws `Damaged` if its bytes are wrong. */
export function contentIn(database: Database, digest: string): Content | undefined {
  const row = database.prepare("SELECT bytes FROM blobs JOIN contents ON id = content WHERE digest = ?").get(digest);
  if (!row) return undefined;
  // SQLite has no checksums, and gives a zeroed page of a long value back as it finds it.
  if (!(row.bytes instanceof Uint8Array) || digestOf(row.bytes) !== digest) throw new Damaged("a stored file is wrong");
  return { digest, bytes: row.bytes };
}

/** Stores the contents that are new, and marks the others as used. Gives the number of bytes added. */
export function putContents(database: Database, contents: readonly Content[]): number {
  const now = Date.now();
  let added = 0;
  for (const { digest, bytes } of contents) {
    if (database.prepare("UPDATE blobs SET used = ? WHERE digest = ?").run(now, digest).changes) continue;
    // The driver binds an empty array as NULL.
    const { lastInsertRowid } = database.prepare("INSERT INTO contents (bytes) VALUES (coalesce(?, x''))").run(bytes);
    database.prepare("INSERT INTO blobs VALUES (?, ?, ?, ?)").run(digest, lastInsertRowid, bytes.length, now);
    added += bytes.length;
  }
  return added;
}

/** Stores an entry as unfinished. */
export function insertEntry(database: Database, entry: JournalEntry): void {
  const { id, time = Date.now(), inProgress, proofs = new Map(), ...body } = entry;
  database
    .prepare("INSERT INTO commits VALUES (?, 'pending', ?, ?, ?)")
    .run(id, time, JSON.stringify(inProgress), JSON.stringify(body));
  putProofs(database, id, proofs);
}

/** Stores proofs, in place of any for the same paths. */
export function putProofs(database: Database, id: string, proofs: Proofs): void {
  const put = database.prepare("INSERT OR REPLACE INTO proofs VALUES (?, ?, ?)");
  for (const [path, identity] of proofs) put.run(id, path, identity);
}

/** Unfinished commits, newest first. */
export const pendingIn = (database: Database): JournalEntry[] =>
  database
    .prepare("SELECT * FROM commits WHERE state = 'pending' ORDER BY time DESC")
    .all()
    .map((row) => entryOf(database, row));

/** The entry that a row of `commits` holds, with its proofs. */
export function entryOf(database: Database, row: Row): JournalEntry {
  const proofs = database.prepare("SELECT path, identity FROM proofs WHERE commit_id = ?").all(row.id);
  try {
    return {
      ...JSON.parse(row.body as string),
      id: row.id,
      time: row.time,
      inProgress: JSON.parse(row.in_progress as string),
      proofs: new Map(proofs.map(({ path, identity }) => [path, identity])),
    };
  } catch {
    throw new Damaged("a journal entry is not JSON");
  }
}
