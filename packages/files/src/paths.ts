// Paths as people and models write them, and as the system needs them.
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Files } from "./port.ts";

const asPrefix = (folder: string) => (folder.endsWith(sep) ? folder : folder + sep);

/** Whether `path` lies below `folder`. Both are absolute and normalised. */
export const isInside = (folder: string, path: string): boolean => path.startsWith(asPrefix(folder));

/** Whether a real path is one of `roots`, or lies under one. */
export const isWithin = (roots: readonly string[], path: string): boolean =>
  roots.some((root) => root === path || isInside(root, path));

/** The paths of some normalised names below `folder`, as git prints them. For thousands, `join` would be slow. */
export function pathsIn(folder: string, names: readonly string[]): string[] {
  const prefix = asPrefix(folder);
  return names.map((name) => prefix + (sep === "/" ? name : name.replaceAll("/", sep)));
}

/** The folders above `path`, nearest first. */
export function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** `path` as a person in `cwd` would write it. */
export const displayPath = (cwd: string, path: string): string =>
  isInside(cwd, path) ? path.slice(asPrefix(cwd).length).replaceAll(sep, "/") : path;

/** A script's path as an import can spell it at its shortest: without its extension, and without `index`. */
export const modulePath = (path: string): string =>
  path.replace(/(?:[\\/]index)?(?:\.d)?\.[cm]?[jt]sx?$|[\\/]index$/, "");

/** Equal for the spellings that some file system takes for one name: other letter case, other form of accents. */
export const foldedPath = (path: string): string => path.normalize("NFC").toLowerCase();

/** `path` without the shorthands that pi knows: `~`, a `file:` URL and, on Windows, a Unix shell's drive letters. */
export function expandPath(path: string, windows = process.platform === "win32"): string {
  if (path.startsWith("file:/")) return fileURLToPath(path, { windows });
  if ((windows ? /^~($|[\\/])/ : /^~($|\/)/).test(path)) return homedir() + path.slice(1);
  const [, drive, rest = ""] = (windows && /^(?:\/mnt|\/cygdrive)?\/([a-z])(?:\/([^\\]*))?$/i.exec(path)) || [];
  return drive ? `${drive.toUpperCase()}:/${rest}` : path;
}

/** `path` expanded and made absolute. */
export const absolutePath = (cwd: string, path: string): string => resolve(cwd, expandPath(path));

/** The ways in which macOS stores a name that people type otherwise. */
const RESPELLINGS: readonly ((name: string) => string)[] = [
  (name) => name.replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " "),
  (name) => name.normalize("NFC"),
  (name) => name.normalize("NFD"),
  (name) => name.replaceAll("'", "\u2019"),
  (name) => name.replace(/ (?=[AP]M\b)/gi, "\u202f"),
];

/**
 * The absolute path that `spelled` means. Where nothing has that name, it may mean something that exists under one of
 * macOS's spellings, or without the `@` of a mention. A new name stays as it was sent. Links are not followed.
 */
export async function locate(files: Files, cwd: string, spelled: string): Promise<string> {
  const asSent = absolutePath(cwd, spelled);
  const respelled = await respell(files, asSent);
  if (respelled !== asSent && (await files.stat(respelled))) return respelled;
  if (!spelled.startsWith("@") || (await files.stat(asSent))) return asSent;
  const mentioned = await respell(files, absolutePath(cwd, spelled.slice(1)));
  return (await files.stat(mentioned)) ? mentioned : asSent;
}

async function respell(files: Files, path: string): Promise<string> {
  if (RESPELLINGS.every((change) => change(path) === path) || (await files.stat(path))) return path;
  const names = new Set([basename(path)]);
  for (const change of RESPELLINGS) for (const name of [...names]) names.add(change(name));
  const folder = await respell(files, dirname(path));
  for (const name of names) if (await files.stat(join(folder, name))) return join(folder, name);
  return join(folder, basename(path));
}

/** Where `path` is after some renames of files and folders, in their order. */
export function pathAfter(path: string, renames: readonly { readonly from: string; readonly to: string }[]): string {
  let current = path;
  for (const { from, to } of renames) if (isWithin([from], current)) current = to + current.slice(from.length);
  return current;
}
