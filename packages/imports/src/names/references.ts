// The ways in which a file reaches into other modules.
import type { Import, Use } from "@multiedit/syntax";
import type { Context } from "../language.ts";
import { importsNeededBy, type SourceFile } from "../project/source-file.ts";

export type Reference = { readonly module: string; readonly item: Import } & (
  | /** `import { f } from "./a"` */ { readonly kind: "name"; readonly name: string }
  /** `a.f`, where `depth` members of the use lead to the module. */
  | { readonly kind: "member"; readonly name: string; readonly use: Use; readonly depth: number }
  /** `export * from "./a"` */
  | { readonly kind: "star" }
  /** `run(a)` or `export * as a from "./a"`: the module is handed on whole. */
  | { readonly kind: "whole"; readonly use?: Use }
);

/** A file, and its references to some modules. */
export interface Referrer {
  readonly file: SourceFile;
  readonly references: readonly Reference[];
}

/** Whether a file imports a module as a whole through which it may reach one of `modules`. */
async function mayQualify({ language }: Context, file: SourceFile, modules: ReadonlySet<string>): Promise<boolean> {
  const spellsOne = [...modules].some((module) => file.text.includes(`.${language.modules.wordFor(module)}`));
  for (const item of file.imports) {
    const target = item.module === "" ? undefined : await language.modules.targetOf(file.path, item);
    if (target && target.name === undefined && (spellsOne || modules.has(target.module))) return true;
    // `import a.b` binds `a`.
    if (target && target.name === undefined && !item.hasAlias && item.module.startsWith(`${item.local}.`)) return true;
  }
  return false;
}

async function qualifiedUses({ language }: Context, file: SourceFile, item: Import): Promise<Reference[]> {
  const references: Reference[] = [];
  const rivals = file.rivalsOf(item);
  for (const use of file.usesOfImport(item)) {
    if (importsNeededBy(use, rivals)[0] !== item) continue;
    const qualifier = await language.modules.qualifierOf(file.path, item, use);
    if (!qualifier) continue;
    const { module, depth } = qualifier;
    const member = use.members.at(depth);
    references.push(
      member ? { kind: "member", module, item, use, depth, name: member.name } : { kind: "whole", module, item, use },
    );
  }
  return references;
}

/** A file's references to any of `modules`. */
async function referrerAt(context: Context, path: string, modules: ReadonlySet<string>): Promise<Referrer> {
  const { project, language } = context;
  const skimmed = await project.skimmed(path);
  const file = (await mayQualify(context, skimmed, modules)) ? await project.parsed(path) : skimmed;
  const references: Reference[] = [];
  for (const item of file.imports) {
    const target = item.module === "" ? undefined : await language.modules.targetOf(path, item);
    if (!target || item.local === "") continue;
    const { module, name } = target;
    if (name === "*") references.push({ kind: "star", module, item });
    else if (name !== undefined) references.push({ kind: "name", module, item, name });
    else if (item.statement.kind === "export") references.push({ kind: "whole", module, item });
    else references.push(...(await qualifiedUses(context, file, item)));
  }
  return { file, references: references.filter(({ module }) => modules.has(module)) };
}

/** The other files that may refer to some names of one module, each with its references to that module. */
export async function referrersOf(context: Context, module: string, names: readonly string[]): Promise<Referrer[]> {
  const { project, language, family } = context;
  const paths = await project.holding(language.modules.cluesTo(module, names), family);
  const wanted = new Set(names);
  const modules = new Set([module]);
  const referrers = paths.map(async (path) => {
    const text = (await project.text(path)) ?? "";
    const holdsName = wanted.has("default") || text.match(/[\p{L}\p{N}_$]+/gu)?.some((word) => wanted.has(word));
    // A barrel need not hold the name.
    const mayPassOn = /(import|export|type) ?\*/.test(text);
    return path !== module && (holdsName || mayPassOn) ? [await referrerAt(context, path, modules)] : [];
  });
  return (await Promise.all(referrers)).flat();
}

/** Those of a module's names that other files take from it. */
export async function takenByOthers(context: Context, module: string, names: readonly string[]): Promise<Set<string>> {
  const taken = new Set<string>();
  if (names.length === 0) return taken;
  for (const { file, references } of await referrersOf(context, module, names))
    for (const reference of references) {
      if ("name" in reference) taken.add(reference.name);
      if (reference.kind !== "star") continue;
      const user = await context.project.parsed(file.path);
      for (const name of names) if (user.usesOf(name).length > 0 && !user.binds(name)) taken.add(name);
    }
  return taken;
}
