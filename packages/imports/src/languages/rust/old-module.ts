// Mends the module that items have left. It passes them on, so every path to them goes on working.
import type { Import } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { type Crate, isIn, type Path, spell } from "./crate.ts";
import { conditionsAt, movedText, type Scene } from "./scene.ts";
import { isNeededBy, methodsOf } from "./traits.ts";
import { accessFor, scopeOf } from "./visibility.ts";
import { addUses, removeUses, type Wanted } from "./writing.ts";

/** The places at which a file has a name: in a path, in a `use` line, or for a trait, as one of its methods. */
function mentionsIn(file: SourceFile, name: string, methods: readonly string[]): { from: number }[] {
  const { uses, memberUses = [] } = file.bindings;
  return [
    ...uses.filter((use) => use.name === name),
    ...memberUses.filter((use) => use.name === name || methods.includes(use.name)),
    ...file.imports.filter(({ module }) => module.split("::").includes(name)),
  ];
}

/** Adds a `use` line for each moved item that is still reached through the old module. Gives those items' names. */
export async function passOn(scene: Scene): Promise<string[]> {
  const { project, crate, transfer, from, to } = scene;
  const moved = await movedText(scene);
  const wanted: Wanted[] = [];
  const names: string[] = [];
  for (const declaration of transfer.isMove ? moved.declared : []) {
    const { name } = declaration;
    const scope = scopeOf(declaration.access, from.path);
    const methods = methodsOf(moved.file, name);
    const conditionsOfUses: string[][] = [];
    let isUsedOutside = false;
    for (const module of crate.modules.filter(({ path }) => isIn(scope ?? [], path))) {
      const text = (await project.text(module.file)) ?? "";
      if (![name, ...methods].some((word) => text.includes(word))) continue;
      const file = await parsedWhole(project, module.file);
      // In its new file, only a longer path can lead through the old module.
      const mentions =
        module === to
          ? file.bindings.uses.filter((use) => use.members.some((member) => member.name === name))
          : mentionsIn(file, name, methods);
      for (const place of mentions)
        conditionsOfUses.push([
          ...module.conditions.filter((line) => !from.conditions.includes(line)),
          ...conditionsAt(file, place),
        ]);
      isUsedOutside ||= mentions.length > 0 && !isIn(from.path, module.path);
    }
    const isPublic = !scope && crate.isLibrary;
    // A module that a macro declares, or one with a `#[path]`, is not among the crate's known ones.
    const unknown = (await project.holding([name], "rust")).filter(
      (path) => !crate.moduleIn(path) && path.startsWith(crate.root.replace(/\w+\.rs$/, "")),
    );
    if (!isPublic && conditionsOfUses.length === 0 && unknown.length === 0) continue;
    const isOnlyForTests =
      !isPublic && unknown.length === 0 && conditionsOfUses.every((lines) => lines.includes("#[cfg(test)]"));
    const attributes = [
      ...new Set([...conditionsAt(moved.file, declaration), ...(isOnlyForTests ? ["#[cfg(test)]"] : [])]),
    ];
    const access = isPublic || isUsedOutside || unknown.length > 0 ? accessFor(scope, from.path) : "";
    wanted.push({ path: spell([...to.path, name]), access, attributes });
    names.push(name);
    if (access) project.remarks.tell(`${project.nameOf(from.file)} still exports`, name, transfer.step);
  }
  await addUses(project, from.file, wanted);
  return names;
}

/** Whether a module inside another may take a name from it, by `super::name` or by a star. */
async function isUsedBelow(
  project: Project,
  crate: Crate | undefined,
  outer: Path | undefined,
  name: string,
): Promise<boolean> {
  for (const { path, file } of crate?.modules ?? []) {
    const isBelow = outer && path.length > outer.length && isIn(outer, path);
    const below = isBelow ? await project.parsed(file) : undefined;
    const takesFromAbove = below?.imports.some(
      ({ module, imported }) =>
        [name, "*"].includes(imported) &&
        [spell(outer ?? []), "super"].some(
          (start) => module === (imported === "*" ? start : `${start}::${name}`) || module.startsWith("super::super"),
        ),
    );
    const spellsPath = below?.bindings.uses.some(
      (use) => /^(super|crate)$/.test(use.name) && use.members.some((member) => member.name === name),
    );
    if (spellsPath || (takesFromAbove && wholeWords(below?.text ?? "", name).length > 0)) return true;
  }
  return false;
}

/** Takes out the private imports that a file used before the call, and that nothing can need now. */
export async function dropUnusedUses(project: Project, path: string, crate: Crate | undefined): Promise<void> {
  const file = await project.parsed(path);
  const original = await project.original(path);
  const module = crate?.moduleIn(path);
  const calls = [
    ...(file.bindings.memberUses ?? []),
    ...file.bindings.uses.filter(({ isMacro, name }) => isMacro && /^write/.test(name)),
  ];
  const unused: Import[] = [];
  for (const item of file.imports) {
    const { local } = item;
    const startsOtherImport = file.imports.some((other) => other !== item && other.module.split("::")[0] === local);
    if (
      item.isPassedOn ||
      original.usesOf(local).length === 0 ||
      mentionsIn(file, local, []).some((place) => place !== item && !file.imports.includes(place as Import)) ||
      startsOtherImport
    )
      continue;
    if ((await isNeededBy(calls, item, { project, crate, module, uses: original.usesOf(local) })) !== "no") continue;
    if (!(await isUsedBelow(project, crate, module?.path, local))) unused.push(item);
  }
  await removeUses(project, path, unused);
}
