// Finds the files that may hold some words.
import { join } from "node:path";
import { git, workTreeOf } from "./git.ts";
import type { Files } from "./port.ts";

/** The git-visible text files under `workspace` that hold one of `words`. Undefined outside git. */
export async function gitHolding(workspace: string, words: readonly string[]): Promise<string[] | undefined> {
  // Git would open the files of a store that lies in the workspace, which does no harm in a process of its own.
  if (!workTreeOf(workspace)) return undefined;
  const options = [
    "--untracked",
    "--no-full-name",
    "--no-color",
    "--no-recurse-submodules",
    "--no-textconv",
    "-I",
    "-l",
    "-z",
    "-F",
    "-f",
    "-",
  ];
  const found = await git(workspace, ["grep", ...options], words.join("\n"));
  return found
    .split("\0")
    .slice(0, -1)
    .map((name) => join(workspace, name));
}

/** The visible files that may hold one of `words`: all of them, where the file system cannot search. */
export async function candidatesFor(files: Files, workspace: string, words: readonly string[]): Promise<string[]> {
  const paths = (await files.holding?.(workspace, words)) ?? (await files.list(workspace, workspace));
  return paths.filter((path) => !/[\\/](\.multiedit-[\w-]+\.tmp)?$/.test(path));
}
