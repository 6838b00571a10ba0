// What the value of a top-level name can do: change, or run code when it is looked into.
import type { Binding, Run, Statement } from "@multiedit/syntax";
import type { Nature } from "../language.ts";
import { rebinds, type SourceFile, startsIn } from "../project/source-file.ts";
import type { Declared, Referents } from "./referents.ts";
import { type Thing, thingAt } from "./things.ts";

/** Nothing that changes; a function or a class with no state; data; or code that runs when it is looked into. */
export type Content = "constant" | "stateless" | "data" | "code";

/** Calls of these run none of the program's code. */
const BUILDS: readonly Nature[] = ["constant", "builder", "handle", "reader"];

/** Whether a top-level name gets a value more than once. Overloads are one function. */
export function isVariable(file: SourceFile, name: string): boolean {
  const values = file.declarationsOf(name).filter(({ kind }) => kind === "value");
  return values.length > 1 || file.usesOf(name).some(rebinds);
}

export class Contents {
  private readonly referents: Referents;
  private readonly known = new Map<Thing, Content>();

  constructor(referents: Referents) {
    this.referents = referents;
  }

  async of({ file, name }: Declared): Promise<Content> {
    const thing = thingAt(file.path, name);
    const known = this.known.get(thing);
    if (known) return known;
    // For a declaration that mentions itself.
    this.known.set(thing, "data");
    const contents = new Set<Content>(isVariable(file, name) ? ["data"] : []);
    for (const declaration of file.declarationsOf(name)) contents.add(await this.ofDeclaration(file, declaration));
    const content = (["code", "data", "stateless"] as const).find((kind) => contents.has(kind)) ?? "constant";
    this.known.set(thing, content);
    return content;
  }

  /** The parts of a statement that run code of the program, or code that is not known. */
  async runningParts(file: SourceFile, { runs }: Statement): Promise<Run[]> {
    const natures = await Promise.all(runs.map((run) => this.naturesOf(file, run)));
    return runs.filter((_, index) => natures[index].some((nature) => !BUILDS.includes(nature)));
  }

  /** The natures of what a run may call. */
  private async naturesOf(file: SourceFile, { calleeAt }: Run): Promise<Nature[]> {
    const callee = calleeAt === undefined ? undefined : file.usesIn({ from: calleeAt, to: calleeAt + 1 }).at(0);
    if (!callee) return ["unknown"];
    const { referents } = await this.referents.of(file, callee);
    return referents.map((referent) => (referent.kind === "outside" ? referent.nature : "unknown"));
  }

  private async ofDeclaration(file: SourceFile, declaration: Binding): Promise<Content> {
    const { kind, holds } = declaration;
    if (kind === "type") return "constant";
    if (holds === "code") return "code";
    const runs = file.statementAt(declaration.from)?.runs ?? [];
    const natures = (await Promise.all(runs.map((run) => this.naturesOf(file, run)))).flat();
    // What an unknown call gives may be anything, but a class stays a class.
    if (natures.some((nature) => !BUILDS.includes(nature))) return kind === "class" ? "data" : "code";
    if (holds === "data") return "data";
    if (kind === "class") return this.ofClass(file, declaration);
    if (kind === "function") return "stateless";
    if (natures.includes("builder") || natures.includes("handle")) return "data";

    // A value that is made of constants is one.
    const parts = file
      .usesIn(declaration)
      .filter((use) => use.role !== "names" && !runs.some((run) => startsIn(use, run)));
    for (const use of parts)
      for (const referent of (await this.referents.of(file, use)).referents) {
        const isConstant =
          referent.kind === "outside" ? referent.nature === "constant" : (await this.of(referent)) === "constant";
        if (!isConstant) return "data";
      }
    return "constant";
  }

  /** A class has the state of its bases. */
  private async ofClass(file: SourceFile, declaration: Binding): Promise<Content> {
    for (const use of file.usesIn(declaration).filter(({ isEager, role }) => isEager && role !== "names"))
      for (const referent of (await this.referents.of(file, use)).referents)
        if (referent.kind === "declared" && ["data", "code"].includes(await this.of(referent))) return "data";
    return "stateless";
  }
}
