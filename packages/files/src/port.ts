// The interface through which every other package reads files.
/** What is at a path. */
export interface FileInfo {
  readonly kind: "file" | "link" | "folder" | "special";
  readonly size: number;
  /** Permission bits. */
  readonly mode: number;
  /** Equal for all hard links to one file; absent when it has a single name. */
  readonly identity?: string;
}

/** A file system that can only be read. Every path is absolute. */
export interface Files {
  /** The path with links followed. Parts that do not exist yet are kept as they are. */
  realPath(path: string): Promise<string>;
  /** Does not follow a final link. Undefined when nothing is there. */
  stat(path: string): Promise<FileInfo | undefined>;
  read(path: string): Promise<Uint8Array>;
  /** The files under `folder` that a glob in `workspace` may see, and with a final separator the repositories not entered. */
  list(folder: string, workspace: string): Promise<string[]>;
  /** The first bytes of a file. */
  head?(path: string, length: number): Promise<Uint8Array>;
  /** The top folder of the git work tree that holds `folder`, if one does. */
  workTree?(folder: string): string | undefined;
  /** The entries of a folder, spelled as it keeps them. Needed to move, copy or delete one. */
  names?(folder: string): Promise<string[]>;
  /** The target of a symbolic link, as it is written there. */
  readLink?(path: string): Promise<Uint8Array>;
  /** Set where only UTF-8 text comes through whole. No other file is then changed. */
  readonly isUtf8Only?: boolean;
  /** Those of the files that `list` gives which may hold one of `words`. Undefined if it cannot tell. */
  holding?(workspace: string, words: readonly string[]): Promise<string[] | undefined>;
  /** Files under `folder` that certainly hold none of some ASCII `texts`. It need not name all such files. */
  lacking?(folder: string, texts: readonly string[], options: { ignoresCase: boolean }): Promise<Set<string>>;
  /** For a layer over a disk: the paths at which it differs. A language server sees only the disk. */
  held?(): string[];
  /** Whether a real path belongs to a git folder or to the store, and so must not be written. */
  isProtected?(path: string): boolean;
  /** Those of `paths` that version control ignores. */
  ignored?(paths: readonly string[]): Promise<Set<string>>;
}

/** A file system that can be changed too. */
export interface WritableFiles extends Files {
  /** Creates parent folders. */
  write(path: string, bytes: Uint8Array, mode?: number): Promise<void>;
  remove(path: string): Promise<void>;
  /** Why `remove` always fails, if it does. */
  readonly cannotRemove?: string;
}

/** The `code` of a system error, such as ENOENT. */
export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;

/** Whether an error says only that a path leads nowhere. */
export const isMissing = (error: unknown): boolean => ["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "");

/** The message of anything that was thrown. */
export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));
