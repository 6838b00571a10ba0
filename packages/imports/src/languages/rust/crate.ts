// The modules of a Rust crate, found by following the `mod` lines from its root.
import { basename, dirname, join, relative, sep } from "node:path";
import { foldersAbove } from "@multiedit/files";
import type { Statement } from "@multiedit/syntax";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";

const KEYWORD =
  /^(_|abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|extern|false|final|fn|for|gen|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|[sS]elf|static|struct|super|trait|true|try|type|typeof|unsafe|unsized|use|virtual|where|while|yield)$/;

/** Imports may lead to each other, in a circle too. */
export const MAX_HOPS = 10;

/** The names that lead from a crate's root to a module or an item. */
export type Path = readonly string[];

export const spell = (path: Path): string => ["crate", ...path].join("::");

/** Whether a module is `outer`, or lies in it. */
export const isIn = (outer: Path, module: Path): boolean => outer.every((name, n) => module[n] === name);

export const isSame = (a: Path, b: Path): boolean => a.length === b.length && isIn(a, b);

/** Whether a statement is `mod name;`, whose text is in another file. */
export const isModLine = ({ form, bodyAt }: Statement): boolean => form === "mod_item" && bodyAt === undefined;

/** A module that has a file of its own. */
export interface Module {
  readonly path: Path;
  readonly file: string;
  /** The `#[cfg(…)]` lines of its `mod` line and of those above it. */
  readonly conditions: readonly string[];
}

/** The files of the modules that a file declares by `mod name;`. One with a `#[path]` is left out. */
async function childrenOf(project: Project, root: string, parent: Module): Promise<Module[]> {
  if (!/\bmod\b/.test((await project.text(parent.file)) ?? "")) return [];
  const file = await project.skimmed(parent.file);
  const children: Module[] = [];
  for (const statement of file.statements.filter(isModLine)) {
    const { conditions = [] } = statement;
    if (conditions.some((line) => /\bpath\s*=/.test(line))) continue;
    const path = [...parent.path, file.declaredIn(statement)[0].name];
    const stem = join(dirname(root), ...path);
    for (const candidate of [`${stem}.rs`, join(stem, "mod.rs")]) {
      const child = await moduleOf(project, {
        path,
        file: candidate,
        conditions: [...parent.conditions, ...conditions],
      });
      if (child) children.push(child);
    }
  }
  return children;
}

/** A module with the conditions that its file adds by `#![cfg(…)]`. Undefined if there is no such file. */
async function moduleOf(project: Project, module: Module): Promise<Module | undefined> {
  const text = await project.text(module.file);
  if (text === undefined) return undefined;
  return { ...module, conditions: [...module.conditions, ...(text.match(/^#!\[cfg\(.*/gm) ?? [])] };
}

export class Crate {
  readonly root: string;
  private readonly byFile = new Map<string, Module>();
  private readonly byPath = new Map<string, Module>();

  private constructor(root: string) {
    this.root = root;
  }

  /** The crate that has a file among its modules, if a `lib.rs` or a `main.rs` above the file leads to it. */
  static async holding(project: Project, file: string): Promise<Crate | undefined> {
    for (const folder of foldersAbove(file)) {
      for (const name of ["lib.rs", "main.rs"]) {
        const crate = await Crate.startingAt(project, join(folder, name));
        if (crate?.moduleIn(file)) return crate;
      }
    }
    return undefined;
  }

  private static async startingAt(project: Project, root: string): Promise<Crate | undefined> {
    const top = await moduleOf(project, { path: [], file: root, conditions: [] });
    if (!top) return undefined;
    const crate = new Crate(root);
    let level = [top];
    while (level.length > 0) {
      const added = level.filter((module) => !crate.moduleIn(module.file));
      for (const module of added) crate.add(module);
      level = (await Promise.all(added.map((module) => childrenOf(project, root, module)))).flat();
    }
    return crate;
  }

  get modules(): Module[] {
    return [...this.byFile.values()];
  }

  get isLibrary(): boolean {
    return basename(this.root) === "lib.rs";
  }

  moduleIn(file: string): Module | undefined {
    return this.byFile.get(file);
  }

  moduleAt(path: Path): Module | undefined {
    return this.byPath.get(spell(path));
  }

  /** The path that a file would have as a module. Undefined if its name or its place allows none. */
  pathFor(file: string): Path | undefined {
    const names = relative(dirname(this.root), file)
      .replace(/([\\/]mod)?\.rs$/, "")
      .split(sep);
    const isName = (name: string) => /^[a-z_]\w*$/i.test(name) && !KEYWORD.test(name);
    const isPossible = names.every(isName) && !/^(lib|main|bin)$/.test(names[0]);
    return isPossible ? names : undefined;
  }

  add(module: Module): void {
    this.byFile.set(module.file, module);
    this.byPath.set(spell(module.path), module);
  }
}

/** The path in the crate that some segments mean in a module. Undefined if they start with another crate's name. */
export function resolve(module: Path, file: SourceFile, segments: readonly string[], hops = 0): Path | undefined {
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
  if (!imported || hops > MAX_HOPS) return undefined;
  return resolve(module, file, [...imported.module.split("::"), ...rest], hops + 1);
}

/** A path that means the same in any module of the crate. */
export function absolute(module: Path, file: SourceFile, spelled: string): string {
  const segments = spelled.split("::");
  const inCrate = resolve(module, file, segments);
  if (inCrate) return spell(inCrate);
  const imported = file.importsOf(segments[0]).find((item) => item.module.split("::")[0] !== segments[0]);
  return imported ? [imported.module, ...segments.slice(1)].join("::") : spelled;
}
