// Where an imported name is declared in the end, whichever files pass it on.
import type { Import } from "@multiedit/syntax";
import type { Context, Target } from "../language.ts";
import type { When } from "../project/project.ts";
import { relocationOf } from "../relocations.ts";

/** A declaration or a module of the project; or with `isOutside`, a specifier and a name in what it means. */
export interface Origin extends Target {
  readonly isOutside?: true;
}

/** Whether two origins are one thing. */
export const isSameOrigin = (a: Origin, b: Origin): boolean => a.module === b.module && a.name === b.name;

type SearchContext = Pick<Context, "project" | "language" | "relocations">;

/** One search. It does not enter a module twice for one name, so circles end. */
export class OriginSearch {
  /** Each module that was asked for a name and had it, in order. */
  readonly path: Required<Target>[] = [];
  private readonly context: SearchContext;
  private readonly when: When;
  private readonly asked = new Set<string>();

  constructor(context: SearchContext, when: When = "after") {
    this.context = context;
    this.when = when;
  }

  /** The origin of what an import in the file `from` means. */
  async ofImport(from: string, item: Import): Promise<Origin> {
    const target = await this.context.language.modules.targetOf(from, item, this.when);
    if (!target) {
      const name = item.imported === "*" ? undefined : item.imported;
      return { module: item.module.replace(/^node:/, ""), name, isOutside: true };
    }
    if (target.name === undefined) return target;
    return (await this.ofExport(target.module, target.name)) ?? target;
  }

  /** The origin of what a module offers under a name. Undefined if it offers nothing so. */
  async ofExport(module: string, name: string): Promise<Origin | undefined> {
    const key = `${module}\0${name}`;
    if (this.asked.has(key)) return undefined;
    this.asked.add(key);
    const position = this.path.length;
    const origin = (await this.byName(module, name)) ?? (await this.byStar(module, name));
    if (origin) this.path.splice(position, 0, { module, name });
    return origin;
  }

  /** The origin of a name that a file gets by importing all names of some module. */
  async byStar(path: string, name: string): Promise<Origin | undefined> {
    const { project, language } = this.context;
    const file = await project.skimmed(path, this.when);
    for (const star of file.passingOn("*").toReversed()) {
      const module = await language.modules.find(path, star.module, this.when);
      const mayHaveIt = module !== undefined && (await language.names.starGives(module, name, this.when));
      const origin = mayHaveIt ? await this.ofExport(module, name) : undefined;
      if (origin) return origin;
    }
    return undefined;
  }

  private async byName(module: string, name: string): Promise<Origin | undefined> {
    const { project } = this.context;
    const relocation = this.when === "before" ? undefined : relocationOf(this.context, module, name);
    const skimmed = await project.skimmed(module, this.when);
    const passing = skimmed.passingOn(name).at(0);
    if (passing?.module && passing.statement.runs === "top") return this.ofImport(module, passing);
    if (relocation) return { module: relocation.to, name: relocation.name };
    if (name !== "default" && !skimmed.text.includes(name)) return undefined;

    const file = await project.parsed(module, this.when);
    const isListed = passing?.module === "";
    const declaration = isListed ? file.declarationsOf(passing.imported).at(0) : file.exportedAs(name);
    if (declaration) return { module, name: declaration.name };
    const item = isListed ? file.importsOf(passing.imported).at(0) : passing;
    return item && this.ofImport(module, item);
  }
}

/** The origin of what an import in the file `from` means. A declaration that has moved is found in its new file. */
export const originOf = (context: Context, from: string, item: Import, when: When = "after"): Promise<Origin> =>
  new OriginSearch(context, when).ofImport(from, item);

/** Whether a file, before the call, used a name for something that its runtime defines. */
export async function usedAsGlobal({ project }: Context, path: string, name: string): Promise<boolean> {
  const original = await project.original(path);
  if (original.binds(name) || original.usesOf(name).every(({ isGuessed }) => isGuessed)) return false;
  const names = await project.syntax.names(path, original.text);
  return names?.free.find((use) => use.name === name)?.mayBeGlobal ?? true;
}
