// Refuses a change after which some module fails on loading, because it is reached again before it has what is asked of it.
import type { Bindings, Import, Use } from "@multiedit/syntax";
import type { Dialect } from "./dialect.ts";
import { declarationsOf, importsOf, isIn, originOf } from "./names.ts";
import { Circle, type Project, type When } from "./project.ts";

/** Past this many modules, no more are followed. */
const MAX_MODULES = 2000;
const MAX_ENTRIES = 50;

/** For each module, its imports that run while it loads, each with the modules that it starts, outermost first. */
type Graph = ReadonlyMap<string, readonly { readonly own: Import; readonly starts: readonly string[] }[]>;

async function graphFrom(project: Project, dialect: Dialect, entries: readonly string[], when: When): Promise<Graph> {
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

/** The uses that are evaluated while a module loads, with those in the functions that it calls meanwhile. */
export function eagerUses(bindings: Bindings): Map<Use, number> {
  const eager = new Map(
    bindings.uses.filter(({ isEager, isType }) => isEager && !isType).map((use) => [use, use.from]),
  );
  for (const [{ name, isCall, members }, at] of eager)
    for (const declared of isCall && members.length === 0 ? declarationsOf(bindings, name) : [])
      for (const use of bindings.uses) if (isIn(use, declared) && !use.isType && !eager.has(use)) eager.set(use, at);
  return eager;
}

/** The names that are asked of a module too early, when each of `entries` is the first to load. */
async function failuresOf(
  project: Project,
  dialect: Dialect,
  graph: Graph,
  members: ReadonlySet<string>,
  entries: readonly string[],
  when: When,
) {
  const failures = new Map<string, [string, string]>();
  const eager = new Map<string, Map<Use, number>>();
  // An import under a condition may load modules in an order that hides a failure, so each entry is tried without those too.
  const hasBranches = [...members].some((path) => graph.get(path)?.some(({ own }) => own.statement.runs === "branch"));
  const runs = entries.flatMap((entry) =>
    (hasBranches ? [true, false] : [true]).map((takesBranches) => ({ entry, takesBranches })),
  );
  for (const { entry, takesBranches } of runs) {
    /** How far each module has run. */
    const reached = new Map<string, number>();
    const hasBy = async (path: string, name: string) => {
      const [bindings, position] = [await project.bindings(path, when), reached.get(path) ?? Number.POSITIVE_INFINITY];
      const own = [...declarationsOf(bindings, name), ...importsOf(bindings, name), ...importsOf(bindings, "*")];
      return own.length === 0 || own.some(({ to }) => to <= position);
    };
    async function check(path: string, own: Import): Promise<void> {
      const bindings = await project.bindings(path, when);
      if (!eager.has(path)) eager.set(path, eagerUses(bindings));
      const uses = [...(eager.get(path)?.keys() ?? [])].filter(
        ({ name }) => name === own.local && own.statement.kind === "import",
      );
      if (dialect.isHoisted && uses.length === 0) return;
      const whole = await dialect.wholeModule(path, own, when);
      const origin = !whole && dialect.isHoisted ? await originOf(project, dialect, path, own, when) : undefined;
      const home =
        whole?.path ?? origin?.slice(0, origin.lastIndexOf(" ")) ?? (await dialect.resolve(path, own.module, when));
      const names = whole
        ? uses.map(({ members }) => members[whole.depth]?.name)
        : [origin?.slice(origin.lastIndexOf(" ") + 1) ?? own.imported];
      for (const name of home && home !== path && members.has(home) ? names : []) {
        const isHoisted =
          dialect.isHoisted &&
          declarationsOf(await project.bindings(home as string, when), name)[0]?.kind === "function" &&
          !uses.some(({ isCall }) => isCall);
        if (name && !isHoisted && !(await hasBy(home as string, name))) failures.set(name, [path, home as string]);
      }
    }
    async function load(path: string): Promise<void> {
      if (reached.has(path) || !members.has(path)) return;
      reached.set(path, 0);
      const edges = (graph.get(path) ?? []).filter(({ own }) => takesBranches || own.statement.runs !== "branch");
      const { uses } = await project.bindings(path, when);
      for (const { own, starts } of edges) {
        // TypeScript drops an import that only types use.
        if (
          dialect.isHoisted &&
          own.statement.kind === "import" &&
          own.local &&
          !own.isType &&
          uses.every((use) => use.name !== own.local || use.isType)
        )
          continue;
        if (!dialect.isHoisted) reached.set(path, own.statement.from);
        for (const next of starts) await load(next);
        if (!dialect.isHoisted) await check(path, own);
      }
      for (const { own } of dialect.isHoisted ? edges : []) await check(path, own);
      reached.set(path, Number.POSITIVE_INFINITY);
    }
    for (const path of [...(await dialect.packagesOf(entry, when)), entry]) await load(path);
  }
  return failures;
}

/** Throws a `Refusal` if a circle of imports through one of `changed` would fail where none did before. */
export async function checkLoading(project: Project, dialect: Dialect, changed: readonly string[]): Promise<void> {
  const failures = async (when: When) => {
    const packages = (await Promise.all(changed.map((path) => dialect.packagesOf(path, when)))).flat();
    const graph = await graphFrom(project, dialect, [...changed, ...packages], when);
    const members = leadingTo(graph, changed);
    if (!changed.some((path) => members.has(path))) return new Map<string, string[]>();
    return failuresOf(
      project,
      dialect,
      graph,
      new Set([...members, ...changed]),
      [...new Set([...changed, ...members])].slice(0, MAX_ENTRIES),
      when,
    );
  };
  const now = await failures("after");
  const old = now.size > 0 ? await failures("before") : now;
  const [name, [user, home] = []] = [...now].find(([own]) => !old.has(own)) ?? [];
  if (name)
    throw new Circle(
      `${project.nameOf(user)} would ask for ${name} before ${project.nameOf(home)} has it, in a circle of imports. Move ${name} too, or put what both files need in a third`,
    );
}
