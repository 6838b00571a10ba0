// What a top-level statement may read and change while its file loads.
//
// Code that runs may change whatever it mentions: in its callbacks too, and through the functions that it mentions.
// A statement that runs no code only reads what it looks into. What is not known to be harmless is not.
import type { Import, Statement, Use } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import type { Target } from "../language.ts";
import { rebinds, type SourceFile } from "../project/source-file.ts";
import { Contents, isVariable } from "./contents.ts";
import type { Declared, Outside, Referents } from "./referents.ts";
import { OUTSIDE, packageThing, type Thing, thingAt } from "./things.ts";

export interface Touches {
  readonly reads: Set<Thing>;
  readonly changes: Set<Thing>;
  /** The top-level names that have to be ready, by their things. */
  readonly needs: Map<Thing, Required<Target>>;
  /** The imports inside functions that may run. */
  readonly lateImports: { readonly path: string; readonly item: Import }[];
}

/** Says which imports inside functions are of interest. */
type LateFilter = (path: string, item: Import) => boolean;

/** What happens to a declaration that a statement reaches: it is run, changed in place, looked into, or subclassed. */
type Visit = "run" | "change" | "open" | "extend";

const writes = (use: Use) => use.role === "sets" || rebinds(use);

/** The uses that went into a name's value when it was declared. */
const heldBy = ({ file, name }: Declared): Use[] =>
  file.declarationsOf(name).flatMap((declaration) => file.usesIn(declaration).filter(({ isEager }) => isEager));

/** The statements of its file that may have put something into a name's value: its declarations, and those that add to it. */
function sourcesOf({ file, name }: Declared): Span[] {
  const declarations = file.declarationsOf(name);
  const isValue = declarations.some(({ kind }) => kind === "value");
  const callsMethod = (use: Use) => isValue && use.role === "calls" && use.members.length > 0;
  const fillers = file.usesOf(name).filter((use) => (use.isEager ? writes(use) || callsMethod(use) : rebinds(use)));
  return [...declarations, ...fillers.flatMap((use) => file.statementAt(use.from) ?? [])];
}

/** Gathers the touches of one statement. */
class Walk {
  readonly touches: Touches = { reads: new Set(), changes: new Set(), needs: new Map(), lateImports: [] };
  private readonly referents: Referents;
  private readonly contents: Contents;
  private readonly followsLate: LateFilter;
  private readonly visits = new Map<string, { readonly visit: Visit; readonly declared: Declared }>();

  constructor(referents: Referents, contents: Contents, followsLate: LateFilter) {
    this.referents = referents;
    this.contents = contents;
    this.followsLate = followsLate;
  }

  async through(file: SourceFile, statement: Statement): Promise<Touches> {
    const { changes } = this.touches;
    if (statement.mayStop) changes.add(OUTSIDE);
    for (const { name } of file.declaredIn(statement))
      if (isVariable(file, name)) changes.add(thingAt(file.path, name));
    for (const part of await this.contents.runningParts(file, statement)) await this.run(file, part);
    for (const use of file.usesIn(statement)) if (use.isEager) await this.touch(file, use, { isRunning: false });

    // The loop also takes the visits that are added meanwhile.
    for (const { visit, declared } of this.visits.values()) {
      if (visit === "run") for (const span of sourcesOf(declared)) await this.run(declared.file, span);
      else for (const use of heldBy(declared)) await this.touchHeld(declared.file, use, visit);
    }
    return this.touches;
  }

  /** Runs the code in a span. */
  private async run(file: SourceFile, span: Span): Promise<void> {
    for (const use of file.usesIn(span)) if (use.role !== "names") await this.touch(file, use, { isRunning: true });
    for (const item of file.importsIn(span)) {
      if (!item.uses || !this.followsLate(file.path, item)) continue;
      this.touches.lateImports.push({ path: file.path, item });
      for (const use of item.uses) await this.touch(file, use, { isRunning: true, localImport: item });
    }
  }

  /** What happens to a value happens to what it holds. A subclass concerns only the bases of its base. */
  private async touchHeld(file: SourceFile, use: Use, visit: Visit): Promise<void> {
    if (use.role === "names" || (visit === "extend" && use.role !== "extends")) return;
    const roleByVisit = visit === "change" ? "sets" : "opens";
    const role = use.role === "extends" ? use.role : roleByVisit;
    await this.touch(file, use, { isRunning: false, role });
  }

  private async touch(
    file: SourceFile,
    found: Use,
    how: { isRunning: boolean; role?: Use["role"]; localImport?: Import },
  ): Promise<void> {
    if (found.isType) return;
    const { referents, bindings } = await this.referents.of(file, found, how.localImport);
    for (const binding of bindings) this.touches.needs.set(thingAt(binding.module, binding.name), binding);
    const use = how.role ? { ...found, role: how.role } : found;
    if (use.role === "names") return;
    for (const referent of referents)
      if (referent.kind === "outside") this.touchOutside(referent, use, how.isRunning, writes(found));
      else await this.touchDeclared(referent, use, how.isRunning);
  }

  private touchOutside({ module, nature }: Outside, { role }: Use, isRunning: boolean, isWritten: boolean): void {
    const { reads, changes } = this.touches;
    const isActedOn = isRunning || role === "sets";
    if (isWritten || (isActedOn && (nature === "unknown" || nature === "handle"))) changes.add(OUTSIDE);
    else if (nature === "package" && (isActedOn || role === "extends")) changes.add(packageThing(module as string));
    else if (nature === "reader" || (nature === "unknown" && role === "opens")) reads.add(OUTSIDE);
  }

  private async touchDeclared(declared: Declared, use: Use, isRunning: boolean): Promise<void> {
    const { reads, changes } = this.touches;
    const thing = thingAt(declared.file.path, declared.name);
    const content = await this.contents.of(declared);
    if (isVariable(declared.file, declared.name)) reads.add(thing);
    if (writes(use)) changes.add(thing);
    const onlyRefers = use.role === "tests" || (use.role === "holds" && !isRunning);
    if (content === "constant" || (onlyRefers && !declared.hasMembers)) return;

    let visit: Visit = "open";
    if (isRunning || content === "code") visit = "run";
    else if (writes(use)) visit = "change";
    else if (use.role === "extends") visit = "extend";
    const isPlainCall = use.role === "calls" && !declared.hasMembers && content === "stateless";
    if (visit === "run" && !isPlainCall) changes.add(thing);
    if (visit === "open") reads.add(thing);
    const key = `${visit} ${thing}`;
    if (!this.visits.has(key)) this.visits.set(key, { visit, declared });
  }
}

/** Works out the touches of statements on one side of the call, each once. */
export class Toucher {
  private readonly referents: Referents;
  private readonly contents: Contents;
  private readonly followsLate: LateFilter;
  private readonly known = new Map<Statement, Promise<Touches>>();

  constructor(referents: Referents, followsLate: LateFilter = () => true) {
    this.referents = referents;
    this.contents = new Contents(referents);
    this.followsLate = followsLate;
  }

  of(file: SourceFile, statement: Statement): Promise<Touches> {
    const touches =
      this.known.get(statement) ?? new Walk(this.referents, this.contents, this.followsLate).through(file, statement);
    this.known.set(statement, touches);
    return touches;
  }
}
