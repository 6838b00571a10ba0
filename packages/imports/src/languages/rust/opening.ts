// Decides which declarations become more visible, so that both modules can use what they did.
import type { Member, MemberUse, Use } from "@multiedit/syntax";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { isIn, type Module, type Path } from "./crate.ts";
import type { Offered } from "./passing-on.ts";
import { type MovedText, movedText, type Scene, sceneAt } from "./scene.ts";
import { commonModule, scopeOf, signatureOf, Widening } from "./visibility.ts";

/** Whether some code may use a member. A tuple's fields are used by any pattern or call with its name. */
function mayUse({ name, owner, kind }: Member, uses: readonly Use[], memberUses: readonly MemberUse[]): boolean {
  if (memberUses.some((use) => use.name === name)) return true;
  const namesOwner = () => uses.some((use) => [use, ...use.members].some((part) => part.name === owner));
  const takesAllFields = kind === "field" && (/^\d/.test(name) || memberUses.some((use) => use.name === "*"));
  return takesAllFields && namesOwner();
}

/** `pub(super)` and the like mean something else in the new module. What is passed on keeps at least its old reach. */
export async function keepReach(scene: Scene, passedOn: readonly string[]): Promise<void> {
  const { project, crate, from, to } = scene;
  const widening = new Widening(project, crate);
  const { declared, members } = await movedText(scene);
  const items = declared.filter(({ name, access }) => access?.text !== "" || passedOn.includes(name));
  const restrictedMembers = members.filter(({ access }) => access?.text !== "");
  for (const { access } of [...items, ...restrictedMembers]) {
    const scope = scopeOf(access, from.path);
    if (access && scope) widening.set(to, access, commonModule(scope, to.path));
  }
  await widening.write();
}

/** The modules that share members with the moved text which one of the two may no longer see, with their files. */
async function neighboursOf({ project, crate, from, scenes }: Scene): Promise<{ module: Module; file: SourceFile }[]> {
  const modules: Module[] = [];
  for (const module of crate.modules) {
    const isRelated = isIn(from.path, module.path) || isIn(module.path, from.path);
    const hasArrivals = scenes.some(({ to }) => to === module);
    const hasRestricted = /pub\s*\((super|in)/.test((await project.text(module.file)) ?? "");
    if (isRelated || hasArrivals || hasRestricted) modules.push(module);
  }
  return Promise.all(modules.map(async (module) => ({ module, file: await parsedWhole(project, module.file) })));
}

/** Opens the members in one file that the moved text may use. */
async function openForText(scene: Scene, moved: MovedText, widening: Widening, module: Module, file: SourceFile) {
  for (const member of file.bindings.members ?? []) {
    const arrival = sceneAt(scene.scenes, module.file, member);
    const isPrivateArrival = arrival !== undefined && member.access?.text === "";
    const oldScope = isPrivateArrival ? arrival.from.path : (scopeOf(member.access, module.path) ?? []);
    if (isIn(oldScope, scene.from.path) && mayUse(member, moved.uses, moved.memberUses))
      await widening.open(module, file, member, scene.to.path);
  }
}

/** Opens the members of the moved text that one file may use. */
async function openForFile(scene: Scene, moved: MovedText, widening: Widening, module: Module, file: SourceFile) {
  const { uses, memberUses = [] } = file.bindings;
  for (const member of moved.members.filter((candidate) => mayUse(candidate, uses, memberUses))) {
    await widening.open(scene.to, moved.file, member, module.path);
    await widening.openTypesIn(scene.to, moved.file, member, module.path);
  }
}

/** `needed` are the paths that the moved text takes. */
export async function openBothWays(scene: Scene, needed: readonly Path[], { passedOn, taken }: Offered): Promise<void> {
  const { project, crate, from, to } = scene;
  const widening = new Widening(project, crate);
  const moved = await movedText(scene);
  for (const declaration of moved.declared.filter(({ name }) => passedOn.includes(name))) {
    await widening.openTypesIn(to, moved.file, signatureOf(moved.file, declaration), from.path);
    await widening.openPath(to.path, from.path);
  }
  for (const { name, user } of taken) await widening.openPath([...to.path, name], user);
  for (const path of needed) await widening.openPath(path, to.path);
  for (const { module, file } of await neighboursOf(scene)) {
    await openForText(scene, moved, widening, module, file);
    if (isIn(from.path, module.path)) await openForFile(scene, moved, widening, module, file);
  }
  await widening.write();
}
