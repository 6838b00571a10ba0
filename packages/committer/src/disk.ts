// The file operations of a commit, each made of system calls that a test can replace.
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { errorCode, foldedPath, isMissing } from "@multiedit/files";
import { readAttributes, writeAttributes } from "./attributes.ts";
import type { FileChange, JournalFile } from "./types.ts";

/** Every system call that a commit makes, so that a test can fail each in turn. */
export const systemCalls = {
  lstat: (path: string) => fs.lstatSync(path, { throwIfNoEntry: false }),
  read: (path: string): Uint8Array => fs.readFileSync(path),
  open: (path: string, flags: string, mode?: number) => fs.openSync(path, flags, mode),
  write: (fd: number, bytes: Uint8Array) => fs.writeFileSync(fd, bytes),
  truncate: (fd: number, length: number) => fs.ftruncateSync(fd, length),
  chmod: (fd: number, mode: number) => fs.fchmodSync(fd, mode),
  chown: (fd: number, uid: number, gid: number) => fs.fchownSync(fd, uid, gid),
  fsync: promisify(fs.fsync) as (fd: number) => Promise<void>,
  close: (fd: number) => fs.closeSync(fd),
  closeLater: (fd: number) => fs.close(fd, () => undefined),
  rename: (from: string, to: string) => fs.renameSync(from, to),
  unlink: (path: string) => fs.unlinkSync(path),
  mkdir: (path: string) => void fs.mkdirSync(path, { recursive: true }),
  rmdir: (path: string) => fs.rmdirSync(path),
  readdir: (path: string) => fs.readdirSync(path),
  readlink: (path: string): Uint8Array => fs.readlinkSync(path, "buffer"),
  symlink: (target: Uint8Array, path: string) => fs.symlinkSync(Buffer.from(target), path),
  chmodFolder: (path: string, mode: number) => fs.chmodSync(path, mode),
  readAttributes,
  writeAttributes,
};

type AllCalls = typeof systemCalls;
type Optional = "readdir" | "readlink" | "symlink" | "chmodFolder" | "readAttributes" | "writeAttributes";
/** Replacements for `systemCalls`. */
export type SystemCalls = Omit<AllCalls, Optional> & Partial<Pick<AllCalls, Optional>>;

/** What a staged file is given. Without `attributes`, it keeps those that its folder gives it. */
export type Staging = Pick<JournalFile, "temporary" | "mode" | "owner" | "attributes" | "isLink">;

/** A file's user and group, on a system that has them. */
export const ownerOf = ({ uid, gid }: fs.Stats): JournalFile["owner"] => (process.getuid ? [uid, gid] : undefined);

/** Errors after which writing in place may still work: a bind mount, an open file on Windows, a locked folder. */
const CANNOT_REPLACE = ["EBUSY", "EPERM", "EACCES", "EXDEV"];

/** Whether an error forbids a rename over a file, but perhaps not writing into it. */
export const cannotReplace = (error: unknown): boolean => CANNOT_REPLACE.includes(errorCode(error) ?? "");

/** Runs `call`, and gives undefined if its path leads nowhere or it fails with one of `codes`. */
function unlessAbsent<T>(call: () => T, ...codes: string[]): T | undefined {
  try {
    return call();
  } catch (error) {
    if (isMissing(error) || ["ENAMETOOLONG", ...codes].includes(errorCode(error) ?? "")) return undefined;
    throw error;
  }
}

/** Whether a change takes a symbolic link away or makes one. */
export const involvesLink = (file: FileChange | JournalFile): boolean =>
  "temporary" in file
    ? Boolean(file.wasLink || file.isLink)
    : file.before?.kind === "link" || file.after?.kind === "link";

/** The durable file operations that commits and rollbacks are made of. */
export class Disk {
  readonly calls: AllCalls;
  /** Paths that differ from another of the commit only in letter case, which some file systems ignore. */
  private readonly twins: ReadonlySet<string>;

  /** Paths at which the commit removes or makes a symbolic link. */
  private readonly links: ReadonlySet<string>;

  /** `files` are those of the commit at hand. */
  constructor(calls: SystemCalls | undefined, files: readonly (FileChange | JournalFile)[]) {
    this.links = new Set(files.filter(involvesLink).map(({ path }) => path));
    this.calls = { ...systemCalls, ...calls };
    const alike = Map.groupBy(
      files.map(({ path }) => path),
      foldedPath,
    );
    this.twins = new Set([...alike.values()].filter((paths) => new Set(paths).size > 1).flat());
  }

  hasTwin(path: string): boolean {
    return this.twins.has(path);
  }

  stat(path: string): fs.Stats | undefined {
    return unlessAbsent(() => (this.isOtherSpelling(path) ? undefined : this.calls.lstat(path)));
  }

  /** Whether `stats` are of something that has bytes for this commit: a file, or a link where it deals in one. */
  hasContent(path: string, stats: fs.Stats | undefined): boolean {
    return stats !== undefined && (stats.isFile() || (stats.isSymbolicLink() && this.links.has(path)));
  }

  /** Undefined unless a file is there. Of one of the commit's links, its target. */
  read(path: string): Uint8Array | undefined {
    if (this.links.has(path) && this.stat(path)?.isSymbolicLink()) return this.calls.readlink(path);
    return unlessAbsent(() => (this.isOtherSpelling(path) ? undefined : this.calls.read(path)), "EISDIR");
  }

  private isOtherSpelling(path: string): boolean {
    return this.twins.has(path) && !this.calls.readdir(dirname(path)).includes(basename(path));
  }

  /** All that is under `folder`, parents first. */
  walk(folder: string): { path: string; isFolder: boolean }[] {
    return this.calls.readdir(folder).flatMap((name) => {
      const path = join(folder, name);
      const isFolder = this.stat(path)?.isDirectory() ?? false;
      return [{ path, isFolder }, ...(isFolder ? this.walk(path) : [])];
    });
  }

  remove(path: string): void {
    if (this.stat(path)) unlessAbsent(() => this.calls.unlink(path));
  }

  /**
   * Holds a file open until the returned function is called. Freeing a replaced file's blocks is most of a rename's
   * time, and this moves it to another thread. Windows cannot replace an open file.
   */
  pin(path: string): () => void {
    const fd =
      process.platform === "win32" || this.links.has(path) ? undefined : unlessAbsent(() => this.calls.open(path, "r"));
    return () => fd !== undefined && this.calls.closeLater(fd);
  }

  /** Makes a folder if it is missing. Its owner can always write to it, or it could not be filled. */
  makeFolder(path: string, mode: number | undefined): void {
    if (this.stat(path)?.isDirectory()) return;
    this.calls.mkdir(path);
    if (mode !== undefined) this.calls.chmodFolder(path, mode | 0o700);
  }

  /** Removes those of `folders`, given parents first, that are empty. */
  removeEmpty(folders: readonly string[]): void {
    for (const folder of folders.toReversed()) {
      if (this.stat(folder)?.isDirectory()) unlessAbsent(() => this.calls.rmdir(folder), "ENOTEMPTY", "EEXIST");
    }
  }

  /** Writes `bytes` to the file's temporary name, with its mode, owner and attributes. */
  async stage({ temporary, mode, owner, attributes, isLink }: Staging, bytes: Uint8Array): Promise<void> {
    if (isLink) return this.calls.symlink(bytes, temporary);
    return this.flushed(temporary, "wx", mode === undefined ? 0o666 : 0o600, (fd) => {
      this.calls.write(fd, bytes);
      if (attributes) this.calls.writeAttributes(temporary, attributes);
      // The mode comes last: a new owner clears the set-id bits.
      if (owner) this.calls.chown(fd, ...owner);
      if (mode !== undefined) this.calls.chmod(fd, mode);
    });
  }

  /** Writes into the existing file. It is cut to length last, so that it keeps its blocks on a full disk. */
  overwrite(path: string, bytes: Uint8Array): Promise<void> {
    return this.flushed(path, "r+", undefined, (fd) => {
      this.calls.write(fd, bytes);
      this.calls.truncate(fd, bytes.length);
    });
  }

  /** Makes the renames in a folder durable, where the platform can. */
  async flushFolder(folder: string): Promise<void> {
    try {
      await this.flushed(folder, "r", undefined, () => undefined);
    } catch (error) {
      if (!["EISDIR", "EINVAL", "EPERM", "EACCES", "ENOTSUP", "ENOENT", "ENOTDIR"].includes(errorCode(error) ?? ""))
        throw error;
    }
  }

  private async flushed(path: string, flags: string, mode: number | undefined, fill: (fd: number) => void) {
    const fd = this.calls.open(path, flags, mode);
    try {
      fill(fd);
      // Lets the rest of a batch be written first: creating a file stalls while a flush runs.
      await undefined;
      await this.calls.fsync(fd);
    } finally {
      this.calls.close(fd);
    }
  }
}
