// The store: the journal, and the notes that conversations keep in it.
import { existsSync, rmSync } from "node:fs";
import type { Content } from "../types.ts";
import { unusable } from "./connection.ts";
import { Journal } from "./journal.ts";
import { copyFolder } from "./kept-copies.ts";
import { DEFAULT_RETENTION, forget, type Retention } from "./prune.ts";
import { damagedFolder } from "./store-file.ts";

/** JSON that the store keeps for someone else, and prunes with the rest. No commit looks at it. */
export interface Note {
  readonly id: string;
  readonly conversation: string;
  readonly body: string;
}

/** All that a user's processes keep on disk: the journal, and beside it notes that share its file contents. */
export class Store extends Journal {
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

  /** The folder that holds the damaged stores that were set aside, if there are any. */
  get damagedFolder(): string | undefined {
    return existsSync(damagedFolder(this.folder)) ? damagedFolder(this.folder) : undefined;
  }

  /** Keeps a note, and the contents that it refers to by digest. */
  addNote({ id, conversation, body }: Note, contents: Iterable<Content>): Promise<void> {
    this.bytesSincePruning += body.length;
    return this.write("NORMAL", contents, (database) =>
      database.prepare("INSERT INTO notes VALUES (?, ?, ?, ?)").run(id, conversation, Date.now(), body),
    );
  }

  /** The body of a note. */
  note(id: string): string | undefined {
    return this.column("SELECT body FROM notes WHERE id = ?", id)[0];
  }

  /** The ids of a conversation's notes, oldest first. */
  noteIds(conversation: string): string[] {
    return this.column("SELECT id FROM notes WHERE conversation = ? ORDER BY rowid", conversation);
  }

  /** Removes from the disk the undo history, notes and kept copies of a workspace, and of the files under it. */
  async forget(workspace: string): Promise<{ commits: number; notes: number }> {
    let removed = { commits: 0, notes: 0 };
    await this.write("FULL", [], (database) => {
      removed = forget(database, workspace);
    });
    rmSync(copyFolder(this.folder, workspace), { recursive: true, force: true });
    await this.scrub();
    return removed;
  }
}
