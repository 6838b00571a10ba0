// The Java packages of a project, and the ones that the call's renames take files to.
import { basename, dirname, relative, sep } from "node:path";
import { isWithin } from "@multiedit/files";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";

const SOURCE_ROOT = /^.*[\\/]src[\\/]\w+[\\/]java(?=[\\/]|$)/;
const PACKAGE_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*(\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u;

/** No part of a package's name may be one of these. */
const KEYWORDS = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false final
  finally float for goto if implements import instanceof int interface long native new null package private protected public
  return short static strictfp super switch synchronized this throw throws transient true try void volatile while`.split(
    /\s+/,
  ),
);

/** A top-level type. `from` and `to` are its package before the call and after it. */
export interface JavaType {
  readonly name: string;
  readonly path: string;
  readonly from: string;
  readonly to: string;
  readonly isPublic: boolean;
}

export const qualified = (packageName: string, name: string): string => (packageName ? `${packageName}.${name}` : name);

/** Whether some paths include a Java file or a folder. */
async function mayHoldJava(project: Project, paths: readonly string[]): Promise<boolean> {
  for (const path of paths) if (path.endsWith(".java") || !(await project.exists(path))) return true;
  return false;
}

/** The folder above a file's folders for its package. Undefined if those are not named after the package. */
function rootOfSources(path: string, packageName: string): string | undefined {
  const folder = dirname(path);
  const ending = packageName ? sep + packageName.replaceAll(".", sep) : "";
  return folder.endsWith(ending) ? folder.slice(0, folder.length - ending.length) : undefined;
}

export class Packages {
  /** The new package of each file that changes it. */
  readonly moved = new Map<string, string>();
  private readonly project: Project;
  private readonly filesByPackage = new Map<string, string[]>();

  constructor(project: Project) {
    this.project = project;
  }

  /** The package that a file was in before the call. */
  async oldPackageOf(path: string): Promise<string> {
    const isNew = await this.project.isNew(path);
    const file = isNew
      ? await this.project.skimmed(path, "stepped")
      : await this.project.original(path, { importsOnly: true });
    return file.bindings.package?.name ?? "";
  }

  async newPackageOf(path: string): Promise<string> {
    return this.moved.get(path) ?? (await this.oldPackageOf(path));
  }

  /** Finds the files that renames have taken to another package. */
  async findMoved(): Promise<void> {
    const { project } = this;
    const renamed = project.moves.renamed.map(({ to }) => project.newPathOf(to));
    if (!(await mayHoldJava(project, renamed))) return;
    const changed = await project.changedBySteps("java", ["package "]);
    const candidates = changed.filter((path) => isWithin(renamed, path) && basename(path) !== "module-info.java");
    const newPackages = await Promise.all(candidates.map((path) => this.changedPackageOf(path)));
    for (const [n, path] of candidates.entries()) {
      const name = newPackages[n];
      if (name !== undefined) this.moved.set(path, name);
    }
  }

  /** The package that a renamed file's folder stands for, unless the file has that one. */
  private async changedPackageOf(path: string): Promise<string | undefined> {
    const { project } = this;
    const folder = dirname(path);
    const oldPath = project.oldPathOf(path);
    if (dirname(oldPath) === folder || (await project.isNew(path))) return undefined;
    await parsedWhole(project, path);
    const oldName = await this.oldPackageOf(path);
    const oldRoot = rootOfSources(oldPath, oldName);
    const isUnderOldRoot = oldRoot !== undefined && isWithin([oldRoot], folder);
    if (oldRoot !== undefined) {
      const hasRootMoved = project.newPathOf(oldRoot) !== oldRoot;
      const isSameInOtherRoot = !isUnderOldRoot && oldName !== "" && rootOfSources(path, oldName) !== undefined;
      if (hasRootMoved || isSameInOtherRoot) return undefined;
    }

    const root = SOURCE_ROOT.exec(folder)?.[0] ?? (isUnderOldRoot ? oldRoot : undefined);
    if (root === undefined) {
      const problem = `the package of ${project.nameOf(folder)} cannot be told`;
      throw new Refusal(`${problem}. Choose a folder under the same root of sources`);
    }
    const name = relative(root, folder).replaceAll(sep, ".");
    if (!PACKAGE_NAME.test(name) || name.split(".").some((part) => KEYWORDS.has(part)))
      throw new Refusal(`${project.nameOf(folder)} would be no package that others can import. Choose another folder`);
    return name === oldName ? undefined : name;
  }

  /** The files that were in a package before the call. */
  async filesOf(packageName: string): Promise<string[]> {
    const known = this.filesByPackage.get(packageName);
    if (known) return known;
    const clues = packageName ? [`package ${packageName}`] : ["class ", "interface ", "enum ", "record "];
    const candidates = [...new Set([...(await this.project.holding(clues, "java")), ...this.moved.keys()])];
    const oldPackages = await Promise.all(candidates.map((path) => this.oldPackageOf(path)));
    const paths = candidates.filter((_, n) => oldPackages[n] === packageName);
    this.filesByPackage.set(packageName, paths);
    return paths;
  }

  /** The types that some files declare. */
  async typesIn(paths: Iterable<string>): Promise<JavaType[]> {
    const types: JavaType[] = [];
    for (const path of paths) {
      const from = await this.oldPackageOf(path);
      const to = await this.newPackageOf(path);
      for (const { name, access } of (await this.project.skimmed(path, "stepped")).bindings.declared)
        types.push({ name, path, from, to, isPublic: access?.text === "public" });
    }
    return types;
  }
}
