import { basename, dirname, resolve } from "node:path";
import type { Commit, FileChange, Traits } from "@multiedit/committer";
import type { FileEdit } from "@multiedit/editor";
import { type FileInfo, type Files, foldersAbove, isInside } from "@multiedit/files";
import { type Doc, docOf } from "@multiedit/text";

/** One file that a draft has changed. */
export interface Held extends Pick<FileEdit, "copyOf" | "copiedFrom" | "isIgnored"> {
  readonly path: string;
  /** What the disk held when the draft first changed the file. */
  readonly before?: Doc;
  readonly after?: Doc;
  readonly mode?: number;
  /** Set when `after` is another file than `before`: moved or copied here, or made after that one was deleted. */
  readonly traits?: Traits;
}

const originOf = (held: Held) => (held.copyOf ? held : { copyOf: held.before, copiedFrom: held.before && held.path });

/** Another file system, with changes held in memory on top. */
export class Overlay implements Files {
  private readonly base: Files;
  private readonly layer = new Map<string, Held>();
  /** For each folder, its entries that are held or have something held under them. */
  private readonly children = new Map<string, Set<string>>();
  private readonly firstModes = new Map<string, number | undefined>();
  /** The digest that each file of the latest commit had before it. */
  lastReplaced = new Map<string, string | undefined>();

  constructor(base: Files) {
    this.base = base;
  }

  /** The files that differ from what they were. */
  get changes(): Held[] {
    return [...this.layer.values()].filter(
      ({ path, before, after, mode }) =>
        before?.digest !== after?.digest ||
        before?.kind !== after?.kind ||
        (after && mode !== this.firstModes.get(path)),
    );
  }

  isProtected(path: string): boolean {
    return this.base.isProtected?.(path) ?? false;
  }

  /** Whether a call has changed this path. */
  holds(path: string): boolean {
    return this.layer.has(path);
  }

  readonly commit: Commit = async (changes) => {
    // All are worked out before any is stored, since two files may have swapped names.
    for (const held of await Promise.all(changes.map((change) => this.heldAfter(change)))) this.hold(held);
    this.lastReplaced = new Map(changes.map(({ path, before }) => [path, before?.digest]));
    return { status: "committed" };
  };

  private hold(held: Held): void {
    this.layer.set(held.path, held);
    for (const path of [held.path, ...foldersAbove(held.path).slice(0, -1)])
      this.children.set(dirname(path), (this.children.get(dirname(path)) ?? new Set<string>()).add(path));
  }

  private async heldAfter(change: FileChange & Pick<FileEdit, "copyOf" | "copiedFrom" | "isIgnored">): Promise<Held> {
    const { path, before, after, mode, traits } = change;
    const earlier = this.layer.get(path);
    if (!earlier) this.firstModes.set(path, traits && before ? (await this.base.stat(path))?.mode : mode);
    const origin = traits?.from === undefined ? undefined : this.layer.get(traits.from);
    // A file that the draft made is not on disk, so its attributes are those of its own origin, if it has one.
    const from = origin?.traits || (origin && !origin.before) ? origin.traits?.from : traits?.from;
    const isNew = earlier?.before && earlier.before.kind !== "folder" && earlier.before.kind !== "link" && !before;
    const kept = traits
      ? { ...traits, from }
      : isNew
        ? { mode: this.firstModes.get(path), from: path }
        : earlier?.traits;
    // For the gate: errors in the text on disk that a file goes back to are not new.
    const copied = change.copiedFrom === undefined ? undefined : this.layer.get(change.copiedFrom);
    const { copyOf, copiedFrom } = change.copyOf ? (copied ? originOf(copied) : change) : (earlier ?? {});
    return {
      copyOf,
      copiedFrom,
      isIgnored: change.isIgnored ?? earlier?.isIgnored,
      path,
      before: earlier ? earlier.before : before && docOf(before),
      after: after && docOf(after),
      mode: (after && kept?.mode) ?? mode,
      traits: after && kept,
    };
  }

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
    return [...this.layer.keys()];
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
      else if (this.layer.has(path)) names.delete(basename(path));
    }
    return [...names];
  }

  async list(folder: string, workspace: string): Promise<string[]> {
    const created = [...this.layer.values()].filter(
      ({ path, before, after, isIgnored }) => !before && !isIgnored && after?.kind !== "link" && isInside(folder, path),
    );
    const paths = new Set([...(await this.base.list(folder, workspace)), ...created.map(({ path }) => path)]);
    return [...paths].filter((path) => !this.layer.has(path) || this.layer.get(path)?.after);
  }
}
