// After a Python module or package is renamed, mends its importers and its own relative imports. Each import is read
// as it was meant before the call. One that a step has mended by hand leads nowhere there, and stays.
import { basename, dirname, join } from "node:path";
import { isWithin } from "@multiedit/files";
import type { Import, Use } from "@multiedit/syntax";
import { type Splice, wholeWords } from "@multiedit/text";
import type { Context, Wanted } from "../../language.ts";
import { importsNeededBy, partsOf, type SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { warnOfOldName } from "../../unfollowed/other-files.ts";
import { warnOfOwnPlace } from "../../unfollowed/own-place.ts";
import { bare, isPackage, joined, namesIn, pathOfRelative, splitLast } from "./dotted.ts";
import { bindsTopPackage, type PythonModules } from "./modules.ts";

/** The changes to one file. */
class Renamer {
  private readonly context: Context;
  private readonly modules: PythonModules;
  private readonly file: SourceFile;
  private readonly oldPath: string;
  private readonly splices = new Map<number, Splice>();
  private readonly added: Wanted[] = [];
  private readonly replaced: { item: Import; by: Wanted }[] = [];

  constructor(context: Context, modules: PythonModules, file: SourceFile) {
    this.context = context;
    this.modules = modules;
    this.file = file;
    this.oldPath = context.project.oldPathOf(file.path);
  }

  async follow(): Promise<void> {
    const { project, language } = this.context;
    const { file } = this;
    const wanted = new Map<Import, Wanted>();
    for (const item of file.imports) wanted.set(item, await this.respelled(item));
    for (const [item, by] of wanted) await this.followUses(item, by, [...wanted.values()]);
    if (isPackage(file.path)) await this.followOwnModules();

    for (const items of Map.groupBy(file.imports, ({ specifier }) => specifier.from).values()) {
      const changes = items.map((item) => ({ item, by: wanted.get(item) as Wanted }));
      const [{ item: first, by: firstBy }] = changes;
      const keepsNames = ({ item, by }: (typeof changes)[number]) =>
        by.imported === item.imported &&
        (by.local === item.local || (bindsTopPackage(item) && by.local === namesIn(by.module)[0]));
      const changesOnlyModule = changes.every((change) => keepsNames(change) && change.by.module === firstBy.module);
      if (!changesOnlyModule)
        this.replaced.push(...changes.filter((change) => !keepsNames(change) || change.by.module !== first.module));
      else if (firstBy.module !== first.module)
        this.splices.set(first.specifier.from, { ...first.specifier, insert: firstBy.module });
    }
    await project.splice(file.path, [...this.splices.values()]);
    const { imports } = await project.skimmed(file.path);
    const now = (item: Import) => imports[file.imports.indexOf(item)];
    const statementNow = (wantedImport: Wanted) =>
      file.imports
        .filter(({ statement }) => statement === wantedImport.beside)
        .map(now)
        .at(0)?.statement;
    await language.changeImports(file.path, {
      added: this.added.map((addition) => ({ ...addition, beside: statementNow(addition) })),
      replaced: this.replaced.map(({ item, by }) => ({ item: now(item), by })),
    });
  }

  /** The name that a module or package, spelled so before the call, has now. */
  private async nameNow(dotted: string): Promise<string> {
    const { project } = this.context;
    const { modules, file, oldPath } = this;
    const oldFile = await modules.find(oldPath, dotted, "before");
    // A folder with no `__init__.py` is a package too, and a relative name may lead to a compiled module.
    const isRelative = dotted.startsWith(".");
    if (oldFile === undefined && (!isRelative || (await modules.find(file.path, dotted)))) return dotted;
    const barePath = oldFile ? bare(project.newPathOf(oldFile)) : project.newPathOf(pathOfRelative(oldPath, dotted));
    if (!isRelative && barePath === bare(oldFile as string)) return dotted;
    const name = await modules.nameOf(file.path, barePath, dotted);
    if (!/^[\p{L}\p{N}_.]+$/u.test(name))
      throw new Refusal(`Python cannot import ${name}. Choose a name of letters, digits and _`);
    return name;
  }

  /** An import as it has to be now. */
  private async respelled(item: Import): Promise<Wanted> {
    const { file, modules, oldPath } = this;
    const kept = { ...item, isForOthers: item.hasAlias && item.imported === item.local };
    const target = await modules.targetOf(oldPath, item, "before");
    if (item.imported === "*" || !target || target.name !== undefined) {
      const module = await this.nameNow(item.module);
      if (!bindsTopPackage(item) || module === item.module) return { ...kept, module };
      const [top] = namesIn(module);
      // A local name would capture a new top package.
      const isFree = top === item.local || !file.mentions(top) || file.importsOf(top).some(bindsTopPackage);
      return { ...kept, module, local: isFree ? top : this.freeNameFor(module) };
    }

    const { holder, name } = splitLast(await this.nameNow(joined(item.module, item.imported)));
    // The file goes by the module's new name, unless others know it by the old one or the new one is in use.
    const isKnownToOthers = isPackage(file.path) || file.usesOfImport(item).some(({ isListing }) => isListing);
    const local = item.hasAlias || isKnownToOthers || file.mentions(name) ? item.local : name;
    if (name === "")
      return { ...kept, module: await this.absoluteNameOf(target.module), imported: "*", local: item.local };
    return holder
      ? { ...kept, module: holder, imported: name, local }
      : { ...kept, module: name, imported: "*", local };
  }

  private absoluteNameOf(oldFile: string): Promise<string> {
    return this.modules.nameOf(this.file.path, bare(this.context.project.newPathOf(oldFile)), "");
  }

  private freeNameFor(dotted: string): string {
    const { name } = splitLast(dotted);
    const candidates = [name, `${name}_module`, namesIn(dotted).join("_")];
    const free = candidates.find((candidate) => !this.file.mentions(candidate) && candidate !== namesIn(dotted)[0]);
    if (free === undefined)
      throw new Refusal(
        `${this.context.project.nameOf(this.file.path)} uses ${name} for something else. Rename that first`,
      );
    return free;
  }

  /** `a.old.x` becomes `a.new.x`. A module that the file reaches through a package, and that none of its imports loads now, gets one. */
  private async followUses(item: Import, by: Wanted, all: readonly Wanted[]): Promise<void> {
    const { file, modules, oldPath } = this;
    const { project, language } = this.context;
    const bound = await modules.boundBy(oldPath, item, "before");
    if (bound === undefined) return;
    const isPlain = bindsTopPackage(item) && by.local === namesIn(by.module)[0];
    const dottedName = by.imported === "*" ? by.module : joined(by.module, by.imported);
    const boundNow = isPlain ? by.local : dottedName;
    const rivals = file.rivalsOf(item);

    for (const use of file.usesOfImport(item).filter((candidate) => importsNeededBy(candidate, rivals)[0] === item)) {
      const qualifier = await modules.qualifierOf(oldPath, item, use, "before");
      if (!qualifier) continue;
      const oldName =
        namesIn(bound).length > 0 ? [bound, ...partsOf(use).slice(1, qualifier.depth + 1)].join(".") : bound;
      const name = await this.nameNow(oldName);
      const module = project.newPathOf(qualifier.module);
      const isBelowBound = `${name}.`.startsWith(`${boundNow}.`);
      const whole = isBelowBound ? undefined : await language.names.wholeImport(file.path, module, item);
      if (!isBelowBound && !whole)
        throw new Refusal(`${project.nameOf(file.path)} has no free name for ${name}. Import it there first`);
      this.respell(use, qualifier.depth, whole?.expression ?? by.local + name.slice(boundNow.length));

      const isLoaded =
        name === boundNow || all.some((other) => `${joined(other.module, other.imported)}.`.startsWith(`${name}.`));
      const hasLeftItsPackage = dirname(bare(module)) !== project.newPathOf(dirname(bare(qualifier.module)));
      if (whole) this.added.push({ ...whole.wanted, beside: item.statement });
      else if (!isLoaded && (hasLeftItsPackage || by.module !== item.module)) {
        const { holder, name: last } = splitLast(name);
        const loading = isPlain
          ? { module: name, imported: "*", local: by.local }
          : { module: holder, imported: last, local: `_${last}`, comment: "# noqa: F401" };
        this.added.push({ ...loading, beside: item.statement });
      }
    }
  }

  private respell(use: Use, depth: number, expression: string): void {
    const span = { from: use.from, to: use.members[depth - 1]?.to ?? use.to };
    if (!use.isGuessed && this.file.slice(span) !== expression)
      this.splices.set(use.from, { ...span, insert: expression });
  }

  /** A package has each of its loaded modules as a name, with no import of that name, and may list them in `__all__`. */
  private async followOwnModules(): Promise<void> {
    const { file, modules } = this;
    const { renamed } = this.context.project.moves;
    for (const { from, to } of renamed.filter(
      (rename) => dirname(rename.from) === dirname(file.path) && bare(rename.from) !== bare(rename.to),
    )) {
      const name = basename(bare(from));
      const newName = basename(bare(to));
      const uses = file.binds(name) ? [] : file.usesOf(name);
      if (!uses.some(({ members, isListing }) => isListing || members.length > 0)) continue;
      if (dirname(to) === dirname(from) && !file.binds(newName)) for (const use of uses) this.respell(use, 0, newName);
      else {
        const { holder, name: imported } = splitLast(await modules.nameOf(file.path, bare(to), "."));
        this.added.push(
          holder ? { module: holder, imported, local: name } : { module: imported, imported: "*", local: name },
        );
      }
    }
  }
}

async function warnOfLeftovers(
  context: Context,
  modules: PythonModules,
  { from, to, step }: { from: string; to: string; step: number },
  concerned: readonly string[],
) {
  const { project } = context;
  if (from.endsWith(".py") && (await project.exists(`${from}i`)))
    project.remarks.warn("a stub was left as it is:", project.nameOf(`${from}i`), step);
  await warnOfOldName(context, from, step);
  const dotted = await modules.dottedNameOf(from);
  for (const path of concerned) {
    const file = await project.parsed(path);
    const named = file.bindings.moduleStrings.find(({ module }) => `${module}.`.startsWith(`${dotted}.`));
    const isPlausible =
      named &&
      (dotted.includes(".") ||
        (await modules.find(project.oldPathOf(path), namesIn(named.module).slice(0, 2).join("."), "before")));
    if (isPlausible) project.remarks.warn(`a string still names ${dotted} in`, project.placeOf(file, named.from), step);
    if (!isWithin([to], path) || dirname(from) === dirname(to)) continue;
    warnOfOwnPlace(context, file, file.usesOf("__file__"), step);
  }
}

/** See `Language`. */
export async function followRenamedModules(context: Context, modules: PythonModules): Promise<string[]> {
  const { project } = context;
  const renamed = project.moves.renamed.filter(({ from }) => !/\.(?!pyi?$)\w+$/.test(basename(from)));
  if (renamed.length === 0) return [];
  const words = renamed.map(({ from }) => modules.wordFor(from));
  const moved = (await project.changedBySteps("python", words)).filter((path) => project.oldPathOf(path) !== path);
  const concerned = new Set(moved);
  for (const path of await project.holding(
    renamed.flatMap(({ from }) => modules.cluesTo(from)),
    "python",
  )) {
    const text = (await project.text(path)) ?? "";
    if (words.some((word) => wholeWords(text, word).length > 0) || renamed.some(({ from }) => isPackage(from)))
      concerned.add(path);
  }
  for (const path of concerned) {
    const file = await project.parsed(path);
    if (!file.isParsed)
      project.remarks.warn("imports may have to follow in what could not be parsed:", project.nameOf(path));
    await new Renamer(context, modules, file.isParsed ? file : await project.skimmed(path)).follow();
  }

  // A folder that holds no Python is no package.
  const hasPython = async ({ to }: { to: string }) =>
    moved.some((path) => isWithin([to], path)) || (await project.exists(join(to, "__init__.py"))) || to.endsWith(".py");
  for (const rename of renamed)
    if (await hasPython(rename)) await warnOfLeftovers(context, modules, rename, [...concerned]);
  const leftPackages = renamed.filter(
    ({ from, to }) => dirname(from) !== dirname(to) || isPackage(from) || isPackage(to),
  );
  const importersOfPackage = renamed.some(({ from }) => isPackage(from)) ? [...concerned] : [];
  const fronts = moved.filter((path) => renamed.some(({ to }) => path === to || path === join(to, "__init__.py")));
  return [...(leftPackages.length > 0 ? moved : fronts), ...importersOfPackage];
}
