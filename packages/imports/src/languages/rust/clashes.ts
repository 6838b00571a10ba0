// Refuses a move in Rust after which a name would mean something else, in the moved text or in its new module.
import type { Use } from "@multiedit/syntax";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { absolute, type Module, spell } from "./crate.ts";
import { isInPrelude, Meanings } from "./meanings.ts";
import { isPathKeyword } from "./own-paths.ts";
import { movedText, type Scene, sceneAt } from "./scene.ts";

/** A meaning for each name. Undefined stands for the prelude, another crate, or a star whose names are not known. */
type NameMeanings = Map<string, string | undefined>;

/** The names that a scene's text declares or uses, with what they meant in its old module. */
async function meaningsInText(scene: Scene): Promise<NameMeanings> {
  const meanings = new Meanings(scene);
  const { uses } = await movedText(scene);
  // A macro's name is like any other only if it is imported.
  const original = await scene.project.original(scene.from.file);
  const isName = ({ name, isMacro }: Use) => (isMacro ? original.importsOf(name).length > 0 : !isPathKeyword(name));
  const used = uses.filter(isName).map(({ name }) => name);
  const byName: NameMeanings = new Map();
  for (const name of new Set(used)) byName.set(name, await meanings.ofName(scene.from, name));
  for (const name of scene.names) byName.set(name, spell([...scene.from.path, name]));
  return byName;
}

/** Whether a star of a module may have brought what `meaning` stands for, as `Kind::*` brings `Kind::A`. */
async function mayComeByStar({ project }: Scene, module: Module, name: string, meaning: string) {
  const original = await project.original(module.file);
  const starPaths = original.importsOf("*").map((star) => absolute(module.path, original, star.module));
  return starPaths.some((path) => `${path}::${name}` === meaning);
}

/** Whether the code that the new module had already uses a name. */
function isUsedByResident({ scenes }: Scene, target: SourceFile, name: string): boolean {
  return target.usesOf(name).some((use) => !use.isGuessed && !use.isMacro && !sceneAt(scenes, target.path, use));
}

/** A name of the text that the new module has for something else, if there is one. */
async function clashWithModule(scene: Scene, inText: NameMeanings): Promise<string | undefined> {
  const { project, from, to } = scene;
  const meanings = new Meanings(scene);
  const target = await project.parsed(to.file);
  const oldTarget = await project.original(to.file);
  for (const [name, ofText] of inText) {
    const ofModule = await meanings.ofName(to, name);
    if (ofText === ofModule) continue;
    if (ofText === undefined) {
      // The text gets no import for the name, so whatever the module has would take its place.
      if (!(await mayComeByStar(scene, from, name, ofModule as string))) return name;
      continue;
    }
    const matters = oldTarget.binds(name) || isUsedByResident(scene, target, name);
    const mayBeSame = ofModule === undefined && (await mayComeByStar(scene, to, name, ofText));
    if (matters && !mayBeSame) return name;
  }
  return undefined;
}

/** The text's stars go along. Gives a name that one of them would give another meaning in the new module. */
async function clashOfStars(scene: Scene): Promise<string | undefined> {
  const { project, from, to } = scene;
  const stars = (await project.original(from.file)).importsOf("*");
  if (stars.length === 0) return undefined;
  const meanings = new Meanings(scene);
  const target = await project.parsed(to.file);
  for (const name of new Set(target.bindings.uses.map((use) => use.name))) {
    if (target.binds(name) || !isUsedByResident(scene, target, name)) continue;
    const brought = await meanings.byStars(from, stars, name);
    const ofModule = await meanings.ofName(to, name);
    const hasMeaning = ofModule !== undefined || isInPrelude(name);
    if (brought && hasMeaning && brought !== ofModule) return name;
  }
  return undefined;
}

/** Checks all scenes of a crate. */
export async function checkClashes(scenes: readonly Scene[]): Promise<void> {
  const byTarget = new Map<string, NameMeanings>();
  for (const scene of scenes) {
    const { project, transfer, to } = scene;
    const inText = await meaningsInText(scene);
    const inEarlierTexts = byTarget.get(to.file) ?? new Map();
    const differs = (name: string) => inEarlierTexts.has(name) && inEarlierTexts.get(name) !== inText.get(name);
    const betweenTexts = [...inText.keys()].find(differs);
    const name = betweenTexts ?? (await clashWithModule(scene, inText)) ?? (await clashOfStars(scene));
    if (name) {
      const problem = `${name} means something else in ${project.nameOf(to.file)} than in the text`;
      throw new Refusal(`${problem}. Rename one of the two first, or choose another file`, transfer.step);
    }
    byTarget.set(to.file, new Map([...inEarlierTexts, ...inText]));
  }
}
