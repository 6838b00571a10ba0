// Where the imports of a workspace's scripts may lead, by the disk as it is.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { isInside, modulePath } from "@multiedit/files";
import { isRelative, type Resolver } from "@multiedit/resolver";
import type { ModuleReference } from "@multiedit/syntax";
import { isInstalled } from "./check/affected.ts";

/** The files that an import may mean; `anywhere` if it leads to a built file whose source is not known here. */
type Destination = readonly string[] | "anywhere";

/** A reference to a module, and the file that has it. */
export type Import = ModuleReference & { readonly importer: string };
export type Resolved = Import & { readonly destination: Destination };

/** What resolving needs. `visible` are the workspace's scripts and project files. */
export interface Resolving {
  readonly resolver: Resolver;
  readonly visible: ReadonlySet<string>;
}

/** A path without `index` and all its extensions, which an import can leave out or give otherwise. */
const bare = (path: string) => path.replace(/[\\/]index(?:\.[^\\/]*)?$/, "").replace(/\.[^\\/]*$/, "");

/** Whether a destination may be the file or folder at `path`, or lie in it. */
export const includes = (destination: Destination, path: string): boolean =>
  destination === "anywhere" || destination.some((file) => bare(file) === bare(path) || isInside(path, file));

/** Whether a destination is known to be the script at `path`. */
export const isExactly = (destination: Destination, path: string): boolean =>
  destination !== "anywhere" && destination.some((file) => modulePath(file) === modulePath(path));

/** Each of `imports` with its destination. */
export function resolved(resolving: Resolving, imports: readonly Import[]): Resolved[] {
  const known = new Map<string, Destination>();
  return imports.map((reference) => {
    const { importer, specifier } = reference;
    const key = JSON.stringify([dirname(importer), resolving.resolver.configs.of(importer)?.path, specifier]);
    const destination = known.get(key) ?? destinationOf(resolving, reference);
    known.set(key, destination);
    return { ...reference, destination };
  });
}

function destinationOf({ resolver, visible }: Resolving, { importer, specifier }: Import): Destination {
  const candidates = resolver.candidates(importer, specifier).filter((path) => !isInstalled(path));
  const sources = candidates.filter((path) => visible.has(path));
  if (sources.length > 0) return sources;
  // A declaration map may lead TypeScript's server from a built file to any source.
  const isBuilt = candidates.some((path) => /\.[cm]?[jt]sx?$/.test(path) && existsSync(path));
  if (isBuilt) return "anywhere";
  return isRelative(specifier) ? candidates : [];
}
