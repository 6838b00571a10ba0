// The Java packages of a project, and the ones that the call's renames take files to.
import { basename, dirname, relative, sep } from "node:path";
import { isWithin } from "@multiedit/files";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";

const SOURCE_ROOT = /^.*[\\/]src[\\/]\w+[\\/]java(?=[\\/]|$)/;
const PACKAGE_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*(\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u;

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
    for (const path of await project.changedBySteps("java", ["package "])) {
      const oldPath = project.oldPathOf(path);
      const isModule = basename(path) === "module-info.java";
      if (!isWithin(renamed, path) || dirname(oldPath) === dirname(path) || isModule || (await project.isNew(path)))
        continue;
      await parsedWhole(project, path);
      const oldName = await this.oldPackageOf(path);
      const newName = await this.packageFor(path, oldPath, oldName);
      if (newName !== oldName) this.moved.set(path, newName);
    }
  }

  /** The package that a file's new folder stands for. */
  private async packageFor(path: string, oldPath: string, oldName: string): Promise<string> {
    const { project } = this;
    const folder = dirname(path);
    const oldFolders = oldName ? sep + oldName.replaceAll(".", sep) : "";
    const oldRoot = dirname(oldPath).endsWith(oldFolders)
      ? dirname(oldPath).slice(0, dirname(oldPath).length - oldFolders.length)
      : undefined;
    // The whole tree of sources has moved, or the file has gone to the same package in another.
    if (
      oldRoot &&
      (project.newPathOf(oldRoot) !== oldRoot ||
        (oldName && folder.endsWith(oldFolders) && !isWithin([oldRoot], folder)))
    )
      return oldName;
    const root = SOURCE_ROOT.exec(folder)?.[0] ?? (oldRoot && isWithin([oldRoot], folder) ? oldRoot : undefined);
    if (root === undefined)
      throw new Refusal(
        `the package of ${project.nameOf(folder)} cannot be told. Choose a folder under the same root of sources`,
      );
    const name = relative(root, folder).replaceAll(sep, ".");
    if (!PACKAGE_NAME.test(name))
      throw new Refusal(`${project.nameOf(folder)} would be no package that others can import. Choose another folder`);
    return name;
  }

  /** The files that were in a package before the call. */
  async filesOf(packageName: string): Promise<string[]> {
    const known = this.filesByPackage.get(packageName);
    if (known) return known;
    const clues = packageName ? [`package ${packageName}`] : ["class ", "interface ", "enum ", "record "];
    const paths: string[] = [];
    for (const path of new Set([...(await this.project.holding(clues, "java")), ...this.moved.keys()]))
      if ((await this.project.exists(path)) && (await this.oldPackageOf(path)) === packageName) paths.push(path);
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
