// The imports of a Go file that text has come to or left.
import { dirname } from "node:path";
import type { Import } from "@multiedit/syntax";
import { few } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { isExternalTest, isTestFile, usesAsQualifier } from "./packages.ts";
import type { Scene } from "./scene.ts";
import { type ImportChanges, importSplices, type Wanted } from "./writing.ts";

/** The comments that work only in a file with a certain import. */
const DIRECTIVES = new Map([
  ["embed", "//go:embed "],
  ["unsafe", "//go:linkname "],
]);
/** Imports of these names bind no qualifier. */
const NO_QUALIFIERS = ["_", ".", "C"];

const isQualifierIn = (file: SourceFile, name: string) => usesAsQualifier(file, name).length > 0;

/**
 * The name of a package outside the project is guessed from its path. Go allows no unused import, so where a file that
 * was there before the call never used that name, the guess is wrong. This learns the real one if only one is possible.
 * It gives the names before a dot that it cannot place.
 */
export async function learnNamesIn({ project, packages }: Scene, path: string): Promise<string[]> {
  const original = await project.original(path);
  const imports = await packages.importsByName(original);
  const misnamed = [...imports].filter(([name, item]) => !item.hasAlias && !isQualifierIn(original, name));
  if (misnamed.length === 0) return [];

  const unknown: string[] = [];
  const qualifiers = original.bindings.uses.filter(({ members }) => members.length > 0).map(({ name }) => name);
  for (const name of new Set(qualifiers)) {
    const isDeclared = original.binds(name) || (await packages.declares(dirname(original.path), name));
    if (!imports.has(name) && !isDeclared) unknown.push(name);
  }
  if (misnamed.length > 1 || unknown.length !== 1) return unknown;
  const [[, item]] = misnamed;
  packages.learnName(item.module, unknown[0]);
  return [];
}

/** The imports by which one of the text's old files gave meaning to some of its qualifiers, by their names. */
async function importsFor(
  scene: Scene,
  { to, step }: Transfer,
  source: string,
  qualifiers: ReadonlySet<string>,
): Promise<Map<string, Import>> {
  const { project, packages } = scene;
  const unknown = (await learnNamesIn(scene, source)).filter((name) => qualifiers.has(name));
  if (unknown.length > 0) {
    const problem = `which import of ${project.nameOf(source)} is ${few(unknown)} cannot be told`;
    throw new Refusal(`${problem}. Give it that name as an alias first`, step);
  }
  const original = await project.original(source);
  const target = await project.skimmed(to);
  const hasDotImport = (module: string) => target.importsOf(".").some((item) => item.module === module);
  if (original.importsOf(".").some(({ module }) => !hasDotImport(module))) {
    const problem = `${project.nameOf(source)} has a dot import, whose names cannot be told`;
    throw new Refusal(`${problem}. Give it a name first`, step);
  }
  const imports = await packages.importsByName(original);
  if (imports.has("C") && qualifiers.has("C") && source !== to) {
    const problem = "the text uses cgo, whose declarations stay in the comment of their file";
    throw new Refusal(`${problem}. Move the whole file`, step);
  }
  return new Map([...imports].filter(([name]) => qualifiers.has(name)));
}

/** Gives the file that text has come to the imports that the text used in its old one. */
export async function bringImports(scene: Scene, transfer: Transfer): Promise<void> {
  const { project, packages } = scene;
  const { sources, to, pieces, step } = transfer;
  const target = await parsedWhole(project, to);
  const uses = pieces.flatMap((piece) => target.usesIn(piece));
  const qualifiers = new Set(uses.filter(({ members }) => members.length > 0).map(({ name }) => name));

  const added: Wanted[] = [];
  for (const source of sources) {
    for (const [name, { module }] of await importsFor(scene, transfer, source, qualifiers)) {
      // The first source that imports a name settles what it means.
      qualifiers.delete(name);
      const present = (await packages.importsByName(target)).get(name);
      if (present?.module === module) continue;
      if (present) {
        const problem = `${project.nameOf(to)} imports another package as ${name}`;
        throw new Refusal(`${problem}. Give that one an alias first`, step);
      }
      added.push(await packages.importAs(module, name));
    }
  }
  for (const [module, directive] of DIRECTIVES) {
    const isNeeded = pieces.some((piece) => target.slice(piece).includes(directive));
    const isImported = [...target.imports, ...added].some((item) => item.module === module);
    if (isNeeded && !isImported) added.push({ module, alias: "_" });
  }
  await project.splice(to, importSplices(target, { added }));
}

/**
 * The changes that take some imports out of a file. One stays as `_` if a directive needs it, or if it loads a package
 * with an effect that is not among those `stillLoaded`.
 */
export async function retire(
  { packages, graph }: Scene,
  file: SourceFile,
  items: readonly Import[],
  stillLoaded: () => Promise<ReadonlySet<string>>,
): Promise<ImportChanges> {
  const removed: Import[] = [];
  const replaced: { item: Import; by: Wanted }[] = [];
  for (const item of items) {
    const { module } = item;
    const directive = DIRECTIVES.get(module);
    const isOwnPackage = (await packages.folderOf(module)) === dirname(file.path) && !isExternalTest(file);
    const effects = isOwnPackage ? new Set<string>() : await graph.effectsOf([module]);
    const isForEffect = effects.size > 0 && !effects.isSubsetOf(await stillLoaded());
    const isForDirective = directive !== undefined && file.text.includes(directive);
    if (isForEffect || isForDirective) replaced.push({ item, by: { module, alias: "_" } });
    else removed.push(item);
  }
  return { removed, replaced };
}

/** Takes out the imports that are no longer used. One that a step has written, or that was unused before, is left. */
export async function dropUnusedImports(scene: Scene, path: string): Promise<void> {
  const { project, packages, graph } = scene;
  const file = await project.parsed(path);
  const original = await project.original(path);
  const stepped = await project.skimmed(path, "stepped");
  const unused: Import[] = [];
  const brought: Import[] = [];
  for (const [name, item] of await packages.importsByName(file)) {
    if (NO_QUALIFIERS.includes(name) || isQualifierIn(file, name)) continue;
    if (!stepped.imports.some(({ module }) => module === item.module)) brought.push(item);
    else if (isQualifierIn(original, name)) unused.push(item);
  }

  const stillLoaded = async () => {
    const others = (await packages.filesIn(dirname(path))).filter((other) => other !== path && !isTestFile(other));
    const siblings = await Promise.all(others.map((other) => project.skimmed(other)));
    const ofOthers = siblings.flatMap(({ imports }) => imports);
    const kept = file.imports.filter((item) => !unused.includes(item) && !brought.includes(item));
    return graph.effectsNowOf([...kept, ...ofOthers].map(({ module }) => module));
  };
  const { removed = [], replaced } = await retire(scene, file, unused, stillLoaded);
  await project.splice(path, importSplices(file, { removed: [...removed, ...brought], replaced }));
}
