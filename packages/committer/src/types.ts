// What a commit is given and gives back, and what the journal keeps of it.
import type { OpaqueKind } from "@multiedit/text";

/** A file's bytes and their `digestOf`. A `Doc` is one. */
export interface Content {
  readonly bytes: Uint8Array;
  readonly digest: string;
  /** A link's bytes are its target, and a folder has none. A folder that is to go stays if it is not empty by then. */
  readonly kind?: OpaqueKind;
}

/** What one file, at its real absolute path, holds now and is to hold. A missing side means that it does not exist. */
export interface FileChange {
  readonly path: string;
  readonly before?: Content;
  readonly after?: Content;
  /** Permission bits for a file that is created. */
  readonly mode?: number;
  /**
   * Set when `after` is not the file at `path` edited, but another one: moved or copied there, or brought back. It
   * gets these in place of the old file's, and hard links to the old file keep their content.
   */
  readonly traits?: Traits;
}

/** Extended attributes, access lists among them, by name. The values are in base 64. */
export type Attributes = Readonly<Record<string, string>>;

/** What a file has besides its bytes. */
export interface Traits {
  readonly mode?: number;
  readonly attributes?: Attributes;
  /** In place of `attributes`: the file that has them, before the commit. */
  readonly from?: string;
}

/** Options of one commit. */
export interface CommitOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
  /** The commit that this one reverts. */
  readonly undoes?: string;
  /** A check that may run while files are staged. No file is replaced until it gives true; false aborts the commit. */
  readonly clearance?: Promise<boolean>;
}

/** What a rollback could not put back. */
export interface Leftovers {
  /** Files that someone else changed after the commit wrote them, and that were therefore left alone. */
  readonly leftAlone: readonly string[];
  /** Could not be restored. After a failed commit with a journal, the next recovery tries once more. */
  readonly unrestored: readonly string[];
  /** Temporary files that could not be removed, if there are any. */
  readonly strays?: readonly string[];
}

/** How a commit ended. All but `committed` have been rolled back. */
export type CommitResult =
  /** `id` names the commit in the undo history, where there is one. */
  | { readonly status: "committed"; readonly id?: string; readonly strays?: readonly string[] }
  | ({ readonly status: "conflict"; readonly path: string } & Leftovers)
  | ({ readonly status: "failed"; readonly path?: string; readonly cause: string } & Leftovers)
  | ({ readonly status: "aborted" } & Leftovers);

/** Writes all of the changes, or none. */
export interface Commit {
  (changes: readonly FileChange[], options?: CommitOptions): Promise<CommitResult>;
  /** Whether this commit waits for `clearance` itself. If it does not, the caller must wait before calling it. */
  readonly heedsClearance?: boolean;
}

/** One file of a journalled commit. Contents are named by digest. Mode, owner and attributes are the old file's. */
export interface JournalFile {
  readonly path: string;
  /** Holds the new content until it is renamed into place, or a deleted file until the commit point. */
  readonly temporary: string;
  readonly before?: string;
  readonly after?: string;
  readonly mode?: number;
  readonly owner?: readonly [uid: number, gid: number];
  readonly attributes?: Attributes;
  /** Whether another file took this one's place, so that putting it back restores more than its bytes. */
  readonly displaced?: boolean;
  /** Whether `before` is a symbolic link. */
  readonly wasLink?: boolean;
  /** Whether `after` is one. */
  readonly isLink?: boolean;
}

/** For each path, how to know the file that a commit wrote there. See `proof.ts`. */
export type Proofs = ReadonlyMap<string, string>;

/** One commit in the journal. Once finished, it is the record that undo works from. */
export interface JournalEntry {
  readonly id: string;
  readonly workspace: string;
  readonly files: readonly JournalFile[];
  /** Folders that the commit creates, parents first. */
  readonly folders: readonly string[];
  /** Folders to remove after the commit point if they are empty, parents first. */
  readonly emptied?: readonly string[];
  /** The folders that the commit was asked to remove, parents first, with their modes. */
  readonly removed?: readonly { readonly path: string; readonly mode: number }[];
  /** The folders whose modes the commit changes. */
  readonly modes?: readonly { readonly path: string; readonly before: number; readonly after: number }[];
  readonly proofs?: Proofs;
  /** When the entry was stored. */
  readonly time?: number;
  /** Set on an unfinished entry of format 1, which has no proofs. */
  readonly format?: 1;
  /** In format 1, the files that are being written in place. */
  readonly inProgress: readonly string[];
}
