// Rewrites the uses of names after a move between Go packages: `F` becomes `to.F`, and `from.F` becomes `to.F` or `F`.
import { dirname } from "node:path";
import type { Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { type SourceFile, startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { checkGainedInit } from "./checks.ts";
import { ensureImport, importsByName } from "./own-imports.ts";
import { isSamePackage, isTestFile, type Package } from "./packages.ts";
import type { Crossing, Scene } from "./scene.ts";
import { meansTopLevel, type Sides } from "./sides.ts";

/** A use that is to mean a name in some package. With `isQualified`, it has a package's name before it now. */
interface Respelling {
  readonly use: Use;
  readonly isQualified: boolean;
  readonly home: Package;
}

const isHiddenAt = (file: SourceFile, name: string, use: Use) =>
  file.bindings.locals?.some((local) => local.name === name && startsIn(use, local)) === true;

async function importPathOf({ project, packages }: Scene, { folder, name }: Package): Promise<string> {
  const path = await packages.importPathOf(folder);
  if (path === undefined) throw new Refusal(`no go.mod says how ${project.nameOf(folder)} is imported. Add one first`);
  if (name.endsWith("_test")) throw new Refusal(`package ${name} is only for tests, and cannot be imported`);
  return path;
}

/** A name under which a file can have a package at each of some uses: one that it has for it, or one that is free. */
async function qualifierFor(scene: Scene, file: SourceFile, home: Package, uses: readonly Use[]): Promise<string> {
  const { packages } = scene;
  const module = await importPathOf(scene, home);
  const imports = await importsByName(scene, file);
  const isVisible = (name: string) => !uses.some((use) => isHiddenAt(file, name, use));
  for (const [name, item] of imports)
    if (item.module === module && !/^[_.]$/.test(name) && isVisible(name)) return name;

  for (let n = 0; ; n++) {
    const name = n === 0 ? home.name : `${home.name}pkg${n > 1 ? n : ""}`;
    const isFreeInFile = isVisible(name) && !imports.has(name) && file.usesOf(name).length === 0;
    if (isFreeInFile && !(await packages.declares(dirname(file.path), name))) return name;
  }
}

/** Rewrites uses in one file, and adds the imports that they need. */
async function respell(scene: Scene, file: SourceFile, respellings: readonly Respelling[]): Promise<void> {
  const { project, packages } = scene;
  const ownPackage = { folder: dirname(file.path), name: file.bindings.package?.name ?? "" };
  const splices: Splice[] = [];
  const needed = new Map<string, string>();
  for (const [home, alike] of Map.groupBy(respellings, (respelling) => respelling.home)) {
    const isHome = isSamePackage(home, ownPackage);
    const qualifier = isHome
      ? undefined
      : await qualifierFor(
          scene,
          file,
          home,
          alike.map(({ use }) => use),
        );
    if (qualifier && (await packages.moduleOf(home.folder)) !== (await packages.moduleOf(ownPackage.folder)))
      throw new Refusal(`${project.nameOf(file.path)} would import from another Go module. Choose a folder in its own`);
    if (qualifier) needed.set(qualifier, await importPathOf(scene, home));
    for (const { use, isQualified } of alike) {
      const { name, to } = isQualified ? use.members[0] : use;
      if (isHome && isHiddenAt(file, name, use))
        throw new Refusal(
          `at ${project.placeOf(file, use.from)}, a local ${name} would hide the moved one. Rename it first`,
        );
      splices.push({ from: use.from, to: to - name.length, insert: qualifier ? `${qualifier}.` : "" });
    }
  }
  await project.splice(file.path, splices);
  for (const [name, module] of needed) await ensureImport(scene, file.path, module, name);
}

/** The names under which a file imports a package. */
async function qualifiersOf(scene: Scene, file: SourceFile, { folder }: Package): Promise<string[]> {
  const module = await scene.packages.importPathOf(folder);
  return [...(await importsByName(scene, file))].filter(([, item]) => item.module === module).map(([name]) => name);
}

/** Mends the moved text, the package that it left, and all that import that package. Gives the files that it changed. */
export async function followQualifiers(scene: Scene, crossing: Crossing, sides: Sides): Promise<string[]> {
  const { project, packages } = scene;
  const { moved, staying } = sides;
  const byPath = new Map<string, Respelling[]>();
  const add = (path: string, respelling: Respelling) => {
    const respellings = byPath.get(path) ?? [];
    respellings.push(respelling);
    byPath.set(path, respellings);
  };
  const checkReach = (user: string, name: string, side: Sides["moved"]) => {
    const isOnlyInTests = side.declarationsOf(name).every(({ file }) => isTestFile(file.path));
    if (isOnlyInTests)
      throw new Refusal(`${project.nameOf(user)} could not reach ${name}, which would be in another package's tests`);
  };

  for (const use of moved.uses) {
    const isStaying = staying.declares(use.name) && !moved.declares(use.name) && meansTopLevel(sides, use);
    if (isStaying) checkReach(use.file.path, use.name, staying);
    if (isStaying) add(use.file.path, { use, isQualified: false, home: crossing.from });
    else if (use.members.length > 0 && (await qualifiersOf(scene, use.file, crossing.to)).includes(use.name))
      add(use.file.path, { use, isQualified: true, home: crossing.to });
  }

  // After a copy, the old package has its names still.
  const hasLeft = (name: string) => moved.declares(name) && !staying.declares(name);
  for (const use of staying.uses) {
    if (!hasLeft(use.name) || !meansTopLevel(sides, use)) continue;
    checkReach(use.file.path, use.name, moved);
    add(use.file.path, { use, isQualified: false, home: crossing.to });
  }
  const oldPath = await packages.importPathOf(crossing.from.folder);
  const names = moved.declared.map(({ name }) => name).filter(hasLeft);
  const importers = oldPath ? await project.holding([`"${oldPath}"`], "go") : [];
  const possibleUsers = await Promise.all(
    importers.map(async (path) => {
      const text = (await project.text(path)) ?? "";
      return names.some((name) => text.includes(name)) ? [await parsedWhole(project, path)] : [];
    }),
  );
  for (const file of possibleUsers.flat()) {
    const { path } = file;
    for (const qualifier of await qualifiersOf(scene, file, crossing.from)) {
      const uses =
        qualifier === "."
          ? names.flatMap((name) => file.usesOf(name))
          : file.usesOf(qualifier).filter(({ members }) => members.length > 0 && hasLeft(members[0].name));
      if (qualifier === "." && uses.length > 0)
        throw new Refusal(
          `${project.nameOf(path)} uses ${uses[0].name} through a dot import. Give that import a name first`,
        );
      for (const use of uses) checkReach(path, use.members[0].name, moved);
      for (const use of uses) add(path, { use, isQualified: true, home: crossing.to });
    }
  }

  const newImporters: string[] = [];
  const mendFile = async ([path, respellings]: [string, Respelling[]]) => {
    const file = await project.parsed(path);
    const isOutside = dirname(path) !== crossing.to.folder;
    if (isOutside && (await qualifiersOf(scene, file, crossing.to)).length === 0) newImporters.push(path);
    await respell(scene, file, respellings);
  };
  await Promise.all([...byPath].map(mendFile));
  await checkGainedInit(scene, crossing, newImporters);
  return [...byPath.keys()];
}
