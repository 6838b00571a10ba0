// Opens the files that a step's `glob` covers, and names what it passes over.
import { sep } from "node:path";
import {
  displayPath,
  errorCode,
  type FileInfo,
  type Files,
  isInside,
  parseExclusion,
  parseGlob,
} from "@multiedit/files";
import { encodingByBom } from "@multiedit/text";
import { badRequest, isFailure, orFailure, type Skipped, type StepFailure } from "./failures.ts";
import type { OpenFiles } from "./open-files.ts";
import type { WorkingFile } from "./working-file.ts";

/** A larger file is looked into before it is read, since a binary one need not be. */
const LARGE = 1024 * 1024;
const SNIFFED = 8192;
const PATHS_AT_ONCE = 50;
/** Matching a path, with its exclusions, gets the time that a regex gets for this many characters. */
const USUAL_PATH = 1000;

/** The files of a step's scope. */
export interface Listing {
  readonly files: WorkingFile[];
  readonly skipped: Skipped[];
}

interface Scope {
  readonly glob: string;
  readonly exclude: readonly string[];
}

/** The text files that exist after the steps so far and match, in order of their names. */
export const expandGlob = (open: OpenFiles, scope: Scope): Promise<Listing | StepFailure> =>
  orFailure(expand(open, scope));

async function expand(open: OpenFiles, scope: Scope): Promise<Listing | StepFailure> {
  const { cwd } = open;
  const glob = parseGlob(cwd, scope.glob);
  if (glob.folder !== cwd && !isInside(cwd, glob.folder))
    return badRequest("`glob` must stay inside the working folder; use `path` for other files");
  const exclusions = scope.exclude.map((name) => ({ name, covers: parseExclusion(cwd, name), isUsed: false }));
  const isWanted = (path: string) => {
    const covering = exclusions.filter(({ covers }) => covers(path));
    for (const exclusion of covering) exclusion.isUsed = true;
    return covering.length === 0;
  };
  const matches = (path: string) => !path.endsWith(sep) && glob.matches(path) && isWanted(path);
  const listed = await open.list(glob.folder);

  const skipped: Skipped[] = [];
  const skip = (path: string, why: Skipped["why"]) => skipped.push({ name: displayPath(cwd, path), why });
  for (const path of listed)
    if (path.endsWith(sep) && glob.reachesInto(path) && isWanted(path.slice(0, -1)))
      skip(path.slice(0, -1), "repository");
  const matched: string[] = [];
  for (let from = 0; from < listed.length; from += PATHS_AT_ONCE) {
    const start = performance.now();
    if (open.pace.allow(PATHS_AT_ONCE * USUAL_PATH) <= 0) return { reason: "limit", limit: "regexMs" };
    matched.push(...listed.slice(from, from + PATHS_AT_ONCE).filter(matches));
    open.pace.spend(start);
    await open.pace.breathe();
  }
  const targets = await textFilesAmong(open, matched.sort(), skip);
  if (!open.hasRoomFor(targets)) return { reason: "limit", limit: "callBytes" };

  const found = new Set<WorkingFile>();
  for (const [path, info] of targets) {
    const file = await open.load(path, info);
    if (isFailure(file) && file.reason !== "not-text") return { ...file, path: displayPath(cwd, path) };
    if (isFailure(file) || file.opaque) skip(path, "not-text");
    else found.add(file);
  }
  for (const file of open.opened)
    if (!file.original && !file.opaque && !file.isIgnored && matches(file.path)) found.add(file);
  for (const { name, isUsed } of exclusions) if (!isUsed) skipped.push({ name, why: "unused-exclude" });
  return { files: [...found].filter((file) => file.exists), skipped };
}

/** The real paths of those `names` that lead to a file in the working folder which may be text. */
async function textFilesAmong(
  { disk, cwd, pace }: OpenFiles,
  names: readonly string[],
  skip: (path: string, why: Skipped["why"]) => void,
) {
  const targets: [string, FileInfo][] = [];
  for (const name of names) {
    await pace.breathe();
    const path = await disk
      .realPath(name)
      .catch((error) => (errorCode(error) === "ELOOP" ? name : Promise.reject(error)));
    const info = isInside(cwd, path) ? await disk.stat(path) : undefined;
    if (path !== cwd && !isInside(cwd, path)) skip(name, "outside");
    else if (info?.kind !== "file") continue;
    else if (info.size > LARGE && (await startsAsBinary(disk, path))) skip(path, "not-text");
    else targets.push([path, info]);
  }
  return targets;
}

async function startsAsBinary(disk: Files, path: string): Promise<boolean> {
  const head = await disk.head?.(path, SNIFFED);
  return head?.includes(0) === true && !encodingByBom(head);
}
