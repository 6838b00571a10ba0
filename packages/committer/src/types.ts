/** A file's bytes and their `digestOf`. A `Doc` is one. */
export interface Content {
  readonly bytes: Uint8Array;
  readonly digest: string;
}

/** What one file, at its real absolute path, holds now and is to hold. A missing side means that it does not exist. */
export interface FileChange {
  readonly path: string;
  readonly before?: Content;
  readonly after?: Content;
  /** Permission bits for a file that is created. */
  readonly mode?: number;
}

export interface CommitOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
  /** The commit that this one reverts. */
  readonly undoes?: string;
  /** Awaited after staging and before the first rename. False ends the commit as aborted. See `Commit`. */
  readonly clearance?: Promise<boolean>;
}

/** What a rollback could not put back. */
export interface Leftovers {
  /** Changed by someone else since, and so left alone. */
  readonly leftAlone: readonly string[];
  /** Could not be restored. With a journal, the next recovery tries again. */
  readonly unrestored: readonly string[];
}

export type CommitResult =
  /** `id` names the commit in the undo history, where there is one. */
  | { readonly status: "committed"; readonly id?: string }
  | ({ readonly status: "conflict"; readonly path: string } & Leftovers)
  | ({ readonly status: "failed"; readonly path?: string; readonly cause: string } & Leftovers)
  | ({ readonly status: "aborted" } & Leftovers);

export interface Commit {
  (changes: readonly FileChange[], options?: CommitOptions): Promise<CommitResult>;
  /** Only a commit that says so heeds `clearance`. For any other, the caller waits first. */
  readonly heedsClearance?: boolean;
}

/** One file of a journalled commit. Contents are named by digest. */
export interface JournalFile {
  readonly path: string;
  readonly temporary: string;
  readonly before?: string;
  readonly after?: string;
  readonly mode?: number;
  readonly owner?: readonly [uid: number, gid: number];
}

export interface JournalEntry {
  readonly id: string;
  readonly workspace: string;
  readonly files: readonly JournalFile[];
  /** Folders that the commit creates, parents first. */
  readonly folders: readonly string[];
  /** Files that are being written in place, and so may hold anything. */
  readonly inProgress: readonly string[];
}
