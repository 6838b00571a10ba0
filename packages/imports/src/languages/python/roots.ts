// The folders from which absolute imports start. Python takes them from how it is run, so they are read off the imports.
import { basename, dirname, join } from "node:path";
import { foldersAbove, isInside, isWithin } from "@multiedit/files";
import type { Project, When } from "../../project/project.ts";
import { bare, dottedBelow, namesIn } from "./dotted.ts";
import { STANDARD } from "./standard.ts";

export class Roots {
  private readonly project: Project;
  private readonly candidates = new Map<string, Promise<string[]>>();
  private readonly known = new Map<string, Promise<string>>();

  constructor(project: Project) {
    this.project = project;
  }

  /** The `__init__.py` of each package around a file, outermost first. */
  async packagesOf(path: string, when: When = "after"): Promise<string[]> {
    const packages: string[] = [];
    for (const folder of foldersAbove(path)) {
      const init = join(folder, "__init__.py");
      if (await this.project.exists(init, when)) packages.unshift(init);
      else if (!isInside(this.project.moves.cwd, folder)) break;
    }
    return packages.filter((init) => init !== path);
  }

  /** The module's file at a bare path. One that steps have moved text from counts, even if they have then deleted it. */
  async fileAt(barePath: string, when: When, { isFolder = false } = {}): Promise<string | undefined> {
    for (const path of [join(barePath, "__init__.py"), ...(isFolder ? [] : [`${barePath}.py`, `${barePath}.pyi`])])
      if ((await this.project.exists(path, when)) || this.project.isSource(path)) return path;
    return undefined;
  }

  /** The file that an absolute name means in the file `from`, and the root below which it does. */
  async find(from: string, dotted: string, when: When): Promise<{ root: string; file: string } | undefined> {
    const names = namesIn(dotted);
    const roots = await this.candidatesFor(from, when);
    // Only a module beside a script, or at the top, hides one of Python's own.
    const mayHide = (root: string) =>
      root === roots[0] || ([root, dirname(root)].includes(this.project.moves.cwd) && this.isUsual(root));
    const searched = STANDARD.has(names[0]) ? roots.filter(mayHide) : roots;
    for (const root of searched) {
      const file = await this.fileAt(join(root, ...names), when);
      if (file) return { root, file };
    }
    return undefined;
  }

  /** The root by which a module was known before the call: to its importers, or else by its own imports, or else by its packages. */
  of(oldPath: string): Promise<string> {
    const root = this.known.get(oldPath) ?? this.inferred(oldPath);
    this.known.set(oldPath, root);
    return root;
  }

  /** The folder above a file's outermost package, or with none, its own. */
  async topOf(path: string, when: When): Promise<string> {
    const [outermost] = await this.packagesOf(join(dirname(path), "any.py"), when);
    return outermost === undefined ? dirname(path) : dirname(dirname(outermost));
  }

  private isUsual(root: string): boolean {
    const { cwd } = this.project.moves;
    return root === cwd || root === join(cwd, "src");
  }

  private async inferred(oldPath: string): Promise<string> {
    const { project } = this;
    const top = await this.topOf(oldPath, "before");
    const possible = foldersAbove(oldPath).filter(
      (folder) => isWithin([folder], top) && isWithin([project.moves.cwd], folder),
    );
    if (possible.length < 2) return top;
    const dottedNames = possible.map((root) => dottedBelow(root, bare(oldPath)));
    for (const path of await project.holding([basename(bare(oldPath))], "python")) {
      const { imports } = await project.original(path, { importsOnly: true });
      const spelled = imports.flatMap(({ module, imported }) => [`${module}.`, `${module}.${imported}.`]);
      const index = dottedNames.findLastIndex((dotted) => spelled.some((name) => name.startsWith(`${dotted}.`)));
      if (index >= 0 && (dottedNames[index].includes(".") || !STANDARD.has(dottedNames[index]))) return possible[index];
    }
    for (const { module } of (await project.skimmed(oldPath, "before")).imports) {
      // A relative import shows that the folder is a package, with or without an `__init__.py`.
      if (module.startsWith(".") && top === dirname(oldPath)) return possible[1];
      const found = module.startsWith(".") ? undefined : await this.find(oldPath, module, "before");
      if (found && possible.includes(found.root) && isInside(join(found.root, namesIn(module)[0]), oldPath))
        return found.root;
    }
    return top;
  }

  /** The folders that may be roots for a file, likeliest first: those above it, the usual ones, and those above the files of the call. */
  private candidatesFor(from: string, when: When): Promise<string[]> {
    const key = `${dirname(from)}\0${when === "before"}`;
    const roots = this.candidates.get(key) ?? this.listCandidates(from, when);
    this.candidates.set(key, roots);
    return roots;
  }

  private async listCandidates(from: string, when: When): Promise<string[]> {
    const { cwd, landed, renamed } = this.project.moves;
    const fromTopUp = async (path: string) => {
      const top = await this.topOf(path, when);
      return [top, ...foldersAbove(top).filter((folder) => isWithin([cwd], folder))];
    };
    const ofCall = new Set([
      ...landed.flatMap(({ path, source }) => [source.path, path]),
      ...renamed.map((rename) => (when === "before" ? rename.from : rename.to)),
    ]);
    const others = await Promise.all(Array.from(ofCall, fromTopUp));
    return [...new Set([...(await fromTopUp(from)), join(cwd, "src"), cwd, ...others.flat()])];
  }
}
