// Decides which outside programs may start. `processes.ts` starts only what is found here.
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { isWithin } from "./paths.ts";

declare const ALLOWED: unique symbol;

/** A program that may be started, and the `PATH` in which it looks for others. */
export interface Program {
  readonly file: string;
  readonly searchPath: string;
  readonly [ALLOWED]: true;
}

/** Says whether the user lets this project's code run. It may ask them, and name the program at `file`. */
export type IsTrusted = (file: string) => boolean | Promise<boolean>;

// On `globalThis`, because pi gives each extension its own copy of every module.
const KEY = Symbol.for("pi-multiedit:projects");
const holder = globalThis as { [KEY]?: Set<string> };
holder[KEY] ??= new Set();
const projects = holder[KEY];

/** Notes the real path of a folder that is being edited. From now on no `systemProgram` is taken from it. */
export function markProject(folder: string): void {
  // What is installed under the home folder is the user's own.
  if (!isWithin([folder], homedir()) && dirname(folder) !== folder) projects.add(folder);
}

function isInProject(path: string): boolean {
  try {
    return isWithin([...projects], path) || isWithin([...projects], realpathSync.native(path));
  } catch {
    return false;
  }
}

/** A relative entry of `PATH` would mean a folder of the project. */
const pathFolders = () => (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
const systemFolders = () => pathFolders().filter((folder) => !isInProject(folder));

const allowed = (file: string, folders: readonly string[]) =>
  ({ file, searchPath: folders.join(delimiter) }) as Program;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const spellings = (path: string) => (process.platform === "win32" ? [`${path}.exe`, path] : [path]);

/** A program that comes with pi-multiedit, or the runtime itself. */
export const embeddedProgram = (file: string): Program => allowed(file, systemFolders());

/** A program on `PATH` and outside every project. Its caller must give it arguments under which it runs nothing else. */
export function systemProgram(name: string): Program | undefined {
  const folders = systemFolders();
  const files = folders.flatMap((folder) => spellings(join(folder, name)));
  const file = files.find((path) => isExecutable(path) && !isInProject(path));
  return file === undefined ? undefined : allowed(file, folders);
}

/**
 * A program that can run the code of the project in `cwd`: `name` is a path from there, or is looked for on `PATH`.
 * Trust is asked for only if it is installed.
 */
export async function projectProgram(
  name: string,
  cwd: string,
  isTrusted: IsTrusted,
): Promise<Program | "missing" | "untrusted"> {
  const folders = /[\\/]/.test(name) ? [cwd] : pathFolders();
  const file = folders.flatMap((folder) => spellings(resolve(folder, name))).find(isExecutable);
  if (file === undefined) return "missing";
  return (await isTrusted(file)) ? allowed(file, pathFolders()) : "untrusted";
}
