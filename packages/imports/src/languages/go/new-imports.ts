// Refuses the imports that a move between Go packages has added, if Go forbids one or it would run more code.
import { dirname } from "node:path";
import { Refusal } from "../../refusal.ts";
import { isTestFile } from "./packages.ts";
import type { Scene } from "./scene.ts";

/** An import that a file has, and did not have in that folder before the call. */
export interface NewImport {
  readonly path: string;
  readonly module: string;
}

/** The new imports of a file as it is now. */
export async function newImportsOf({ project }: Scene, path: string): Promise<NewImport[]> {
  const isInPlace = dirname(project.oldPathOf(path)) === dirname(path);
  const oldImports = isInPlace ? (await project.original(path, { importsOnly: true })).imports : [];
  const { imports } = await project.skimmed(path);
  const added = imports.filter(({ module }) => !oldImports.some((old) => old.module === module));
  return added.map(({ module }) => ({ path, module }));
}

export async function checkNewImports(scene: Scene, imports: readonly NewImport[]): Promise<void> {
  const onePerFolder = new Map(imports.map((item) => [`${item.module} ${dirname(item.path)}`, item]));
  for (const item of onePerFolder.values()) await checkAllowed(scene, item);
  await checkCircles(scene, [...new Set(imports.map(({ module }) => module))]);
  for (const item of onePerFolder.values()) await checkNewEffects(scene, item);
}

/** Refuses an import of an `internal` package from outside the folder that holds it. */
export async function checkInternal({ project, packages }: Scene, path: string, module: string): Promise<void> {
  if (await packages.mayImport(dirname(path), module)) return;
  throw new Refusal(`${project.nameOf(path)} may not import ${module}, which is internal. Choose another folder`);
}

async function checkAllowed(scene: Scene, { path, module }: NewImport): Promise<void> {
  const { project, packages } = scene;
  await checkInternal(scene, path, module);
  const folder = await packages.folderOf(module);
  if (folder && module.split("/").includes("vendor"))
    throw new Refusal(`Go imports nothing by a path through vendor, as ${module} is. Choose another folder`);
  if (folder && (await packages.nameIn(folder)) === "main")
    throw new Refusal(`${project.nameOf(path)} would have to import package main. Move what it uses of that too`);
}

/** A new circle goes through a new import, and may be closed by the tests of any package on it. */
async function checkCircles({ project, graph }: Scene, modules: readonly string[]): Promise<void> {
  for (const folder of await graph.reachedBy(modules, "after")) {
    const imports = await graph.importsOf(folder, "after", { withTests: true });
    if (!(await graph.reachedBy(imports, "after")).has(folder)) continue;
    const problem = `${project.nameOf(folder)} would import itself, in a circle`;
    throw new Refusal(`${problem}. Move what the text uses of its old package too, or its users`);
  }
}

/** A package that was there before may not come to load one that has an effect. */
async function checkNewEffects({ project, packages, graph }: Scene, { path, module }: NewImport): Promise<void> {
  const effects = await graph.effectsNowOf([module]);
  const folder = dirname(path);
  if (effects.size === 0 || (await packages.isNew(folder))) return;
  const withTests = isTestFile(path);
  const ownImports = (await project.original(path, { importsOnly: true })).imports.map((item) => item.module);
  const loaded = await graph.effectsOf([...ownImports, ...(await graph.importsOf(folder, "before", { withTests }))]);
  const gained = [...effects].find((other) => other !== folder && !loaded.has(other));
  if (!gained) return;
  const problem = `${project.nameOf(path)} would now load ${project.nameOf(gained)}, which runs code when it is loaded`;
  throw new Refusal(`${problem}. Choose another package`);
}
