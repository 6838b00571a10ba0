// What each formatter's file provides, and what they share.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove, type IsTrusted, isWithin, type Program, runProgram } from "@multiedit/files";
import { Doc, type Formatted, type Formatter } from "@multiedit/text";

/** A formatter's process, which starts when it is needed. */
export interface Kept {
  stop(): void;
}

/** The workspace in which a formatter is looked for. */
export interface Place {
  readonly cwd: string;
  readonly isTrusted: IsTrusted;
  readonly commands: Readonly<Record<string, readonly string[]>>;
  /** How long a formatter has for one text. */
  readonly timeLimitMs: number;
  /** The formatter that stays between calls under a name. It is made anew when one of `files` has changed. */
  kept<T extends Kept>(name: string, files: readonly string[], make: () => T): T;
}

/** A formatter that a project uses. */
export interface FoundFormatter extends Formatter {
  /** The files that its settings refer to, wherever they are. */
  readonly extendedFiles?: readonly string[];
}

/** One kind of formatter. */
export interface Tool {
  /** Whether it can format files with this one's ending. */
  takes(path: string, place: Place): boolean;
  /** The part of a file's text that it takes settings from, going by the file's name. Undefined for none. */
  settingsIn(name: string, text: string, place: Place): unknown;
  /** Gives the formatter if the project uses it for files of this folder. */
  find(path: string, place: Place): Promise<FoundFormatter | undefined>;
}

/** The failures after which a formatter is asked no more in that call. */
export const TIMED_OUT: Formatted = { failure: "timed out", isLasting: true };
export const CRASHED: Formatted = { failure: "crashed", isLasting: true };

/** Stands for a formatter that may not run, or cannot. No other is then used in its place. */
export const unusable = (name: string, failure: string): Formatter => ({
  name,
  format: async () => ({ failure }),
});

/** The folders above a file that belong to its project, nearest first: up to its repository's top, or else to `cwd`. */
export function projectFolders(path: string, cwd: string): string[] {
  const all = foldersAbove(path);
  const top = all.findIndex((folder) => isWithin([folder], cwd) && existsSync(join(folder, ".git")));
  return top >= 0 ? all.slice(0, top + 1) : all.filter((folder) => isWithin([cwd], folder));
}

/** Every file of one of these names in the folders, in their order. */
export const filesIn = (folders: readonly string[], names: readonly string[]): string[] =>
  folders.flatMap((folder) => names.map((name) => join(folder, name))).filter((path) => existsSync(path));

/** A settings file's text, without its BOM and with LF endings. */
export const readText = (path: string): string => Doc.of(readFileSync(path, "utf8")).text;

/** The manifest of a package that is installed in one of the folders. */
export const installedManifest = (name: string, folders: readonly string[]): string | undefined =>
  filesIn(folders, [join("node_modules", name, "package.json")])[0];

/** What a program printed, or the failure of one that was killed. */
export async function runToEnd(
  program: Program,
  args: readonly string[],
  options: Parameters<typeof runProgram>[2],
): Promise<{ status: number; stdout: string; stderr: string } | Formatted> {
  const started = performance.now();
  const { status, stdout, stderr } = await runProgram(program, args, options);
  if (status !== null) return { status, stdout, stderr };
  return performance.now() - started >= options.timeLimitMs - 1 ? TIMED_OUT : CRASHED;
}

/** A program that takes a text on its input, and prints it formatted. */
export function filter(
  name: string,
  program: Program,
  argsFor: (path: string) => readonly string[],
  options: { cwd: string; env?: NodeJS.ProcessEnv; timeLimitMs: number },
): Formatter {
  return {
    name,
    async format(path, input) {
      const result = await runToEnd(program, argsFor(path), { ...options, input });
      if (!("status" in result)) return result;
      return result.status === 0 ? { text: result.stdout } : { failure: "failed" };
    },
  };
}
