// Finds the files that may hold some words.
import { join, sep } from "node:path";
import { git, workTreeOf } from "./git.ts";
import type { Files } from "./port.ts";

/** The same whatever the repository's configuration says. The words to look for come on standard input. */
const GREP = ["grep", "--untracked", "--no-full-name", "--no-color", "--no-recurse-submodules", "--no-textconv"];
const OF_TEXT_FILES_BY_WORDS = ["-I", "-z", "-F", "-f", "-"];

/** The names that git's search prints. It may open a store's files in the workspace, which is harmless in another process. */
async function grepNames(folder: string, options: readonly string[], words: readonly string[]): Promise<string[]> {
  const found = await git(folder, [...GREP, ...options, ...OF_TEXT_FILES_BY_WORDS], words.join("\n"));
  return found.split("\0").slice(0, -1);
}

/** The git-visible text files under `workspace` that hold one of `words`. Undefined outside git. */
export async function gitHolding(workspace: string, words: readonly string[]): Promise<string[] | undefined> {
  if (!workTreeOf(workspace)) return undefined;
  const names = await grepNames(workspace, ["--files-with-matches"], words);
  return names.map((name) => join(workspace, name));
}

/** See `Files.lacking`. Git searches on all cores. It leaves out what it takes for binary, which includes UTF-16. */
export async function gitLacking(
  folder: string,
  texts: readonly string[],
  { ignoresCase }: { ignoresCase: boolean },
): Promise<Set<string>> {
  if (!workTreeOf(folder)) return new Set();
  const names = await grepNames(folder, ["--files-without-match", ...(ignoresCase ? ["--ignore-case"] : [])], texts);
  return new Set(names.map((name) => folder + sep + name.replaceAll("/", sep)));
}

/** The visible files that may hold one of `words`: all of them, where the file system cannot search. */
export async function candidatesFor(files: Files, workspace: string, words: readonly string[]): Promise<string[]> {
  const paths = (await files.holding?.(workspace, words)) ?? (await files.list(workspace, workspace));
  return paths.filter((path) => !/[\\/](\.multiedit-[\w-]+\.tmp)?$/.test(path));
}
