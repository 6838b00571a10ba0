// Refuses a change after which some module fails on loading, because it is reached again before it has what is asked of it.
import type { Import } from "@multiedit/syntax";
import type { Dialect } from "./dialect.ts";
import { eagerUses } from "./effects.ts";
import { declarationsOf, importsOf, originOf, splitOrigin } from "./names.ts";
import { Circle, type Project, type When } from "./project.ts";

/** Past this many modules, no more are followed. */
const MAX_MODULES = 2000;
const MAX_ENTRIES = 50;

/** For each module, its imports that run while it loads, each with the modules that it starts, outermost first. */
type Graph = ReadonlyMap<string, readonly { readonly own: Import; readonly starts: readonly string[] }[]>;

/** The graph of the modules that load with some entries. */
export async function graphFrom(
  project: Project,
  dialect: Dialect,
  entries: readonly string[],
  when: When,
): Promise<Graph> {
  const graph = new Map<string, { own: Import; starts: string[] }[]>();
  const visit = async (path: string): Promise<void> => {
    if (graph.has(path) || graph.size >= MAX_MODULES) return;
    graph.set(path, []);
    const running = (await project.imports(path, when)).imports.filter(
      ({ module, statement }) => module && /top|branch/.test(statement.runs),
    );
    const edges = await Promise.all(
      running.map(async (own) => ({ own, starts: await dialect.startedBy(path, own, when) })),
    );
    graph.set(path, edges);
    await Promise.all(edges.flatMap(({ starts }) => starts).map(visit));
  };
  await Promise.all(entries.map(visit));
  return graph;
}

/** The modules from which one of `targets` can be reached by at least one import. */
function leadingTo(graph: Graph, targets: readonly string[]): Set<string> {
  const importers = Map.groupBy(
    [...graph].flatMap(([from, edges]) => edges.flatMap(({ starts }) => starts.map((to) => ({ from, to })))),
    ({ to }) => to,
  );
  const found = new Set(targets.flatMap((path) => importers.get(path) ?? []).map(({ from }) => from));
  for (const path of found) for (const { from } of importers.get(path) ?? []) found.add(from);
  return found;
}

/** A name that an import needs on loading, and the offset in its home from which that has it. */
interface Demand {
  readonly name: string;
  readonly readyAt: number;
}

/** Tries out the loading of some modules, whose imports are in `graph`. What an import means is worked out once. */
class Loader {
  private readonly project: Project;
  private readonly dialect: Dialect;
  private readonly graph: Graph;
  private readonly when: When;
  private readonly origins = new Map<Import, { home?: string; name?: string; depth?: number }>();
  private readonly demands = new Map<Import, Demand[]>();
  /** By name, the module that asked too early and the one that it asked. */
  readonly failures = new Map<string, [string, string]>();

  constructor(project: Project, dialect: Dialect, graph: Graph, when: When) {
    this.project = project;
    this.dialect = dialect;
    this.graph = graph;
    this.when = when;
  }

  /** Loads `entry` as the first. Only `members` can take part in a circle. */
  async run(entry: string, members: ReadonlySet<string>, { takesBranches }: { takesBranches: boolean }): Promise<void> {
    const { project, dialect, when } = this;
    const started = new Set<string>();
    /** How far each module has run that is still loading. */
    const loading = new Map<string, number>();
    const check = async (path: string, own: Import) => {
      const { home } = await this.originOf(path, own);
      const position = home === undefined || home === path ? undefined : loading.get(home);
      if (position === undefined) return;
      for (const { name, readyAt } of await this.demandsOf(path, own))
        if (position < readyAt) this.failures.set(name, [path, home as string]);
    };
    const load = async (path: string): Promise<void> => {
      if (started.has(path) || !members.has(path)) return;
      started.add(path);
      loading.set(path, 0);
      const edges = (this.graph.get(path) ?? []).filter(({ own }) => takesBranches || own.statement.runs !== "branch");
      const uses = dialect.isHoisted ? (await project.bindings(path, when)).uses : [];
      // TypeScript drops an import that only types use.
      const isDropped = ({ statement, local }: Import) =>
        statement.kind === "import" && local && uses.every((use) => use.name !== local || use.isType);
      for (const { own, starts } of edges) {
        if (dialect.isHoisted && !own.isType && isDropped(own)) continue;
        if (!dialect.isHoisted) loading.set(path, own.statement.from);
        for (const next of starts) await load(next);
        if (!dialect.isHoisted) await check(path, own);
      }
      for (const { own } of dialect.isHoisted ? edges : [])
        if (uses.some(({ name }) => name === own.local)) await check(path, own);
      loading.delete(path);
    };
    for (const path of [...(await dialect.packagesOf(entry, when)), entry]) await load(path);
  }

  /** The module that an import asks in the end, with the name there, or for a whole module the depth of its members. */
  private async originOf(path: string, own: Import) {
    const { project, dialect, when } = this;
    const find = async () => {
      const whole = await dialect.wholeModule(path, own, when);
      if (whole) return { home: whole.path, depth: whole.depth };
      if (!dialect.isHoisted) return { home: await dialect.resolve(path, own.module, when), name: own.imported };
      return splitOrigin(await originOf(project, dialect, path, own, when));
    };
    const origin = this.origins.get(own) ?? (await find());
    this.origins.set(own, origin);
    return origin;
  }

  private async demandsOf(path: string, own: Import): Promise<Demand[]> {
    const { project, dialect, when } = this;
    const known = this.demands.get(own);
    if (known) return known;
    const { home, name: imported, depth } = await this.originOf(path, own);
    const needsUses = (dialect.isHoisted || depth !== undefined) && own.statement.kind === "import";
    const eager = needsUses ? [...eagerUses(await project.bindings(path, when)).keys()] : [];
    const uses = eager.filter(({ name }) => name === own.local);
    const bindings = await project.bindings(home as string, when);
    let names = depth === undefined ? [imported] : uses.map(({ members }) => members[depth]?.name);
    // Python's `import *` copies only the names that are there so far, and a package passes all of them on.
    if (own.local === "*" && !dialect.isHoisted) {
      const used = new Set((await project.bindings(path, when)).uses.map(({ name }) => name));
      const isWanted = (name: string) => !name.startsWith("_") && (used.has(name) || path.endsWith("__init__.py"));
      names = bindings.declared.map(({ name }) => name).filter(isWanted);
    }
    const demands = (dialect.isHoisted && uses.length === 0 ? [] : names).flatMap((name) => {
      const declared = name ? declarationsOf(bindings, name) : [];
      const isHoisted = dialect.isHoisted && declared[0]?.kind === "function" && !uses.some(({ isCall }) => isCall);
      const named = name ? [...declared, ...importsOf(bindings, name)] : [];
      const all = named.length > 0 ? named : importsOf(bindings, "*");
      return name && !isHoisted && all.length > 0 ? { name, readyAt: Math.min(...all.map(({ to }) => to)) } : [];
    });
    this.demands.set(own, demands);
    return demands;
  }
}

/** The packages that load with the file `to`, and did not with `from`. A circle may now lead through one of them. */
export async function packagesEntered(dialect: Dialect, from: string, to: string): Promise<string[]> {
  const old = await dialect.packagesOf(from, "before");
  return (await dialect.packagesOf(to, "after")).filter((own) => own !== from && !old.includes(own));
}

/** Throws a `Refusal` if a circle of imports through one of `changed` would fail where none did before. */
export async function checkLoading(project: Project, dialect: Dialect, changed: readonly string[]): Promise<void> {
  const failures = async (when: When) => {
    const packages = (await Promise.all(changed.map((path) => dialect.packagesOf(path, when)))).flat();
    const graph = await graphFrom(project, dialect, [...changed, ...packages], when);
    const members = leadingTo(graph, changed);
    if (!changed.some((path) => members.has(path))) return new Map<string, string[]>();
    const [loader, all] = [new Loader(project, dialect, graph, when), new Set([...changed, ...members])];
    // An import under a condition may load modules in an order that hides a failure.
    const hasBranches = [...all].some((path) => graph.get(path)?.some(({ own }) => own.statement.runs === "branch"));
    for (const entry of [...all].slice(0, MAX_ENTRIES))
      for (const takesBranches of hasBranches ? [true, false] : [true]) await loader.run(entry, all, { takesBranches });
    return loader.failures;
  };
  const now = await failures("after");
  const old = now.size > 0 ? await failures("before") : now;
  const [name, [user, home] = []] = [...now].find(([own]) => !old.has(own)) ?? [];
  if (name)
    throw new Circle(
      `${project.nameOf(user)} would ask for ${name} before ${project.nameOf(home)} has it, in a circle of imports. Move ${name} too, or put what both files need in a third`,
    );
}
