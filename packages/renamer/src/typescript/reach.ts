// Which files a change can reach through imports. The server need not load the projects of the others.
import { isWithin } from "@multiedit/files";
import type { Modules } from "@multiedit/syntax";
import { type Import, includes, type Resolved, type Resolving, resolved } from "./resolver.ts";

/** Scripts by path. */
export type Scripts = ReadonlyMap<string, Modules>;

const pathsOf = (scripts: Scripts, isMeant: (modules: Modules, path: string) => boolean) =>
  [...scripts].filter(([path, modules]) => isMeant(modules, path)).map(([path]) => path);

/** Every import of some scripts. */
export const importsIn = (scripts: Scripts): Import[] =>
  [...scripts].flatMap(([importer, { references }]) => references.map((reference) => ({ ...reference, importer })));

/** Those of `scripts` that lie in the file or folder at `moved`, or may import from it. */
export function reachOfMove(resolving: Resolving, scripts: Scripts, moved: string): string[] {
  const imports = resolved(resolving, importsIn(scripts));
  return [
    ...pathsOf(scripts, ({ isComplete }, path) => isWithin([moved], path) || !isComplete),
    ...imports.filter(({ destination }) => includes(destination, moved)).map(({ importer }) => importer),
  ];
}

/**
 * Those of `scripts` that can use a top-level name of `module`: the ones that import one of `names` by name, from
 * wherever. But if a module that may export the name is imported whole, any file could be handed it, and so it is all.
 */
export async function reachOfName(
  resolving: Resolving,
  scripts: Scripts,
  { module, names }: { module: string; names: readonly string[] },
  everyScript: () => Promise<Scripts>,
): Promise<string[]> {
  const isUser = ({ references, isComplete }: Modules, path: string) =>
    path === module ||
    !isComplete ||
    references.some((reference) => reference.names.some((name) => names.includes(name)));
  const users = pathsOf(scripts, isUser);
  if (users.length === scripts.size || !scripts.get(module)?.keepsItsNames) return [...scripts.keys()];

  const exporters = [module, ...users.filter((path) => scripts.get(path)?.listsExports)];
  const unnamed = importsIn(await everyScript()).filter(({ takes }) => takes !== "names");
  const imports = resolved(resolving, unnamed);
  const whole = imports.filter(({ takes }) => takes === "whole");
  const isTakenWhole = (path: string) => whole.some(({ destination }) => includes(destination, path));
  return withBarrels(exporters, imports, includes).some(isTakenWhole) ? [...scripts.keys()] : users;
}

/** `modules`, and those that pass on all exports of one of them by `export *`, as `leadsTo` judges a destination. */
export function withBarrels(
  modules: readonly string[],
  imports: readonly Resolved[],
  leadsTo: typeof includes,
): string[] {
  const stars = imports.filter(({ takes }) => takes === "all");
  const all = new Set(modules);
  for (const module of all)
    for (const { importer, destination } of stars) if (leadsTo(destination, module)) all.add(importer);
  return [...all];
}
