// Finds the paths that a diff's names mean. A name may have any prefix or none, and a real folder may be called `a`.
import { Malformed } from "./lines.ts";
import type { FileDiff } from "./unified.ts";

/** A file's part of a diff with its paths. Without `from` it is created, and without `to` deleted. */
export type PlacedDiff = FileDiff & { readonly from?: string; readonly to?: string };

/** How far down a project may lie in two folders that were compared. */
const MAX_LEVELS = 8;

/** The longest end that two names share, in whole parts. */
function sharedEnd(a: string, b: string): string {
  const ours = a.split("/");
  const theirs = b.split("/");
  let count = 0;
  while (count < Math.min(ours.length, theirs.length) && ours.at(-1 - count) === theirs.at(-1 - count)) count++;
  return ours.slice(ours.length - count).join("/");
}

const isUsual = ([from = "a/", to = "b/"]: FileDiff["names"]) =>
  /^(a\/b|b\/a)\/$/.test(from.slice(0, 2) + to.slice(0, 2));

/** A file's path without its prefixes, as far as its own two names tell. */
function ownPath({ names, moved, isGit, printed, line }: FileDiff): string {
  const [from, to] = names;
  const name = (to ?? from) as string;
  if (moved?.to) return moved.to;
  const shared = from && to && (isGit || printed) ? sharedEnd(from, to) : "";
  if (isGit && !shared) throw new Malformed(line, "names two files, and neither renames nor copies one");
  // Two names without git's word for it are one file and its backup.
  return shared || (isUsual(names) ? name.slice(2) : name);
}

/** The ways to read a diff's names as paths, the likeliest first. One prefix holds for all files, as `patch -p` has it. */
export function readingsOf(files: readonly FileDiff[]): PlacedDiff[][] {
  const nameOf = ({ names: [from, to] }: FileDiff) => (to ?? from) as string;
  const prefixOf = (file: FileDiff) => nameOf(file).slice(0, -ownPath(file).length);
  // `git diff --no-index` gives a new file the same folder on both sides, so only the others show where that ends.
  const prefixes = files.flatMap((file) =>
    file.names.map((name = "") => (name.endsWith(ownPath(file)) ? name.slice(0, -ownPath(file).length) : "")),
  );
  const longest = [...new Set(prefixes)].sort((a, b) => b.length - a.length);
  const stripped = files.map((file) => {
    const isOpen = file.fate && file.printed && (prefixOf(file) !== "" || !file.isGit);
    const prefix = isOpen
      ? longest.find((candidate) => [nameOf(file), file.names[0] ?? ""].some((name) => name.startsWith(candidate)))
      : undefined;
    const name = [nameOf(file), file.names[0] ?? ""].find((candidate) => prefix && candidate.startsWith(prefix));
    return name ? name.slice(prefix?.length) : ownPath(file);
  });

  // A leading `@` or `~` is part of the name here.
  const literal = (path: string) => (/^(@|~|file:)/.test(path) ? `./${path}` : path);
  const reading = (paths: readonly string[]) =>
    files.map(({ moved, fate }, n) => ({
      ...files[n],
      from: fate === "created" ? undefined : literal(moved?.from ?? paths[n]),
      to: fate === "deleted" ? undefined : literal(moved?.to ?? paths[n]),
    }));
  if (!files.every(({ printed, moved }) => printed && !moved)) return [reading(stripped)];
  // What a program printed names files that are there: under the second name as it is, or further down.
  const withoutFolders = (path: string, count: number) => path.split("/").slice(count).join("/");
  const deeper = Array.from({ length: MAX_LEVELS }, (_, n) => stripped.map((path) => withoutFolders(path, n + 1)));
  const isOneFolder = (paths: readonly string[]) =>
    paths.every(Boolean) && new Set(paths.map((path, n) => stripped[n].slice(0, -path.length))).size === 1;
  const asPrinted = files.some(({ isGit }) => isGit) ? [] : [files.map(nameOf)];
  return [stripped, ...asPrinted, ...deeper.filter(isOneFolder)].map(reading);
}
