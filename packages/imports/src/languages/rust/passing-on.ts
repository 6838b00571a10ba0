// Has the module that Rust items have left pass them on, so that every path to them goes on working.
import { dirname } from "node:path";
import { isInside } from "@multiedit/files";
import type { Span } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { isIn, type Module, type Path, resolve, spell } from "./crate.ts";
import { conditionsAt, movedText, type Scene } from "./scene.ts";
import { methodsOf } from "./traits.ts";
import { accessFor, scopeOf } from "./visibility.ts";
import { addUses, type Wanted } from "./writing.ts";

const FOR_TESTS = "#[cfg(test)]";

/** What the places that may reach a moved item through its old module need of that. */
interface Demand {
  isImported: boolean;
  isForMoreThanTests: boolean;
  /** Set if a private import is not enough: a place lies outside the old module, or passes the name on itself. */
  isExported: boolean;
}

const FULL_DEMAND: Readonly<Demand> = { isImported: true, isForMoreThanTests: true, isExported: true };

/** Where a file's code has a name: in a path, or for a trait, as one of its `methods`. */
export function placesOf({ bindings }: SourceFile, name: string, methods: readonly string[] = []): Span[] {
  const { uses, memberUses = [] } = bindings;
  return [
    ...uses.filter((use) => use.name === name),
    ...memberUses.filter((use) => use.name === name || methods.includes(use.name)),
  ];
}

/** The places in one module that may reach an item by its old path. This goes by names, so it may find too many. */
function placesIn({ to }: Scene, module: Module, file: SourceFile, name: string, methods: readonly string[]): Span[] {
  const takesNewPath = (segments: readonly string[]) =>
    isIn([...to.path, name], resolve(module.path, file, segments) ?? []);
  const imports = file.imports.filter((item) => {
    const segments = item.module.split("::");
    return segments.includes(name) && !takesNewPath(segments);
  });
  if (!takesNewPath([name]) && module !== to) return [...imports, ...placesOf(file, name, methods)];
  // Here the name alone means the item in its new place, so only a longer path can lead through the old module.
  const longerPaths = file.bindings.uses.filter((use) => use.members.some((member) => member.name === name));
  return [...imports, ...longerPaths.filter((use) => !takesNewPath(partsOf(use)))];
}

/** The demand for an item by the modules in `scope`, which are those that could see it. */
async function demandFor(scene: Scene, name: string, scope: Path): Promise<Demand> {
  const { project, crate, from, to } = scene;
  const methods = methodsOf(await project.parsed(to.file), name);
  const holders = await project.holding([name, ...methods], "rust");
  // A module that a macro declares, or one with a `#[path]`, is not among the crate's known ones.
  if (holders.some((path) => !crate.moduleIn(path) && isInside(dirname(crate.root), path))) return FULL_DEMAND;
  const modules = holders.flatMap((path) => crate.moduleIn(path) ?? []).filter(({ path }) => isIn(scope, path));
  const files = await Promise.all(modules.map((module) => parsedWhole(project, module.file)));

  const demand = { isImported: false, isForMoreThanTests: false, isExported: false };
  for (const [n, module] of modules.entries()) {
    const file = files[n];
    const isTestModule = module.conditions.includes(FOR_TESTS) && !from.conditions.includes(FOR_TESTS);
    for (const place of placesIn(scene, module, file, name, methods)) {
      demand.isImported = true;
      demand.isForMoreThanTests ||= !isTestModule && !conditionsAt(file, place).includes(FOR_TESTS);
      demand.isExported ||= !isIn(from.path, module.path) || file.importsIn(place).some((item) => item.isPassedOn);
    }
  }
  return demand;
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
    const demand = isPublic ? FULL_DEMAND : await demandFor(scene, name, scope ?? []);
    if (!demand.isImported) continue;

    const attributes = new Set(conditionsAt(moved.file, declaration));
    if (!demand.isForMoreThanTests) attributes.add(FOR_TESTS);
    const access = demand.isExported ? accessFor(scope, from.path) : "";
    wanted.push({ path: spell([...to.path, name]), access, attributes: [...attributes] });
    names.push(name);
    if (access) project.remarks.tell(`${project.nameOf(from.file)} still exports`, name, transfer.step);
  }
  await addUses(project, from.file, wanted);
  return names;
}
