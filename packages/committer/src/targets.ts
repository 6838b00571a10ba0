// Works out, from the disk as it is, how each change of a commit is to be carried out.
import { dirname, join } from "node:path";
import { foldersAbove } from "@multiedit/files";
import { cannotReplace, type Disk, ownerOf, type Staging } from "./disk.ts";
import type { Parted } from "./folders.ts";
import { Conflict } from "./stop.ts";
import type { Attributes, FileChange, JournalFile, Traits } from "./types.ts";

/** One file of a commit, and how it is to be written. */
export interface Target {
  readonly change: FileChange;
  readonly file: JournalFile;
  readonly staging: Staging;
  readonly hasOtherLinks: boolean;
  /** A deletion that must come before a new file can have its name, or lie under it. */
  readonly makesRoom: boolean;
  /** Whether the file is overwritten, and not replaced by a rename. */
  inPlace: boolean;
}

/** Labels that the system's security policy gives a file belong to its place, and do not travel with it. */
const portable = (attributes: Attributes = {}): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => !name.startsWith("security.")));

/** Looks at the files of one commit. It changes nothing. */
export class Survey {
  /** The folders that the commit has to create, parents first. */
  readonly missingFolders = new Set<string>();
  private readonly disk: Disk;
  private readonly id: string;
  private readonly created = new Set<string>();
  private readonly deleted = new Set<string>();
  private readonly aboveCreated = new Set<string>();

  private readonly emptied: ReadonlySet<string>;
  private readonly isUndo: boolean;

  constructor(disk: Disk, id: string, { files, made, removed }: Parted, { isUndo }: { isUndo: boolean }) {
    this.disk = disk;
    this.id = id;
    this.emptied = new Set(removed);
    this.isUndo = isUndo;
    for (const { path } of made) for (const folder of [path, ...foldersAbove(path)]) this.aboveCreated.add(folder);
    for (const { path, before, after } of files) {
      if (!after) this.deleted.add(path);
      if (before) continue;
      this.created.add(path);
      for (const folder of foldersAbove(path)) this.aboveCreated.add(folder);
    }
  }

  /** How to write one file. Throws `Conflict` if it exists and should not, or the other way round. */
  target(change: FileChange, index: number): Target {
    const { path, before, after, traits } = change;
    const found = this.disk.stat(path);
    const stats = found?.isDirectory() && !before && this.isEmptied(path) ? undefined : found;
    const wasLink = before?.kind === "link";
    const isLink = after?.kind === "link";
    if (!stats !== !before || (stats && !(wasLink ? stats.isSymbolicLink() : stats.isFile()))) throw new Conflict();
    const goesAnyway = !after && (this.isUndo || this.emptied.has(dirname(path)));
    if (stats && (stats.mode & 0o222) === 0 && !goesAnyway) throw new Error("the file is read-only");
    if (isLink && this.aboveCreated.has(path)) throw new Error("a new link cannot also hold new files");

    // A temporary file cannot lie in a folder that is not there yet, or that is to become a file.
    const doomed = after ? undefined : foldersAbove(path).findLast((folder) => this.created.has(folder));
    let folder = dirname(doomed ?? path);
    if (!doomed && !before) folder = this.nearestFolder(folder);
    const temporary = join(folder, `.multiedit-${this.id}-${index}.tmp`);
    const attributes = stats && !wasLink ? this.attributesOf(path) : {};
    const file: JournalFile = {
      path,
      temporary,
      before: before?.digest,
      after: after?.digest,
      mode: stats ? stats.mode & 0o7777 : (traits?.mode ?? change.mode),
      owner: stats && ownerOf(stats),
      ...((traits || !after) && attributes && Object.keys(attributes).length > 0 && { attributes }),
      ...(stats && (traits || wasLink || isLink) && { displaced: true }),
      ...(wasLink && { wasLink }),
      ...(isLink && { isLink }),
    };
    const hasOtherLinks = (stats?.nlink ?? 1) > 1;
    let staging: Staging = { ...file, attributes: stats && attributes };
    if (isLink || wasLink) staging = { temporary, isLink, mode: traits?.mode };
    else if (traits) staging = this.stagingWith(traits, temporary);
    return {
      change,
      file,
      staging,
      hasOtherLinks,
      makesRoom: !after && (doomed !== undefined || this.aboveCreated.has(path) || this.disk.hasTwin(path)),
      inPlace: after !== undefined && !file.displaced && !traits && (hasOtherLinks || !attributes),
    };
  }

  /** Notes a folder that is to be there afterwards. */
  addFolder(path: string): void {
    this.nearestFolder(path);
  }

  private stagingWith({ mode, attributes, from }: Traits, temporary: string): Staging {
    const given = from && this.disk.stat(from) ? this.attributesOf(from) : attributes;
    return { temporary, mode, attributes: given && portable(given) };
  }

  /** A file's extended attributes, or undefined if they cannot be read. */
  private attributesOf(path: string): Attributes | undefined {
    try {
      return this.disk.calls.readAttributes(path) ?? {};
    } catch (error) {
      if (cannotReplace(error)) return undefined;
      throw error;
    }
  }

  /** Whether the commit deletes every file under a folder, and either at least one or the folder itself. */
  private isEmptied(folder: string): boolean {
    const files = this.disk.walk(folder).filter(({ isFolder }) => !isFolder);
    return (files.length > 0 || this.emptied.has(folder)) && files.every(({ path }) => this.deleted.has(path));
  }

  private nearestFolder(folder: string): string {
    const stats = this.missingFolders.has(folder) ? undefined : this.disk.stat(folder);
    if (stats && !stats.isFile() && !this.deleted.has(folder)) return folder;
    if (stats && !this.deleted.has(folder)) throw new Error(`${folder} is a file, so it cannot hold one`);
    const nearest = this.nearestFolder(dirname(folder));
    this.missingFolders.add(folder);
    return nearest;
  }
}

/** Deletions come late, so that a moved file is never missing at both names. A write in place comes last of all. */
export function inOrderOfPlacing(targets: readonly Target[]): Target[] {
  function rank({ makesRoom, inPlace, change }: Target): number {
    if (makesRoom) return 0;
    if (inPlace) return 3;
    return change.after ? 1 : 2;
  }
  return targets.toSorted((a, b) => rank(a) - rank(b));
}
