// Which files a change can reach through imports. The server need not load the projects of the others.
import { isWithin } from "@multiedit/files";
import { wholeWords } from "@multiedit/text";
import type { Texts } from "../server.ts";
import { type Import, importsIn, keepsItsNames, mayReexport } from "./imports.ts";
import { includes, type Resolved, type Resolving, resolved } from "./resolver.ts";

const pathsOf = (texts: Texts, isMeant: (text: string, path: string) => boolean) =>
  [...texts].filter(([path, text]) => isMeant(text, path)).map(([path]) => path);

/** Those of `texts` that lie in the file or folder at `moved`, or may import from it. */
export async function reachOfMove(resolving: Resolving, texts: Texts, moved: string): Promise<string[]> {
  const imports = await resolved(
    resolving,
    [...texts].flatMap(([path, text]) => importsIn(path, text)),
  );
  return [
    ...pathsOf(texts, (text, path) => isWithin([moved], path) || /<reference\s+path\b/.test(text)),
    ...imports.filter(({ destination }) => includes(destination, moved)).map(({ importer }) => importer),
  ];
}

/**
 * Those of `texts` that can use a top-level name of `module`: the ones that import one of `names` by name, from
 * wherever. But if a module that may export the name is imported whole, any file could be handed it, and so it is all.
 * `everyImport` gives the imports of all scripts in the workspace, and may leave out those by name.
 */
export async function reachOfName(
  resolving: Resolving,
  texts: Texts,
  { module, names }: { module: string; names: readonly string[] },
  everyImport: () => readonly Import[],
): Promise<string[]> {
  const isNamed = (taken: Import) => names.some((name) => wholeWords(taken.names, name).length > 0);
  const users = pathsOf(texts, (text, path) => path === module || importsIn(path, text).some(isNamed));
  if (users.length === texts.size || !keepsItsNames(texts.get(module) ?? "")) return [...texts.keys()];

  const exporters = [module, ...users.filter((path) => mayReexport(texts.get(path) as string))];
  const imports = await resolved(
    resolving,
    everyImport().filter(({ takes }) => takes !== "names"),
  );
  const whole = imports.filter(({ takes }) => takes === "whole");
  const isTakenWhole = (path: string) => whole.some(({ destination }) => includes(destination, path));
  if (withBarrels(exporters, imports, includes).some(isTakenWhole)) return [...texts.keys()];
  return users;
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
