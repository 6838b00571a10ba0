import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Files } from "./port.ts";

const asPrefix = (folder: string) => (folder.endsWith(sep) ? folder : folder + sep);

/** Whether `path` lies below `folder`. Both are absolute and normalised. */
export const isInside = (folder: string, path: string): boolean => path.startsWith(asPrefix(folder));

/** `path` as a person in `cwd` would write it. */
export const displayPath = (cwd: string, path: string): string =>
  isInside(cwd, path) ? path.slice(asPrefix(cwd).length).replaceAll(sep, "/") : path;

/** `path` made absolute, with a leading `~` for the home folder. */
export const absolutePath = (cwd: string, path: string): string =>
  resolve(cwd, path === "~" || path.startsWith("~/") ? homedir() + path.slice(1) : path);

/** The ways in which macOS stores a name that people type otherwise. */
const RESPELLINGS: readonly ((name: string) => string)[] = [
  (name) => name.replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " "),
  (name) => name.normalize("NFC"),
  (name) => name.normalize("NFD"),
  (name) => name.replaceAll("'", "\u2019"),
  (name) => name.replace(/ (?=[AP]M\b)/gi, "\u202f"),
];

/**
 * The absolute path that `spelled` means. A leading `@` is dropped, and each part is also looked for under macOS's
 * spellings; a spelling that exists as given always wins. Links are not followed.
 */
export async function locate(files: Files, cwd: string, spelled: string): Promise<string> {
  const meansAt = !spelled.startsWith("@") || (await files.stat(resolve(cwd, spelled.split("/")[0])));
  return respell(files, absolutePath(cwd, meansAt ? spelled : spelled.slice(1)));
}

async function respell(files: Files, path: string): Promise<string> {
  if (RESPELLINGS.every((change) => change(path) === path) || (await files.stat(path))) return path;
  const names = new Set([basename(path)]);
  for (const change of RESPELLINGS) for (const name of [...names]) names.add(change(name));
  const folder = await respell(files, dirname(path));
  for (const name of names) if (await files.stat(join(folder, name))) return join(folder, name);
  return join(folder, basename(path));
}
