// Finds the uses of package-private and protected members that a move would cut. Without types, most can only be named.
import type { Member } from "@multiedit/syntax";
import { type Span, wholeWords } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";

/** Two files that were in one package, and are no longer. */
interface Pair {
  readonly owner: SourceFile;
  readonly user: SourceFile;
}

/** Where a member is used for certain, if anywhere, and where it may be. */
interface Uses {
  readonly certain?: Span;
  readonly possible: readonly Span[];
}

const isPackagePrivate = ({ access }: Member) => access?.text === "";

/** The members that only their package and subclasses can use. Those of a private class are for their own file. */
function restrictedMembersOf({ bindings: { members = [] } }: SourceFile): Member[] {
  const privateTypes = members.filter(({ kind, access }) => kind === "type" && access?.text === "private");
  return members
    .filter((member) => isPackagePrivate(member) || member.access?.text === "protected")
    .filter(({ owner }) => owner !== "" && !privateTypes.some(({ name }) => name === owner));
}

/** A use is certain only if the class has no other constructor that could serve. */
function usesOfConstructor(member: Member, { owner, user }: Pair): Uses {
  const { name } = member;
  const mentions = user.usesOf(name);
  const creations = mentions.filter(({ role }) => role === "calls" || (role === "extends" && isPackagePrivate(member)));
  const references = mentions.filter(({ to }) => user.text.startsWith("::", to));
  const asNestedClass = user.bindings.memberUses?.filter((use) => use.name === name) ?? [];

  const constructors =
    owner.bindings.members?.filter((other) => other.kind === "constructor" && other.name === name) ?? [];
  const hasOpenOne = constructors.some(({ access }) => access?.text === "public" || access?.text === "protected");
  const isCertain = !hasOpenOne && owner.declarationsOf(name).length > 0;
  return {
    certain: isCertain ? creations.at(0) : undefined,
    possible: [...creations, ...references, ...asNestedClass],
  };
}

/** A use is certain only as `Owner.name`, and if no public overload could serve. */
function usesOfMember(member: Member, pair: Pair): Uses {
  const { owner, user } = pair;
  const { name } = member;
  const hasSuperclass = user.bindings.uses.some(({ role }) => role === "extends");
  const byName = user.bindings.memberUses?.filter((use) => use.name === name) ?? [];
  const qualified = byName.filter((use) => use.owner !== undefined && (hasSuperclass || use.owner !== "this"));
  const imports = user.imports.filter(({ module, imported }) => {
    if (imported !== "*") return module.endsWith(`${member.owner}.${name}`);
    return module.endsWith(member.owner) && wholeWords(user.text, name).length > 0;
  });

  const hasPublicOverload = owner.bindings.members?.some(
    (other) => other.name === name && other.access?.text === "public",
  );
  const isCertain = isPackagePrivate(member) && !hasPublicOverload;
  const certain = isCertain ? byName.find((use) => use.owner === member.owner) : undefined;
  return { certain, possible: [...qualified, ...inheritedUses(member, pair), ...imports] };
}

/** A subclass goes on seeing what is protected, but no longer sees or overrides what is package-private. */
function inheritedUses(member: Member, { owner, user }: Pair): Span[] {
  const { uses, members = [], memberUses = [] } = user.bindings;
  const { name, kind } = member;
  // `new Owner() { … }` is a subclass too.
  const maySubclass = uses.some((use) => use.role === "extends" || (use.role === "calls" && owner.binds(use.name)));
  const namesakes = members.filter((other) => other.name === name && other.kind === kind);
  const isHidden = kind === "field" && namesakes.length > 0;
  if (!isPackagePrivate(member) || !maySubclass || isHidden) return [];
  return [...user.usesOf(name), ...memberUses.filter((use) => use.name === name), ...namesakes];
}

/** Refuses or names what `user` needs of `owner`. */
export function checkAccess(project: Project, owner: SourceFile, user: SourceFile): void {
  const subclass = user.bindings.uses.find(
    ({ role, name }) => role === "extends" && owner.declarationsOf(name).length > 0,
  );
  if (subclass && wholeWords(owner.text, "sealed").length > 0)
    project.remarks.warn("a sealed type may be extended from another package at", project.placeOf(user, subclass.from));

  for (const member of restrictedMembersOf(owner)) {
    const label = `${member.owner}.${member.name}`;
    const { certain, possible } = (member.kind === "constructor" ? usesOfConstructor : usesOfMember)(member, {
      owner,
      user,
    });
    if (certain) {
      const problem = `${label} is not public, and ${project.placeOf(user, certain.from)} would use it from another package`;
      throw new Refusal(`${problem}. Make it public first, or move both`);
    }
    if (possible.length === 0) continue;
    const place = project.placeOf(user, possible[0].from);
    project.remarks.warn("members that are not public may be used from another package:", `${label} at ${place}`);
  }
}
