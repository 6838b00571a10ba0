// The order in which a program's statements run, when one file is loaded first.
import { dirname, resolve } from "node:path";
import type { Span } from "@multiedit/text";
import type { Project } from "../project/project.ts";
import { counterpartsIn } from "./counterparts.ts";
import { type Edge, type Graph, type Node, timeOf } from "./graph.ts";

/**
 * Something that runs on loading, and is the same value before and after the call: some statements of a file, in its
 * text after the call; or the first import of a module outside the project.
 */
export type Unit =
  | { readonly kind: "statements"; readonly path: string; readonly span: Span }
  | { readonly kind: "import"; readonly path: string; readonly line: string; readonly isForEffect: boolean };

/** What loading a file does, in order: it runs a unit, or loads the file at a path. */
type Script = (Unit | string)[];

/** The traces on both sides of a call. */
export class Traces {
  private readonly old = new Set<Unit>();
  private readonly project: Project;
  private readonly units = new Map<string, Unit>();
  private readonly scripts = new Map<Node, Script>();

  constructor(project: Project) {
    this.project = project;
  }

  /** Prepares for the files that a graph has. */
  async prepare(graph: Graph): Promise<void> {
    const fresh = [...graph.nodes.values()].filter((node) => !this.scripts.has(node));
    const scripts = await Promise.all(fresh.map((node) => this.scriptOf(node, graph)));
    for (const [index, script] of scripts.entries()) {
      this.scripts.set(fresh[index], script);
      if (graph.when === "before") for (const step of script) if (typeof step !== "string") this.old.add(step);
    }
  }

  /** Whether a unit was there before the call. Others are the steps' own. */
  isOld(unit: Unit): boolean {
    return this.old.has(unit);
  }

  /** The units that one import of a file runs. */
  startedBy(graph: Graph, path: string, edge: Edge): Unit[] {
    const last = edge.starts.at(-1);
    return last
      ? this.from(graph, last)
      : [this.importUnitOf(graph.nodes.get(path) as Node, edge, graph.when === "before")];
  }

  /** The units that run when `entry` is loaded, in order. */
  from(graph: Graph, entry: string): Unit[] {
    const trace = new Set<Unit>();
    const started = new Set<string>();
    const load = (path: string) => {
      if (started.has(path)) return;
      started.add(path);
      for (const step of this.scripts.get(graph.nodes.get(path) as Node) ?? [])
        if (typeof step === "string") load(step);
        else trace.add(step);
    };
    for (const path of [...(graph.nodes.get(entry)?.packages ?? []), entry]) load(path);
    return [...trace];
  }

  private async scriptOf(node: Node, { when }: Graph): Promise<Script> {
    const { project } = this;
    const { file } = node;
    const path = when === "before" ? project.newPathOf(file.path) : file.path;
    const oldPath = project.oldPathOf(path);
    const isUnchanged = (await project.text(oldPath, "before")) === (await project.text(path));
    const counterparts = when === "before" && !isUnchanged ? await counterpartsIn(project, file.path) : undefined;

    const script: Script = [];
    let done = 0;
    const runUntil = (offset: number) => {
      const start = done;
      while (done < file.statements.length && file.statements[done].to <= offset) done++;
      const statements = file.statements.slice(start, done);
      if (statements.length === 0) return;
      // In a file that is as it was, all statements between two imports keep together.
      if (isUnchanged)
        script.push(this.unitOf(path, { from: statements[0].from, to: statements[statements.length - 1].to }));
      else if (!counterparts) script.push(...statements.map((statement) => this.unitOf(path, statement)));
      else
        script.push(
          ...counterparts
            .slice(start, done)
            .flatMap((found) => (found ? this.unitOf(found.path, found.statement) : [])),
        );
    };
    for (const edge of node.edges) {
      runUntil(timeOf(node, edge));
      script.push(...(edge.starts.length > 0 ? edge.starts : [this.importUnitOf(node, edge, when === "before")]));
    }
    runUntil(Number.POSITIVE_INFINITY);
    return script;
  }

  private unitOf(path: string, { from, to }: Span): Unit {
    return this.shared(`${path}\0${from}`, { kind: "statements", path, span: { from, to } });
  }

  private importUnitOf({ file }: Node, { item }: Edge, isBefore: boolean): Unit {
    const asset = item.module.startsWith(".") ? resolve(dirname(file.path), item.module) : undefined;
    const module = asset && isBefore ? this.project.newPathOf(asset) : (asset ?? item.module);
    const isForEffect = item.local === "";
    return this.shared(`${isForEffect}\0${module}`, {
      kind: "import",
      path: file.path,
      line: this.project.quote(file, item.statement.from),
      isForEffect,
    });
  }

  private shared(key: string, unit: Unit): Unit {
    const known = this.units.get(key) ?? unit;
    this.units.set(key, known);
    return known;
  }
}
