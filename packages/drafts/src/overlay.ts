// The file system that a draft edits.
import { basename, dirname, resolve } from "node:path";
import type { Commit } from "@multiedit/committer";
import type { FileEdit } from "@multiedit/editor";
import { type FileInfo, type Files, foldersAbove, isInside } from "@multiedit/files";
import { type FileChange, WorkspaceChange } from "@multiedit/text";

/** One file that a draft has changed. `before` is what the disk held when the draft first changed it. */
export type Held = FileChange & Pick<FileEdit, "isIgnored">;

/** Another file system, with changes held in memory on top. */
export class Overlay implements Files {
  private readonly base: Files;
  private layer = new WorkspaceChange<Held>();
  /** For each folder, its entries that are held or have something held under them. */
  private readonly children = new Map<string, Set<string>>();
  /** The digest that each file of the latest commit had before it. */
  lastReplaced = new Map<string, string | undefined>();

  constructor(base: Files) {
    this.base = base;
  }

  /** The files that differ from what they were. */
  get changes(): Held[] {
    return this.layer.files.filter(
      ({ before, after, mode, modeBefore }) =>
        before?.digest !== after?.digest || before?.kind !== after?.kind || (after && mode !== modeBefore),
    );
  }

  isProtected(path: string): boolean {
    return this.base.isProtected?.(path) ?? false;
  }

  /** Whether a call has changed this path. */
  holds(path: string): boolean {
    return this.layer.get(path) !== undefined;
  }

  readonly commit: Commit = async (changes) => {
    // An editor commits its planned files. What its steps did to them is of no use once they are held.
    const held = (changes as readonly FileEdit[]).map(
      ({ path, before, after, change, mode, modeBefore, traits, origin, isIgnored }) => ({
        path,
        before,
        after,
        change,
        mode,
        modeBefore,
        traits,
        origin,
        ...(isIgnored && { isIgnored }),
      }),
    );
    this.layer = this.layer.compose(new WorkspaceChange(held));
    for (const path of held.flatMap((file) => [file.path, ...foldersAbove(file.path).slice(0, -1)])) {
      const siblings = this.children.get(dirname(path)) ?? new Set<string>();
      siblings.add(path);
      this.children.set(dirname(path), siblings);
    }
    this.lastReplaced = new Map(changes.map(({ path, before }) => [path, before?.digest]));
    return { status: "committed" };
  };

  async realPath(path: string): Promise<string> {
    const isLink = (held?: Held) => held?.before?.kind === "link" || held?.after?.kind === "link";
    if ([path, ...foldersAbove(path)].some((part) => isLink(this.layer.get(part))))
      throw Object.assign(new Error("it leads through a link that the draft has moved or deleted"), { code: "EINVAL" });
    return this.base.realPath(path);
  }

  async stat(path: string): Promise<FileInfo | undefined> {
    const held = this.layer.get(path);
    const { bytes, kind = "binary" } = held?.after ?? {};
    const info = held
      ? bytes && { kind: kind === "binary" ? ("file" as const) : kind, size: bytes.length, mode: held.mode ?? 0o644 }
      : await this.base.stat(path);
    return info ?? (this.holdsSomething(path) ? { kind: "folder", size: 0, mode: 0o755 } : undefined);
  }

  private holdsSomething(folder: string): boolean {
    return [...(this.children.get(folder) ?? [])].some(
      (path) => this.layer.get(path)?.after || this.holdsSomething(path),
    );
  }

  async readLink(path: string): Promise<Uint8Array> {
    return this.layer.get(path)?.after?.bytes ?? (await this.base.readLink?.(path)) ?? new Uint8Array();
  }

  get isUtf8Only(): boolean | undefined {
    return this.base.isUtf8Only;
  }

  async read(path: string): Promise<Uint8Array> {
    return this.layer.get(path)?.after?.bytes ?? this.base.read(path);
  }

  async head(path: string, length: number): Promise<Uint8Array> {
    const held = this.layer.get(path)?.after?.bytes;
    return (held ?? (await (this.base.head?.(path, length) ?? this.base.read(path)))).subarray(0, length);
  }

  held(): string[] {
    return this.layer.files.map(({ path }) => path);
  }

  async holding(workspace: string, words: readonly string[]): Promise<string[] | undefined> {
    const onDisk = await this.base.holding?.(workspace, words);
    return onDisk && [...new Set([...onDisk, ...this.held().filter((path) => isInside(workspace, path))])];
  }

  workTree(folder: string): string | undefined {
    return this.base.workTree?.(folder);
  }

  async names(folder: string): Promise<string[]> {
    const onDisk = (await this.base.stat(folder))?.kind === "folder" ? await this.base.names?.(folder) : [];
    const names = new Set(onDisk);
    for (const path of this.children.get(resolve(folder)) ?? []) {
      if (this.layer.get(path)?.after || this.holdsSomething(path)) names.add(basename(path));
      else if (this.holds(path)) names.delete(basename(path));
    }
    return [...names];
  }

  async list(folder: string, workspace: string): Promise<string[]> {
    const created = this.layer.files.filter(
      ({ path, before, after, isIgnored }) => !before && !isIgnored && after?.kind !== "link" && isInside(folder, path),
    );
    const paths = new Set([...(await this.base.list(folder, workspace)), ...created.map(({ path }) => path)]);
    return [...paths].filter((path) => !this.holds(path) || this.layer.get(path)?.after);
  }
}
