// The Go packages of a project: their folders, names, import paths and files.
import { basename, dirname, join, relative, sep } from "node:path";
import { foldersAbove, isWithin } from "@multiedit/files";
import type { Import, Use } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import type { Project, When } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import type { Wanted } from "./writing.ts";

const NO_PACKAGE_NAME =
  /^(break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go|goto|if|import|init|interface|map|package|range|return|select|struct|switch|type|var)$/;
/** A path's last part that readers and tools take for a module's version, and not for a name. */
const VERSION = /^v([2-9]|[1-9]\d+)$/;

export const isTestFile = (path: string): boolean => path.endsWith("_test.go");

/** Whether a file is in the package for tests that a folder may have beside its own. */
export const isExternalTest = ({ bindings }: SourceFile): boolean => bindings.package?.name.endsWith("_test") === true;

/** The uses of a name before a dot, as a package's are. */
export const usesAsQualifier = (file: SourceFile, name: string): Use[] =>
  file.usesOf(name).filter(({ members }) => members.length > 0);

export const isExported = (name: string): boolean => /^\p{Lu}/u.test(name);

/** Files in one folder with one package clause. A folder may also have a package for its tests. */
export interface Package {
  readonly folder: string;
  readonly name: string;
}

export const isSamePackage = (a: Package, b: Package): boolean => a.folder === b.folder && a.name === b.name;

/** Answers from the files as they are after the call's steps, unless asked for `before`. */
export class Packages {
  private readonly project: Project;
  private filesByFolder?: Map<string, string[]>;
  private foldersByImportPath?: Promise<Map<string, string>>;
  private readonly declarations = new Map<string, Promise<boolean>>();
  private readonly importPaths = new Map<string, string | undefined>();
  /** The names of packages outside the project that are not what their import paths suggest. */
  private readonly learntNames = new Map<string, string>();

  constructor(project: Project) {
    this.project = project;
  }

  /** Every Go file in a folder. */
  async filesIn(folder: string): Promise<string[]> {
    return (await this.byFolder()).get(folder) ?? [];
  }

  /** The files of one package. */
  async filesOf({ folder, name }: Package): Promise<string[]> {
    const paths = await this.filesIn(folder);
    const clauses = await Promise.all(paths.map((path) => this.clauseOf(path)));
    return paths.filter((_, n) => clauses[n] === name);
  }

  /** Whether a folder had no Go file before the call. */
  async isNew(folder: string): Promise<boolean> {
    for (const path of await this.filesIn(folder)) if (await this.project.exists(path, "before")) return false;
    return true;
  }

  async clauseOf(path: string, when: When = "after"): Promise<string | undefined> {
    return (await this.project.skimmed(path, when)).bindings.package?.name;
  }

  /** The name by which importers know the package in a folder, going by its files other than `except`. */
  async nameIn(folder: string, except: readonly string[] = []): Promise<string | undefined> {
    const names: string[] = [];
    for (const path of await this.filesIn(folder)) {
      const name = except.includes(path) ? undefined : await this.clauseOf(path);
      // A generator may lie beside a package, as a `main` that is never built with it.
      if (name && name !== "main" && !isTestFile(path)) return name;
      if (name) names.push(name.replace(/_test$/, ""));
    }
    return names.at(0);
  }

  /** Whether a file in a folder declares a name, as the folder was when this was first asked. */
  declares(folder: string, name: string): Promise<boolean> {
    const search = async () => {
      for (const path of await this.filesIn(folder)) {
        const mayDeclare = wholeWords((await this.project.text(path)) ?? "", name).length > 0;
        if (mayDeclare && (await this.project.parsed(path)).declarationsOf(name).length > 0) return true;
      }
      return false;
    };
    const key = `${name} ${folder}`;
    const answer = this.declarations.get(key) ?? search();
    this.declarations.set(key, answer);
    return answer;
  }

  /** The name for a package that is new. */
  newNameIn(folder: string): string {
    const word = basename(folder).match(/\w+$/)?.[0] ?? "";
    return /^[a-z]/i.test(word) && !NO_PACKAGE_NAME.test(word) ? word : `pkg${word}`;
  }

  /** The folder of the `go.mod` that a folder is under. */
  async moduleOf(folder: string, when: When = "after"): Promise<string | undefined> {
    for (const above of [folder, ...foldersAbove(folder)])
      if (await this.project.exists(join(above, "go.mod"), when)) return above;
    return undefined;
  }

  /** Undefined outside any module. */
  async importPathOf(folder: string, when: When = "after"): Promise<string | undefined> {
    const key = `${when} ${folder}`;
    if (this.importPaths.has(key)) return this.importPaths.get(key);
    const root = await this.moduleOf(folder, when);
    const manifest = root && (await this.project.text(join(root, "go.mod"), when));
    const module = /^\s*module\s+"?([^\s"]+)/m.exec(manifest ?? "")?.[1];
    const below = root && relative(root, folder).replaceAll(sep, "/");
    // The standard library's module has a name that its import paths leave out.
    const path = module && [module !== "std" && module, below].filter(Boolean).join("/");
    this.importPaths.set(key, path);
    return path;
  }

  /** The project's folder that an import path means. */
  async folderOf(importPath: string): Promise<string | undefined> {
    const gather = async () => {
      const folders = new Map<string, string>();
      for (const folder of (await this.byFolder()).keys()) folders.set((await this.importPathOf(folder)) ?? "", folder);
      return folders;
    };
    this.foldersByImportPath ??= gather();
    return (await this.foldersByImportPath).get(importPath);
  }

  /** The project's folders among some import paths. */
  async foldersOf(importPaths: readonly string[]): Promise<string[]> {
    const folders = await Promise.all(importPaths.map((importPath) => this.folderOf(importPath)));
    return folders.filter((folder) => folder !== undefined);
  }

  /** The name that an import binds. For a package outside the project, that is learnt or else guessed from its path. */
  async localNameOf({ module, local, hasAlias }: Import): Promise<string> {
    if (hasAlias) return local;
    const folder = await this.folderOf(module);
    return (folder && (await this.nameIn(folder))) ?? this.learntNames.get(module) ?? local;
  }

  /** A file's imports, by the names that they bind. */
  async importsByName(file: SourceFile): Promise<Map<string, Import>> {
    const byName = new Map<string, Import>();
    for (const item of file.imports) byName.set(await this.localNameOf(item), item);
    return byName;
  }

  /** Notes the real name of a package outside the project. */
  learnName(module: string, name: string): void {
    this.learntNames.set(module, name);
  }

  /** The import that binds a name to a package. It has an alias unless that is both the package's name and its path's end. */
  async importAs(module: string, name: string): Promise<Wanted> {
    const folder = await this.folderOf(module);
    const realName = (folder && (await this.nameIn(folder))) ?? name;
    const isPlain = realName === name && module.split("/").at(-1) === name && !VERSION.test(name);
    return { module, alias: isPlain ? undefined : name };
  }

  /** Whether Go lets a folder import a path that has `internal` in it. */
  async mayImport(folder: string, importPath: string): Promise<boolean> {
    const at = `/${importPath}/`.lastIndexOf("/internal/");
    if (at < 0) return true;
    const parent = importPath.slice(0, Math.max(0, at - 1));
    return parent === "" || `${await this.importPathOf(folder)}/`.startsWith(`${parent}/`);
  }

  /** The files under a folder, at any depth. */
  async filesUnder(folder: string): Promise<string[]> {
    return [...(await this.byFolder()).values()].flat().filter((path) => isWithin([folder], path));
  }

  private async byFolder(): Promise<Map<string, string[]>> {
    if (!this.filesByFolder) {
      const arrived = this.project.landed.map(({ path }) => path).filter((path) => path.endsWith(".go"));
      const paths: string[] = [];
      for (const path of new Set([...(await this.project.holding(["package "], "go")), ...arrived]))
        if (await this.project.exists(path)) paths.push(path);
      this.filesByFolder = Map.groupBy(paths, (path) => dirname(path));
    }
    return this.filesByFolder;
  }
}
