// Gives the new module the `use` lines that the moved text needs.
import type { Import, Use } from "@multiedit/syntax";
import { partsOf, type SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { absolute, isIn, type Path, resolve, spell } from "./crate.ts";
import { Meanings } from "./meanings.ts";
import { isPathKeyword, rebasePaths } from "./own-paths.ts";
import { conditionsAt, type MovedText, movedText, pathAfterMoves, type Scene, sceneMoving } from "./scene.ts";
import { callsAmong, isNeededBy, methodsOf } from "./traits.ts";
import { addUses, MAY_BE_UNUSED, removeUses, type Wanted } from "./writing.ts";

/** The new module may have imported what it now declares. `checkClashes` has shown that to be the same thing. */
async function dropStaleImports({ project, to, names }: Scene): Promise<void> {
  const file = await project.skimmed(to.file);
  const stale = [...names].flatMap((name) => file.importsOf(name));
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
    const foreign = moved.uses.filter(({ name }) => !scene.names.has(name) && !isPathKeyword(name));
    this.usesByName = Map.groupBy(foreign, ({ name }) => name);
  }

  /** For each name that the text spells. */
  addNames(): void {
    const { original } = this;
    const { from } = this.scene;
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
        if (path) this.paths.push(pathAfterMoves(this.scene, path));
      }

      if (!isOnlyMacro && this.isOfOldModule(name)) {
        const declarations = original.declarationsOf(name);
        const ofDeclaration = declarations.length === 1 ? conditionsAt(original, declarations[0]) : [];
        this.importFromOldModule(name, [...ofDeclaration, ...conditions]);
      }
    }
  }

  /** For the traits whose methods the text may call. */
  async addTraits(): Promise<void> {
    const { original, moved } = this;
    const { project, crate, from, names } = this.scene;
    const calls = callsAmong(moved.uses, moved.memberUses);
    for (const { name } of original.bindings.declared) {
      if (names.has(name) || this.usesByName.has(name) || !this.isOfOldModule(name)) continue;
      const isCalled = methodsOf(original, name).some((method) => calls.some((call) => call.name === method));
      if (isCalled) this.importFromOldModule(name, [MAY_BE_UNUSED], await this.nameForTrait(name));
    }
    for (const item of original.imports) {
      if (item.imported === "*" || this.usesByName.has(item.local)) continue;
      const need = await isNeededBy(calls, item, { project, crate, module: from, uses: original.usesOf(item.local) });
      if (need !== "no") this.copyImport({ ...item, local: await this.nameForTrait(item.local) }, [MAY_BE_UNUSED]);
    }
  }

  /** The text does not name such a trait, so it is imported as `_` if the new module has its name for something else. */
  private async nameForTrait(name: string): Promise<string> {
    const { from, to } = this.scene;
    const { file } = this.moved;
    if (!file.binds(name) && file.usesOf(name).length === 0) return name;
    const meanings = new Meanings(this.scene);
    return (await meanings.ofName(from, name)) === (await meanings.ofName(to, name)) ? name : "_";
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

  /** Whether the old module declares a name, or did until another move of this call. */
  private isOfOldModule(name: string): boolean {
    const { from } = this.scene;
    const forms = this.source.declarationsOf(name).map((item) => this.source.statementAt(item.from)?.form);
    // An `extern crate` in the root holds in every module.
    if (from.path.length === 0 && forms.includes("extern_crate_declaration")) return false;
    if (forms.length > 0) return forms.some((form) => form !== "macro_definition");
    return sceneMoving(this.scene, [...from.path, name]) !== undefined;
  }

  /** The conditions that all of some uses are under. */
  private sharedConditions(uses: readonly Use[]): string[] {
    const [first, ...others] = uses.map((use) => conditionsAt(this.moved.file, use));
    return first.filter((line) => others.every((lines) => lines.includes(line)));
  }

  private importFromOldModule(name: string, attributes: readonly string[], local = name): void {
    const path = pathAfterMoves(this.scene, [...this.scene.from.path, name]);
    this.paths.push(path);
    this.want(local, spell(path), attributes);
  }

  private copyImport(item: Import, moreAttributes: readonly string[]): void {
    const { from, to } = this.scene;
    const oldPath = resolve(from.path, this.original, item.module.split("::"));
    const inCrate = oldPath && pathAfterMoves(this.scene, oldPath);
    if (inCrate) this.paths.push(inCrate);
    const path = inCrate ? spell(inCrate) : absolute(from.path, this.original, item.module);
    const isOwnStar = item.imported === "*" && path === spell(to.path);
    if (!isOwnStar) this.want(item.local, path, [...conditionsAt(this.original, item), ...moreAttributes]);
  }

  /** Has the new module import a path under a name, unless it does. */
  private want(name: string, path: string, attributes: readonly string[]): void {
    const { to } = this.scene;
    const { file } = this.moved;
    const isSamePath = ({ module }: Import) => absolute(to.path, file, module) === path;
    const isUnnamed = name === "*" || name === "_";
    if (isUnnamed ? file.importsOf(name).some(isSamePath) : this.hasName(name)) return;

    const lastSegment = path.split("::").at(-1);
    const alias = name === lastSegment ? "" : ` as ${name}`;
    this.wanted.push({ path: name === "*" ? `${path}::*` : path + alias, attributes: [...new Set(attributes)] });
  }

  /** Whether the new module has a name under all conditions. It is then the text's, as `checkClashes` has shown. */
  private hasName(name: string): boolean {
    const { file } = this.moved;
    if (file.declarationsOf(name).length > 0) return true;
    const imports = file.importsOf(name);
    const ofText = this.original.importsOf(name).map((item) => conditionsAt(this.original, item).join());
    const conditions = imports.map((item) => conditionsAt(file, item).join());
    if (imports.length === 0 || conditions.includes("")) return imports.length > 0;
    if (ofText.length > 0 && ofText.every((condition) => conditions.includes(condition))) return true;
    const problem = `${this.scene.project.nameOf(file.path)} imports ${name} only under a \`cfg\``;
    throw new Refusal(`${problem}. Take that off first, or choose another file`, this.scene.transfer.step);
  }
}

/** Adds the `use` lines, and gives the paths into the crate that the new module must be allowed to take. */
export async function bringNeeds(scene: Scene): Promise<Path[]> {
  const { project, from, to } = scene;
  const source = await project.parsed(from.file);
  const spelledPaths = await rebasePaths(scene);
  await dropStaleImports(scene);

  const needs = new Needs(scene, await movedText(scene), source, await project.original(from.file));
  needs.addNames();
  await needs.addTraits();
  needs.addStars();
  await addUses(project, to.file, needs.wanted);
  return [...spelledPaths, ...needs.paths];
}
