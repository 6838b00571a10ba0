// Refuses a change after which some statement needs a name before it is there: above its declaration, or in a circle
// of imports. A circle has to load from every side.
import type { Import, Statement } from "@multiedit/syntax";
import type { Target } from "../language.ts";
import { rebinds, type SourceFile } from "../project/source-file.ts";
import { LoadingRefusal } from "../refusal.ts";
import { adviceFor } from "./advice.ts";
import { type Edge, type Graph, type Node, timeOf } from "./graph.ts";
import { Referents } from "./referents.ts";
import type { Scene } from "./scene.ts";
import { Toucher } from "./touches.ts";

/** A name that the code at an offset needs too early. */
interface Miss {
  readonly file: SourceFile;
  readonly at: number;
  readonly needed: Required<Target>;
}

/** The offset that a file has to have run to for a name to be ready. With `isFinal`, it has to have its last value. */
function readyAt(file: SourceFile, name: string, { isFinal = false } = {}): number {
  const declarations = file.declarationsOf(name).filter(({ kind }) => kind !== "type");
  const named = file.importsOf(name).filter(({ statement }) => statement.runs !== "never");
  const imports = declarations.length + named.length > 0 ? named : file.importsOf("*");
  const ends = [
    ...declarations.map(({ isHoisted, to }) => (isHoisted ? 0 : to)),
    ...imports.map(({ copiesValue, statement }) => (copiesValue ? statement.to : 0)),
  ];
  if (ends.length === 0) return 0;
  const assignments = file.usesOf(name).filter((use) => use.isEager && rebinds(use));
  return isFinal ? Math.max(...ends, ...assignments.map(({ to }) => to)) : Math.min(...ends);
}

/** Tries out the loading of the files in one graph. Only `members` can take part in a circle, so only theirs are judged. */
class Rehearsal {
  private readonly scene: Scene;
  private readonly graph: Graph;
  private readonly members: ReadonlySet<string>;
  private readonly toucher: Toucher;
  /** How far each file has run that has started. */
  private progress = new Map<string, number>();
  private misses = new Map<string, Miss>();
  private entry = "";
  private takesBranches = true;

  constructor(scene: Scene, graph: Graph, members: ReadonlySet<string>) {
    const { context, loading } = scene;
    this.scene = scene;
    this.graph = graph;
    this.members = members;
    const leadsToMove = (path: string, item: Import) => this.lateEdgeOf(path, item) !== undefined;
    this.toucher = new Toucher(new Referents(context, loading, graph.when), leadsToMove);
  }

  /** What is needed too early when `entry` is loaded first. A key is the same on both sides of the call. */
  async missesFrom(entry: string): Promise<Map<string, Miss>> {
    this.misses = new Map();
    this.entry = entry;
    // An import that may not run can load files in an order that hides a miss.
    for (const takesBranches of [true, false]) {
      this.takesBranches = takesBranches;
      this.progress = new Map();
      for (const path of [...(this.graph.nodes.get(entry)?.packages ?? []), entry]) await this.load(path);
    }
    return this.misses;
  }

  private lateEdgeOf(path: string, { from }: Import): Edge | undefined {
    return this.graph.nodes.get(path)?.lateEdges.find(({ item }) => item.from === from);
  }

  private async load(path: string): Promise<void> {
    const node = this.graph.nodes.get(path);
    if (!node || this.progress.has(path)) return;
    this.progress.set(path, 0);
    const file = this.members.has(path) ? await this.scene.context.project.parsed(path, this.graph.when) : undefined;
    const waiting = [...(file?.statements ?? [])].reverse();
    const runUntil = async (offset: number) => {
      while (file && (waiting.at(-1)?.to ?? Number.POSITIVE_INFINITY) <= offset && waiting.length > 0)
        await this.run(file, waiting.pop() as Statement);
    };
    for (const edge of node.edges) {
      await runUntil(timeOf(node, edge));
      if (this.takesBranches || edge.item.statement.runs !== "branch") await this.runImport(node, edge);
      if (edge.item.copiesValue) this.progress.set(path, edge.item.statement.to);
    }
    await runUntil(Number.POSITIVE_INFINITY);
    this.progress.set(path, Number.POSITIVE_INFINITY);
  }

  private async run(file: SourceFile, statement: Statement): Promise<void> {
    if (statement.isMainBlock) return file.path === this.entry ? this.runMainBlock(file, statement) : undefined;
    const { needs, lateImports } = await this.toucher.of(file, statement);
    if (this.takesBranches)
      for (const { path, item } of lateImports)
        await this.runImport(this.graph.nodes.get(path) as Node, this.lateEdgeOf(path, item) as Edge);
    // Within a statement, the parts come in an order that a move does not change.
    this.progress.set(file.path, statement.to);
    for (const needed of needs.values()) await this.require(file, statement.from, needed);
  }

  /** When the block for running a file as a script runs, all its imports are done. Only what is below it can be missing. */
  private async runMainBlock(file: SourceFile, statement: Statement): Promise<void> {
    this.progress.set(file.path, statement.to);
    if (file.statements.at(-1) === statement) return;
    const { needs } = await this.toucher.of(file, statement);
    for (const needed of needs.values()) {
      const isDeclaredHere = needed.module === file.path && file.declarationsOf(needed.name).length > 0;
      if (isDeclaredHere) await this.require(file, statement.from, needed);
    }
  }

  private async runImport({ file }: Node, { item, starts }: Edge): Promise<void> {
    for (const start of starts) await this.load(start);
    const module = starts.at(-1);
    if (!item.copiesValue || module === undefined || this.progress.get(module) === Number.POSITIVE_INFINITY) return;
    const { project, language } = this.scene.context;
    const { name } = (await language.modules.targetOf(file.path, item, this.graph.when)) ?? {};
    const names =
      name === "*"
        ? await this.namesByStar(file.path, await project.parsed(module, this.graph.when))
        : [name ?? []].flat();
    for (const wanted of names) await this.require(file, item.from, { module, name: wanted }, { isFinal: true });
  }

  /** `import *` copies only the names that are there so far. These are the ones that would be missed. */
  private async namesByStar(path: string, module: SourceFile): Promise<string[]> {
    const { project, language } = this.scene.context;
    const importer = await project.parsed(path, this.graph.when);
    const names: string[] = [];
    for (const { name } of module.bindings.declared) {
      const isWanted =
        (importer.usesOf(name).length > 0 && !importer.binds(name)) || (await language.names.isEntry(path, name));
      if (isWanted && (await language.names.starGives(module.path, name, this.graph.when))) names.push(name);
    }
    return names;
  }

  private async require(
    file: SourceFile,
    at: number,
    needed: Required<Target>,
    wanted: { isFinal?: boolean } = {},
  ): Promise<void> {
    const progress = this.progress.get(needed.module);
    if (progress === Number.POSITIVE_INFINITY) return;
    const home = await this.scene.context.project.parsed(needed.module, this.graph.when);
    // A file that has not started has nothing yet. But where imports copy, it is loaded by the import that leads there.
    if (progress === undefined && !home.bindings.importsRunFirst) return;
    if ((progress ?? 0) >= readyAt(home, needed.name, wanted)) return;
    const asker = file.declaredIn(file.statementAt(at) ?? { from: at, to: at }).at(0)?.name;
    this.misses.set(`${needed.name}\0${asker}`, { file, at, needed });
  }
}

/** The files of the move, and those that are in a circle with one. */
function membersOf(graph: Graph, involved: readonly string[]): Set<string> {
  const packages = involved.flatMap((path) => graph.nodes.get(path)?.packages ?? []);
  const inCircles = graph
    .reachedFrom([...involved, ...packages])
    .intersection(graph.leadingTo([...involved, ...packages]));
  return inCircles.union(new Set(involved));
}

async function refusalOf(scene: Scene, { file, at, needed }: Miss): Promise<LoadingRefusal> {
  const { project } = scene.context;
  const line = project.quote(file, at);
  if (needed.module !== file.path || file.declarationsOf(needed.name).length === 0) {
    const problem = `${project.nameOf(file.path)} would ask for ${needed.name} before ${project.nameOf(needed.module)} has it, in a circle of imports`;
    return new LoadingRefusal("circle", `${problem}. ${await adviceFor(scene)}`, line);
  }
  const statement = file.statementAt(at) as Statement;
  const hasLanded = project.landed.some(({ path, from, to }) => path === file.path && from <= at && at < to);
  const asker = file.declaredIn(statement).at(0)?.name;
  const above = file.declaredIn({ from: 0, to: at }).at(-1)?.name;
  let place = asker ? { action: "before", symbol: asker } : { action: "after", symbol: above };
  if (hasLanded) place = { action: "after", symbol: needed.name };
  const mend = place.symbol ? `Add ${JSON.stringify(place).slice(1, -1)}` : "Put the text above that, by `from`";
  return new LoadingRefusal(
    "order",
    `${project.nameOf(file.path)} would use ${needed.name} before it is declared. ${mend}`,
    line,
  );
}

/** Throws a `LoadingRefusal` if loading some file first would now miss a name that it did not miss before. */
export async function checkReadiness(scene: Scene): Promise<void> {
  const { context, involved, before, after } = scene;
  const { project } = context;
  const members = membersOf(after, involved);
  const rehearsal = new Rehearsal(scene, after, members);
  let oldRehearsal: Rehearsal | undefined;

  for (const entry of members) {
    const misses = await rehearsal.missesFrom(entry);
    if (misses.size === 0) continue;
    const oldMembers = [...members].map((path) => project.oldPathOf(path));
    if (!oldRehearsal) await before.add(oldMembers);
    oldRehearsal ??= new Rehearsal(scene, before, new Set(oldMembers));
    // A new file is one more side of the circles that there were.
    const oldEntries = (await project.isNew(entry)) ? oldMembers : [project.oldPathOf(entry)];
    for (const oldEntry of oldEntries)
      for (const key of (await oldRehearsal.missesFrom(oldEntry)).keys()) misses.delete(key);
    const [miss] = misses.values();
    if (miss) throw await refusalOf(scene, miss);
  }
}
