// What would keep text that has gone to another Go package from compiling there.
import type { Member, MemberUse, Word } from "@multiedit/syntax";
import { few } from "@multiedit/text";
import type { In } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { isExported } from "./packages.ts";
import type { Crossing, Scene } from "./scene.ts";
import { meansTopLevel, type Side, type Sides } from "./sides.ts";

const BOUND_TO_PACKAGE = /^\/\/go:(embed|linkname)/m;

/** Why the text cannot leave its package, if it cannot. */
async function whyBound({ project }: Scene, { from, transfers }: Crossing, { moved, staying, resident }: Sides) {
  for (const { file, form, addsTo, bodyAt, from: start } of moved.statements) {
    if (addsTo && !moved.declares(addsTo) && !resident.declares(addsTo))
      return `a method stays in the package of its type. Move ${addsTo} instead, which takes its methods along`;
    const isFunction = form === "function_declaration" || form === "method_declaration";
    if (isFunction && bodyAt === undefined)
      return `the body of ${project.quote(file, start)} is in assembly or in another package, and cannot follow`;
  }
  for (const { to, pieces } of transfers) {
    const file = await project.skimmed(to);
    const directive = BOUND_TO_PACKAGE.exec(pieces.map((piece) => file.slice(piece)).join("\n"))?.[0];
    if (directive) return `${directive} means something else in another package. Move the text with \`literal\``;
  }
  if (!transfers[0].isMove) return undefined;
  if (moved.declares("init")) return "`init` would run at another time in another package, or not at all";
  if (moved.declares("main") && from.name === "main") return "package main would lose its `main`";
  for (const twin of moved.declared.flatMap(({ name }) => staying.declarationsOf(name))) {
    // One that a step has written in the text's place is meant to stay.
    const isOld = (await project.original(twin.file.path)).declarationsOf(twin.name).length > 0;
    if (isOld && !transfers.some(({ from: source }) => source === twin.file.path))
      return `${project.nameOf(twin.file.path)} declares ${twin.name} too, for other builds. Move both in one call`;
  }
  return undefined;
}

/** Where `user` may use an unexported field or method of `owner`, or has a method for an unexported one of an interface. */
function useOfHiddenMember(owner: Side, user: Side): In<Word> | undefined {
  const hidden = owner.members.filter(({ name }) => !isExported(name) && name !== "_");
  const hiddenByName = Map.groupBy(hidden, ({ name }) => name);
  const typesWithHiddenFields = new Set(hidden.filter(({ kind }) => kind === "field").map((field) => field.owner));
  typesWithHiddenFields.delete("");
  const membersOfUser = new Set(user.members.map((member) => `${member.owner}.${member.name}`));

  const mayBeHidden = ({ name, owner: type }: MemberUse) => {
    if (name === "*") return type ? typesWithHiddenFields.has(type) : typesWithHiddenFields.size > 0;
    return hiddenByName.has(name) && !membersOfUser.has(`${type}.${name}`);
  };
  const isRequired = ({ name, kind }: Member) =>
    kind !== "field" && hiddenByName.get(name)?.some((member) => member.kind === "required method");
  return user.memberUses.find(mayBeHidden) ?? user.members.find(isRequired);
}

/** Why the two packages could not use each other's members, if they could not. */
function whyHidden({ project }: Scene, { transfers }: Crossing, { moved, staying }: Sides): string | undefined {
  // After a copy, the old package goes on using its own.
  const byOldPackage = transfers[0].isMove ? useOfHiddenMember(moved, staying) : undefined;
  const use = byOldPackage ?? useOfHiddenMember(staying, moved);
  if (!use) return undefined;
  const what = use.name === "*" ? "fields, which a literal gives by position" : `field or method ${use.name}`;
  const place = project.placeOf(use.file, use.from);
  return `both packages may need the unexported ${what}, as at ${place}. Export it first, or move its users too`;
}

/** Why a name of the text would mean something else in the new package, if one would. */
async function whyTaken(scene: Scene, { to }: Crossing, sides: Sides): Promise<string | undefined> {
  const { project, packages } = scene;
  const { moved, staying, resident } = sides;
  // A name may also be taken by any file's import, or by one of Go's own, such as `min`.
  const inUse = new Set(resident.uses.filter(({ keyOf }) => keyOf === undefined).map(({ name }) => name));
  for (const path of await packages.filesOf(to)) {
    for (const name of (await packages.importsByName(await project.skimmed(path))).keys()) inUse.add(name);
  }
  const isTaken = (name: string) => resident.declares(name) || (inUse.has(name) && !isExported(name) && name !== "_");
  const redeclared = moved.declared.filter(({ name }) => isTaken(name));
  const captured = moved.uses.filter(
    (use) => resident.declares(use.name) && !staying.declares(use.name) && meansTopLevel(scene, sides, use),
  );
  const names = [...new Set([...redeclared, ...captured].map(({ name }) => name))];
  if (names.length === 0) return undefined;
  return `package ${to.name} has ${few(names)} for something else. Rename one of the two first`;
}

/** Refuses text that cannot leave its package, or whose names would mean something else in the new one. */
export async function checkCrossing(scene: Scene, crossing: Crossing, sides: Sides): Promise<void> {
  for (const whyNot of [whyBound, whyHidden, whyTaken]) {
    const reason = await whyNot(scene, crossing, sides);
    if (reason) throw new Refusal(reason, crossing.transfers[0].step);
  }
}
