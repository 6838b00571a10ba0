// Keeps every name of a type in one Java file meaning what it did.
import type { Import, Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { partsOf, type SourceFile, startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { insertion } from "../../writing/lines.ts";
import { type JavaType, type Packages, qualified } from "./packages.ts";
import { changeFile, nameOf, type Wanted } from "./writing.ts";

/** The types of all packages that a file leaves or joins. */
export interface Types {
  readonly byName: ReadonlyMap<string, JavaType[]>;
  /** The packages that no longer have any type. */
  readonly emptied: ReadonlySet<string>;
}

/** A file's package before the call and after it. */
type PackageChange = Pick<JavaType, "from" | "to">;

const hasMoved = ({ from, to }: PackageChange) => from !== to;

/** The type that a dotted name starts with, if it is one of `types`. */
function typeAtStartOf({ byName }: Types, parts: readonly string[]): JavaType | undefined {
  for (let n = 1; n < parts.length; n++) {
    const type = byName.get(parts[n])?.find(({ from }) => from === parts.slice(0, n).join("."));
    if (type) return type;
  }
  return undefined;
}

/** Whether a file declares a name itself: as a type, a nested type or a type parameter. */
function isDeclaredBy(file: SourceFile, use: Use): boolean {
  const { members = [], locals = [] } = file.bindings;
  if (file.declarationsOf(use.name).length > 0) return true;
  if (members.some(({ name, kind }) => name === use.name && kind === "type")) return true;
  return locals.some((local) => local.name === use.name && startsIn(use, local));
}

/** Gathers the changes to one file. */
class FileMender {
  readonly splices: Splice[] = [];
  readonly added: Wanted[] = [];
  readonly removed: Import[] = [];
  private readonly project: Project;
  private readonly types: Types;
  private readonly file: SourceFile;
  private readonly home: PackageChange;

  constructor(project: Project, types: Types, file: SourceFile, home: PackageChange) {
    this.project = project;
    this.types = types;
    this.file = file;
    this.home = home;
  }

  followPackageLine(): void {
    if (!hasMoved(this.home)) return;
    const clause = this.file.bindings.package;
    const { to } = this.home;
    this.splices.push(clause ? { from: clause.from, to: clause.to, insert: to } : insertion(0, `package ${to};\n\n`));
  }

  /** An import follows its type, and goes if that is now in the file's own package. */
  followImport(item: Import): void {
    if (item.imported === "*" && this.types.emptied.has(item.module)) this.removed.push(item);
    const type = typeAtStartOf(this.types, item.module.split("."));
    if (!type || !(hasMoved(type) || hasMoved(this.home))) return;
    this.checkAccess(type, item.from);
    const name = type.to + nameOf(item).slice(type.from.length);
    const isNeedless = name === qualified(this.home.to, type.name) && !item.isStatic;
    if (isNeedless || hasMoved(type)) this.removed.push(item);
    if (!isNeedless && hasMoved(type)) this.added.push({ name, isStatic: item.isStatic });
  }

  /** Rewrites the qualified names, and adds the imports that simple names now need. */
  followUses(): void {
    const followed = new Set<string>();
    for (const use of this.file.bindings.uses) {
      const type = typeAtStartOf(this.types, partsOf(use));
      if (type) {
        this.followQualifiedName(use, type);
        continue;
      }
      if (followed.has(use.name) || !this.types.byName.has(use.name) || isDeclaredBy(this.file, use)) continue;
      followed.add(use.name);
      this.followSimpleName(use);
    }
  }

  private followQualifiedName(use: Use, type: JavaType): void {
    this.checkAccess(type, use.from);
    if (!hasMoved(type)) return;
    const lastOfPackage = [use, ...use.members][type.from.split(".").length - 1];
    this.splices.push({ from: use.from, to: lastOfPackage.to, insert: type.to });
  }

  private followSimpleName({ name, from: at }: Use): void {
    const { project, file } = this;
    if (file.imports.some((item) => item.imported === name)) return;
    const meant = this.typesVisibleAs(name, "from").at(0);
    const visible = this.typesVisibleAs(name, "to");
    if (!meant) {
      if (visible.length === 0) return;
      const problem = `${name} at ${project.placeOf(file, at)} would mean ${qualified(visible[0].to, name)}`;
      throw new Refusal(`${problem}. Import it by name there first`);
    }
    // A type that has come to a package with a star may meet a namesake from another star.
    const isSettled = meant.to === this.home.to || !hasMoved(meant);
    if (visible.length === 1 && visible[0] === meant && isSettled) return;
    this.checkAccess(meant, at);
    if (meant.to === "") {
      const problem = `${project.nameOf(file.path)} uses ${name}, which is in no package and so cannot be imported`;
      throw new Refusal(`${problem}. Move it too`);
    }
    this.added.push({ name: qualified(meant.to, name) });
  }

  /** The types that a simple name can mean before the call or after it: that of the file's package, or else those of its stars. */
  private typesVisibleAs(name: string, side: keyof PackageChange): JavaType[] {
    const namesakes = this.types.byName.get(name) ?? [];
    const inOwnPackage = namesakes.filter((type) => type[side] === this.home[side]);
    if (inOwnPackage.length > 0) return inOwnPackage;
    const stars = this.file.imports.filter(({ imported, isStatic }) => imported === "*" && !isStatic);
    return namesakes.filter((type) => type.isPublic && stars.some(({ module }) => module === type[side]));
  }

  private checkAccess(type: JavaType, at: number): void {
    if (type.isPublic || type.to === this.home.to) return;
    const problem = `${type.name} is package-private, and ${this.project.placeOf(this.file, at)} would use it from another package`;
    throw new Refusal(`${problem}. Make it public first, or move both`);
  }
}

/** Mends one file's package line, its imports and its qualified names. */
export async function followNames(project: Project, packages: Packages, types: Types, path: string): Promise<void> {
  const file = await parsedWhole(project, path);
  const home = { from: await packages.oldPackageOf(path), to: await packages.newPackageOf(path) };
  const mender = new FileMender(project, types, file, home);
  mender.followPackageLine();
  for (const item of file.imports) mender.followImport(item);
  mender.followUses();
  await changeFile(project, file, mender);
}
