// Gives Rust declarations the least visibility that lets a module use them.
import type { Access, Binding, Member } from "@multiedit/syntax";
import type { Span, Splice } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { type Crate, isIn, isSame, MAX_HOPS, type Module, type Path, resolve, spell } from "./crate.ts";

/** The module in which a declaration of `module` can be used. Undefined for `pub`, which is everywhere. */
export function scopeOf(access: Access | undefined, module: Path): Path | undefined {
  const text = access?.text.replace(/\s+/g, " ") ?? "pub";
  if (text === "pub") return undefined;
  const segments = /\((?:in )?(.*)\)/.exec(text)?.[1].trim().split("::") ?? ["self"];
  const levels = segments.filter((segment) => segment === "super").length;
  const base = segments[0] === "crate" ? [] : module.slice(0, module.length - levels);
  return [...base, ...segments.filter((segment) => !/^(crate|self|super)$/.test(segment))];
}

/** The words that give a declaration of `module` a scope. */
export function accessFor(scope: Path | undefined, module: Path): string {
  if (!scope) return "pub";
  if (isSame(scope, module)) return "";
  if (scope.length === 0) return "pub(crate)";
  return scope.length === module.length - 1 ? "pub(super)" : `pub(in ${spell(scope)})`;
}

/** The innermost module that holds both. */
export function commonModule(a: Path, b: Path): Path {
  const length = a.findIndex((name, n) => name !== b[n]);
  return length < 0 ? a : a.slice(0, length);
}

/** The splice that gives a declaration other words of visibility, with the space after them. */
function rewording({ text, from, to }: Access, words: string): Splice {
  if (text === "") return { from, to, insert: words === "" ? "" : `${words} ` };
  return { from, to: words === "" ? to + 1 : to, insert: words };
}

/** Whether a name in a module is usable in `user`, or can be made so. Neither imports nor inner modules are changed. */
function canBeOpened(module: Module, file: SourceFile, name: string, user: Path): boolean {
  if (isIn(module.path, user)) return true;
  const declarations = file.declarationsOf(name);
  if (declarations.length > 0) {
    const statements = declarations.flatMap(({ from }) => file.statementAt(from) ?? []);
    const innerModules = statements.filter(({ form, bodyAt }) => form === "mod_item" && bodyAt !== undefined);
    return !innerModules.some((statement) => /pub\s*\((super|in)/.test(file.slice(statement)));
  }
  const imports = file.importsOf(file.binds(name) ? name : "*");
  return imports.every(({ access }) => isIn(scopeOf(access, module.path) ?? [], user));
}

/** Gathers wider visibilities, and writes them all at once. The files may not change meanwhile. */
export class Widening {
  private readonly project: Project;
  private readonly crate: Crate;
  private readonly changes = new Map<string, { module: Module; access: Access; scope: Path }>();

  constructor(project: Project, crate: Crate) {
    this.project = project;
    this.crate = crate;
  }

  /** Gives a declaration a scope, whatever it has now. */
  set(module: Module, access: Access, scope: Path): void {
    this.changes.set(`${module.file} ${access.from}`, { module, access, scope });
  }

  /** Makes an item or a member usable in `user`, and with it the types that its signature names. */
  async open(module: Module, file: SourceFile, declaration: Binding | Member, user: Path): Promise<void> {
    const { access } = declaration;
    const scope = access && (this.changes.get(`${module.file} ${access.from}`)?.scope ?? scopeOf(access, module.path));
    if (!access || !scope || isIn(scope, user)) return;
    this.set(module, access, commonModule(scope, user));
    await this.openTypesIn(module, file, signatureOf(file, declaration), user);
  }

  /** A value can be used only where its type is visible, even if that is not named there. */
  async openTypesIn(module: Module, file: SourceFile, span: Span, user: Path): Promise<void> {
    for (const use of file.usesIn(span)) {
      const path = resolve(module.path, file, partsOf(use));
      if (path) await this.openItem(path, user);
    }
  }

  /** Makes each step of a path usable in `user`, or throws a `Refusal`. */
  async openPath(path: Path, user: Path): Promise<void> {
    for (const [depth, name] of path.entries()) {
      const module = this.crate.moduleAt(path.slice(0, depth));
      if (!module) return;
      const file = await this.project.parsed(module.file);
      if (!canBeOpened(module, file, name, user)) throw this.unreachable(path, user);
      await this.openDeclarations(module, file, name, user);
    }
  }

  async write(): Promise<void> {
    for (const [path, changes] of Map.groupBy(this.changes.values(), ({ module }) => module.file)) {
      const splices = changes.map(({ module, access, scope }) => rewording(access, accessFor(scope, module.path)));
      await this.project.splice(path, splices);
    }
  }

  /** Makes the item that a path leads to usable in `user`, through any imports. The modules on the way may stay closed. */
  private async openItem(path: Path, user: Path, hops = 0): Promise<void> {
    const depth = path.findIndex((_, n) => !this.crate.moduleAt(path.slice(0, n + 1)));
    const module = this.crate.moduleAt(path.slice(0, depth));
    if (depth < 0 || !module || hops > MAX_HOPS) return;
    const name = path[depth];
    const file = await this.project.parsed(module.file);
    await this.openDeclarations(module, file, name, user);
    const imported = file.declarationsOf(name).length === 0 ? file.importsOf(name).at(0) : undefined;
    const origin = imported && resolve(module.path, file, imported.module.split("::"));
    if (origin) await this.openItem([...origin, ...path.slice(depth + 1)], user, hops + 1);
  }

  private async openDeclarations(module: Module, file: SourceFile, name: string, user: Path): Promise<void> {
    for (const declaration of file.declarationsOf(name)) {
      const isMacro = file.statementAt(declaration.from)?.form === "macro_definition";
      if (!isMacro) await this.open(module, file, declaration, user);
    }
  }

  private unreachable(path: Path, user: Path): Refusal {
    return new Refusal(
      `${spell(user)} could not reach ${spell(path)}, which is private. Choose a module inside the old one`,
    );
  }
}

/** The part of a declaration that its users depend on. A struct's fields have their own visibility. */
export function signatureOf(file: SourceFile, declaration: Binding | Member): Span {
  const statement = "owner" in declaration ? undefined : file.statementAt(declaration.from);
  if (!statement) return declaration;
  const isOpaque = statement.form === "mod_item";
  return { from: statement.from, to: isOpaque ? statement.from : (statement.bodyAt ?? statement.to) };
}
