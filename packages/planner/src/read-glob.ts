// Reads the files of a glob, for callers that change nothing.
import type { Files } from "@multiedit/files";
import type { Doc } from "@multiedit/text";
import { type Failure, failureOf, isFailure, orFailure } from "./failures/failure.ts";
import type { Skipped } from "./failures/words.ts";
import { expandGlob, matchGlob } from "./workspace/glob-files.ts";
import { OpenFiles, type OpenOptions } from "./workspace/open-files.ts";

/** The text files that a glob covers, and what it passed over. */
export interface GlobFiles {
  readonly files: readonly { readonly path: string; readonly name: string; readonly doc: Doc }[];
  readonly skipped: readonly Skipped[];
}

/** The paths that `glob` matches, in order, and the repositories that it did not enter. No file is opened. */
export async function listGlob(
  files: Files,
  cwd: string,
  glob: string,
  options?: OpenOptions,
): Promise<{ paths: readonly string[]; skipped: readonly Skipped[] } | Failure> {
  const matched = await orFailure(matchGlob(new OpenFiles(files, cwd, options), { glob, exclude: [] }));
  return isFailure(matched) ? failureOf(matched, 0, { glob }) : matched;
}

/** Reads the files that `glob` would cover in a step. `cwd` is a real path. */
export async function readGlob(
  files: Files,
  cwd: string,
  glob: string,
  options?: OpenOptions,
): Promise<GlobFiles | Failure> {
  const listing = await expandGlob(new OpenFiles(files, cwd, options), { glob, exclude: [] });
  if (isFailure(listing)) return failureOf(listing, 0, { glob });
  const texts = listing.files.flatMap(({ path, name, original: doc }) => (doc ? { path, name, doc } : []));
  return { files: texts, skipped: listing.skipped };
}
