// Keeps every name of a type in one Java file meaning what it did.
import type { Import, Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { partsOf, type SourceFile, startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { type JavaType, qualified } from "./packages.ts";
import { changeImports, nameOf, type Wanted } from "./writing.ts";

/** The types of all packages that a file leaves or joins. */
export interface Types {
  readonly byName: ReadonlyMap<string, JavaType[]>;
  /** The packages that no longer have any type. */
  readonly emptied: ReadonlySet<string>;
}

/** A file, with its package before the call and after it. */
export interface User {
  readonly path: string;
  readonly from: string;
  readonly to: string;
}

/** The type that a dotted name starts with, if it is one of `types`. */
function typeAtStartOf({ byName }: Types, parts: readonly string[]): JavaType | undefined {
  for (let n = 1; n < parts.length; n++) {
    const type = byName.get(parts[n])?.find(({ from }) => from === parts.slice(0, n).join("."));
    if (type) return type;
  }
  return undefined;
}

/** Mends one file's package line, its imports and its qualified names. */
export async function followNames(project: Project, types: Types, user: User): Promise<void> {
  const file = await parsedWhole(project, user.path);
  const splices: Splice[] = [];
  const added: Wanted[] = [];
  const removed: Import[] = [];
  const checkAccess = (type: JavaType, at: number) => {
    if (type.isPublic || type.to === user.to) return;
    throw new Refusal(
      `${type.name} is package-private, and ${project.placeOf(file, at)} would use it from another package. Make it public first, or move both`,
    );
  };

  for (const item of file.imports) {
    const type = typeAtStartOf(types, item.module.split("."));
    if (type) checkAccess(type, item.from);
    if (item.imported === "*" && types.emptied.has(item.module)) removed.push(item);
    if (!type) continue;
    const name = type.to + nameOf(item).slice(type.from.length);
    const isNeedless =
      name === qualified(user.to, type.name) && !item.isStatic && (type.from !== type.to || user.from !== user.to);
    if (isNeedless || type.from !== type.to) removed.push(item);
    if (!isNeedless && type.from !== type.to) added.push({ name, isStatic: item.isStatic });
  }

  const simpleUses = new Map<string, Use>();
  for (const use of file.bindings.uses) {
    const type = typeAtStartOf(types, partsOf(use));
    if (type) checkAccess(type, use.from);
    if (type && type.from !== type.to) {
      const end = [use, ...use.members][type.from.split(".").length - 1].to;
      splices.push({ from: use.from, to: end, insert: type.to });
    }
    if (!type && types.byName.has(use.name) && !isOwnName(file, use) && !simpleUses.has(use.name))
      simpleUses.set(use.name, use);
  }

  const wildcards = file.imports
    .filter(({ imported, isStatic }) => imported === "*" && !isStatic)
    .map(({ module }) => module);
  for (const [name, use] of simpleUses) {
    const candidates = types.byName.get(name) ?? [];
    const imported = file.imports.find((item) => item.imported === name);
    const isVisibleByStar = (type: JavaType, side: "from" | "to") => type.isPublic && wildcards.includes(type[side]);
    const meant =
      candidates.find((type) => type.from === user.from) ?? candidates.find((type) => isVisibleByStar(type, "from"));
    const found = candidates.filter((type) => type.to === user.to);
    if (found.length === 0) found.push(...candidates.filter((type) => isVisibleByStar(type, "to")));
    if (imported || (found.length === 1 && found[0] === meant && (meant.to === user.to || meant.from === meant.to)))
      continue;
    if (meant) {
      checkAccess(meant, use.from);
      if (meant.to === "")
        throw new Refusal(
          `${project.nameOf(user.path)} uses ${name}, which is in no package and so cannot be imported. Move it too`,
        );
      added.push({ name: qualified(meant.to, name) });
    } else if (found.length > 0)
      throw new Refusal(
        `${name} at ${project.placeOf(file, use.from)} would mean ${qualified(found[0].to, name)}. Import it by name there first`,
      );
  }

  const clause = file.bindings.package;
  if (user.from !== user.to && clause) splices.push({ from: clause.from, to: clause.to, insert: user.to });
  await project.splice(user.path, splices);
  if (user.from !== user.to && !clause)
    await project.splice(user.path, [{ from: 0, to: 0, insert: `package ${user.to};\n\n` }]);
  await changeImports(project, user.path, added, removed);
}

/** Whether a file declares a name itself: as a type, a nested type or a type parameter. */
function isOwnName(file: SourceFile, use: Use): boolean {
  const { members = [], locals = [] } = file.bindings;
  const isNested = members.some(({ name, kind }) => name === use.name && kind === "type");
  return (
    isNested ||
    file.declarationsOf(use.name).length > 0 ||
    locals.some((local) => local.name === use.name && startsIn(use, local))
  );
}
