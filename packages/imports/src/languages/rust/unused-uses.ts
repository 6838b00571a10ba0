// Takes out the `use` lines that a Rust file needs no more, once items have left it.
import type { Import, Use } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { type Crate, isIn, type Module, resolve } from "./crate.ts";
import { deniesUnusedImports } from "./manifest.ts";
import { placesOf } from "./passing-on.ts";
import { conditionsAt } from "./scene.ts";
import { callsAmong, isNeededBy, type Setting } from "./traits.ts";
import { allowUnused, removeUses } from "./writing.ts";

/** Whether a file may call a method of the trait that an import brings. */
async function mayCallMethodOf({ bindings }: SourceFile, item: Import, setting: Setting): Promise<boolean> {
  return (await isNeededBy(callsAmong(bindings.uses, bindings.memberUses), item, setting)) !== "no";
}

/** Whether a module may take an import from `outer`, which holds it: by `super::name`, by a longer path or by a star. */
async function takesFrom(outer: Module, inner: Module, item: Import, setting: Setting): Promise<boolean> {
  const name = item.local;
  const file = await setting.project.parsed(inner.file);
  const leadsToName = (segments: readonly string[]) =>
    isIn([...outer.path, name], resolve(inner.path, file, segments) ?? []);
  const isSpelled = file.bindings.uses.some((use) => /^(super|crate)$/.test(use.name) && partsOf(use).includes(name));
  if (isSpelled || file.imports.some(({ module }) => leadsToName(module.split("::")))) return true;

  const hasStar = file.importsOf("*").some(({ module }) => leadsToName([...module.split("::"), name]));
  if (!hasStar) return false;
  // A trait that comes by a star is used without being named.
  return wholeWords(file.text, name).length > 0 || mayCallMethodOf(file, item, { ...setting, uses: [] });
}

async function isUsedBelow(item: Import, setting: Setting): Promise<boolean> {
  const { crate, module: outer } = setting;
  if (!crate || !outer) return false;
  const below = crate.modules.filter((module) => module !== outer && isIn(outer.path, module.path));
  const answers = await Promise.all(below.map((inner) => takesFrom(outer, inner, item, setting)));
  return answers.includes(true);
}

async function isNeeded(file: SourceFile, item: Import, setting: Setting): Promise<boolean> {
  if (item.isPassedOn || placesOf(file, item.local).length > 0) return true;
  if (file.imports.some((other) => other !== item && other.module.split("::")[0] === item.local)) return true;
  return (await mayCallMethodOf(file, item, setting)) || isUsedBelow(item, setting);
}

/** Whether the file itself names an import, under no condition. A word in lower case may be a primitive type or a token. */
function isSurelyUsed(file: SourceFile, { local }: Import): boolean {
  const isSure = (use: Use) => /^[A-Z]/.test(local) || use.members.length > 0;
  return file
    .usesOf(local)
    .some((use) => isSure(use) && !use.isGuessed && !use.depth && conditionsAt(file, use).length === 0);
}

/**
 * Takes out the private imports that a file used before the call, and that nothing can need now.
 * Where an unused import is an error, those that may be so are marked.
 */
export async function dropUnusedUses(project: Project, path: string, crate: Crate | undefined): Promise<void> {
  const file = await project.parsed(path);
  const original = await project.original(path);
  const unused: Import[] = [];
  const doubtful: Import[] = [];
  for (const item of file.imports) {
    const setting = { project, crate, module: crate?.moduleIn(path), uses: original.usesOf(item.local) };
    const wasNeeded = setting.uses.length > 0 || (await mayCallMethodOf(original, item, setting));
    if (wasNeeded && !(await isNeeded(file, item, setting))) unused.push(item);
    else if (!isSurelyUsed(file, item)) doubtful.push(item);
  }
  if (crate && (await deniesUnusedImports(project, crate.root))) await allowUnused(project, file, doubtful);
  await removeUses(project, path, unused);
}
