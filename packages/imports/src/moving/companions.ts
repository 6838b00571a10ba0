// Finds the statements that go along with moved text: its private helpers, what adds to its declarations, and the
// blocks that import what it uses.
import type { Statement, Use } from "@multiedit/syntax";
import type { Context } from "../language.ts";
import { takenByOthers } from "../names/references.ts";
import type { SourceFile } from "../project/source-file.ts";
import type { Transfer } from "../relocations.ts";
import { carry } from "./carry.ts";

async function usesOf({ project }: Context, { to, pieces }: Transfer): Promise<Use[]> {
  const target = await project.parsed(to);
  return pieces.flatMap((piece) => target.usesIn(piece));
}

/** The names that the other transfers out of the same file use. */
async function usedElsewhere(context: Context, transfer: Transfer): Promise<Set<string>> {
  const others = context.transfers.filter(
    (other) => other.pieces !== transfer.pieces && other.sources.includes(transfer.from),
  );
  const uses = await Promise.all(others.map((other) => usesOf(context, other)));
  return new Set(uses.flat().map(({ name }) => name));
}

/** Moves statements such as `Button.displayName = …` with their declaration. */
async function takeAdditions(context: Context, transfer: Transfer): Promise<void> {
  const { project, relocations } = context;
  const source = await project.parsed(transfer.from);
  const hasMoved = (name = "") => relocations.get(transfer.from)?.get(name)?.to === transfer.to;
  const additions = source.statements.filter(({ addsTo }) => hasMoved(addsTo));
  if (!(await carry(context, transfer, source, additions, { leavesSource: true }))) return;
  for (const { addsTo } of additions) project.remarks.tell("went along:", `the properties of ${addsTo}`, transfer.step);
}

/** The names among `candidates` that some uses need, directly or through the declarations of other candidates. */
function reachedFrom(uses: readonly Use[], source: SourceFile, isCandidate: (name: string) => boolean): Set<string> {
  const reached = new Set(uses.map(({ name }) => name).filter(isCandidate));
  for (const name of reached)
    for (const declaration of source.declarationsOf(name))
      for (const use of source.usesIn(declaration)) if (isCandidate(use.name)) reached.add(use.name);
  return reached;
}

/** Moves the private declarations that only the text uses. From a file that a step has deleted, it takes all that it needs. */
async function takeHelpers(context: Context, transfer: Transfer): Promise<void> {
  const { project, language, relocations } = context;
  const isGone = !(await project.exists(transfer.from));
  const source = isGone ? await project.original(transfer.from) : await project.parsed(transfer.from);
  const target = await project.parsed(transfer.to);
  const shared = await usedElsewhere(context, transfer);
  const mayGo = (name: string) => {
    const declarations = source.declarationsOf(name);
    const isOneThing =
      declarations.length === 1 || (declarations.length > 1 && declarations.every(({ kind }) => kind === "function"));
    const isFree = !shared.has(name) && !target.binds(name) && !relocations.get(transfer.from)?.has(name);
    const isLoose = declarations.every(
      (declaration) => declaration.isAlone && (isGone || language.names.isPrivate(declaration)),
    );
    return isOneThing && isFree && isLoose && source.importsOf(name).length === 0;
  };
  const helpers = reachedFrom(await usesOf(context, transfer), source, mayGo);

  if (!isGone) {
    const isInHelper = (use: Use) =>
      source.declaredIn(source.statementAt(use.from) ?? use).some(({ name }) => helpers.has(name));
    const offered = [...helpers].filter((name) => source.exportedAs(name));
    const taken = await takenByOthers(context, transfer.from, offered);
    const stayingUses = [...helpers].flatMap((name) =>
      source.usesOf(name).filter((use) => taken.has(name) || !isInHelper(use)),
    );
    for (const name of [...reachedFrom(stayingUses, source, (name) => helpers.has(name)), ...taken])
      helpers.delete(name);
  }
  const statements = source.statements.filter((statement) =>
    source.declaredIn(statement).some(({ name }) => helpers.has(name)),
  );
  if (!(await carry(context, transfer, source, statements, { leavesSource: !isGone }))) return;
  for (const statement of statements)
    project.remarks.tell("went along:", source.declaredIn(statement)[0].name, transfer.step);
}

/** Copies each `if` or `try` that does nothing but import names which the text uses. It leaves a file that no longer needs it. */
async function takeImportBlocks(context: Context, transfer: Transfer): Promise<void> {
  const { project } = context;
  const used = new Set((await usesOf(context, transfer)).map(({ name }) => name));
  const target = await project.parsed(transfer.to);
  const namesIn = (file: SourceFile, block: Statement) => file.importsIn(block).map(({ local }) => local);
  const blocksToTake = (source: SourceFile) =>
    source.statements.filter((block) => {
      const imports = source.importsIn(block);
      const bindsAlone = (name: string) =>
        source.declarationsOf(name).length === 0 && source.importsOf(name).every((item) => imports.includes(item));
      const fits = (name: string) => used.has(name) && !target.binds(name) && bindsAlone(name);
      return block.onlyImports && imports[0].statement.runs === "branch" && namesIn(source, block).every(fits);
    });

  for (const leavesSource of [true, false]) {
    const source = await project.parsed(transfer.from);
    const blocks = blocksToTake(source);
    const names = blocks.flatMap((block) => namesIn(source, block));
    const needed = new Set([
      ...(await usedElsewhere(context, transfer)),
      ...(await takenByOthers(context, transfer.from, names)),
    ]);
    const isNeeded = (name: string) => !transfer.isMove || needed.has(name) || source.usesOf(name).length > 0;
    const chosen = blocks.filter((block) => namesIn(source, block).some(isNeeded) !== leavesSource);
    await carry(context, transfer, source, chosen, { leavesSource });
  }
}

/** Adds all that goes along to a transfer's pieces. */
export async function takeCompanions(context: Context, transfer: Transfer): Promise<void> {
  for (const from of transfer.sources.filter((path) => path !== transfer.to)) {
    const ofSource = { ...transfer, from };
    if (transfer.isMove) await takeAdditions(context, ofSource);
    if (transfer.isMove) await takeHelpers(context, ofSource);
    await takeImportBlocks(context, ofSource);
  }
}
