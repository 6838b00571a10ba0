// The things that statements can read and change.

/** A top-level name, as its path and its name; an installed package; or `OUTSIDE`. */
export type Thing = string;

/** All that is not the project's or one package's: the console, the environment, files, globals. */
export const OUTSIDE: Thing = "\0the outside";

/** What a package finds when it is first imported, such as `sys.path`. */
export const SET_UP: Thing = "\0what an import finds";

export const thingAt = (path: string, name: string): Thing => `${path}\0${name}`;

/** The package that an outside module belongs to. */
export const packageThing = (module: string): Thing => `\0${module.match(/^(@[^/]+\/)?[^/.]*/)?.[0]}`;

/** The file that declares a thing, if it is the project's, and its name in words. */
export function describeThing(thing: Thing): { path?: string; name: string } {
  const [path, name] = thing.split("\0");
  return { path: path || undefined, name };
}

export const isPackage = (thing: Thing): boolean => thing.startsWith("\0") && thing !== OUTSIDE && thing !== SET_UP;
