// Gives Rust declarations the least visibility that lets a module use them.
import type { Access, Binding, Member } from "@multiedit/syntax";
import type { Span, Splice } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { type Crate, isIn, isSame, type Module, type Path, resolve, spell } from "./crate.ts";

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
      if (path) await this.openPath(path, user, { onlyItem: true });
    }
  }

  /** Makes each step of a path usable in `user`. With `onlyItem`, the modules on the way may stay closed. */
  async openPath(path: Path, user: Path, { onlyItem = false } = {}): Promise<void> {
    for (const [depth, name] of path.entries()) {
      const module = this.crate.moduleAt(path.slice(0, depth));
      if (!module) return;
      if (onlyItem && this.crate.moduleAt(path.slice(0, depth + 1))) continue;
      const file = await this.project.parsed(module.file);
      for (const declaration of file.declarationsOf(name)) {
        const statement = file.statementAt(declaration.from);
        const isClosedInline =
          statement?.form === "mod_item" && statement.bodyAt !== undefined && !isIn(module.path, user);
        if (isClosedInline && !onlyItem && /pub\s*\((super|in)/.test(file.slice(statement)))
          throw this.unreachable(path, user);
        if (statement?.form !== "macro_definition") await this.open(module, file, declaration, user);
      }
      const isHidden = (access?: Access) => !isIn(scopeOf(access, module.path) ?? [], user);
      const imports = file.declarationsOf(name).length > 0 ? [] : file.importsOf(name);
      const isFromStar = !file.binds(name) && file.importsOf("*").some(({ access }) => isHidden(access));
      if (onlyItem) {
        const origin = imports.length > 0 && resolve(module.path, file, imports[0].module.split("::"));
        if (origin && !isSame(origin, path.slice(0, depth + 1))) await this.openPath(origin, user, { onlyItem });
      } else if (isFromStar || imports.some(({ access }) => isHidden(access))) throw this.unreachable(path, user);
    }
  }

  async write(): Promise<void> {
    for (const [path, changes] of Map.groupBy(this.changes.values(), ({ module }) => module.file)) {
      const splices = changes.map(({ module, access, scope }): Splice => {
        const words = accessFor(scope, module.path);
        if (access.text === "") return { ...access, insert: words && `${words} ` };
        return { from: access.from, to: access.to + (words ? 0 : 1), insert: words };
      });
      await this.project.splice(
        path,
        splices.map(({ from, to, insert }) => ({ from, to, insert })),
      );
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
