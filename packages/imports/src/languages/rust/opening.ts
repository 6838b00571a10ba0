// Decides which declarations become more visible, so that both modules can use what they did.
import type { Member, MemberUse, Use } from "@multiedit/syntax";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { isIn, type Path } from "./crate.ts";
import { movedText, type Scene } from "./scene.ts";
import { commonModule, scopeOf, signatureOf, Widening } from "./visibility.ts";

/** Whether some code may use a member. A tuple's fields are used by any pattern or call with its name. */
function mayUse({ name, owner, kind }: Member, uses: readonly Use[], memberUses: readonly MemberUse[]): boolean {
  if (memberUses.some((use) => use.name === name)) return true;
  const namesOwner = () => uses.some((use) => [use, ...use.members].some((part) => part.name === owner));
  const takesAllFields = kind === "field" && (/^\d/.test(name) || memberUses.some((use) => use.name === "*"));
  return takesAllFields && namesOwner();
}

/** `needed` are the paths that the moved text takes, and `passedOn` the names that the old module imports. */
export async function openBothWays(scene: Scene, needed: readonly Path[], passedOn: readonly string[]): Promise<void> {
  const { project, crate, from, to } = scene;
  const widening = new Widening(project, crate);
  const moved = await movedText(scene);

  // `pub(super)` and the like mean something else in the new module. What is passed on keeps at least its old reach.
  for (const declaration of [...moved.declared, ...moved.members]) {
    const { access } = declaration;
    const scope = scopeOf(access, from.path);
    const isPassedOn = !("owner" in declaration) && passedOn.includes(declaration.name);
    if (access && scope && (access.text !== "" || isPassedOn)) widening.set(to, access, commonModule(scope, to.path));
  }
  for (const declaration of moved.declared.filter(({ name }) => passedOn.includes(name))) {
    await widening.openTypesIn(to, moved.file, signatureOf(moved.file, declaration), from.path);
    await widening.openPath(to.path, from.path);
  }
  for (const path of needed) await widening.openPath(path, to.path);

  for (const module of crate.modules) {
    const isBelowOld = isIn(from.path, module.path);
    const text = (await project.text(module.file)) ?? "";
    const mayBeHidden = isIn(module.path, from.path) || /pub\s*\((super|in)/.test(text);
    if (!isBelowOld && !mayBeHidden) continue;
    const file = await parsedWhole(project, module.file);
    const isOwn = (place: { from: number }) => module !== to || !moved.isMoved(place);
    const { uses, members = [], memberUses = [] } = file.bindings;
    for (const member of members.filter(isOwn)) {
      const wasVisible = isIn(scopeOf(member.access, module.path) ?? [], from.path);
      if (wasVisible && mayUse(member, moved.uses, moved.memberUses))
        await widening.open(module, file, member, to.path);
    }
    if (!isBelowOld) continue;
    for (const member of moved.members) {
      if (!mayUse(member, uses.filter(isOwn), memberUses.filter(isOwn))) continue;
      await widening.open(to, moved.file, member, module.path);
      await widening.openTypesIn(to, moved.file, member, module.path);
    }
  }
  await widening.write();
}
