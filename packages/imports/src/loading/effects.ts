// Refuses a change after which some file, when it is loaded, runs other effects than it did, or in another order.
import type { Statement } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import { type SourceFile, startsIn } from "../project/source-file.ts";
import { LoadingRefusal } from "../refusal.ts";
import { adviceFor } from "./advice.ts";
import { differences, type Footprint, firstSwap } from "./order.ts";
import type { Scene } from "./scene.ts";
import { describeThing, isPackage, OUTSIDE, SET_UP, type Thing } from "./things.ts";
import { Traces, type Unit } from "./traces.ts";

/** One statement or import of a unit that touches anything. */
interface Actor extends Footprint {
  readonly path: string;
  /** Its line, quoted and with its file. */
  readonly line: string;
  /** The things that its file declares, as it did before the call. Whoever can see those has loaded that file. */
  readonly ownThings?: ReadonlySet<Thing>;
}

class Comparison {
  private readonly scene: Scene;
  private readonly traces: Traces;
  private readonly actors = new Map<Unit, Actor[]>();
  /** The units that load by an import which a step has added or removed itself. */
  private readonly byHand = new Set<Unit>();

  constructor(scene: Scene) {
    this.scene = scene;
    this.traces = new Traces(scene.context.project);
  }

  async check(entries: readonly string[]): Promise<void> {
    await this.prepare(entries);
    await this.noteImportsByHand(entries);
    /** Files that no longer run some statement which looks at what others can change, or now run one. */
    const unsettled: string[] = [];
    for (const entry of entries) {
      const { lost, gained } = await this.checkOrder(entry);
      if (await this.scene.context.project.isNew(entry)) continue;
      const lostReader = await this.checkLost(entry, lost);
      const gainedReader = await this.checkGained(entry, gained);
      if (lostReader || gainedReader) unsettled.push(entry);
    }
    // Such a statement now runs at another time, if at all. Only the programs that load these files show when.
    const above = [...(await this.importersAbove(unsettled))].filter((path) => !entries.includes(path));
    await this.prepare(above);
    for (const entry of above) await this.checkOrder(entry);
  }

  /** The file whose loading, before the call, an entry's is to be held against. For a new file, that is its source. */
  private async modelOf(entry: string): Promise<string> {
    const { project, transfers } = this.scene.context;
    const source = (await project.isNew(entry)) ? transfers.find(({ to }) => to === entry)?.from : undefined;
    return project.oldPathOf(source ?? entry);
  }

  private async prepare(entries: readonly string[]): Promise<void> {
    const { before, after } = this.scene;
    await before.add(await Promise.all(entries.map((entry) => this.modelOf(entry))));
    await after.add(entries);
    // A file that only now is loaded was there before, too.
    await before.add([...after.nodes.keys()].map((path) => this.scene.context.project.oldPathOf(path)));
    await this.traces.prepare(before);
    await this.traces.prepare(after);
  }

  private async noteImportsByHand(entries: readonly string[]): Promise<void> {
    const { context, involved, before, after } = this.scene;
    const { project } = context;
    for (const entry of entries) {
      const oldPath = project.oldPathOf(entry);
      const stepped = await project.skimmed(entry, "stepped");
      const original = await project.original(entry, { importsOnly: true });
      if (stepped.text === original.text) continue;
      const moved = project.moves.landed
        .filter(({ path }) => path === entry)
        .flatMap((piece) => stepped.importsIn(piece));
      const specifiersIn = (file: SourceFile) =>
        new Set(file.imports.filter((item) => !moved.includes(item)).map(({ module }) => module));
      const sides = [
        { graph: after, path: entry, specifiers: specifiersIn(stepped).difference(specifiersIn(original)) },
        { graph: before, path: oldPath, specifiers: specifiersIn(original).difference(specifiersIn(stepped)) },
      ];
      for (const { graph, path, specifiers } of sides)
        for (const edge of graph.nodes.get(path)?.edges.filter(({ item }) => specifiers.has(item.module)) ?? []) {
          const isOfMove = edge.starts.some((start) => involved.includes(project.newPathOf(start)));
          if (!isOfMove) for (const unit of this.traces.startedBy(graph, path, edge)) this.byHand.add(unit);
        }
    }
  }

  /** Refuses a swap of two statements whose order matters. Gives the units that only one side runs. */
  private async checkOrder(entry: string): Promise<{ lost: Unit[]; gained: Unit[] }> {
    const { before, after } = this.scene;
    const counts = (unit: Unit) => this.traces.isOld(unit) && !this.byHand.has(unit);
    const was = this.traces.from(before, await this.modelOf(entry)).filter(counts);
    const is = this.traces.from(after, entry).filter(counts);
    const { lost, gained, displaced } = differences(was, is);

    const actors: { step: Actor; position: number; footprint: Footprint }[] = [];
    for (const { step, position } of displaced)
      for (const actor of await this.actorsOf(step)) actors.push({ step: actor, position, footprint: actor });
    const swap = firstSwap(actors);
    if (!swap) return { lost, gained };
    const { name } = describeThing(swap.thing);
    const problem = `${swap.later.line} would run before ${swap.earlier.line}, and both touch ${name}`;
    throw new LoadingRefusal("order", `${problem}. ${await adviceFor(this.scene)}`, swap.earlier.line);
  }

  /** Refuses the loss of an effect. Gives whether a reader in the files of the move is among the lost. */
  private async checkLost(entry: string, lost: readonly Unit[]): Promise<boolean> {
    const { context, after } = this.scene;
    let hasReader = false;
    for (const unit of lost)
      for (const actor of await this.actorsOf(unit)) {
        const isReader = this.scene.involved.includes(actor.path) && beyondItsFile(actor, actor.reads).length > 0;
        // What a function imports loads whenever that is first called.
        const loadsLate = isReader && after.reachedFrom([entry]).has(actor.path);
        hasReader ||= isReader && unit.kind === "statements";
        if (beyondItsFile(actor, actor.changes).length === 0 && !(loadsLate && unit.kind === "statements")) continue;
        const problem = `loading ${context.project.nameOf(entry)} would no longer run ${actor.line}`;
        throw new LoadingRefusal("lost", `${problem}. ${await adviceFor(this.scene)}`, actor.line);
      }
    return hasReader;
  }

  /** Refuses a new effect, unless it is on an installed package alone. Gives whether a reader in the files of the move is among the gained. */
  private async checkGained(entry: string, gained: readonly Unit[]): Promise<boolean> {
    const { project } = this.scene.context;
    let hasReader = false;
    for (const unit of gained)
      for (const actor of await this.actorsOf(unit)) {
        const changed = beyondItsFile(actor, actor.changes);
        hasReader ||=
          unit.kind === "statements" &&
          this.scene.involved.includes(actor.path) &&
          beyondItsFile(actor, actor.reads).length > 0;
        if (changed.length === 0) continue;
        if (changed.every(isPackage)) project.remarks.tell("now also runs for the importers:", actor.line);
        else {
          const problem = `loading ${project.nameOf(entry)} would now also run ${actor.line}`;
          throw new LoadingRefusal(
            "gained",
            `${problem}. Choose a file that does nothing on loading, such as a new one`,
            actor.line,
          );
        }
      }
    return hasReader;
  }

  /** All files that import one of `paths`, directly or not. */
  private async importersAbove(paths: readonly string[]): Promise<Set<string>> {
    const { context } = this.scene;
    const found = new Set(paths);
    for (let layer = [...paths]; layer.length > 0; ) {
      const modules = new Set(layer);
      const clues = new Set(layer.flatMap((path) => context.language.modules.cluesTo(path, [])));
      const candidates = (await context.project.holding([...clues], context.family)).filter((path) => !found.has(path));
      await this.scene.after.add(candidates);
      layer = candidates.filter((path) => [...modules].some((module) => this.scene.after.imports(path, module)));
      for (const path of layer) found.add(path);
    }
    return found;
  }

  private async actorsOf(unit: Unit): Promise<Actor[]> {
    const known = this.actors.get(unit);
    if (known) return known;
    const actors = unit.kind === "import" ? [actorOfImport(unit)] : await this.actorsOfStatements(unit);
    this.actors.set(unit, actors);
    return actors;
  }

  private async actorsOfStatements({ path, span }: Unit & { kind: "statements" }): Promise<Actor[]> {
    const { project } = this.scene.context;
    const file = await project.parsed(path);
    // A file that cannot be parsed may do anything.
    if (!file.isParsed) return [{ path, line: project.nameOf(path), reads: new Set(), changes: new Set([OUTSIDE]) }];
    const actors: Actor[] = [];
    for (const statement of file.statementsIn(span).filter(({ isMainBlock }) => !isMainBlock))
      actors.push(await this.actorOf(file, statement));
    return actors.filter(({ reads, changes }) => reads.size + changes.size > 0);
  }

  private async actorOf(file: SourceFile, statement: Statement): Promise<Actor> {
    const { toucher, involved, context } = this.scene;
    const touches = await toucher.of(file, statement);
    const reads = new Set(touches.reads);
    const changes = new Set(touches.changes);
    // A statement that declares nothing, as `load_dotenv()` or `sys.path.append(…)`, is there for what it does to the outside.
    const isForEffect = file.declaredIn(statement).length === 0;
    if ([...changes].some(isPackage)) (isForEffect ? changes : reads).add(OUTSIDE);
    if (isForEffect && changes.has(OUTSIDE) && involved.includes(file.path)) changes.add(SET_UP);
    const sourceOf = (span: Span) =>
      context.project.landed.find((piece) => piece.path === file.path && startsIn(span, piece))?.source.path ??
      file.path;
    const isOwn = (thing: Thing) => {
      const { path, name } = describeThing(thing);
      return (
        path === file.path &&
        file.declarationsOf(name).every((declaration) => sourceOf(declaration) === sourceOf(statement))
      );
    };
    const ownThings = new Set([...reads, ...changes].filter(isOwn));
    return { path: file.path, line: context.project.quote(file, statement.from), reads, changes, ownThings };
  }
}

function actorOfImport({ path, line, isForEffect }: Unit & { kind: "import" }): Actor {
  return { path, line, reads: new Set([SET_UP]), changes: new Set(isForEffect ? [OUTSIDE, SET_UP] : []) };
}

const beyondItsFile = ({ ownThings }: Actor, things: ReadonlySet<Thing>) =>
  [...things].filter((thing) => !ownThings?.has(thing));

/** Throws a `LoadingRefusal` unless each of `entries` does on loading what it did. */
export const checkEffects = (scene: Scene, entries: readonly string[]): Promise<void> =>
  new Comparison(scene).check(entries);
