import { basename, dirname, join, sep } from "node:path";
import {
  displayPath,
  errorCode,
  errorMessage,
  type FileInfo,
  type Files,
  foldedPath,
  isInside,
  locate,
  parseExclusion,
  parseGlob,
} from "@multiedit/files";
import type { ViewSource } from "@multiedit/hashline";
import { Doc } from "@multiedit/text";
import { badRequest, isProblem, type Problem, type Skipped } from "./failures.ts";
import { LIMITS } from "./limits.ts";
import { WorkingFile } from "./working-file.ts";

/** A larger file is looked into before it is read, since a binary one need not be. */
const LARGE = 1024 * 1024;
const SNIFFED = 8192;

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
  readonly path: string;
  readonly asked: string;
  readonly isLink: boolean;
  readonly info?: FileInfo;
}

interface Listing {
  readonly files: WorkingFile[];
  readonly skipped: Skipped[];
}

/** The files that one call has opened. Each is read once, however many names lead to it. */
export class Workspace {
  readonly opened = new Set<WorkingFile>();
  private readonly files: Files;
  private readonly cwd: string;
  private readonly views?: ViewSource;
  private readonly places = new Map<string, Place>();
  private readonly byPath = new Map<string, WorkingFile | Problem>();
  /** For each file with hard links, the paths by which the call has met it. */
  private readonly links = new Map<string, string[]>();
  private readonly linksByPath = new Map<string, string[]>();
  /** The paths that steps have deleted or moved away, by their folded form. */
  private readonly vacated = new Map<string, string>();
  private readonly listings = new Map<string, string[]>();
  private bytes = 0;

  /** `cwd` is a real path. */
  constructor(files: Files, cwd: string, views?: ViewSource) {
    this.files = files;
    this.cwd = cwd;
    this.views = views;
  }

  /** The file need not exist. */
  open(spelled: string): Promise<Named | Problem> {
    return orProblem(this.find(spelled));
  }

  private async find(spelled: string): Promise<Named | Problem> {
    if (spelled.endsWith("/")) return { reason: "not-a-file" };
    const place = this.places.get(spelled) ?? (await this.placeOf(spelled));
    this.places.set(spelled, place);
    const alias = await this.aliasOfVacated(place);
    if (alias === "folder") return badRequest("this disk ignores letter case, and a folder's cannot be changed here");
    const path = alias ? place.asked : place.path;
    const file = await this.load(path, alias ? undefined : place.info);
    return isProblem(file) ? file : { file, path, isLink: place.isLink };
  }

  private async placeOf(spelled: string): Promise<Place> {
    const located = await locate(this.files, this.cwd, spelled);
    const path = await this.files.realPath(located);
    const isLink = path !== located && (await this.files.stat(located))?.kind === "link";
    const asked = isLink ? path : join(dirname(path), basename(located));
    return { path, asked, isLink, info: await this.files.stat(path) };
  }

  /**
   * On a disk that ignores letter case, a new name seems to exist when it differs only in case from one that the call
   * has vacated. Gives the part of the path in which they differ.
   */
  private async aliasOfVacated({ asked, info }: Place): Promise<"file" | "folder" | undefined> {
    const vacated = info && this.vacated.size > 0 ? this.vacated.get(foldedPath(asked)) : undefined;
    if (vacated === undefined || vacated === asked) return undefined;
    const [ours, theirs] = [asked.split(sep), vacated.split(sep)];
    const at = ours.findIndex((part, n) => part !== theirs[n]);
    const listed = (await this.files.names?.(ours.slice(0, at).join(sep) + sep)) ?? [];
    if (listed.includes(ours[at]) && listed.includes(theirs[at])) return undefined;
    return at === ours.length - 1 ? "file" : "folder";
  }

  /** The file under this name alone, parted from its other hard links, for a step that takes the name from it. */
  vacate({ file, path }: Named): WorkingFile {
    this.vacated.set(foldedPath(path), path);
    const paths = this.linksByPath.get(path);
    if (!paths) return file;
    this.linksByPath.delete(path);
    paths.splice(paths.indexOf(path), 1);
    const isFirst = file.path === path;
    const forked = isFirst ? paths : [path];
    if (forked.length > 0) {
      const fork = file.fork({ path: forked[0], name: displayPath(this.cwd, forked[0]) });
      this.opened.add(fork);
      for (const link of forked) this.byPath.set(link, fork);
    }
    const own = this.byPath.get(path) as WorkingFile;
    own.traits = { mode: own.mode, from: path };
    return own;
  }

  /** The existing text files that `pattern` matches, in order of their names. */
  glob(pattern: string, exclude: readonly string[]): Promise<Listing | Problem> {
    return orProblem(this.expand(pattern, exclude));
  }

  private async expand(pattern: string, exclude: readonly string[]): Promise<Listing | Problem> {
    const { files, cwd } = this;
    const glob = parseGlob(cwd, pattern);
    const { folder } = glob;
    if (folder !== cwd && !isInside(cwd, folder))
      return badRequest("`glob` must stay inside the working folder; use `path` for other files");
    const listing = this.listings.get(folder) ?? (await files.list(folder, cwd));
    this.listings.set(folder, listing);
    const exclusions = exclude.map((name) => ({ name, covers: parseExclusion(cwd, name), isUsed: false }));
    const isWanted = (path: string) => {
      const covering = exclusions.filter(({ covers }) => covers(path));
      for (const exclusion of covering) exclusion.isUsed = true;
      return covering.length === 0;
    };
    const matches = (path: string) => !path.endsWith(sep) && glob.matches(path) && isWanted(path);
    const listed = listing.filter(matches).sort();

    const repositories = listing.filter(
      (path) => path.endsWith(sep) && glob.reachesInto(path) && isWanted(path.slice(0, -1)),
    );
    const skipped = repositories.map(
      (path): Skipped => ({ name: displayPath(cwd, path.slice(0, -1)), why: "repository" }),
    );
    const targets: [string, FileInfo][] = [];
    for (const name of listed) {
      const path = await files
        .realPath(name)
        .catch((error) => (errorCode(error) === "ELOOP" ? name : Promise.reject(error)));
      const info = isInside(cwd, path) ? await files.stat(path) : undefined;
      if (path !== cwd && !isInside(cwd, path)) skipped.push({ name: displayPath(cwd, name), why: "outside" });
      else if (info?.kind !== "file") continue;
      else if (await this.isLargeBinary(path, info)) skipped.push({ name: displayPath(cwd, path), why: "not-text" });
      else targets.push([path, info]);
    }
    const unread = targets.filter(([path]) => !this.byPath.has(path));
    if (unread.reduce((sum, [, { size }]) => sum + size, this.bytes) > LIMITS.callBytes)
      return { reason: "limit", limit: "callBytes" };

    const found = new Set<WorkingFile>();
    for (const [path, info] of targets) {
      const file = await this.load(path, info);
      if (!isProblem(file)) found.add(file);
      else if (file.reason === "not-text") skipped.push({ name: displayPath(cwd, path), why: "not-text" });
      else return { ...file, path: displayPath(cwd, path) };
    }
    for (const file of this.opened) if (!file.original && matches(file.path)) found.add(file);
    for (const { name, isUsed } of exclusions) if (!isUsed) skipped.push({ name, why: "unused-exclude" });
    return { files: [...found].filter((file) => file.exists), skipped };
  }

  private async isLargeBinary(path: string, { size }: FileInfo): Promise<boolean> {
    const head = size > LARGE ? await this.files.head?.(path, SNIFFED) : undefined;
    // The last character may be cut, so the test ends at the last ASCII byte.
    return head !== undefined && !Doc.decode(head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1));
  }

  private async load(path: string, info: FileInfo | undefined): Promise<WorkingFile | Problem> {
    const known = this.byPath.get(path);
    if (known) return known;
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

  private async read(path: string, info: FileInfo | undefined): Promise<WorkingFile | Problem> {
    if (info && info.kind !== "file") return { reason: "not-a-file" };
    const size = info?.size ?? 0;
    if (size > LIMITS.fileBytes) return { reason: "limit", limit: "fileBytes" };
    if (this.bytes + size > LIMITS.callBytes) return { reason: "limit", limit: "callBytes" };
    const original = info && Doc.decode(await this.files.read(path));
    if (info && !original) return { reason: "not-text" };
    const file = new WorkingFile({ path, name: displayPath(this.cwd, path), original, mode: info?.mode }, this.views);
    this.bytes += size;
    this.opened.add(file);
    return file;
  }
}

/** A system's refusal is the step's failure. Any other error is a bug, and goes on. */
async function orProblem<T>(work: Promise<T>): Promise<T | Problem> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    if (error.code === "ERR_BAD_GLOB") return badRequest(error.message);
    return { reason: "unreadable", detail: errorMessage(error) };
  }
}
