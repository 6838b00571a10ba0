// Finds the files that may hold some words.
import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync, unlinkSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { git, workTreeOf } from "./git.ts";
import { pathsIn } from "./paths.ts";
import { errorCode, type Files } from "./port.ts";

/**
 * Git's search, the same whatever the repository's configuration says. The words to look for come on standard input.
 * It may open a store's files in the workspace, which is harmless in another process.
 */
const GREP = [
  "grep",
  "--no-full-name",
  "--no-color",
  "--no-recurse-submodules",
  "--no-textconv",
  "-I",
  "-z",
  "-F",
  "-f-",
];
const MAX_THREADS = 8;
const IN_WORK_TREE = ["--untracked"];
const IN_PLAIN_FOLDER = ["--no-index", "--", ".", ":(exclude,glob)**/node_modules/**"];

const namesIn = (printed: string) => printed.split("\0").slice(0, -1);

/** The git-visible text files under `workspace` that hold one of `words`. Undefined outside git. */
export async function gitHolding(workspace: string, words: readonly string[]): Promise<string[] | undefined> {
  if (!workTreeOf(workspace)) return undefined;
  const printed = await git(workspace, [...GREP, "--files-with-matches", ...IN_WORK_TREE], words.join("\n"));
  return pathsIn(workspace, namesIn(printed));
}

/**
 * See `Files.lacking`. Git searches on all cores, also outside a repository. It says nothing of links, or of what it
 * takes for binary, which includes UTF-16. If it cannot run, no file is ruled out.
 */
export async function gitLacking(
  folder: string,
  texts: readonly string[],
  { ignoresCase }: { ignoresCase: boolean },
): Promise<Set<string>> {
  const letterCase = ignoresCase ? "--ignore-case" : "--no-ignore-case";
  const where = workTreeOf(folder) ? IN_WORK_TREE : IN_PLAIN_FOLDER;
  // Git's threads take turns to print, so one more than there are cores keeps those busy.
  const threads = `--threads=${Math.min(availableParallelism() + 1, MAX_THREADS)}`;
  const args = [...GREP, "--files-without-match", letterCase, threads, ...where];
  try {
    const printed = await throughFile((output) => git(folder, args, texts.join("\n"), output));
    return new Set(pathsIn(folder, namesIn(printed)));
  } catch (error) {
    if (!errorCode(error)) throw error;
    return new Set();
  }
}

/**
 * What `print` writes to a nameless temporary file. Git writes each name on its own, and through a pipe each of those
 * writes would wake this process, which makes the search half as slow again.
 */
async function throughFile(print: (descriptor: number) => Promise<unknown>): Promise<string> {
  const path = join(tmpdir(), `multiedit-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  try {
    unlinkSync(path);
    await print(descriptor);
    const bytes = Buffer.alloc(fstatSync(descriptor).size);
    readSync(descriptor, bytes, { position: 0 });
    return bytes.toString();
  } finally {
    closeSync(descriptor);
  }
}

/** The visible files that may hold one of `words`: all of them, where the file system cannot search. */
export async function candidatesFor(files: Files, workspace: string, words: readonly string[]): Promise<string[]> {
  const paths = (await files.holding?.(workspace, words)) ?? (await files.list(workspace, workspace));
  return paths.filter((path) => !/[\\/](\.multiedit-[\w-]+\.tmp)?$/.test(path));
}
