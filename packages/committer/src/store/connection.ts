// Opens the store's database, and sets a damaged one aside.
import { errorMessage } from "@multiedit/files";
import { mayNeedRecovery } from "../state-folder.ts";
import { type Database, inTransaction, isBusy, isDamage, whenFree } from "./database.ts";
import { openStoreFile, prepareDatabase, presentInode, type StoreFile, setAside } from "./store-file.ts";
import { contentIn, insertEntry, pendingIn, putContents } from "./tables.ts";

/** What to tell people of a store that cannot be used. */
export const unusable = (folder: string, error: unknown): string =>
  `Undo and crash recovery are off: the state folder ${folder} cannot be used (${errorMessage(error).slice(0, 200)}). Mend that, or set PI_MULTIEDIT_STATE_DIR to another folder.`;

/** The store's database, replaced by a new one whenever it turns out to be damaged or removed. */
export class Connection {
  private readonly folder: string;
  private readonly notify: (notice: string) => void;
  private file?: StoreFile;
  private closed = false;

  constructor(folder: string, notify: (notice: string) => void) {
    this.folder = folder;
    this.notify = notify;
  }

  /** Runs `work`, and once more on a new database if it meets damage. */
  use<T>(work: (database: Database) => T): T {
    try {
      return work(this.current());
    } catch (error) {
      if (!isDamage(error) || !this.file) throw error;
      this.replaceDamaged(this.file);
      return work(this.current());
    }
  }

  /** As `use`, and waits while another process writes. */
  async useWhenFree(work: (database: Database) => unknown): Promise<void> {
    await whenFree(() => [this.use(work)]);
  }

  close(): void {
    this.closed = true;
    this.drop();
  }

  private current(): Database {
    if (this.closed) throw new Error("the store is closed");
    if (this.file && this.file.inode !== presentInode(this.folder)) {
      this.drop();
      this.notify(
        `The store in ${this.folder} was removed or replaced, so earlier edits cannot be undone. A new one is in use; nothing needs doing.`,
      );
    }
    if (this.file) return this.file.database;
    this.file = openStoreFile(this.folder);
    try {
      prepareDatabase(this.file.database, this.folder);
    } catch (error) {
      // A damaged file stays open, for `replaceDamaged`.
      if (!isDamage(error)) this.drop();
      throw error;
    }
    return this.file.database;
  }

  private replaceDamaged({ database, inode }: StoreFile): void {
    const unfinished = salvage(database);
    try {
      // Another process may have been quicker.
      if (presentInode(this.folder) !== inode) return;
      // Moved while it is open: SQLite then closes it without writing to it.
      const place = setAside(this.folder);
      const isLost = !unfinished && mayNeedRecovery(this.folder);
      const remedy = isLost ? "An interrupted edit may not have been rolled back: check your files. " : "";
      this.notify(
        `The store in ${this.folder} was damaged, so earlier edits cannot be undone. ${remedy}A new one is in use; delete ${place} unless you want the old one.`,
      );
    } finally {
      this.drop();
    }
    if (!unfinished) return;
    const fresh = this.current();
    inTransaction(fresh, () => {
      for (const { entry, contents } of unfinished) {
        putContents(fresh, contents);
        insertEntry(fresh, entry);
      }
    });
  }

  private drop(): void {
    const { file } = this;
    this.file = undefined;
    try {
      file?.database.close();
    } catch (error) {
      if (!isBusy(error) && !isDamage(error)) throw error;
    }
  }
}

/** The unfinished commits of a damaged database with their contents, if those can still be read. */
function salvage(database: Database) {
  try {
    return pendingIn(database).map((entry) => {
      const digests = entry.files.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
      return { entry, contents: digests.flatMap((digest) => contentIn(database, digest) ?? []) };
    });
  } catch {
    return undefined;
  }
}
