// The files of a project in which a change can bring errors: those that import a changed file, directly or not.
// Where a file can reach others without being imported, as one that declares a global does, that is all of them.
import type { ModuleFacts } from "../module-facts.ts";
import type { Project } from "./snapshot.ts";

/** Whether a file belongs to an installed package. A package of the workspace is known by its real path. */
export const isInstalled = (path: string): boolean => /[\\/]node_modules[\\/]/.test(path);

/** One project on both sides of a change. */
export interface Versions {
  readonly before: Project;
  readonly after: Project;
}

/** The affected files of `after`, nearest to the change first. */
export async function affectedFiles(
  { before, after }: Versions,
  changed: readonly string[],
  facts: ModuleFacts,
): Promise<string[]> {
  const filesBefore = await before.files();
  const filesAfter = await after.files();
  const isHeld = (path: string) => filesBefore.has(path) || filesAfter.has(path);
  // A changed import can bring files into the program, or take them out.
  const sources = new Set([...changed.filter(isHeld), ...filesBefore.symmetricDifference(filesAfter)]);
  const sourcesBefore = [...sources].filter((path) => filesBefore.has(path));

  // Who imported a file that is gone shows only in the program from before.
  const hasLostFile = sourcesBefore.some((path) => !after.texts.docOf(path));
  const graphs = await Promise.all(
    (hasLostFile ? [before, after] : [after]).map((project) => importersIn(project, facts)),
  );
  const reached = new Set([...sources, ...graphs.flatMap(({ importersOfAny }) => importersOfAny)]);
  for (const path of reached) {
    const importers = graphs.flatMap(({ importersOf }) => [...(importersOf.get(path) ?? [])]);
    for (const importer of importers) reached.add(importer);
  }

  const affected = [...reached].filter((path) => filesAfter.has(path));
  const modules = await Promise.all([
    ...affected.map((path) => facts.of(path, after.texts)),
    ...sourcesBefore.map((path) => facts.of(path, before.texts)),
  ]);
  // Imports among installed files are not followed.
  const reachesInstalled = affected.some((path) => isInstalled(path) && (changed.includes(path) || !sources.has(path)));
  const reachesAll = reachesInstalled || modules.some(({ keepsItsNames }) => !keepsItsNames);
  return reachesAll ? [...new Set([...affected, ...filesAfter])] : affected;
}

/** The imports of a program, turned round. `importersOfAny` are the files whose imports are not all known. */
async function importersIn(project: Project, facts: ModuleFacts) {
  const files = [...(await project.files())];
  const allModules = await Promise.all(files.map((path) => facts.of(path, project.texts)));
  const imports: { importer: string; specifier: string }[] = [];
  const importersOfAny: string[] = [];
  const askedForInstalled = new Set<string>();

  for (const [index, importer] of files.entries()) {
    const { references, isComplete, jsxImportSource } = allModules[index];
    const specifiers = new Set(references.map(({ specifier }) => specifier));
    if (isInstalled(importer)) {
      // An installed file gets back to the workspace only by a package's name, which means the same in all of its package.
      const packageFolder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(importer)?.[0];
      for (const specifier of specifiers) {
        const key = `${packageFolder} ${specifier}`;
        if (!/^(\.|node:)/.test(specifier) && !askedForInstalled.has(key)) imports.push({ importer, specifier });
        askedForInstalled.add(key);
      }
      continue;
    }
    if (!isComplete) importersOfAny.push(importer);
    const jsxSource = jsxImportSource ?? project.options.jsxImportSource ?? "react";
    if (/\.[jt]sx$|\.js$/.test(importer))
      specifiers.add(`${jsxSource}/jsx-runtime`).add(`${jsxSource}/jsx-dev-runtime`);
    for (const specifier of specifiers) imports.push({ importer, specifier });
  }

  const importersOf = new Map<string, Set<string>>();
  for (const [index, targets] of (await project.resolve(imports)).entries())
    for (const target of targets)
      importersOf.set(target, (importersOf.get(target) ?? new Set<string>()).add(imports[index].importer));
  return { importersOf, importersOfAny };
}
