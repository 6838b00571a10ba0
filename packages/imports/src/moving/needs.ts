// Gives a file the imports that the text which has arrived in it needs.
import { dirname } from "node:path";
import type { Import, Use } from "@multiedit/syntax";
import { type Landed, type Splice, wholeWords } from "@multiedit/text";
import type { Context, Need, Wanted } from "../language.ts";
import { isSameOrigin, type Origin, OriginSearch, originOf, usedAsGlobal } from "../names/origin.ts";
import type { When } from "../project/project.ts";
import { importsNeededBy, type SourceFile, startsIn } from "../project/source-file.ts";
import { Refusal } from "../refusal.ts";
import type { Transfer } from "../relocations.ts";
import { importsForDeclared } from "./declared.ts";

/** What a name meant in the file that text came from: what some imports of `home` bring, or with none, what it declares. */
interface Meaning {
  readonly home: string;
  readonly when: When;
  readonly imports: readonly Import[];
}

/** A specifier of the file `from`, as `to` has to write it. */
async function rebased({ project, language }: Context, from: string, to: string, specifier: string): Promise<string> {
  const spelled = dirname(from) === dirname(to) ? specifier : await language.modules.rebase(from, to, specifier);
  if (spelled !== undefined) return spelled;
  throw new Refusal(
    `${project.nameOf(to)} cannot reach ${specifier}, which the text needs. Choose a file in the same package`,
  );
}

/** Mends the specifiers inside the text itself, such as those of a function's own imports. */
async function rebaseSpecifiers(context: Context, { from, to, pieces }: Transfer): Promise<void> {
  const { imports, moduleStrings } = (await context.project.skimmed(to)).bindings;
  const ofImports = imports.map(({ specifier, module }) => ({ ...specifier, module, isPath: false }));
  const ofStrings = moduleStrings
    .filter(({ purpose }) => purpose !== "name")
    .map((named) => ({ ...named, isPath: named.purpose === "path" }));
  const splices = new Map<number, Splice>();
  for (const named of [...ofImports, ...ofStrings]) {
    if (named.module === "" || !pieces.some((piece) => startsIn(named, piece))) continue;
    // A path needs no `./` to start from its file.
    const isBarePath = named.isPath && !/^([./]|\w+:)/.test(named.module);
    const specifier = isBarePath ? `./${named.module}` : named.module;
    const insert = await rebased(context, from, to, specifier);
    if (insert !== specifier) splices.set(named.from, { from: named.from, to: named.to, insert });
  }
  await context.project.splice(to, [...splices.values()]);
}

async function meaningOf(
  { project, relocations }: Context,
  { sources }: Transfer,
  name: string,
): Promise<Meaning | undefined> {
  for (const home of sources) {
    const relocation = relocations.get(home)?.get(name);
    if (relocation) return { home: relocation.to, when: "after", imports: [] };
    const source = await project.parsed(home);
    const imports = source.importsOf(name);
    // An import under a condition is the file's own way to settle the name.
    const isSettledThere =
      source.declarationsOf(name).length > 0 || imports.some(({ statement }) => statement.runs === "branch");
    if (isSettledThere || imports.length > 0) return { home, when: "after", imports: isSettledThere ? [] : imports };
    if (source.scriptImportsOf(name).length > 0) return { home, when: "after", imports: source.scriptImportsOf(name) };
    const formerImports = (await project.original(home)).importsOf(name);
    if (formerImports.length > 0) return { home: project.oldPathOf(home), when: "before", imports: formerImports };
  }
  return undefined;
}

/** Whether a name that a piece uses was a variable of the function that it stood in. */
function wasLocal(original: SourceFile, { source: { span } }: Landed, name: string): boolean {
  if (!span || original.usesOf(name).some((use) => startsIn(use, span))) return false;
  return wholeWords(original.slice(span), name).length > 0;
}

/** Gathers the imports that one transfer needs. */
class Needs {
  readonly added: Wanted[] = [];
  readonly removed: Import[] = [];
  readonly declared: Need[] = [];
  private readonly context: Context;
  private readonly transfer: Transfer;
  private readonly target: SourceFile;

  constructor(context: Context, transfer: Transfer, target: SourceFile) {
    this.context = context;
    this.transfer = transfer;
    this.target = target;
  }

  /** Notes what it takes for `uses` of one name to mean what they did. */
  async add(uses: readonly Use[], step: number): Promise<void> {
    const { context, target, transfer } = this;
    const { project } = context;
    const [{ name }] = uses;
    const mend = "Rename one of the two first, or choose another file";
    const clash = new Refusal(
      `${project.nameOf(target.path)} already uses ${name} for something else than the text does. ${mend}`,
      step,
    );
    const isBoundByHand =
      target.binds(name) &&
      (await project.parsed(target.path, "stepped")).binds(name) &&
      !(await project.original(target.path)).binds(name);
    const meaning = await meaningOf(context, transfer, name);
    if (isBoundByHand || meaning?.home === target.path) return;
    if (!meaning) {
      if (target.binds(name) && (await usedAsGlobal(context, transfer.from, name))) throw clash;
      if (!target.binds(name)) await this.addFromStar(name, step);
      return;
    }

    const needed = [...new Set(uses.flatMap((use) => importsNeededBy(use, meaning.imports)))];
    if (target.binds(name)) {
      const verdict = await this.comparePresent(meaning, needed, uses);
      if (verdict === "other") throw clash;
      if (verdict === "same") return;
    } else if (await usedAsGlobal(context, target.path, name)) throw clash;
    if (needed.length === 0) this.declared.push({ name, home: meaning.home, uses, step });
    for (const item of needed) await this.addImport(meaning, item, step);
  }

  /** Whether what the file has under a name is the same, is something else, or has to be added to. */
  private async comparePresent({ home, when }: Meaning, needed: readonly Import[], uses: readonly Use[]) {
    const { context, target } = this;
    const [{ name }] = uses;
    const present = target.importsOf(name);
    // `import a.b` and `import a.c` both bind `a`.
    const bindsPackage = ({ imported, hasAlias }: Import) => imported === "*" && !hasAlias;
    if (needed.length > 0 && present.length > 0 && [...present, ...needed].every(bindsPackage)) return "lacking";

    const wanted: Origin = needed.length > 0 ? await originOf(context, home, needed[0], when) : { module: home, name };
    const had: Origin =
      present.length > 0 ? await originOf(context, target.path, present[0]) : { module: target.path, name };
    if (!isSameOrigin(wanted, had)) return "other";
    const needsValue = uses.some(({ isType }) => !isType) && !needed.some(({ isType }) => isType);
    if (!needsValue || present.length === 0 || present.some(({ isType }) => !isType)) return "same";
    this.removed.push(...present);
    return "lacking";
  }

  private async addImport({ home, when }: Meaning, item: Import, step: number): Promise<void> {
    const { context, target } = this;
    const { project, language } = context;
    const imported = await language.modules.targetOf(home, item, when);
    const origin = imported?.name === undefined ? undefined : await originOf(context, home, item, when);
    const moved = origin?.name === item.local && origin.module !== imported?.module && imported?.module === target.path;
    // The file that it was imported from is the text's own now, and has the name no more.
    if (moved && !origin.isOutside) {
      this.declared.push({ name: item.local, home: origin.module, uses: target.usesOf(item.local), step });
      return;
    }
    if (imported?.module === target.path) {
      const mend = "Have it use that file's own names first";
      throw new Refusal(`the text reaches ${project.nameOf(target.path)} itself through ${item.local}. ${mend}`, step);
    }
    const module = await rebased(context, home, target.path, item.module);
    this.added.push({
      module,
      imported: item.imported,
      local: item.local,
      attributes: item.attributes,
      isType: item.isType,
    });
  }

  /** A name that nothing binds may have come from an `import *`. */
  private async addFromStar(name: string, step: number): Promise<void> {
    const { context, target, transfer } = this;
    const { project, language } = context;
    const stars = (await project.skimmed(transfer.from)).importsOf("*");
    const giving: Import[] = [];
    const outside: Import[] = [];
    for (const star of stars) {
      const module = await language.modules.find(transfer.from, star.module);
      if (!module) outside.push(star);
      else if (
        (await language.names.starGives(module, name)) &&
        (await new OriginSearch(context).ofExport(module, name))
      )
        giving.push(star);
    }
    if (giving.length === 0) {
      const free = stars.length > 0 ? (await project.syntax.names(target.path, target.text))?.free : undefined;
      if (!free?.some((use) => use.name === name)) return;
    }
    const likely = giving.length > 0 ? giving.slice(-1) : outside;
    if (likely.length !== 1)
      throw new Refusal(
        `${name} comes from an \`import *\`. Import it by name in ${project.nameOf(transfer.from)} first`,
        step,
      );
    const module = await rebased(context, transfer.from, target.path, likely[0].module);
    this.added.push({ module, imported: name, local: name });
  }
}

/** Imports each name that the text uses and the file lacks. One that the file has for something else is refused. */
export async function bringNeeds(context: Context, transfer: Transfer): Promise<void> {
  const { project, language } = context;
  await rebaseSpecifiers(context, transfer);
  const original = await project.original(transfer.from);
  const target = await project.parsed(transfer.to);
  const sameWay = context.transfers.filter(({ from, to }) => from === transfer.from && to === transfer.to);
  const allPieces = sameWay.flatMap(({ pieces }) => pieces);
  const brought = new Set([
    ...allPieces.flatMap((piece) => target.declaredIn(piece)).map(({ name }) => name),
    ...allPieces
      .flatMap((piece) => target.importsIn(piece))
      .filter(({ uses }) => !uses)
      .map(({ local }) => local),
  ]);
  const lacking = transfer.pieces.flatMap((piece) => {
    const uses = target.usesIn(piece).filter(({ name }) => !brought.has(name) && !wasLocal(original, piece, name));
    return uses.map((use) => ({ use, step: piece.step }));
  });
  // In the order of the old file's imports, which a file without a sorted order then keeps.
  const positionOf = ({ use }: (typeof lacking)[number]) =>
    original.importsOf(use.name).at(0)?.from ?? Number.MAX_SAFE_INTEGER;
  lacking.sort((a, b) => positionOf(a) - positionOf(b));

  const needs = new Needs(context, transfer, target);
  for (const ofName of Map.groupBy(lacking, ({ use }) => use.name).values())
    await needs.add(
      ofName.map(({ use }) => use),
      ofName[0].step,
    );
  const ofDeclared = await importsForDeclared(context, transfer.to, needs.declared, "new file");
  await language.changeImports(transfer.to, { added: [...needs.added, ...ofDeclared], removed: needs.removed });
}
