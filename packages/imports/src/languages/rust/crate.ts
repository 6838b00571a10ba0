// The modules of a Rust crate, found by following the `mod` lines from its root.
import { basename, dirname, join, relative, sep } from "node:path";
import { foldersAbove } from "@multiedit/files";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";

/** The names that lead from a crate's root to a module or an item. */
export type Path = readonly string[];

export const spell = (path: Path): string => ["crate", ...path].join("::");

/** Whether a module is `outer`, or lies in it. */
export const isIn = (outer: Path, module: Path): boolean => outer.every((name, n) => module[n] === name);

export const isSame = (a: Path, b: Path): boolean => a.length === b.length && isIn(a, b);

/** A module that has a file of its own. */
export interface Module {
  readonly path: Path;
  readonly file: string;
  /** The `#[cfg(…)]` lines of its `mod` line and of those above it. */
  readonly conditions: readonly string[];
}

export class Crate {
  readonly root: string;
  readonly modules: Module[] = [];

  private constructor(root: string) {
    this.root = root;
  }

  /** The crate that has a file among its modules, if a `lib.rs` or a `main.rs` above the file leads to it. */
  static async holding(project: Project, file: string): Promise<Crate | undefined> {
    for (const folder of foldersAbove(file)) {
      for (const root of [join(folder, "lib.rs"), join(folder, "main.rs")]) {
        if (!(await project.exists(root))) continue;
        const crate = new Crate(root);
        await crate.add(project, { path: [], file: root, conditions: [] });
        if (crate.moduleIn(file)) return crate;
      }
    }
    return undefined;
  }

  get isLibrary(): boolean {
    return basename(this.root) === "lib.rs";
  }

  moduleIn(file: string): Module | undefined {
    return this.modules.find((module) => module.file === file);
  }

  moduleAt(path: Path): Module | undefined {
    return this.modules.find((module) => isSame(module.path, path));
  }

  /** The path that a file would have as a module. Undefined if its name or its place allows none. */
  pathFor(file: string): Path | undefined {
    const names = relative(dirname(this.root), file)
      .replace(/([\\/]mod)?\.rs$/, "")
      .split(sep);
    const isPossible = names.every((name) => /^[a-z_]\w*$/i.test(name)) && !/^(lib|main|mod|bin)$/.test(names[0]);
    return isPossible ? names : undefined;
  }

  /** Adds a module and those in it. One with a `#[path]` is left out. */
  async add(project: Project, module: Module): Promise<void> {
    this.modules.push(module);
    const file = await project.skimmed(module.file);
    const inFile = file.text.match(/^#!\[cfg\(.*/gm) ?? [];
    if (inFile.length > 0)
      this.modules[this.modules.length - 1] = { ...module, conditions: [...module.conditions, ...inFile] };
    for (const statement of file.statements) {
      const { form, bodyAt, conditions = [] } = statement;
      if (form !== "mod_item" || bodyAt !== undefined || conditions.some((line) => /\bpath\s*=/.test(line))) continue;
      const path = [...module.path, file.declaredIn(statement)[0].name];
      const stem = join(dirname(this.root), ...path);
      for (const candidate of [`${stem}.rs`, join(stem, "mod.rs")]) {
        if (!this.moduleIn(candidate) && (await project.exists(candidate)))
          await this.add(project, {
            path,
            file: candidate,
            conditions: [...module.conditions, ...inFile, ...conditions],
          });
      }
    }
  }
}

/** The path in the crate that some segments mean in a module. Undefined if they start with another crate's name. */
export function resolve(module: Path, file: SourceFile, segments: readonly string[]): Path | undefined {
  const [first, ...rest] = segments;
  if (first === "crate") return rest;
  if (first === "self") return [...module, ...rest];
  if (first === "super") {
    const levels = segments.filter((segment) => segment === "super").length;
    return [...module.slice(0, module.length - levels), ...segments.slice(levels)];
  }
  const isDeclared = file
    .declarationsOf(first)
    .some((item) => item.kind !== "function" && file.statementAt(item.from)?.form !== "extern_crate_declaration");
  if (isDeclared) return [...module, ...segments];
  const imported = file.importsOf(first).find((item) => item.module.split("::")[0] !== first);
  return imported && resolve(module, file, [...imported.module.split("::"), ...rest]);
}

/** A path that means the same in any module of the crate. */
export function absolute(module: Path, file: SourceFile, spelled: string): string {
  const segments = spelled.split("::");
  const inCrate = resolve(module, file, segments);
  if (inCrate) return spell(inCrate);
  const imported = file.importsOf(segments[0]).find((item) => item.module.split("::")[0] !== segments[0]);
  return imported ? [imported.module, ...segments.slice(1)].join("::") : spelled;
}
