import type { Commit, Content } from "@multiedit/committer";
import { type FileInfo, type Files, isInside } from "@multiedit/files";
import { Doc } from "@multiedit/text";

export interface Held {
  readonly path: string;
  /** What the disk held when the draft first changed the file. */
  readonly before?: Doc;
  readonly after?: Doc;
  readonly mode?: number;
}

const docOf = (content: Content | undefined) =>
  content && (content instanceof Doc ? content : Doc.fromBytes(content.bytes));

/** Another file system, with changes held in memory on top. */
export class Overlay implements Files {
  private readonly base: Files;
  private readonly held = new Map<string, Held>();
  /** The digest that each file of the latest commit had before it. */
  lastReplaced = new Map<string, string | undefined>();

  constructor(base: Files) {
    this.base = base;
  }

  /** The files that differ from what they were. */
  get changes(): Held[] {
    return [...this.held.values()].filter(({ before, after }) => before?.digest !== after?.digest);
  }

  readonly commit: Commit = async (changes) => {
    for (const { path, before, after, mode } of changes) {
      const first = this.held.get(path) ?? { before: docOf(before) };
      this.held.set(path, { path, before: first.before, after: docOf(after), mode });
    }
    this.lastReplaced = new Map(changes.map(({ path, before }) => [path, before?.digest]));
    return { status: "committed" };
  };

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

  async list(folder: string, workspace: string): Promise<string[]> {
    const created = [...this.held.values()].filter(({ path, before }) => !before && isInside(folder, path));
    const paths = new Set([...(await this.base.list(folder, workspace)), ...created.map(({ path }) => path)]);
    return [...paths].filter((path) => !this.held.has(path) || this.held.get(path)?.after);
  }
}
