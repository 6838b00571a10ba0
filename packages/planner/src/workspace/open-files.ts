// The files that one call has opened, each once however it was spelled.
import { basename, dirname, join, sep } from "node:path";
import {
  displayPath,
  type FileInfo,
  type Files,
  foldedPath,
  foldersAbove,
  isInside,
  locate,
  TimeBudget,
} from "@multiedit/files";
import type { ViewSource } from "@multiedit/hashline";
import { ASSUMED_ENCODING, type Doc, docOf, type Moves, Opaque } from "@multiedit/text";
import { badRequest, isFailure, orFailure, type StepFailure } from "../failures/failure.ts";
import { LIMITS } from "../limits.ts";
import { WorkingFile } from "./working-file.ts";

/** A file, as reached by one of its names. */
export interface Named {
  readonly file: WorkingFile;
  /** The name's real path. It is not `file.path` if the call met the file under another hard link first. */
  readonly path: string;
  /** Whether the name itself is a symbolic link. */
  readonly isLink: boolean;
}

/** Where a spelling leads. `asked` is `path` with its last part in the letter case that was given. */
interface Place {
  /** Absolute, with no link followed. */
  readonly located: string;
  readonly path: string;
  readonly asked: string;
  readonly isLink: boolean;
  readonly info?: FileInfo;
}

/** How files are read. */
export interface OpenOptions {
  /** Without views, anchors are checked by their hash alone, and unseen text may be replaced. */
  readonly views?: ViewSource;
  /** The encoding of text that is not UTF-8, has no UTF-16 BOM and declares none. Without it, that takes only ASCII. */
  readonly encoding?: string;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** The files that one call has opened. Each is read once, however many names lead to it. */
export class OpenFiles {
  readonly opened = new Set<WorkingFile>();
  /** The links that steps have removed or made. The disk cannot say where a path through one leads. */
  readonly changedLinks = new Set<string>();
  /** The files and folders that steps have renamed, whose importers are to follow. */
  readonly renamed: Moves["renamed"][number][] = [];
  readonly renamedNames: NonNullable<Moves["renamedNames"]>[number][] = [];
  /** The files from which steps have deleted a symbol, whose imports may no longer be needed. */
  readonly pruned: NonNullable<Moves["pruned"]>[number][] = [];
  readonly disk: Files;
  readonly cwd: string;
  readonly budget: TimeBudget;
  private readonly encoding?: string;
  private readonly views?: ViewSource;
  private readonly places = new Map<string, Place>();
  /** The spellings whose leading `@` does not mark a mention. */
  private readonly namesWithAt = new Set<string>();
  private readonly byPath = new Map<string, WorkingFile | StepFailure>();
  /** For each file with hard links, the paths by which the call has met it. */
  private readonly links = new Map<string, string[]>();
  private readonly linksByPath = new Map<string, string[]>();
  /** The paths that steps have deleted or moved away, by their folded form. */
  private readonly vacated = new Map<string, string>();
  private readonly listings = new Map<string, string[]>();
  /** The folders above the files that were opened and are not on disk. */
  private readonly aboveNew = new Set<string>();
  private bytes = 0;

  /** `cwd` is a real path. */
  constructor(disk: Files, cwd: string, { views, encoding = ASSUMED_ENCODING, signal }: OpenOptions = {}) {
    this.disk = disk;
    this.cwd = cwd;
    this.views = views;
    this.encoding = disk.isUtf8Only ? undefined : encoding;
    this.budget = new TimeBudget(signal);
  }

  /**
   * Opens a file, or a folder, by the path that a step gave. It need not exist. If the step `mayCreate` it, a leading
   * `@` is part of its name, for later steps too.
   */
  open(spelled: string, { mayBeFolder = false, mayCreate = false } = {}): Promise<Named | StepFailure> {
    if (mayCreate && spelled.startsWith("@")) this.namesWithAt.add(spelled);
    return orFailure(this.find(spelled, mayBeFolder));
  }

  /** The file at a real path that is known to be open. */
  get(path: string): WorkingFile {
    return this.byPath.get(path) as WorkingFile;
  }

  /** Whether earlier steps have put files under a path that the disk does not have there. */
  holdsNewFiles(folder: string): boolean {
    const isThere = (file: WorkingFile) => file.exists && !file.original && isInside(folder, file.path);
    return this.aboveNew.has(folder) && [...this.opened].some(isThere);
  }

  /** Whether an absolute path lies in `.git` or in the store. What is written there can make code run. */
  isProtected(path: string): boolean {
    // Windows drops a name's final dots and spaces, and knows `.git` as `GIT~1`; macOS ignores some invisible characters.
    const names = displayPath(this.cwd, path).replace(/\p{Cf}/gu, "");
    return /(^|[\\/])(\.git|git~1)[. ]*($|[\\/:])/i.test(names) || this.disk.isProtected?.(path) === true;
  }

  /** As `isProtected`, for a path as a step spelled it: `.git`, or a folder in it, may be a link. */
  async leadsToProtected(spelled: string): Promise<boolean> {
    const place = await orFailure(this.placeAt(spelled));
    return !isFailure(place) && [...new Set([place.located, place.path])].some((path) => this.isProtected(path));
  }

  /** Whether a step has taken away what was at a real path. */
  isGone(path: string): boolean {
    const file = this.byPath.get(path);
    return file !== undefined && !isFailure(file) && !file.exists;
  }

  /** The folder that a path names after the steps so far, if it names one. */
  async folderAt(spelled: string): Promise<Named | undefined> {
    const place = await orFailure(this.placeAt(spelled));
    if (isFailure(place)) return undefined;
    const known = this.byPath.get(place.path);
    const isFolder = known && !isFailure(known) ? known.opaque?.kind === "folder" : place.info?.kind === "folder";
    if (!isFolder && !this.holdsNewFiles(place.path)) return undefined;
    const named = await this.open(spelled, { mayBeFolder: true });
    if (isFailure(named)) return undefined;
    if (!named.file.exists) named.file.replace(new Opaque("folder"));
    return named;
  }

  private async placeAt(given: string): Promise<Place> {
    const spelled = this.namesWithAt.has(given) ? `./${given}` : given;
    const place = this.places.get(spelled) ?? (await this.placeOf(spelled));
    this.places.set(spelled, place);
    return place;
  }

  private async find(spelled: string, mayBeFolder: boolean): Promise<Named | StepFailure> {
    if (spelled.endsWith("/") && !mayBeFolder) return { reason: "not-a-file" };
    const place = await this.placeAt(spelled);
    const isChangedLink = (path: string) => this.changedLinks.has(path);
    if (this.changedLinks.size > 0 && [place.located, ...foldersAbove(place.located)].some(isChangedLink))
      return badRequest("this path leads through a link that an earlier step moved or deleted; name its target");
    const alias = await this.aliasOfVacated(place);
    if (alias === "folder") return badRequest("this disk ignores letter case, and a folder's cannot be changed here");
    const path = alias ? place.asked : place.path;
    const file = await this.load(path, alias ? undefined : place.info);
    return isFailure(file) ? file : { file, path, isLink: place.isLink };
  }

  private async placeOf(spelled: string): Promise<Place> {
    const located = await locate(this.disk, this.cwd, spelled);
    const path = await this.disk.realPath(located);
    const isLink = path !== located && (await this.disk.stat(located))?.kind === "link";
    const asked = isLink ? path : join(dirname(path), basename(located));
    return { located, path, asked, isLink, info: await this.disk.stat(path) };
  }

  /**
   * On a disk that ignores letter case, a new name seems to exist when it differs only in case from one that the call
   * has vacated. Gives the part of the path in which they differ.
   */
  private async aliasOfVacated({ asked, info }: Place): Promise<"file" | "folder" | undefined> {
    const vacated = info && this.vacated.size > 0 ? this.vacated.get(foldedPath(asked)) : undefined;
    if (vacated === undefined || vacated === asked) return undefined;
    const ours = asked.split(sep);
    const theirs = vacated.split(sep);
    const at = ours.findIndex((part, n) => part !== theirs[n]);
    const listed = (await this.disk.names?.(ours.slice(0, at).join(sep) + sep)) ?? [];
    if (listed.includes(ours[at]) && listed.includes(theirs[at])) return undefined;
    return at === ours.length - 1 ? "file" : "folder";
  }

  /** The file under this name alone, parted from its other hard links, for a step that takes the name from it. */
  vacate({ file, path }: Named): WorkingFile {
    this.vacated.set(foldedPath(path), path);
    if (file.opaque?.kind === "link") this.changedLinks.add(path);
    const paths = this.linksByPath.get(path);
    if (!paths) return file;
    this.linksByPath.delete(path);
    paths.splice(paths.indexOf(path), 1);
    const isFirst = file.path === path;
    const forked = isFirst ? paths : [path];
    if (forked.length > 0) {
      const fork = new WorkingFile(
        { ...file, path: forked[0], name: displayPath(this.cwd, forked[0]) },
        this.views,
        file,
      );
      this.opened.add(fork);
      for (const link of forked) this.byPath.set(link, fork);
    }
    const parted = this.byPath.get(path) as WorkingFile;
    parted.traits = { mode: parted.mode, from: path };
    return parted;
  }

  /** What a glob may see under `folder`. It is listed once a call. */
  async list(folder: string): Promise<string[]> {
    const listing = this.listings.get(folder) ?? (await this.disk.list(folder, this.cwd));
    this.listings.set(folder, listing);
    return listing;
  }

  /** Whether the call stays within its limit of bytes if it also reads these. */
  hasRoomFor(targets: readonly (readonly [path: string, info: FileInfo])[]): boolean {
    return (
      targets.reduce((sum, [path, { size }]) => sum + (this.byPath.has(path) ? 0 : size), this.bytes) <=
      LIMITS.callBytes
    );
  }

  /** The file at a real path, given what `stat` said of it. */
  async load(path: string, info: FileInfo | undefined): Promise<WorkingFile | StepFailure> {
    const known = this.byPath.get(path);
    if (known) return known;
    await this.budget.yieldIfDue();
    const paths = (info?.identity && this.links.get(info.identity)) || [];
    const file = this.byPath.get(paths[0]) ?? (await this.read(path, info));
    this.byPath.set(path, file);
    if (info?.identity) {
      paths.push(path);
      this.links.set(info.identity, paths);
      this.linksByPath.set(path, paths);
    }
    return file;
  }

  private async read(path: string, info: FileInfo | undefined): Promise<WorkingFile | StepFailure> {
    if (info?.kind === "special" || (info?.kind === "link" && !this.disk.readLink)) return { reason: "not-a-file" };
    const size = info?.kind === "file" ? info.size : 0;
    if (size > LIMITS.fileBytes) return { reason: "limit", limit: "fileBytes" };
    if (this.bytes + size > LIMITS.callBytes) return { reason: "limit", limit: "callBytes" };
    const original = info && (await this.contentOf(path, info));
    if (original?.kind === "binary" && this.disk.isUtf8Only) return { reason: "not-text" };
    if (!info) for (const folder of foldersAbove(path)) this.aboveNew.add(folder);
    const file = new WorkingFile({ path, name: displayPath(this.cwd, path), original, mode: info?.mode }, this.views);
    this.bytes += size;
    this.opened.add(file);
    return file;
  }

  private async contentOf(path: string, { kind }: FileInfo): Promise<Doc> {
    if (kind === "folder") return new Opaque(kind);
    if (kind === "link") return new Opaque(kind, await this.disk.readLink?.(path));
    return this.decode(path, await this.disk.read(path));
  }

  /** The document that some bytes are at a path. */
  decode(path: string, bytes: Uint8Array): Doc {
    return docOf({ bytes }, this.encoding, this.disk.isUtf8Only ? undefined : path);
  }
}
