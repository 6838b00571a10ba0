// What a top-level statement may read and change while its file loads.
//
// Code that runs may change whatever it mentions: in its callbacks too, and through the functions that it mentions.
// A statement that runs no code only reads what it looks into. What is not known to be harmless is not.
import type { Binding, Import, Run, Statement, Use } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import type { Nature, Target } from "../language.ts";
import { rebinds, type SourceFile, startsIn } from "../project/source-file.ts";
import type { Referent, Referents } from "./referents.ts";

/** Something that can change: a top-level name, as its path and name; an installed package; or `OUTSIDE`. */
export type Thing = string;

/** All that is not the project's or one package's: the console, the environment, files, globals. */
export const OUTSIDE: Thing = "\0the outside";

const thingAt = (path: string, name: string): Thing => `${path}\0${name}`;
const packageThing = (module: string): Thing => `\0${module.match(/^(@[^/]+\/)?[^/.]*/)?.[0]}`;

/** The file that declares a thing, if it is the project's, and its name in words. */
export function describeThing(thing: Thing): { path?: string; name: string } {
  const [path, name] = thing.split("\0");
  return { path: path || undefined, name };
}

export interface Touches {
  readonly reads: Set<Thing>;
  readonly changes: Set<Thing>;
  /** The top-level names that have to be ready, by their things. */
  readonly needs: Map<Thing, Required<Target>>;
  /** The imports inside functions that may run. */
  readonly lateImports: { readonly path: string; readonly item: Import }[];
}

/** What a name holds: nothing that changes, a function or class with no state, data, or code that runs when it is looked into. */
type Content = "constant" | "stateless" | "data" | "code";
type Declared = Referent & { kind: "declared" };

/** Calls of these run none of the program's code. */
const BUILDS: readonly Nature[] = ["constant", "builder", "handle", "reader"];

/** Works out the touches of statements on one side of the call. */
export class Toucher {
  private readonly referents: Referents;
  private readonly followsLate: (path: string, item: Import) => boolean;
  private readonly known = new Map<Statement, Promise<Touches>>();
  private readonly contents = new Map<Thing, Content>();

  /** `followsLate` says which imports inside functions are of interest. */
  constructor(referents: Referents, followsLate: Toucher["followsLate"] = () => true) {
    this.referents = referents;
    this.followsLate = followsLate;
  }

  of(file: SourceFile, statement: Statement): Promise<Touches> {
    const touches = this.known.get(statement) ?? this.walk(file, statement);
    this.known.set(statement, touches);
    return touches;
  }

  private async walk(file: SourceFile, statement: Statement): Promise<Touches> {
    const touches: Touches = { reads: new Set(), changes: new Set(), needs: new Map(), lateImports: [] };
    /** The declarations to go through: all that their code mentions, or only what they hold. */
    const toRun = new Map<Thing, Declared>();
    const toOpen = new Map<Thing, Declared>();

    const touchOutside = ({ module, nature }: Referent & { kind: "outside" }, use: Use, isRunning: boolean) => {
      if (use.role === "sets" || rebinds(use) || (isRunning && (nature === "unknown" || nature === "handle")))
        touches.changes.add(OUTSIDE);
      else if (nature === "package" && (isRunning || use.role === "extends"))
        touches.changes.add(packageThing(module as string));
      else if (nature === "reader" || (nature === "unknown" && use.role === "opens")) touches.reads.add(OUTSIDE);
    };

    const touchDeclared = async (referent: Declared, use: Use, isRunning: boolean) => {
      const thing = thingAt(referent.file.path, referent.name);
      const content = await this.contentOf(referent);
      if (isVariable(referent.file, referent.name)) touches.reads.add(thing);
      if (use.role === "sets" || rebinds(use)) touches.changes.add(thing);
      const looksInside = referent.hasMembers || !(use.role === "tests" || (use.role === "holds" && !isRunning));
      if (!looksInside || content === "constant") return;
      if (isRunning || content === "code") {
        const isPlainCall = use.role === "calls" && !referent.hasMembers;
        if (content !== "stateless" || !isPlainCall) touches.changes.add(thing);
        toRun.set(thing, referent);
      } else {
        if (use.role !== "extends") touches.reads.add(thing);
        // `list += more` changes the list in place, under each of its names.
        (use.role === "sets" || rebinds(use) ? toChange : toOpen).set(thing, referent);
      }
    };
    const toChange = new Map<Thing, Declared>();

    const touch = async (from: SourceFile, use: Use, isRunning: boolean, localImport?: Import) => {
      const isEvaluated = use.role !== "names" || (use.isEager && from === file && startsIn(use, statement));
      if (use.isType || !isEvaluated) return;
      const { referents, bindings } = await this.referents.of(from, use, localImport);
      for (const binding of bindings) touches.needs.set(thingAt(binding.module, binding.name), binding);
      if (use.role === "names") return;
      for (const referent of referents)
        if (referent.kind === "outside") touchOutside(referent, use, isRunning);
        else await touchDeclared(referent, use, isRunning);
    };

    const run = async (from: SourceFile, span: Span) => {
      for (const use of from.usesIn(span)) await touch(from, use, true);
      for (const item of from.importsIn(span)) {
        if (!item.uses || !this.followsLate(from.path, item)) continue;
        touches.lateImports.push({ path: from.path, item });
        for (const use of item.uses) await touch(from, use, true, item);
      }
    };

    if (statement.mayStop) touches.changes.add(OUTSIDE);
    for (const { name } of file.declaredIn(statement))
      if (isVariable(file, name)) touches.changes.add(thingAt(file.path, name));
    for (const span of await this.runningParts(file, statement)) await run(file, span);
    for (const use of file.usesIn(statement)) if (use.isEager) await touch(file, use, false);

    // Each loop also visits what is added to its map meanwhile. Running comes last, since it never leads back.
    for (const { file: home, name } of toChange.values())
      for (const use of heldBy(home, name))
        if (use.role !== "extends") await touch(home, { ...use, role: "sets" }, false);
    for (const { file: home, name } of toOpen.values())
      for (const use of heldBy(home, name))
        await touch(home, use.role === "extends" ? use : { ...use, role: "opens" }, false);
    for (const { file: home, name } of toRun.values()) for (const span of sourcesOf(home, name)) await run(home, span);
    return touches;
  }

  /** The parts of a statement that run code of the program, or code that is not known. */
  private async runningParts(file: SourceFile, statement: Statement): Promise<Run[]> {
    const parts: Run[] = [];
    for (const run of statement.runs)
      if (!(await this.naturesOf(file, run)).every((nature) => BUILDS.includes(nature))) parts.push(run);
    return parts;
  }

  /** The natures of what a run may call. */
  private async naturesOf(file: SourceFile, { calleeAt }: Run): Promise<Nature[]> {
    const callee = calleeAt === undefined ? undefined : file.usesIn({ from: calleeAt, to: calleeAt + 1 }).at(0);
    if (!callee) return ["unknown"];
    const { referents } = await this.referents.of(file, callee);
    return referents.map((referent) => (referent.kind === "outside" ? referent.nature : "unknown"));
  }

  private async contentOf({ file, name }: Declared): Promise<Content> {
    const thing = thingAt(file.path, name);
    const known = this.contents.get(thing);
    if (known) return known;
    // For a declaration that mentions itself.
    this.contents.set(thing, "data");
    const contents = new Set<Content>(isVariable(file, name) ? ["data"] : []);
    for (const declaration of file.declarationsOf(name))
      contents.add(await this.contentOfDeclaration(file, declaration));
    const content = (["code", "data", "stateless"] as const).find((kind) => contents.has(kind)) ?? "constant";
    this.contents.set(thing, content);
    return content;
  }

  private async contentOfDeclaration(file: SourceFile, declaration: Binding): Promise<Content> {
    const { kind, holds } = declaration;
    const runs = file.statementAt(declaration.from)?.runs ?? [];
    if (kind === "type") return "constant";
    if (holds === "code") return "code";
    const natures = await Promise.all(runs.map((run) => this.naturesOf(file, run)));
    // What an unknown call gives may be anything, but a class stays a class.
    if (natures.flat().some((nature) => !BUILDS.includes(nature))) return kind === "class" ? "data" : "code";
    if (holds === "data") return "data";
    if (kind !== "value") return "stateless";
    if (natures.flat().some((nature) => nature === "builder" || nature === "handle")) return "data";

    // A value that is made of constants is one.
    const parts = file
      .usesIn(declaration)
      .filter((use) => use.role !== "names" && !runs.some((run) => startsIn(use, run)));
    for (const use of parts)
      for (const referent of (await this.referents.of(file, use)).referents) {
        const isConstant =
          referent.kind === "outside"
            ? referent.nature === "constant"
            : (await this.contentOf(referent)) === "constant";
        if (!isConstant) return "data";
      }
    return "constant";
  }
}

/** Whether a top-level name gets a value more than once. Overloads are one function. */
function isVariable(file: SourceFile, name: string): boolean {
  const values = file.declarationsOf(name).filter(({ kind }) => kind === "value");
  return values.length > 1 || file.usesOf(name).some(rebinds);
}

/** The uses that went into a name's value when it was declared. */
const heldBy = (file: SourceFile, name: string): Use[] =>
  file.declarationsOf(name).flatMap((declaration) => file.usesIn(declaration).filter(({ isEager }) => isEager));

/** The statements of a file that may have put something into a name's value: its declarations, and those that add to it. */
function sourcesOf(file: SourceFile, name: string): Span[] {
  const declarations = file.declarationsOf(name);
  const isValue = declarations.some(({ kind }) => kind === "value");
  const mayFill = (use: Use) =>
    use.role === "sets" || rebinds(use) || (isValue && use.role === "calls" && use.members.length > 0);
  const fillers = file.usesOf(name).filter((use) => (use.isEager ? mayFill(use) : rebinds(use)));
  return [...declarations, ...fillers.flatMap((use) => file.statementAt(use.from) ?? [])];
}
