// The files that an item's `path` covers: one file, a folder or a glob.
import { basename, sep } from "node:path";
import {
  displayPath,
  errorCode,
  errorMessage,
  foldersAbove,
  isInside,
  isWithin,
  locate,
  OUTSIDE,
} from "@multiedit/files";
import { describeSkipped, failureOf, LIMITS, listGlob, NOT_TEXT } from "@multiedit/planner";
import { clip, editDistance, encodingByBom, few } from "@multiedit/text";
import type { ReadItem } from "../tools.ts";
import { isMiss, type Miss, type TextFile } from "./answer.ts";
import { type Clues, ruledOutIn } from "./clues.ts";
import type { Reading } from "./reading.ts";

const GLOB_CHARACTER = /[*?{[]/;
/** A search holds about this much text at a time. */
const BATCH_BYTES = 2_000_000;
/** A larger file is looked into before it is read, since a binary one need not be. */
const LARGE = 1024 * 1024;
const SNIFFED = 8192;
/** So many files of a glob are simply read. To rule some out, their whole folder has to be searched. */
const FEW_FILES = 200;

/** What a `path` covers. */
export interface Scope {
  /** Set if it names one file. */
  readonly only?: TextFile;
  /** Set if it names a folder. */
  readonly folder?: string;
  /** In order. They have not been opened, or offered to the guards. */
  readonly paths: readonly string[];
  /** Files that a search need not read, since they hold none of its clues. */
  readonly ruledOut?: ReadonlySet<string>;
  /** What has been passed over. Reading the files may add to it. */
  readonly notes: string[];
}

/** Finds out what an item's `path` is, and opens it if it is one file. */
export async function scopeOf(
  reading: Reading,
  item: Pick<ReadItem, "path" | "glob">,
  clues?: Clues,
): Promise<Scope | Miss> {
  const { files, cwd } = reading.call;
  const name = clip(item.path, 300);
  try {
    if (item.glob) return await globScope(reading, item.glob, clues);
    const path = await files.realPath(await locate(files, cwd, item.path));
    const info = await files.stat(path);
    if (info?.kind === "file") return await fileScope(reading, path, name, info.size);
    if (info && (info.kind !== "folder" || reading.isSingle))
      return { code: "E_NO_FILE", message: `${name}: not a regular file.` };
    if (reading.isSingle) return { code: "E_NO_FILE", message: `${name}: no such file.` };
    if (!info && GLOB_CHARACTER.test(item.path)) return await globScope(reading, item.path, clues);
    // A file system in memory, or a draft, has files in folders of which it knows nothing.
    const folder = await folderScope(reading, path, name, clues);
    return info || !isMiss(folder) ? folder : await missingFile(reading, path, name);
  } catch (error) {
    reading.call.signal?.throwIfAborted();
    const code = errorCode(error) === OUTSIDE ? "E_BLOCKED" : "E_NO_FILE";
    return { code, message: `${name} cannot be opened: ${errorMessage(error)}` };
  }
}

async function fileScope(reading: Reading, path: string, name: string, size: number): Promise<Scope | Miss> {
  const { call } = reading;
  // Guards have seen the file of a call with no `items` in that call itself.
  if (!reading.isSingle && (await reading.permitted([{ path }])).length === 0)
    return { code: "E_BLOCKED", message: `A guard blocks ${name}: ${clip(reading.blockOf(path) ?? "", 300)}` };
  if (size > LIMITS.fileBytes) {
    const message = `${name} is over the limit of 64 MiB a file, so it has no anchors and cannot be edited.`;
    return { code: "E_LIMIT", message, path };
  }
  const doc = call.decode(path, { bytes: await call.files.read(path) });
  if (doc.kind) {
    const kind = doc.bytes.includes(0) ? "binary" : NOT_TEXT;
    const message = `${name} is ${kind}: ${doc.bytes.length} bytes. It can be moved, copied or deleted.`;
    return { code: "E_NOT_TEXT", message, path };
  }
  return { only: { path, name: displayPath(call.cwd, path), doc }, paths: [path], notes: [] };
}

async function folderScope(reading: Reading, folder: string, name: string, clues?: Clues): Promise<Scope | Miss> {
  const { files, cwd } = reading.call;
  if (!isWithin([cwd], folder))
    return { code: "E_BAD_REQUEST", message: `${name} is outside the working folder, where only files can be read.` };
  // The search takes longer than the listing, so it starts first and runs meanwhile.
  const [ruledOut, listed] = await Promise.all([ruledOutIn(reading, folder, clues), files.list(folder, cwd)]);
  const paths = listed.filter((path) => !path.endsWith(sep)).sort();
  const repositories = listed
    .filter((path) => path.endsWith(sep))
    .map((path) => ({ name: displayPath(cwd, path.slice(0, -1)), why: "repository" as const }));
  if (listed.length === 0) return { code: "E_NO_FILE", message: `${name} is empty, or all its files are ignored.` };
  return { folder, paths, ruledOut, notes: describeSkipped(repositories).map((note) => `[${note}]`) };
}

async function globScope(reading: Reading, glob: string, clues?: Clues): Promise<Scope | Miss> {
  const { call } = reading;
  const listing = await listGlob(call.files, call.cwd, glob, { signal: call.signal });
  if ("code" in listing) return { code: listing.code, message: `${clip(glob, 300)}: ${listing.message}` };
  if (listing.paths.length === 0)
    return { code: "E_NO_FILE", message: `${clip(glob, 300)}: ${failureOf({ reason: "no-files" }).message}` };
  const folder = listing.paths.length > FEW_FILES ? commonFolder(listing.paths) : undefined;
  const ruledOut = folder === undefined ? undefined : await ruledOutIn(reading, folder, clues);
  return { paths: listing.paths, ruledOut, notes: describeSkipped(listing.skipped).map((note) => `[${note}]`) };
}

/** The deepest folder that holds all of some paths. */
export function commonFolder(paths: readonly string[]): string | undefined {
  if (paths.length === 0) return undefined;
  return foldersAbove(paths[0]).find((folder) => paths.every((path) => isInside(folder, path)));
}

/** The miss of a path that leads nowhere, with the files whose names are most like it. */
async function missingFile(reading: Reading, missing: string, name: string): Promise<Miss> {
  const { files, cwd } = reading.call;
  const wanted = basename(missing).slice(0, 100);
  const isAlike = (other: string) => Math.abs(other.length - wanted.length) <= 2 && editDistance(other, wanted) <= 2;
  const alike = (await files.list(cwd, cwd))
    .filter((path) => !path.endsWith(sep) && isAlike(basename(path)))
    .map((path) => ({ path, distance: editDistance(displayPath(cwd, path), displayPath(cwd, missing).slice(0, 300)) }))
    .sort((a, b) => a.distance - b.distance);
  const nearest = (await reading.permitted(alike.slice(0, 3))).map(({ path }) => displayPath(cwd, path));
  return {
    code: "E_NO_FILE",
    message: `${name}: no such file.${nearest.length > 0 ? ` Nearest: ${few(nearest)}.` : ""}`,
  };
}

/** The text files of a scope, some at a time, so that a search of any size needs little memory. */
export async function* batchesOf(reading: Reading, scope: Scope): AsyncGenerator<TextFile[]> {
  if (scope.only) {
    yield [scope.only];
    return;
  }
  const opened = new Set<string>();
  const unread: string[] = [];
  let batch: TextFile[] = [];
  let bytes = 0;
  for (const listed of scope.paths) {
    const file = await openListed(reading, listed);
    if (file === "unreadable") unread.push(displayPath(reading.call.cwd, listed));
    if (typeof file === "string" || opened.has(file.path)) continue;
    opened.add(file.path);
    batch.push(file);
    bytes += file.doc.text.length;
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
    await reading.budget.yieldIfDue();
  }
  if (batch.length > 0) yield batch;
  if (unread.length > 0) scope.notes.push(`[Too large or unreadable, so left out: ${few(unread, 3)}]`);
}

/** A listed file. It is `hidden` if it is no text, or is a link to something outside the working folder or ignored. */
async function openListed({ call }: Reading, listed: string): Promise<TextFile | "hidden" | "unreadable"> {
  const { files, cwd } = call;
  try {
    let path = listed;
    let info = await files.stat(path);
    if (info?.kind === "link") {
      path = await files.realPath(listed);
      if (!isInside(cwd, path) || files.isProtected?.(path) || (await files.ignored?.([path]))?.has(path))
        return "hidden";
      info = await files.stat(path);
    }
    if (info?.kind !== "file") return "hidden";
    const head = info.size > LARGE ? await files.head?.(path, SNIFFED) : undefined;
    if (head?.includes(0) && !encodingByBom(head)) return "hidden";
    if (info.size > LIMITS.fileBytes) return "unreadable";
    const doc = call.decode(path, { bytes: await files.read(path) });
    return doc.kind ? "hidden" : { path, name: displayPath(cwd, path), doc };
  } catch (error) {
    if (!errorCode(error)) throw error;
    return "unreadable";
  }
}

/**
 * The first `count` text files of a scope that the guards permit. Those that they block are named in its notes, which
 * is safe here because the choice does not depend on what a file holds.
 */
export async function firstFilesOf(reading: Reading, scope: Scope, count: number): Promise<TextFile[]> {
  if (scope.only) return [scope.only];
  const taken = await withoutBlocked(reading, { ...scope, paths: scope.paths.slice(0, count) });
  const files: TextFile[] = [];
  for await (const batch of batchesOf(reading, taken)) files.push(...(await reading.permitted(batch)));
  if (scope.paths.length > count) {
    const next = displayPath(reading.call.cwd, scope.paths[count]);
    scope.notes.push(`[${scope.paths.length - count} more file(s) are left out, from ${clip(next, 200)} on.]`);
  }
  return files;
}

/** A scope without the files that a guard blocks, which it names in its notes. */
export async function withoutBlocked(reading: Reading, scope: Scope): Promise<Scope> {
  await reading.permitted(scope.paths.map((path) => ({ path })));
  const blocked = scope.paths.filter((path) => reading.blockOf(path) !== undefined);
  if (blocked.length === 0) return scope;
  const names = blocked.map((path) => displayPath(reading.call.cwd, path));
  scope.notes.push(`[A guard blocks ${few(names, 5)}: ${clip(reading.blockOf(blocked[0]) ?? "", 300)}]`);
  return { ...scope, paths: scope.paths.filter((path) => reading.blockOf(path) === undefined) };
}
