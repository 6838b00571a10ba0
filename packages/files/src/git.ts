// Finds git's folders, and runs git so that nothing in a repository can make it start another program.
import type { StdioOptions } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { runProgram } from "./processes.ts";
import { markProject, systemProgram } from "./programs.ts";

const TIME_LIMIT_MS = 120_000;
/** A repository's configuration can name any program as its file-system monitor or its pager. */
const OPTIONS = ["--no-pager", "-c", "core.fsmonitor=false"];
/** A partial clone would fetch a missing object, by a command that its configuration names. */
const NO_FETCH = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };

function isWorkTree(folder: string): boolean {
  const marker = join(folder, ".git");
  return existsSync(marker) && (statSync(marker).isFile() || existsSync(join(marker, "HEAD")));
}

/** The top folder of the git work tree that holds `folder`, if one does. */
export function workTreeOf(folder: string): string | undefined {
  if (isWorkTree(folder)) return folder;
  return dirname(folder) === folder ? undefined : workTreeOf(dirname(folder));
}

/** Whether `path` is a git folder, under any name, or lies in one. A work tree that is kept in one is a project. */
export function isInGitFolder(path: string): boolean {
  if (basename(path) === ".git" || ["HEAD", "objects", "refs"].every((name) => existsSync(join(path, name))))
    return true;
  return dirname(path) !== path && !isWorkTree(path) && isInGitFolder(dirname(path));
}

/**
 * What one of git's searches prints at `cwd`. Rejects if git fails; finding nothing is no failure.
 * Given the descriptor of an `output` file, git prints there instead.
 */
export async function git(cwd: string, args: readonly string[], input = "", output?: number): Promise<string> {
  markProject(workTreeOf(cwd) ?? cwd);
  const failure = (message: string) => Object.assign(new Error(message), { code: "ERR_GIT" });
  const program = systemProgram("git");
  if (!program) throw failure("git is not installed outside the project");
  const stdio: StdioOptions = ["pipe", output ?? "pipe", "pipe"];
  const options = { cwd, env: { ...process.env, ...NO_FETCH }, stdio, input, timeLimitMs: TIME_LIMIT_MS };
  const { status, stdout, stderr } = await runProgram(program, [...OPTIONS, ...args], options);
  if (status === 0 || status === 1) return stdout;
  throw failure(`git ${args[0]} ${status === null ? "was stopped" : `failed: ${stderr.trim()}`}`);
}
