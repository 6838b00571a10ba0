// Which files load which, before the call or after it.
import type { Import } from "@multiedit/syntax";
import type { Context, Loading } from "../language.ts";
import type { When } from "../project/project.ts";
import type { SourceFile } from "../project/source-file.ts";

/** An import that runs, with the project's files that it starts, outermost first. It starts none if its module is outside. */
export interface Edge {
  readonly item: Import;
  readonly starts: readonly string[];
}

/** A file with its imports: those that run when it loads, and those inside its functions that lead to the files of the move. */
export interface Node {
  readonly file: SourceFile;
  readonly edges: readonly Edge[];
  readonly lateEdges: readonly Edge[];
  /** The files that load before it, whoever imports it. */
  readonly packages: readonly string[];
}

export class Graph {
  readonly when: When;
  readonly nodes = new Map<string, Node>();
  private readonly context: Context;
  private readonly loading: Loading;
  private readonly involved: ReadonlySet<string>;
  private readonly seen = new Set<string>();

  /** Of the imports inside functions, only those count that start one of the `involved` files, by their new paths. */
  constructor(context: Context, loading: Loading, when: When, involved: readonly string[]) {
    this.involved = new Set(involved.map((path) => (when === "before" ? context.project.oldPathOf(path) : path)));
    this.context = context;
    this.loading = loading;
    this.when = when;
  }

  /** Adds some files, and all that they load. */
  async add(paths: Iterable<string>): Promise<void> {
    for (let layer = [...paths]; layer.length > 0; ) {
      const fresh = [...new Set(layer)].filter((path) => !this.seen.has(path));
      for (const path of fresh) this.seen.add(path);
      const nodes = await Promise.all(fresh.map((path) => this.nodeAt(path)));
      const edges = nodes.flatMap((node) => [...node.edges, ...node.lateEdges]);
      layer = [...nodes.flatMap(({ packages }) => packages), ...edges.flatMap(({ starts }) => starts)];
    }
  }

  /** The files that can be reached from some, by one import or more. Those inside functions count too. */
  reachedFrom(paths: readonly string[]): Set<string> {
    const reached = new Set(paths.flatMap((path) => this.importedBy(path)));
    for (const path of reached) for (const next of this.importedBy(path)) reached.add(next);
    return reached;
  }

  /** The files from which one of `targets` can be reached, by one import or more. */
  leadingTo(targets: readonly string[]): Set<string> {
    const pairs = [...this.nodes.keys()].flatMap((from) => this.importedBy(from).map((to) => ({ from, to })));
    const byImported = Map.groupBy(pairs, ({ to }) => to);
    const importersOf = (path: string) => (byImported.get(path) ?? []).map(({ from }) => from);
    const found = new Set(targets.flatMap(importersOf));
    for (const path of found) for (const importer of importersOf(path)) found.add(importer);
    return found;
  }

  /** Whether one file imports another when it loads. */
  imports(path: string, other: string): boolean {
    return this.nodes.get(path)?.edges.some(({ starts }) => starts.at(-1) === other) ?? false;
  }

  /** The files that a file's imports start. Its own packages have started before it, unless it names one. */
  private importedBy(path: string): string[] {
    const { edges = [], lateEdges = [], packages = [] } = this.nodes.get(path) ?? {};
    const isNews = (start: string, starts: readonly string[]) =>
      start !== path && (start === starts.at(-1) || !packages.includes(start));
    return [...edges, ...lateEdges].flatMap(({ starts }) => starts.filter((start) => isNews(start, starts)));
  }

  private async nodeAt(path: string): Promise<Node> {
    const file = await this.context.project.skimmed(path, this.when);
    const edges: Edge[] = [];
    const lateEdges: Edge[] = [];
    for (const item of file.imports) {
      const { runs } = item.statement;
      const starts =
        item.module === "" || runs === "never" ? undefined : await this.loading.startedBy(path, item, this.when);
      if (!starts) continue;
      if (runs === "top" || runs === "branch") edges.push({ item, starts });
      else if (runs === "function" && this.involved.has(starts.at(-1) ?? "")) lateEdges.push({ item, starts });
    }
    const node = { file, edges, lateEdges, packages: await this.loading.packagesOf(path, this.when) };
    this.nodes.set(path, node);
    return node;
  }
}

/** Where among a file's statements an import runs: before those that start at this offset or later. */
export const timeOf = ({ file }: Node, { item }: Edge): number =>
  file.bindings.importsRunFirst ? 0 : item.statement.from;
