import type { Commit, Content, FileChange, Traits } from "@multiedit/committer";
import type { FileEdit } from "@multiedit/editor";
import { type FileInfo, type Files, isInside } from "@multiedit/files";
import { Doc } from "@multiedit/text";

/** One file that a draft has changed. */
export interface Held extends Pick<FileEdit, "copyOf" | "copiedFrom"> {
  readonly path: string;
  /** What the disk held when the draft first changed the file. */
  readonly before?: Doc;
  readonly after?: Doc;
  readonly mode?: number;
  /** Set when `after` is another file than `before`: moved or copied here, or made after that one was deleted. */
  readonly traits?: Traits;
}

const docOf = (content: Content | undefined) =>
  content && (content instanceof Doc ? content : Doc.fromBytes(content.bytes));

const originOf = (held: Held) => (held.copyOf ? held : { copyOf: held.before, copiedFrom: held.before && held.path });

/** Another file system, with changes held in memory on top. */
export class Overlay implements Files {
  private readonly base: Files;
  private readonly held = new Map<string, Held>();
  private readonly firstModes = new Map<string, number | undefined>();
  /** The digest that each file of the latest commit had before it. */
  lastReplaced = new Map<string, string | undefined>();

  constructor(base: Files) {
    this.base = base;
  }

  /** The files that differ from what they were. */
  get changes(): Held[] {
    return [...this.held.values()].filter(
      ({ path, before, after, mode }) =>
        before?.digest !== after?.digest || (after && mode !== this.firstModes.get(path)),
    );
  }

  readonly commit: Commit = async (changes) => {
    // All are worked out before any is stored, since two files may have swapped names.
    for (const held of await Promise.all(changes.map((change) => this.heldAfter(change))))
      this.held.set(held.path, held);
    this.lastReplaced = new Map(changes.map(({ path, before }) => [path, before?.digest]));
    return { status: "committed" };
  };

  private async heldAfter(change: FileChange & Pick<FileEdit, "copyOf" | "copiedFrom">): Promise<Held> {
    const { path, before, after, mode, traits } = change;
    const earlier = this.held.get(path);
    if (!earlier) this.firstModes.set(path, traits && before ? (await this.base.stat(path))?.mode : mode);
    const origin = traits?.from === undefined ? undefined : this.held.get(traits.from);
    // A file that the draft made is not on disk, so its attributes are those of its own origin, if it has one.
    const from = origin?.traits || (origin && !origin.before) ? origin.traits?.from : traits?.from;
    const isNew = earlier?.before && !before;
    const kept = traits
      ? { ...traits, from }
      : isNew
        ? { mode: this.firstModes.get(path), from: path }
        : earlier?.traits;
    // For the gate: errors in the text on disk that a file goes back to are not new.
    const copied = change.copiedFrom === undefined ? undefined : this.held.get(change.copiedFrom);
    const { copyOf, copiedFrom } = change.copyOf ? (copied ? originOf(copied) : change) : (earlier ?? {});
    return {
      copyOf,
      copiedFrom,
      path,
      before: earlier ? earlier.before : docOf(before),
      after: docOf(after),
      mode: (after && kept?.mode) ?? mode,
      traits: after && kept,
    };
  }

  realPath(path: string): Promise<string> {
    return this.base.realPath(path);
  }

  async stat(path: string): Promise<FileInfo | undefined> {
    const held = this.held.get(path);
    if (!held) return this.base.stat(path);
    return held.after && { kind: "file", size: held.after.bytes.length, mode: held.mode ?? 0o644 };
  }

  async read(path: string): Promise<Uint8Array> {
    return this.held.get(path)?.after?.bytes ?? this.base.read(path);
  }

  async head(path: string, length: number): Promise<Uint8Array> {
    const held = this.held.get(path)?.after?.bytes;
    return (held ?? (await (this.base.head?.(path, length) ?? this.base.read(path)))).subarray(0, length);
  }

  workTree(folder: string): string | undefined {
    return this.base.workTree?.(folder);
  }

  async names(folder: string): Promise<string[]> {
    return (await this.base.names?.(folder)) ?? [];
  }

  async list(folder: string, workspace: string): Promise<string[]> {
    const created = [...this.held.values()].filter(({ path, before }) => !before && isInside(folder, path));
    const paths = new Set([...(await this.base.list(folder, workspace)), ...created.map(({ path }) => path)]);
    return [...paths].filter((path) => !this.held.has(path) || this.held.get(path)?.after);
  }
}
