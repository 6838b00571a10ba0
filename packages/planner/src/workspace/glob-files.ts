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
  scan,
  withSlashes,
} from "@multiedit/files";
import { encodingByBom } from "@multiedit/text";
import { badRequest, isFailure, orFailure, type StepFailure } from "../failures/failure.ts";
import type { Skipped } from "../failures/words.ts";
import { withSetsAsBraces } from "./character-sets.ts";
import type { OpenFiles } from "./open-files.ts";
import type { WorkingFile } from "./working-file.ts";

/** A larger file is looked into before it is read, since a binary one need not be. */
const LARGE = 1024 * 1024;
const SNIFFED = 8192;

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

/** The paths that a scope covers, before any of them is opened. */
export interface Matched {
  /** On the disk, in order. */
  readonly paths: string[];
  /** The files that earlier steps have created. */
  readonly created: WorkingFile[];
  readonly skipped: Skipped[];
}

/** Matches a glob and its exclusions against the names of the visible files. */
export async function matchGlob(open: OpenFiles, scope: Scope): Promise<Matched | StepFailure> {
  const { cwd } = open;
  const glob = parseGlob(cwd, await withSetsAsBraces(open, scope.glob));
  if (glob.folder !== cwd && !isInside(cwd, glob.folder))
    return badRequest("`glob` must stay inside the working folder; use `path` for other files");
  const listed = await open.list(glob.folder);
  const created = [...open.opened].filter((file) => !file.original && !file.opaque && !file.isIgnored);
  const { files = [], repositories = [] } = Object.groupBy(listed, (path) =>
    path.endsWith(sep) ? "repositories" : "files",
  );
  const wanted = new Set([
    ...(await matching(open, glob.regex, [...files, ...created.map(({ path }) => path)])),
    ...(await matching(open, glob.above, repositories)),
  ]);
  const candidates = [...wanted];
  const unused: Skipped[] = [];
  for (const name of scope.exclude) {
    const { regex } = parseExclusion(cwd, await withSetsAsBraces(open, name));
    const excluded = await matching(open, regex, candidates);
    if (excluded.length === 0) unused.push({ name, why: "unused-exclude" });
    for (const path of excluded) wanted.delete(path);
  }

  const notEntered = repositories
    .filter((path) => wanted.has(path))
    .map((path): Skipped => ({ name: displayPath(cwd, path.slice(0, -1)), why: "repository" }));
  return {
    paths: files.filter((path) => wanted.has(path)).sort(),
    created: created.filter(({ path }) => wanted.has(path)),
    skipped: [...notEntered, ...unused],
  };
}

async function expand(open: OpenFiles, scope: Scope): Promise<Listing | StepFailure> {
  const { cwd } = open;
  const matched = await matchGlob(open, scope);
  if (isFailure(matched)) return matched;
  const skipped = [...matched.skipped];
  const skip = (path: string, why: Skipped["why"]) => skipped.push({ name: displayPath(cwd, path), why });
  const targets = await textFilesAmong(open, matched.paths, skip);
  if (!open.hasRoomFor(targets)) return { reason: "limit", limit: "callBytes" };

  const found = new Set<WorkingFile>();
  for (const [path, info] of targets) {
    const file = await open.load(path, info);
    if (isFailure(file) && file.reason !== "not-text") return { ...file, path: displayPath(cwd, path) };
    if (isFailure(file) || file.opaque) skip(path, "not-text");
    else found.add(file);
  }
  for (const file of matched.created) found.add(file);
  return { files: [...found].filter((file) => file.exists), skipped };
}

/** Those of `paths` that a glob's expression matches, within the call's time limit for patterns. */
async function matching({ budget }: OpenFiles, regex: RegExp, paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  const visit = (n: number) => found.push(paths[n]);
  const limit = paths.length > 0 && (await scan(new RegExp(regex, "gs"), paths.map(withSlashes), budget, visit));
  if (limit) throw new Error(limit, { cause: { reason: "limit", limit } satisfies StepFailure });
  return found;
}

/** The real paths of those `names` that lead to a file in the working folder which may be text. */
async function textFilesAmong(
  { disk, cwd, budget }: OpenFiles,
  names: readonly string[],
  skip: (path: string, why: Skipped["why"]) => void,
) {
  const targets: [string, FileInfo][] = [];
  for (const name of names) {
    await budget.yieldIfDue();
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
