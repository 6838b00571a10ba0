// What would keep a move between Go packages from compiling, or from running as it did.
import { dirname } from "node:path";
import { few } from "@multiedit/text";
import { Refusal } from "../../refusal.ts";
import { hasInit, importsByName } from "./own-imports.ts";
import { isExported, isTestFile } from "./packages.ts";
import type { Crossing, Scene } from "./scene.ts";
import { meansTopLevel, type Side, type Sides } from "./sides.ts";

/** An unexported field or method of one side that the other uses, or needs in order to satisfy an interface. */
function sharedMember(owner: Side, user: Side): (Side["memberUses"][number] | Side["members"][number]) | undefined {
  const hidden = owner.members.filter(({ name }) => !isExported(name) && name !== "_");
  const hiddenByName = Map.groupBy(hidden, ({ name }) => name);
  const usersOwn = new Set(user.members.map((member) => `${member.owner}.${member.name}`));
  const use = user.memberUses.find(({ name, owner: type }) => {
    if (name !== "*") return hiddenByName.has(name) && !usersOwn.has(`${type}.${name}`);
    return hidden.some((member) => member.kind === "field" && member.owner !== "" && (!type || member.owner === type));
  });
  const isRequired = ({ name, kind }: Side["members"][number]) =>
    kind !== "field" && hiddenByName.get(name)?.some((member) => member.kind === "required method");
  return use ?? user.members.find(isRequired);
}

/** Refuses text that cannot leave its package, or whose names would mean something else in the new one. */
export async function checkCrossing(scene: Scene, crossing: Crossing, sides: Sides): Promise<void> {
  const { project, packages } = scene;
  const { moved, staying, resident } = sides;
  const [{ step, isMove }] = crossing.transfers;
  const refuse = (message: string) => {
    throw new Refusal(message, step);
  };

  for (const { file, form, addsTo, bodyAt, ...span } of moved.statements) {
    if (addsTo && !moved.declares(addsTo) && !resident.declares(addsTo))
      refuse(`a method stays in the package of its type. Move ${addsTo} instead, which takes its methods along`);
    if (/^(function|method)/.test(form ?? "") && bodyAt === undefined)
      refuse(`the body of ${project.quote(file, span.from)} is in assembly or in another package, and cannot follow`);
  }
  for (const { to, pieces } of crossing.transfers) {
    const file = await project.skimmed(to);
    const directive = pieces.flatMap((piece) => /^\/\/go:(embed|linkname)/m.exec(file.slice(piece))?.[0] ?? []).at(0);
    if (directive) refuse(`${directive} means something else in another package. Move the text with \`literal\``);
  }
  if (isMove && moved.declares("init")) refuse("`init` would run at another time in another package, or not at all");
  if (isMove && moved.declares("main") && crossing.from.name === "main") refuse("package main would lose its `main`");

  const shared = isMove ? (sharedMember(moved, staying) ?? sharedMember(staying, moved)) : sharedMember(staying, moved);
  if (shared) {
    const what = shared.name === "*" ? "fields, which a literal gives by position" : `field or method ${shared.name}`;
    refuse(
      `both packages may need the unexported ${what}, as at ${project.placeOf(shared.file, shared.from)}. Export it first, or move its users too`,
    );
  }

  // A name may be taken by a declaration, by any file's import, or by one of Go's own, such as `min`.
  const taken = new Set(resident.uses.filter((use) => use.keyOf === undefined).map(({ name }) => name));
  for (const path of await packages.filesOf(crossing.to))
    for (const name of (await importsByName(scene, await project.skimmed(path))).keys()) taken.add(name);
  const clashes = moved.declared.filter(
    ({ name }) => resident.declares(name) || (taken.has(name) && !isExported(name) && name !== "_"),
  );
  const captured = moved.uses.filter(
    (use) => resident.declares(use.name) && !staying.declares(use.name) && meansTopLevel(sides, use),
  );
  const clashing = [...new Set([...clashes, ...captured].map(({ name }) => name))];
  if (clashing.length > 0)
    refuse(`package ${crossing.to.name} has ${few(clashing)} for something else. Rename one of the two first`);
}

/** The project's folders that the files of a folder import. */
async function importedBy(
  { project, packages }: Scene,
  folder: string,
  { withTests }: { withTests: boolean },
): Promise<string[]> {
  const folders = new Set<string>();
  for (const path of await packages.filesIn(folder)) {
    const file = await project.skimmed(path);
    const isApart = file.bindings.package?.name.endsWith("_test") || /^\/\/go:build ignore$/m.test(file.text);
    if (isTestFile(path) ? !withTests || isApart : isApart) continue;
    for (const { module } of file.imports) folders.add((await packages.folderOf(module)) ?? "");
  }
  folders.delete("");
  return [...folders];
}

/** Some folders and all that they import, directly or not. */
async function reachedFrom(scene: Scene, folders: readonly string[]): Promise<Set<string>> {
  const reached = new Set(folders);
  for (const folder of reached)
    for (const next of await importedBy(scene, folder, { withTests: false })) reached.add(next);
  return reached;
}

/** Refuses the imports that the files at `paths` have gained, if Go forbids one or it would run another `init`. */
export async function checkNewImports(scene: Scene, paths: readonly string[]): Promise<void> {
  const { project, packages } = scene;
  const gained = new Set<string>();
  // The parser is quicker if it is given all files at once.
  await Promise.all(paths.map((path) => project.skimmed(path)));
  for (const path of paths) {
    const isInPlace = dirname(project.oldPathOf(path)) === dirname(path);
    const old = isInPlace ? (await project.original(path, { importsOnly: true })).imports : [];
    for (const { module } of (await project.skimmed(path)).imports) {
      if (old.some((item) => item.module === module)) continue;
      if (!(await packages.mayImport(dirname(path), module)))
        throw new Refusal(`${project.nameOf(path)} may not import ${module}, which is internal. Choose another folder`);
      const folder = await packages.folderOf(module);
      if (folder && (await packages.nameIn(folder)) === "main")
        throw new Refusal(`${project.nameOf(path)} would have to import package main. Move what it uses of that too`);
      if (folder) gained.add(folder);
    }
  }
  // A new circle goes through a new import, and may be closed by the tests of any package on it.
  for (const folder of await reachedFrom(scene, [...gained])) {
    const imports = await importedBy(scene, folder, { withTests: true });
    if (!(await reachedFrom(scene, imports)).has(folder)) continue;
    throw new Refusal(
      `${project.nameOf(folder)} would import itself, in a circle. Move what the text uses of its old package too, or its users`,
    );
  }
}

/** Refuses a move into a package whose `init` the text's users have not run so far. */
export async function checkGainedInit(
  scene: Scene,
  { to, transfers }: Crossing,
  newImporters: readonly string[],
): Promise<void> {
  if (newImporters.length > 0 && (await hasInit(scene, to.folder)))
    throw new Refusal(
      `${scene.project.nameOf(newImporters[0])} would now run the \`init\` of package ${to.name}. Choose another package`,
      transfers[0].step,
    );
}
