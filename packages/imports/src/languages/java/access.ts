// Finds the uses of package-private and protected members that a move would cut. Without types, most can only be named.
import type { Member, Use } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";

const isRestricted = ({ access, owner }: Member) =>
  owner !== "" && (access?.text === "" || access?.text === "protected");

/** Refuses or names what `user` needs of `owner`, where the two were in one package and are no longer. */
export function checkAccess(project: Project, owner: SourceFile, user: SourceFile): void {
  const { members = [] } = owner.bindings;
  const { members: usersMembers = [], memberUses = [], uses } = user.bindings;
  const mayInherit = uses.some(({ role }) => role === "extends" || role === "calls");
  const knowsOwner = owner.bindings.declared.some(({ name }) => user.usesOf(name).length > 0);
  const inherits = uses.some(({ role }) => role === "extends");

  if (knowsOwner && wholeWords(owner.text, "sealed").length > 0) {
    const subclass = uses.find(({ role, name }) => role === "extends" && owner.declarationsOf(name).length > 0);
    if (subclass)
      project.remarks.warn(
        "a sealed type may be extended from another package at",
        project.placeOf(user, subclass.from),
      );
  }
  const privateTypes = members
    .filter(({ kind, access }) => kind === "type" && access?.text === "private")
    .map(({ name }) => name);
  for (const member of members.filter((other) => isRestricted(other) && !privateTypes.includes(other.owner))) {
    const { name, kind } = member;
    const label = `${member.owner}.${name}`;
    const isPackagePrivate = member.access?.text === "";
    const refuse = (at: number) => {
      throw new Refusal(
        `${label} is package-private, and ${project.placeOf(user, at)} would use it from another package. Make it public first, or move both`,
      );
    };

    let possible: readonly Pick<Use, "from">[];
    if (kind === "constructor") {
      const creations = user
        .usesOf(name)
        .filter(({ role }) => role === "calls" || (role === "extends" && isPackagePrivate));
      const areAllCut = members.every(
        (other) =>
          other.kind !== kind ||
          other.name !== name ||
          (other.access?.text !== "public" && other.access?.text !== "protected"),
      );
      if (areAllCut && creations.length > 0 && owner.declarationsOf(name).length > 0) refuse(creations[0].from);
      const references = user.usesOf(name).filter((use) => user.text.startsWith("::", use.to));
      possible = [...creations, ...references, ...memberUses.filter((use) => use.name === name)];
    } else {
      const isOverloaded = members.some((other) => other.name === name && other.access?.text === "public");
      const certain = memberUses.find((use) => use.name === name && use.owner === member.owner);
      if (certain && isPackagePrivate && !isOverloaded) refuse(certain.from);
      const qualifiedUses = memberUses.filter(
        (use) => use.name === name && use.owner !== undefined && (inherits || use.owner !== "this"),
      );
      // A subclass goes on seeing what is protected, but no longer sees or overrides what is package-private.
      const isHidden = usersMembers.some((other) => other.name === name && other.kind === "field" && kind === "field");
      const inherited = isPackagePrivate && (inherits || (mayInherit && knowsOwner)) && !isHidden;
      const bare = inherited
        ? [
            ...user.usesOf(name),
            ...memberUses.filter((use) => use.name === name),
            ...usersMembers.filter((other) => other.name === name && kind === "method"),
          ]
        : [];
      const imported = user.imports.filter(
        ({ module, imported: last }) =>
          module.endsWith(label) ||
          (last === "*" && module.endsWith(member.owner) && wholeWords(user.text, name).length > 0),
      );
      possible = [...qualifiedUses, ...bare, ...imported];
    }
    if (possible.length > 0)
      project.remarks.warn(
        "members that are not public may be used from another package:",
        `${label} at ${project.placeOf(user, possible[0].from)}`,
      );
  }
}
