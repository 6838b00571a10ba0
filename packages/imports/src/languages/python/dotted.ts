// Python's dotted names, and the paths that they spell.
import { dirname, join, relative, sep } from "node:path";

/** A module's path without its extension: for a package, its folder. */
export const bare = (path: string): string => path.replace(/(?:[\\/]__init__)?\.pyi?$/, "");

/** Whether a file is the `__init__` of a package. */
export const isPackage = (path: string): boolean => /[\\/]__init__\.pyi?$/.test(path);

/** The dotted name of a module, or of a name, in a package. */
export const joined = (holder: string, name: string): string =>
  /^\.*$/.test(holder) ? holder + name : `${holder}.${name}`;

/** The package of a dotted name, which is empty at the top, and the name in it. */
export function splitLast(dotted: string): { holder: string; name: string } {
  const at = dotted.lastIndexOf(".");
  const isFirstName = /^\.*[^.]*$/.test(dotted);
  return { holder: dotted.slice(0, isFirstName ? at + 1 : at), name: dotted.slice(at + 1) };
}

/** The names in a dotted name. */
export const namesIn = (dotted: string): string[] => dotted.split(".").filter(Boolean);

/** The bare path that a relative name spells in the file `from`. */
export function pathOfRelative(from: string, dotted: string): string {
  const dots = dotted.length - dotted.replace(/^\.+/, "").length;
  return join(dirname(from), ...Array<string>(dots - 1).fill(".."), ...namesIn(dotted));
}

/** The dotted name of a bare path below a root. */
export const dottedBelow = (root: string, barePath: string): string => relative(root, barePath).replaceAll(sep, ".");

/** The relative name of a bare path in the file `from`. */
export function relativeName(from: string, barePath: string): string {
  const parts = relative(dirname(from), barePath).split(sep).filter(Boolean);
  const names = parts.filter((part) => part !== "..");
  return ".".repeat(parts.length - names.length + 1) + names.join(".");
}
