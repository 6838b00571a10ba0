// From a module's dotted name to its file and back, by Python's rules for packages.
import { basename, dirname, join } from "node:path";
import { foldersAbove, isInside, isWithin } from "@multiedit/files";
import type { Import, Use } from "@multiedit/syntax";
import { isNotebookPath } from "@multiedit/text";
import type { Modules, Target } from "../../language.ts";
import type { Project, When } from "../../project/project.ts";
import { partsOf } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { bare, dottedBelow, isPackage, joined, namesIn, pathOfRelative, relativeName } from "./dotted.ts";
import { Roots } from "./roots.ts";
import { STANDARD } from "./standard.ts";

const IMPORTABLE = /^\.*([\p{L}_][\p{L}\p{N}_]*(\.|$))*$/u;

/** Whether an import is `import a.b`, which binds `a`. */
export const bindsTopPackage = ({ imported, local, hasAlias }: Import): boolean =>
  imported === "*" && local !== "*" && !hasAlias;

export class PythonModules implements Modules {
  readonly roots: Roots;
  private readonly project: Project;
  private readonly found = new Map<string, Promise<string | undefined>>();

  constructor(project: Project) {
    this.project = project;
    this.roots = new Roots(project);
  }

  readonly moduleOf = (path: string): string => path;

  readonly wordFor = (module: string): string => basename(bare(module));

  /** Its own modules may call a package `.` or `..`. */
  cluesTo(module: string): string[] {
    return isPackage(module) ? [this.wordFor(module), ". import"] : [this.wordFor(module)];
  }

  async dottedNameOf(module: string): Promise<string> {
    const oldPath = this.project.oldPathOf(module);
    const file = (await this.project.exists(oldPath, "before")) ? oldPath : join(oldPath, "__init__.py");
    return dottedBelow(await this.roots.of(file), bare(oldPath));
  }

  find(from: string, specifier: string, when: When = "after"): Promise<string | undefined> {
    const key = JSON.stringify([dirname(from), specifier, when === "before"]);
    const file = this.found.get(key) ?? this.lookUp(from, specifier, when);
    this.found.set(key, file);
    return file;
  }

  async targetOf(
    from: string,
    { module: specifier, imported, local }: Pick<Import, "module" | "imported" | "local">,
    when: When = "after",
  ): Promise<Target | undefined> {
    const module = await this.find(from, specifier, when);
    if (imported === "*") return module === undefined ? undefined : { module, name: local === "*" ? "*" : undefined };
    const submodule = await this.submoduleOf(from, specifier, imported, when);
    if (submodule !== undefined) return { module: submodule };
    return module === undefined ? undefined : { module, name: imported };
  }

  async qualifierOf(from: string, item: Import, use: Use, when: When = "after") {
    const bound = await this.boundBy(from, item, when);
    if (bound === undefined) return undefined;
    let dotted = bound;
    let qualifier = await this.find(from, bound, when).then((module) => module && { module, depth: 0 });
    for (const [index, name] of partsOf(use).slice(1).entries()) {
      const submodule = await this.submoduleOf(from, dotted, name, when);
      // A folder with no `__init__.py` has no file, and may still hold a module.
      if (submodule === undefined && qualifier) break;
      dotted = joined(dotted, name);
      if (submodule !== undefined) qualifier = { module: submodule, depth: index + 1 };
    }
    return qualifier || undefined;
  }

  /** The dotted name of the module or package that an import binds. Undefined if it binds a name in one, or is outside. */
  async boundBy(from: string, item: Import, when: When): Promise<string | undefined> {
    const target = await this.targetOf(from, item, when);
    if (target?.name !== undefined || (!target && STANDARD.has(namesIn(item.module)[0]))) return undefined;
    if (bindsTopPackage(item)) return item.local;
    return item.imported === "*" ? item.module : joined(item.module, item.imported);
  }

  async specifierFor(from: string, module: string, like?: string): Promise<string> {
    const { project } = this;
    if (isNotebookPath(module)) {
      const mend = `Move what it needs of ${project.nameOf(module)} to a module, in the same step`;
      throw new Refusal(`${project.nameOf(from)} would have to import from a notebook. ${mend}`);
    }
    const specifier = await this.nameOf(from, bare(module), like);
    if (!IMPORTABLE.test(specifier))
      throw new Refusal(`Python cannot import ${project.nameOf(module)}. Choose a name of letters, digits and _`);
    return specifier;
  }

  async rebase(from: string, to: string, specifier: string): Promise<string> {
    return specifier.startsWith(".") ? this.nameOf(to, pathOfRelative(from, specifier), specifier) : specifier;
  }

  /** The name of the module or package at a bare path: relative if `like` is, or by the file's habit, and one package holds both. */
  async nameOf(from: string, barePath: string, like?: string): Promise<string> {
    const isRelative = like === undefined ? await this.prefersRelative(from) : like.startsWith(".");
    const top = isRelative ? await this.topPackageOf(from, { isKnownToBeInOne: like !== undefined }) : undefined;
    if (top !== undefined && isWithin([top], barePath)) return relativeName(from, barePath);

    const byLike =
      like && !like.startsWith(".") ? await this.roots.find(this.project.oldPathOf(from), like, "before") : undefined;
    const ownTop = await this.roots.topOf((await this.roots.fileAt(barePath, "after")) ?? `${barePath}.py`, "after");
    const roots = [...(byLike ? [byLike.root] : await this.rootsOfCall(barePath)), ownTop];
    const root = roots.find((folder) => isWithin([folder], ownTop) && isInside(folder, barePath)) ?? ownTop;
    return dottedBelow(root, barePath);
  }

  /** What else a new module's name means: a package or module beside it or its folders, one of Python's in use, or a name of its package. */
  async twinOf(path: string): Promise<string | undefined> {
    const { project } = this;
    const { cwd } = project.moves;
    if (!path.endsWith(".py")) return undefined;
    const barePath = bare(path);
    const name = basename(barePath);
    const asModules = [barePath, ...foldersAbove(barePath).filter((folder) => isInside(cwd, folder))].map(
      (stem) => `${stem}.py`,
    );
    for (const twin of [join(barePath, "__init__.py"), ...asModules])
      if (twin !== path && (await project.exists(twin))) return project.nameOf(twin);

    const holder = join(dirname(barePath), "__init__.py");
    if (!(await project.exists(holder))) {
      const mayHide = [cwd, join(cwd, "src")].includes(dirname(barePath)) && STANDARD.has(name);
      return mayHide && (await this.wasImported(name)) ? `Python's ${name}` : undefined;
    }
    const file = await project.parsed(holder);
    let isTaken = file.declarationsOf(name).length > 0;
    for (const item of file.importsOf(name)) isTaken ||= (await this.targetOf(holder, item))?.module !== path;
    return isTaken ? `${name} of ${project.nameOf(holder)}` : undefined;
  }

  private async lookUp(from: string, specifier: string, when: When): Promise<string | undefined> {
    if (!specifier.startsWith(".")) return (await this.roots.find(from, specifier, when))?.file;
    return this.roots.fileAt(pathOfRelative(from, specifier), when, { isFolder: namesIn(specifier).length === 0 });
  }

  /** The module that `holder.name` means, unless the package has a name of its own that hides it. */
  private async submoduleOf(from: string, holder: string, name: string, when: When): Promise<string | undefined> {
    const init = await this.find(from, holder, when);
    if (init !== undefined && !isPackage(init)) return undefined;
    const submodule = await this.find(from, joined(holder, name), when);
    if (submodule === undefined || init === undefined || init === from) return submodule;
    const imports = (await this.project.skimmed(init, when)).importsOf(name);
    return imports.some(({ module, imported }) => namesIn(module).at(-1) === name && imported !== "*")
      ? undefined
      : submodule;
  }

  /** The roots by which the files of the call were known, first that of the one whose text or place a bare path has got. */
  private async rootsOfCall(barePath: string): Promise<string[]> {
    const { project } = this;
    const sources = project.landed.filter(({ path }) => bare(path) === barePath).map(({ source }) => source.path);
    const file = (await this.roots.fileAt(barePath, "after")) ?? `${barePath}.py`;
    const paths = (await project.isNew(file)) ? sources : [file, ...sources];
    const others = project.landed.map(({ source }) => source.path);
    return Promise.all([...new Set([...paths, ...others])].map((path) => this.roots.of(project.oldPathOf(path))));
  }

  /** The folder of the outermost package around a file. */
  private async topPackageOf(
    path: string,
    { isKnownToBeInOne }: { isKnownToBeInOne: boolean },
  ): Promise<string | undefined> {
    const [outermost] = await this.roots.packagesOf(join(dirname(path), "any.py"));
    if (outermost !== undefined) return dirname(outermost);
    // Without an `__init__.py`, only a relative import shows that there is a package.
    const models = await this.project.modelsFor(path);
    const hasRelative = (model: (typeof models)[number]) =>
      dirname(model.path) === dirname(path) && model.imports.some(({ module }) => module.startsWith("."));
    return models.some(hasRelative) && (isKnownToBeInOne || dirname(path) !== this.project.moves.cwd)
      ? dirname(path)
      : undefined;
  }

  /** Whether a file, or else one that text came from, names the modules of its own package relatively. */
  private async prefersRelative(path: string): Promise<boolean> {
    for (const { path: model, imports } of await this.project.modelsFor(path)) {
      if (imports.some(({ module }) => module.startsWith("."))) return true;
      const [top] = await this.roots.packagesOf(model, "before");
      for (const { module } of imports)
        if (isInside(dirname(top ?? model), (await this.find(model, module, "before")) ?? "")) return false;
    }
    return true;
  }

  /** Whether some file imported a top-level module before the call. */
  private async wasImported(name: string): Promise<boolean> {
    for (const path of await this.project.holding([name], "python")) {
      const { imports } = await this.project.original(path, { importsOnly: true });
      if (imports.some(({ module }) => namesIn(module)[0] === name && !module.startsWith("."))) return true;
    }
    return false;
  }
}
