// Mends the module that items have left. It passes them on, so every path to them goes on working.

import { dirname } from "node:path";
import { isInside } from "@multiedit/files";
import type { Import } from "@multiedit/syntax";
import { type Span, wholeWords } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { type Crate, isIn, type Path, resolve, spell } from "./crate.ts";
import { conditionsAt, movedText, type Scene } from "./scene.ts";
import { callsAmong, isNeededBy, methodsOf } from "./traits.ts";
import { accessFor, scopeOf } from "./visibility.ts";
import { addUses, removeUses, type Wanted } from "./writing.ts";

/** A place that may reach a moved item through its old module. */
interface Mention {
  readonly isOnlyForTests: boolean;
  /** Whether it needs more than a private import: it lies outside the old module, or passes the name on itself. */
  readonly needsExport: boolean;
}

const FOR_TESTS = "#[cfg(test)]";

/** Where a file's code has a name: in a path, or for a trait, as one of its `methods`. */
function placesOf({ bindings }: SourceFile, name: string, methods: readonly string[] = []): Span[] {
  const { uses, memberUses = [] } = bindings;
  return [
    ...uses.filter((use) => use.name === name),
    ...memberUses.filter((use) => use.name === name || methods.includes(use.name)),
  ];
}

/** All that may mean a moved item, going by its name, in the modules that can see it. */
async function mentionsOf({ project, crate, from, to }: Scene, name: string, scope: Path): Promise<Mention[]> {
  const methods = methodsOf(await project.parsed(to.file), name);
  const mentions: Mention[] = [];
  for (const path of await project.holding([name, ...methods], "rust")) {
    const module = crate.moduleIn(path);
    // A module that a macro declares, or one with a `#[path]`, is not among the crate's known ones.
    if (!module && isInside(dirname(crate.root), path)) mentions.push({ isOnlyForTests: false, needsExport: true });
    if (!module || !isIn(scope, module.path)) continue;

    const file = await parsedWhole(project, path);
    const imports = file.imports.filter((item) => item.module.split("::").includes(name));
    // In its new file, only a longer path can lead through the old module.
    const longerPaths = file.bindings.uses.filter((use) => use.members.some((member) => member.name === name));
    const places = module === to ? longerPaths : [...placesOf(file, name, methods), ...imports];
    const isTestModule = module.conditions.includes(FOR_TESTS) && !from.conditions.includes(FOR_TESTS);
    const needsExport = !isIn(from.path, module.path) || imports.some(({ isPassedOn }) => isPassedOn);
    for (const place of places)
      mentions.push({ isOnlyForTests: isTestModule || conditionsAt(file, place).includes(FOR_TESTS), needsExport });
  }
  return mentions;
}

/** Adds a `use` line for each moved item that may still be reached through the old module. Gives those items' names. */
export async function passOn(scene: Scene): Promise<string[]> {
  const { project, crate, transfer, from, to } = scene;
  if (!transfer.isMove) return [];
  const moved = await movedText(scene);
  const wanted: Wanted[] = [];
  const names: string[] = [];
  for (const declaration of moved.declared) {
    const { name } = declaration;
    const scope = scopeOf(declaration.access, from.path);
    const isPublic = !scope && crate.isLibrary;
    const mentions = isPublic
      ? [{ isOnlyForTests: false, needsExport: true }]
      : await mentionsOf(scene, name, scope ?? []);
    if (mentions.length === 0) continue;

    const attributes = new Set(conditionsAt(moved.file, declaration));
    if (mentions.every(({ isOnlyForTests }) => isOnlyForTests)) attributes.add(FOR_TESTS);
    const access = mentions.some(({ needsExport }) => needsExport) ? accessFor(scope, from.path) : "";
    wanted.push({ path: spell([...to.path, name]), access, attributes: [...attributes] });
    names.push(name);
    if (access) project.remarks.tell(`${project.nameOf(from.file)} still exports`, name, transfer.step);
  }
  await addUses(project, from.file, wanted);
  return names;
}

/** Whether a module inside `outer` may take a name from it: by `super::name`, by a longer path or by a star. */
async function isUsedBelow(project: Project, crate: Crate, outer: Path, item: Import): Promise<boolean> {
  const name = item.local;
  const modulesBelow = crate.modules.filter(({ path }) => path.length > outer.length && isIn(outer, path));
  for (const module of modulesBelow) {
    const file = await project.parsed(module.file);
    const leadsToName = (segments: readonly string[]) => {
      const path = resolve(module.path, file, segments);
      return path !== undefined && isIn([...outer, name], path);
    };
    const calls = callsAmong(file.bindings.uses, file.bindings.memberUses);
    const mayBeTrait =
      (await isNeededBy(calls, item, { project, crate, module: crate.moduleAt(outer), uses: [] })) !== "no";
    const isImported = file.imports.some(({ module: spelled, imported }) => {
      const segments = spelled.split("::");
      if (imported !== "*") return leadsToName(segments);
      // A trait that comes by a star is used without being named.
      const mayUse = wholeWords(file.text, name).length > 0 || mayBeTrait;
      return mayUse && leadsToName([...segments, name]);
    });
    const isSpelled = file.bindings.uses.some((use) => /^(super|crate)$/.test(use.name) && partsOf(use).includes(name));
    if (isImported || isSpelled) return true;
  }
  return false;
}

/** Takes out the private imports that a file used before the call, and that nothing can need now. */
export async function dropUnusedUses(project: Project, path: string, crate: Crate | undefined): Promise<void> {
  const file = await project.parsed(path);
  const original = await project.original(path);
  const module = crate?.moduleIn(path);
  const calls = callsAmong(file.bindings.uses, file.bindings.memberUses);
  const earlierCalls = callsAmong(original.bindings.uses, original.bindings.memberUses);
  const unused: Import[] = [];
  for (const item of file.imports) {
    const earlierUses = original.usesOf(item.local);
    const setting = { project, crate, module, uses: earlierUses };
    const wasNeeded = earlierUses.length > 0 || (await isNeededBy(earlierCalls, item, setting)) !== "no";
    if (item.isPassedOn || !wasNeeded || placesOf(file, item.local).length > 0) continue;
    const startsOtherImport = file.imports.some(
      (other) => other !== item && other.module.split("::")[0] === item.local,
    );
    const forMethods = await isNeededBy(calls, item, setting);
    const isForModuleBelow = crate && module && (await isUsedBelow(project, crate, module.path, item));
    if (!startsOtherImport && forMethods === "no" && !isForModuleBelow) unused.push(item);
  }
  await removeUses(project, path, unused);
}
