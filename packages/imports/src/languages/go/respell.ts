// Rewrites the qualifiers of one Go file, and its imports with them: `F` becomes `to.F`, and `from.F` becomes `to.F` or `F`.
import { dirname } from "node:path";
import type { Import, Use } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import { type SourceFile, startsIn } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { NewImport } from "./new-imports.ts";
import { retire } from "./own-imports.ts";
import { isSamePackage, type Package, usesAsQualifier } from "./packages.ts";
import type { Scene } from "./scene.ts";
import { importSplices, type Wanted } from "./writing.ts";

/** A use that is to mean a name in some package. With `isQualified`, it has a package's name before it now. */
export interface Respelling {
  readonly use: Use;
  readonly isQualified: boolean;
  readonly home: Package;
}

const isHiddenAt = (file: SourceFile, name: string, use: Use) =>
  file.bindings.locals?.some((local) => local.name === name && startsIn(use, local)) === true;

/** The path by which a file can import a package. */
async function importPathFor({ project, packages }: Scene, file: SourceFile, { folder, name }: Package) {
  const path = await packages.importPathOf(folder);
  if (path === undefined) throw new Refusal(`no go.mod says how ${project.nameOf(folder)} is imported. Add one first`);
  if (name.endsWith("_test")) throw new Refusal(`package ${name} is only for tests, and cannot be imported`);
  if ((await packages.moduleOf(folder)) !== (await packages.moduleOf(dirname(file.path)))) {
    const problem = `${project.nameOf(file.path)} would need ${path} from another Go module`;
    throw new Refusal(`${problem}, and its go.mod may name a version without it. Keep the text in its package`);
  }
  return path;
}

/** The changes to one file. */
class Respeller {
  readonly splices: Splice[] = [];
  readonly added: Wanted[] = [];
  private readonly scene: Scene;
  private readonly file: SourceFile;
  private readonly imports: ReadonlyMap<string, Import>;
  /** The qualifiers that the rewritten uses have. */
  private readonly given = new Set<string>();

  constructor(scene: Scene, file: SourceFile, imports: ReadonlyMap<string, Import>) {
    this.scene = scene;
    this.file = file;
    this.imports = imports;
  }

  /** Rewrites the uses of names in one package. */
  async respell(home: Package, respellings: readonly Respelling[]): Promise<void> {
    const { file } = this;
    const isOwnPackage = isSamePackage(home, { folder: dirname(file.path), name: file.bindings.package?.name ?? "" });
    const uses = respellings.map(({ use }) => use);
    const prefix = isOwnPackage ? "" : `${await this.qualifierFor(home, uses)}.`;
    for (const { use, isQualified } of respellings) {
      const { name, to } = isQualified ? use.members[0] : use;
      if (isOwnPackage && isHiddenAt(file, name, use)) {
        const place = this.scene.project.placeOf(file, use.from);
        throw new Refusal(`at ${place}, a local ${name} would hide the moved one. Rename it first`);
      }
      this.splices.push({ from: use.from, to: to - name.length, insert: prefix });
    }
  }

  /** The imports of which some respellings have taken every use. */
  importsFreedBy(respellings: readonly Respelling[]): Import[] {
    const qualified = respellings.filter(({ isQualified }) => isQualified);
    const freed: Import[] = [];
    for (const [name, ofName] of Map.groupBy(qualified, ({ use }) => use.name)) {
      const uses = usesAsQualifier(this.file, name);
      if (uses.length === ofName.length && !this.given.has(name)) freed.push(this.imports.get(name) as Import);
    }
    return freed;
  }

  /** A name that means a package at each of some uses: one that the file has for it, or a free one, which it then gets. */
  private async qualifierFor(home: Package, uses: readonly Use[]): Promise<string> {
    const { scene, file, imports } = this;
    const module = await importPathFor(scene, file, home);
    const isVisible = (name: string) => !uses.some((use) => isHiddenAt(file, name, use));
    for (const [name, item] of imports) {
      if (item.module !== module || name === "_" || name === "." || !isVisible(name)) continue;
      this.given.add(name);
      return name;
    }
    for (let attempt = 0; ; attempt++) {
      const name = attempt === 0 ? home.name : `${home.name}pkg${attempt > 1 ? attempt : ""}`;
      const isTakenInFile = imports.has(name) || this.given.has(name) || file.usesOf(name).length > 0;
      if (isTakenInFile || !isVisible(name) || (await scene.packages.declares(dirname(file.path), name))) continue;
      this.given.add(name);
      this.added.push(await scene.packages.importAs(module, name));
      return name;
    }
  }
}

/** Rewrites uses in one file, adds the imports that they need, and takes out those that they leave. Gives the added ones. */
export async function respell(
  scene: Scene,
  file: SourceFile,
  respellings: readonly Respelling[],
): Promise<NewImport[]> {
  const { project, packages, graph } = scene;
  const respeller = new Respeller(scene, file, await packages.importsByName(file));
  for (const [home, ofHome] of Map.groupBy(respellings, (respelling) => respelling.home)) {
    await respeller.respell(home, ofHome);
  }
  const { splices, added } = respeller;
  const freed = respeller.importsFreedBy(respellings);
  const remaining = [...file.imports.filter((item) => !freed.includes(item)), ...added].map(({ module }) => module);
  const retired = await retire(scene, file, freed, () => graph.effectsNowOf(remaining));
  await project.splice(file.path, [...splices, ...importSplices(file, { added, ...retired })]);
  return added.map(({ module }) => ({ path: file.path, module }));
}
