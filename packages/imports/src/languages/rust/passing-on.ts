// Has the module that Rust items have left pass them on, so that every path to them goes on working.
import { dirname } from "node:path";
import { isInside } from "@multiedit/files";
import type { Span } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { isIn, isSame, type Module, type Path, resolve, spell } from "./crate.ts";
import { conditionsAt, movedText, type Scene } from "./scene.ts";
import { methodsOf } from "./traits.ts";
import { accessFor, scopeOf } from "./visibility.ts";
import { addUses, removeUses, type Wanted } from "./writing.ts";

const FOR_TESTS = "#[cfg(test)]";

/** What the places that may reach a moved item through its old module need of that. */
interface Demand {
  isImported: boolean;
  isForMoreThanTests: boolean;
  /** Set if a private import is not enough: a place lies outside the old module, or passes the name on itself. */
  isExported: boolean;
}

/** What the new module has to let others use. */
export interface Offered {
  /** The items that the old module passes on. */
  readonly passedOn: string[];
  /** The items that a module takes by their new paths, as a step may have written them. */
  readonly taken: { readonly name: string; readonly user: Path }[];
}

/** Where a file's code has a name: in a path, or for a trait, as one of its `methods`. */
export function placesOf({ bindings }: SourceFile, name: string, methods: readonly string[] = []): Span[] {
  const { uses, memberUses = [] } = bindings;
  return [
    ...uses.filter((use) => use.name === name),
    ...memberUses.filter((use) => use.name === name || methods.includes(use.name)),
  ];
}

/** Where a module has an item's name, by whether it takes the `newPath`. This goes by names, so it may find too many. */
function mentionsIn(module: Module, file: SourceFile, newPath: Path, methods: readonly string[]) {
  const name = newPath[newPath.length - 1];
  const takesNewPath = (segments: readonly string[]) => isIn(newPath, resolve(module.path, file, segments) ?? []);
  const imports = file.imports.filter((item) => item.module.split("::").includes(name));
  const paths = file.bindings.uses.filter((use) => use.members.some((member) => member.name === name));
  const newImports = imports.filter((item) => takesNewPath(item.module.split("::")));
  const newPaths = paths.filter((use) => takesNewPath(partsOf(use)));

  // Where the name alone means the item in its new place, only a longer path can lead through the old module.
  const hasNewItem = takesNewPath([name]) || isSame(module.path, newPath.slice(0, -1));
  const isInNewPath = ({ to }: Span) => newPaths.some(({ members }) => members.some((member) => member.to === to));
  const places = hasNewItem
    ? paths.filter((use) => !newPaths.includes(use))
    : placesOf(file, name, methods).filter((place) => !isInNewPath(place));
  return {
    byOldPath: [...imports.filter((item) => !newImports.includes(item)), ...places],
    hasNewPath: newImports.length + newPaths.length > 0,
  };
}

/** The demand for an item through its old module, and the modules that take it from the new one. */
async function demandFor(
  scene: Scene,
  name: string,
  scope: Path | undefined,
): Promise<{ demand: Demand; users: Path[] }> {
  const { project, crate, from, to } = scene;
  const methods = methodsOf(await project.parsed(to.file), name);
  const paths = await project.holding([name, ...methods], "rust");
  // A module that a macro declares, or one with a `#[path]`, is not among the crate's known ones.
  const hasUnknownUser = paths.some((path) => !crate.moduleIn(path) && isInside(dirname(crate.root), path));
  const isOpen = hasUnknownUser || (!scope && crate.isLibrary);
  const demand = { isImported: isOpen, isForMoreThanTests: isOpen, isExported: isOpen };

  const modules = paths.flatMap((path) => crate.moduleIn(path) ?? []).filter(({ path }) => isIn(scope ?? [], path));
  const holders = modules.map(async (module) => ({ module, file: await parsedWhole(project, module.file) }));
  const users: Path[] = [];
  for (const { module, file } of await Promise.all(holders)) {
    const { byOldPath, hasNewPath } = mentionsIn(module, file, [...to.path, name], methods);
    if (hasNewPath) users.push(module.path);
    const isTestModule = module.conditions.includes(FOR_TESTS) && !from.conditions.includes(FOR_TESTS);
    for (const place of byOldPath) {
      demand.isImported = true;
      demand.isForMoreThanTests ||= !isTestModule && !conditionsAt(file, place).includes(FOR_TESTS);
      demand.isExported ||= !isIn(from.path, module.path) || file.importsIn(place).some((item) => item.isPassedOn);
    }
  }
  return { demand, users };
}

/** Adds a `use` line for each moved item that may still be reached through the old module. */
export async function passOn(scene: Scene): Promise<Offered> {
  const { project, transfer, from, to } = scene;
  const offered: Offered = { passedOn: [], taken: [] };
  if (!transfer.isMove) return offered;
  const moved = await movedText(scene);
  const wanted: Wanted[] = [];
  for (const declaration of moved.declared) {
    const { name } = declaration;
    const scope = scopeOf(declaration.access, from.path);
    const { demand, users } = await demandFor(scene, name, scope);
    for (const user of users) offered.taken.push({ name, user });
    const byHand = (await project.skimmed(from.file)).importsOf(name);
    if (!demand.isImported && byHand.length === 0) continue;
    offered.passedOn.push(name);
    // A step may have written the line itself. A private one has to give way if others need the name.
    const isServedByHand = byHand.some(({ isPassedOn }) => isPassedOn || !demand.isExported);
    if (isServedByHand) continue;
    await removeUses(project, from.file, byHand);

    const attributes = new Set(conditionsAt(moved.file, declaration));
    if (!demand.isForMoreThanTests) attributes.add(FOR_TESTS);
    const access = demand.isExported ? accessFor(scope, from.path) : "";
    wanted.push({ path: spell([...to.path, name]), access, attributes: [...attributes] });
    if (access) project.remarks.tell(`${project.nameOf(from.file)} still exports`, name, transfer.step);
  }
  await addUses(project, from.file, wanted);
  return offered;
}
