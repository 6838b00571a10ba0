import type { Files } from "@multiedit/files";
import type { Doc } from "@multiedit/text";
import { codeOf, type Failure, isFailure, type Skipped } from "./failures.ts";
import { expandGlob } from "./glob-files.ts";
import { OpenFiles, type OpenOptions } from "./open-files.ts";

/** The text files that a glob covers, and what it passed over. */
export interface GlobFiles {
  readonly files: readonly { readonly path: string; readonly name: string; readonly doc: Doc }[];
  readonly skipped: readonly Skipped[];
}

/** Reads the files that `glob` would cover in a step. `cwd` is a real path. */
export async function readGlob(
  files: Files,
  cwd: string,
  glob: string,
  options?: OpenOptions,
): Promise<GlobFiles | Failure> {
  const listing = await expandGlob(new OpenFiles(files, cwd, options), { glob, exclude: [] });
  if (isFailure(listing)) return { ...listing, step: 0, path: listing.path ?? glob, code: codeOf(listing) };
  const texts = listing.files.flatMap(({ path, name, original: doc }) => (doc ? { path, name, doc } : []));
  return { files: texts, skipped: listing.skipped };
}
