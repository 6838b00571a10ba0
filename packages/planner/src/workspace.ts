import {
  displayPath,
  errorCode,
  errorMessage,
  type FileInfo,
  type Files,
  isInside,
  locate,
  parseGlob,
} from "@multiedit/files";
import type { ViewSource } from "@multiedit/hashline";
import { Doc } from "@multiedit/text";
import { badRequest, isProblem, type Problem } from "./failures.ts";
import { LIMITS } from "./limits.ts";
import { WorkingFile } from "./working-file.ts";

/** A file that a glob matched and the step passed over. */
export interface Skipped {
  readonly name: string;
  readonly why: "not-text" | "outside" | "no-grammar";
}

export interface Named {
  readonly file: WorkingFile;
  /** Whether the name itself is a symbolic link. */
  readonly isLink: boolean;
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
  private readonly byIdentity = new Map<string, WorkingFile | Problem>();
  private readonly bySpelling = new Map<string, Named | Problem>();
  private readonly listings = new Map<string, string[]>();
  private bytes = 0;

  /** `cwd` is a real path. */
  constructor(files: Files, cwd: string, views?: ViewSource) {
    this.files = files;
    this.cwd = cwd;
    this.views = views;
  }

  /** The file need not exist. */
  async open(spelled: string): Promise<Named | Problem> {
    const named = this.bySpelling.get(spelled) ?? (await orProblem(this.find(spelled)));
    this.bySpelling.set(spelled, named);
    return named;
  }

  private async find(spelled: string): Promise<Named | Problem> {
    if (spelled.endsWith("/")) return { reason: "not-a-file" };
    const located = await locate(this.files, this.cwd, spelled);
    const path = await this.files.realPath(located);
    const isLink = path !== located && (await this.files.stat(located))?.kind === "link";
    const file = await this.load(path, await this.files.stat(path));
    return isProblem(file) ? file : { file, isLink };
  }

  /** The existing text files that `pattern` matches, in order of their names. */
  glob(pattern: string): Promise<Listing | Problem> {
    return orProblem(this.expand(pattern));
  }

  private async expand(pattern: string): Promise<Listing | Problem> {
    const { files, cwd } = this;
    const { folder, matches } = parseGlob(cwd, pattern);
    if (folder !== cwd && !isInside(cwd, folder))
      return badRequest("`glob` must stay inside the working folder; use `path` for other files");
    const listing = this.listings.get(folder) ?? (await files.list(folder, cwd));
    this.listings.set(folder, listing);
    const listed = listing.filter((path) => matches(path)).sort();
    if (listed.length > LIMITS.files) return { reason: "limit", limit: "files" };

    const skipped: Skipped[] = [];
    const targets: [string, FileInfo][] = [];
    for (const name of listed) {
      const path = await files
        .realPath(name)
        .catch((error) => (errorCode(error) === "ELOOP" ? name : Promise.reject(error)));
      const info = isInside(cwd, path) ? await files.stat(path) : undefined;
      if (path !== cwd && !isInside(cwd, path)) skipped.push({ name: displayPath(cwd, name), why: "outside" });
      else if (info?.kind === "file") targets.push([path, info]);
    }
    const unread = targets.filter(([path, info]) => !this.byIdentity.has(info.identity ?? path));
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
    return { files: [...found].filter((file) => file.exists), skipped };
  }

  private async load(path: string, info: FileInfo | undefined): Promise<WorkingFile | Problem> {
    const identity = info?.identity ?? path;
    const file = this.byIdentity.get(identity) ?? (await this.read(path, info));
    this.byIdentity.set(identity, file);
    return file;
  }

  private async read(path: string, info: FileInfo | undefined): Promise<WorkingFile | Problem> {
    if (info && info.kind !== "file") return { reason: "not-a-file" };
    const size = info?.size ?? 0;
    if (size > LIMITS.fileBytes) return { reason: "limit", limit: "fileBytes" };
    if (this.bytes + size > LIMITS.callBytes) return { reason: "limit", limit: "callBytes" };
    if (this.opened.size >= LIMITS.files) return { reason: "limit", limit: "files" };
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
    return { reason: "unreadable", detail: errorMessage(error) };
  }
}
