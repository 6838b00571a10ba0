// Gives the new module the `use` lines that the moved text needs.
import type { Import, Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { absolute, isIn, type Path, resolve, spell } from "./crate.ts";
import { conditionsAt, type MovedText, movedText, type Scene } from "./scene.ts";
import { callsAmong, isNeededBy, methodsOf } from "./traits.ts";
import { addUses, removeUses, type Wanted } from "./writing.ts";

const PATH_KEYWORD = /^(crate|self|super)$/;
const MAY_BE_UNUSED = "#[allow(unused_imports)]";
/** The capitalised names that every module has, unless a star brings another. */
const PRELUDE =
  /^(Self|Option|Some|None|Result|Ok|Err|Vec|String|Box|Clone|Copy|Default|Drop|Fn(Mut|Once)?|From|Into|Try(From|Into)|As(Ref|Mut)|(Partial)?(Eq|Ord)|(Into|From|DoubleEnded|ExactSize)?Iterator|Extend|To(Owned|String)|Send|Sync|Sized|Unpin|Debug|Hash)$/;

/** Rewrites the paths that start with `self` or `super`. Gives all paths into the crate that the text spells. */
async function rebasePaths(scene: Scene, source: SourceFile): Promise<Path[]> {
  const { project, from, to } = scene;
  const moved = await movedText(scene);
  const splices: Splice[] = [];
  const paths: Path[] = [];
  for (const use of moved.uses.filter(({ name }) => PATH_KEYWORD.test(name))) {
    const segments = partsOf(use);
    const levels = use.name === "super" ? segments.filter((segment) => segment === "super").length : 1;
    const path = resolve(from.path, source, segments) as Path;
    const base = resolve(from.path, source, segments.slice(0, levels)) as Path;
    const isOwn = spell(base) === spell(from.path) && moved.declared.some(({ name }) => name === segments[levels]);
    if (!isOwn) paths.push(path);
    if (segments.length === levels && use.name !== "crate" && !isIn(base, to.path))
      throw new Refusal(
        `the \`use ${use.name}::…\` at ${project.placeOf(moved.file, use.from)} cannot follow. Put it at the top of its file first`,
      );
    if (use.name !== "crate" && !(isOwn && use.name === "self"))
      splices.push({ from: use.from, to: [use, ...use.members][levels - 1].to, insert: isOwn ? "self" : spell(base) });
  }
  await project.splice(to.file, splices);
  return paths;
}

/** The new module may have imported what it now declares. */
async function dropStaleImports(scene: Scene): Promise<void> {
  const { project, transfer, from, to } = scene;
  const { file, declared } = await movedText(scene);
  const stale = declared.flatMap(({ name }) => file.importsOf(name));
  const other = stale.find((item) => absolute(to.path, file, item.module) !== spell([...from.path, item.local]));
  if (other)
    throw new Refusal(
      `${project.nameOf(to.file)} imports ${other.local} from elsewhere. Rename one of the two first`,
      transfer.step,
    );
  await removeUses(project, to.file, stale);
}

/** Gathers the `use` lines that the moved text needs. */
class Needs {
  readonly wanted: Wanted[] = [];
  /** The paths into the crate that those lines and the text take. */
  readonly paths: Path[] = [];
  private readonly scene: Scene;
  private readonly moved: MovedText;
  /** The old file as it is now, and as it was before the call. */
  private readonly source: SourceFile;
  private readonly original: SourceFile;
  private readonly usesByName: Map<string, Use[]>;

  constructor(scene: Scene, moved: MovedText, source: SourceFile, original: SourceFile) {
    this.scene = scene;
    this.moved = moved;
    this.source = source;
    this.original = original;
    const isOfText = (name: string) => moved.declared.some((declaration) => declaration.name === name);
    const foreign = moved.uses.filter(({ name }) => !isOfText(name) && !PATH_KEYWORD.test(name));
    this.usesByName = Map.groupBy(foreign, ({ name }) => name);
  }

  /** For each name that the text spells. */
  addNames(): void {
    const { source, original, moved } = this;
    const { project, transfer, from, to } = this.scene;
    for (const [name, uses] of this.usesByName) {
      const conditions = this.sharedConditions(uses);
      // A macro such as `write!` has nothing to do with a module of that name.
      const isOnlyMacro = uses.every(({ isMacro }) => isMacro);
      const imports = original
        .importsOf(name)
        .filter(({ module }) => !isOnlyMacro || !/^(std|core)::\w+$/.test(module));
      for (const item of imports) this.copyImport(item, conditions);
      for (const use of uses) {
        const path = resolve(from.path, original, partsOf(use));
        if (path) this.paths.push(path);
      }

      if (!isOnlyMacro && this.isOfOldModule(name)) {
        const declarations = source.declarationsOf(name);
        const ofDeclaration = declarations.length === 1 ? conditionsAt(source, declarations[0]) : [];
        this.importFromOldModule(name, [...ofDeclaration, ...conditions]);
      } else if (!original.binds(name) && moved.file.binds(name) && PRELUDE.test(name)) {
        const problem = `${project.nameOf(to.file)} has a ${name} of its own, which would hide the text's`;
        throw new Refusal(`${problem}. Choose another file`, transfer.step);
      }
    }
  }

  /** For the traits whose methods the text may call. */
  async addTraits(): Promise<void> {
    const { source, original, moved } = this;
    const { project, crate, from } = this.scene;
    const calls = callsAmong(moved.uses, moved.memberUses);
    for (const { name } of source.bindings.declared) {
      const isCalled = methodsOf(source, name).some((method) => calls.some((call) => call.name === method));
      if (isCalled && !this.usesByName.has(name)) this.importFromOldModule(name, [MAY_BE_UNUSED]);
    }
    for (const item of original.imports) {
      if (item.imported === "*" || this.usesByName.has(item.local)) continue;
      const need = await isNeededBy(calls, item, { project, crate, module: from, uses: original.usesOf(item.local) });
      if (need !== "no") this.copyImport(item, [MAY_BE_UNUSED]);
    }
  }

  /** What a star brings cannot be listed, so it goes along unless the text has nothing that it could give. */
  addStars(): void {
    const { original, moved } = this;
    const { transfer, from, to } = this.scene;
    const hasUnboundName = [...this.usesByName.keys()].some((name) => !original.binds(name));
    if (!hasUnboundName && callsAmong(moved.uses, moved.memberUses).length === 0) return;
    for (const star of original.importsOf("*")) {
      const module = resolve(from.path, original, star.module.split("::"));
      if (module && isIn(module, from.path) && !isIn(module, to.path)) {
        const problem = `the text may need private names from \`use ${star.module}::*\``;
        throw new Refusal(`${problem}. Choose a module inside ${spell(module)}`, transfer.step);
      }
      this.copyImport(star, [MAY_BE_UNUSED]);
    }
  }

  /** Whether the old module declares a name, or did until another move of this call, after which it passes that on. */
  private isOfOldModule(name: string): boolean {
    const { project, from, to } = this.scene;
    const forms = this.source.declarationsOf(name).map((item) => this.source.statementAt(item.from)?.form);
    // An `extern crate` in the root holds in every module.
    if (from.path.length === 0 && forms.includes("extern_crate_declaration")) return false;
    if (forms.length > 0) return forms.some((form) => form !== "macro_definition");
    const hasOtherMove = project.landed.some((piece) => piece.source.path === from.file && piece.path !== to.file);
    return hasOtherMove && this.original.declarationsOf(name).length > 0;
  }

  /** The conditions that all of some uses are under. */
  private sharedConditions(uses: readonly Use[]): string[] {
    const [first, ...others] = uses.map((use) => conditionsAt(this.moved.file, use));
    return first.filter((line) => others.every((lines) => lines.includes(line)));
  }

  private importFromOldModule(name: string, attributes: readonly string[]): void {
    const path = [...this.scene.from.path, name];
    this.paths.push(path);
    if (this.lacks(name, spell(path))) this.wanted.push({ path: spell(path), attributes: [...new Set(attributes)] });
  }

  private copyImport(item: Import, moreAttributes: readonly string[]): void {
    const { from, to } = this.scene;
    const inCrate = resolve(from.path, this.original, item.module.split("::"));
    if (inCrate) this.paths.push(inCrate);
    const path = absolute(from.path, this.original, item.module);
    const isStar = item.imported === "*";
    if ((isStar && path === spell(to.path)) || !this.lacks(item.local, path)) return;
    const alias = item.hasAlias ? ` as ${item.local}` : "";
    const attributes = new Set([...conditionsAt(this.original, item), ...moreAttributes]);
    this.wanted.push({ path: isStar ? `${path}::*` : path + alias, attributes: [...attributes] });
  }

  /** Whether the new module has yet to import a path under a name. It refuses a name that means something else there. */
  private lacks(name: string, path: string): boolean {
    const { project, transfer, to } = this.scene;
    const { file, isMoved } = this.moved;
    const imported = file.importsOf(name).map((item) => absolute(to.path, file, item.module));
    const isDeclared = file.declarationsOf(name).length > 0;
    if (imported.includes(path) || (isDeclared && path === spell([...to.path, name]))) return false;
    const isUsed = file.usesOf(name).some((use) => !isMoved(use) && !use.isGuessed);
    if (name === "*" || name === "_" || !(imported.length > 0 || isDeclared || isUsed)) return true;
    const problem = `${project.nameOf(to.file)} already uses ${name} for something else than the text does`;
    throw new Refusal(`${problem}. Rename one of the two first`, transfer.step);
  }
}

/** Adds the `use` lines, and gives the paths into the crate that the new module must be allowed to take. */
export async function bringNeeds(scene: Scene): Promise<Path[]> {
  const { project, from, to } = scene;
  const source = await project.parsed(from.file);
  const spelledPaths = await rebasePaths(scene, source);
  await dropStaleImports(scene);

  const needs = new Needs(scene, await movedText(scene), source, await project.original(from.file));
  needs.addNames();
  await needs.addTraits();
  needs.addStars();
  await addUses(project, to.file, needs.wanted);
  return [...spelledPaths, ...needs.paths];
}
