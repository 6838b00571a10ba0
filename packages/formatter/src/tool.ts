// What each formatter's file provides, and what they share.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove, type IsTrusted, isWithin, type Program, runProgram } from "@multiedit/files";
import type { Formatter } from "@multiedit/text";
import { TIME_LIMIT_MS } from "./worker/worker.ts";

/** A formatter's process, which starts when it is needed. */
export interface Kept {
  stop(): void;
}

/** The workspace in which a formatter is looked for. */
export interface Place {
  readonly cwd: string;
  readonly isTrusted: IsTrusted;
  readonly commands: Readonly<Record<string, readonly string[]>>;
  /** The formatter that stays between calls under a name. It is made anew when one of `files` has changed. */
  kept<T extends Kept>(name: string, files: readonly string[], make: () => T): T;
}

/** Gives a formatter if the project uses it for files of this folder and ending. */
export type Tool = (path: string, place: Place) => Promise<Formatter | undefined>;

/** The folders above a file that belong to its project, nearest first: up to its repository's top, or else to `cwd`. */
export function projectFolders(path: string, cwd: string): string[] {
  const all = foldersAbove(path);
  const top = all.findIndex((folder) => isWithin([folder], cwd) && existsSync(join(folder, ".git")));
  return top >= 0 ? all.slice(0, top + 1) : all.filter((folder) => isWithin([cwd], folder));
}

/** Every file of one of these names in the folders, in their order. */
export const filesIn = (folders: readonly string[], names: readonly string[]): string[] =>
  folders.flatMap((folder) => names.map((name) => join(folder, name))).filter((path) => existsSync(path));

/** Whether a file's text has a match. */
export const holds = (path: string, pattern: RegExp): boolean => pattern.test(readFileSync(path, "utf8"));

/** A program that takes a text on its input, and prints it formatted. */
export function filter(
  name: string,
  program: Program,
  argsFor: (path: string) => readonly string[],
  options: { cwd: string; env?: NodeJS.ProcessEnv },
): Formatter {
  return {
    name,
    async format(path, input) {
      const { status, stdout } = await runProgram(program, argsFor(path), {
        ...options,
        input,
        timeLimitMs: TIME_LIMIT_MS,
      });
      return status === 0 ? { text: stdout } : { failure: status === null ? "stopped" : "failed" };
    },
  };
}
