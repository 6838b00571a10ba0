// From a module's dotted name to its file and back, by Python's rules for packages.
import { basename, dirname, join, relative, sep } from "node:path";
import { foldersAbove, isInside, isWithin } from "@multiedit/files";
import type { Project, When } from "../../project.ts";

/** A module's path without its ending: for a package, its folder. */
export const bare = (path: string): string => path.replace(/(?:[\\/]__init__)?\.pyi?$/, "");

/** The dotted name of a module, or of a name, in a package. */
export const dotted = (holder: string, name: string): string =>
  /^\.*$/.test(holder) ? holder + name : `${holder}.${name}`;

/** The package of a dotted name, which is empty at the top, and the name in it. */
export function lastPartOf(module: string): [holder: string, name: string] {
  const at = module.lastIndexOf(".");
  return [module.slice(0, /^\.*[^.]*$/.test(module) ? at + 1 : at), module.slice(at + 1)];
}

export class Resolver {
  private readonly project: Project;

  constructor(project: Project) {
    this.project = project;
  }

  /** The `__init__.py` of each package around a file, outermost first. */
  async packagesOf(path: string, when: When = "after"): Promise<string[]> {
    const packages: string[] = [];
    for (const own of foldersAbove(path).map((folder) => join(folder, "__init__.py"))) {
      if ((await this.project.text(own, when)) !== undefined) packages.unshift(own);
      else if (!isInside(this.project.moves.cwd, dirname(own))) break;
    }
    return packages.filter((own) => own !== path);
  }

  /** The folders from which a file's absolute imports may start: its own top, the working folder, and `src` layouts. */
  async rootsOf(path: string, when: When = "after"): Promise<string[]> {
    const { landed, moves } = this.project;
    const topOf = async (own: string) => {
      const [outermost = own] = await this.packagesOf(own, when);
      return dirname(outermost.endsWith("__init__.py") ? dirname(outermost) : outermost);
    };
    const concerned = [
      ...landed.map(({ source }) => source.path),
      ...moves.renamed.map((own) => (when === "before" ? own.from : own.to)),
    ];
    const tops = await Promise.all([path, ...new Set(concerned)].map(topOf));
    return [...new Set([tops[0], join(moves.cwd, "src"), moves.cwd, ...tops.slice(1)])];
  }

  /** The absolute name that a module or package had before the call. */
  async formerName(path: string): Promise<string> {
    const root = (await this.rootsOf(path, "before")).find((own) => path.startsWith(own));
    return bare(path)
      .slice((root?.length ?? 0) + 1)
      .replace(/[\\/]/g, ".");
  }

  /** The folder that a relative name starts from. */
  static baseOf(from: string, module: string): string {
    return join(dirname(from), ...Array.from(/^\.(\.*)/.exec(module)?.[1] ?? "", () => ".."));
  }

  async resolve(from: string, module: string, when: When = "after"): Promise<string | undefined> {
    const { project } = this;
    const parts = module.split(".").filter(Boolean);
    for (const root of module.startsWith(".") ? [Resolver.baseOf(from, module)] : await this.rootsOf(from, when)) {
      const base = join(root, ...parts);
      for (const path of [join(base, "__init__.py"), ...(parts.length > 0 ? [`${base}.py`, `${base}.pyi`] : [])])
        if (project.landed.some(({ source }) => source.path === path) || (await project.text(path, when)) !== undefined)
          return path;
    }
    return undefined;
  }

  /** The name of the module at the bare path `to`: relative if that is wanted and both files are in one package. */
  async spell(from: string, to: string, { isRelative }: { isRelative: boolean }): Promise<string> {
    const [outermost = from] = await this.packagesOf(from);
    const top = outermost.endsWith("__init__.py") ? dirname(outermost) : undefined;
    if (isRelative && top && isWithin([top], to)) {
      const parts = relative(dirname(from), to).split(sep).filter(Boolean);
      return `.${".".repeat(parts.filter((part) => part === "..").length)}${parts.filter((part) => part !== "..").join(".")}`;
    }
    const [ofTarget = ""] = await this.packagesOf(join(to, "any.py"));
    const { cwd } = this.project.moves;
    const roots = [
      ...(ofTarget ? [dirname(dirname(ofTarget))] : []),
      ...(dirname(from) === dirname(to) ? [dirname(to)] : []),
      join(cwd, "src"),
      ...(await this.rootsOf(from)),
    ];
    const root = roots.find((own) => isInside(own, to));
    return root ? relative(root, to).replaceAll(sep, ".") : basename(to);
  }
}
