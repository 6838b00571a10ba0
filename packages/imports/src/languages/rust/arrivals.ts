// Finds the crate and the modules of each move in Rust. A new file gets its `mod` line, and a type its `impl` blocks.
import { carry } from "../../moving/carry.ts";
import { checkNotRelayed } from "../../moving/transfers.ts";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { warnOfUnfollowed } from "../../unfollowed/text.ts";
import { Crate, isSame, type Module, spell } from "./crate.ts";
import { manifestAbove } from "./manifest.ts";
import { movedText, type Scene } from "./scene.ts";
import { addMod } from "./writing.ts";

/** The scenes of some transfers, by crate. A transfer that has no paths to follow gets warnings instead. */
export async function scenesOf(project: Project, transfers: readonly Transfer[]): Promise<Scene[][]> {
  const byCrate = new Map<Crate, Scene[]>();
  for (const transfer of transfers) {
    const crate = (await isOfItems(project, transfer))
      ? await crateOf(project, transfer, [...byCrate.keys()])
      : undefined;
    const from = crate?.moduleIn(transfer.from);
    if (!crate || !from) {
      for (const piece of transfer.pieces) await warnOfUnfollowed(project, piece);
      continue;
    }
    await parsedWhole(project, transfer.from);
    await parsedWhole(project, transfer.to);
    const to = crate.moduleIn(transfer.to) ?? (await declareModule(project, crate, from, transfer));
    const { declared } = await movedText({ project, transfer });
    const names = new Set(declared.map(({ name }) => name));
    if (transfer.isMove) await takeImpls(project, transfer, names);

    const scenes = byCrate.get(crate) ?? [];
    scenes.push({ project, crate, transfer, from, to, names, scenes });
    byCrate.set(crate, scenes);
  }
  return [...byCrate.values()];
}

/** Whether the text was and is at the top level, as a method or some statements are not. */
async function isOfItems(project: Project, transfer: Transfer): Promise<boolean> {
  const original = await project.original(transfer.from);
  for (const { source } of transfer.pieces) {
    const around = source.span && original.statementAt(source.span.from);
    if (source.span && around && around.from < source.span.from) return false;
  }
  return (await movedText({ project, transfer })).statements.length > 0;
}

/** Undefined for a loose file. In a package, a file whose module cannot be told is refused. */
async function crateOf(project: Project, transfer: Transfer, known: readonly Crate[]): Promise<Crate | undefined> {
  const { from, step } = transfer;
  const crate = known.find((other) => other.moduleIn(from)) ?? (await Crate.holding(project, from));
  if (!crate && (await manifestAbove(project, from)) === undefined) return undefined;
  checkNotRelayed(transfer);
  if (crate) return crate;
  const problem = `no plain \`mod\` lines lead from a lib.rs or a main.rs to ${project.nameOf(from)}, so paths cannot follow`;
  throw new Refusal(problem, step);
}

/** Writes the `mod` line for a new file. */
async function declareModule(project: Project, crate: Crate, from: Module, { to, step }: Transfer): Promise<Module> {
  const path = crate.pathFor(to);
  const parent = path && crate.moduleAt(path.slice(0, -1));
  if (!path || !parent || !(await project.isNew(to))) {
    const problem = `${project.nameOf(to)} would be no module of this crate`;
    throw new Refusal(
      `${problem}. Choose a file beside a module or in its folder, with a name that is no keyword`,
      step,
    );
  }
  const name = path[path.length - 1];
  const file = await parsedWhole(project, parent.file);
  const isBound = file.importsOf(name).length > 0 || file.declarationsOf(name).some(({ kind }) => kind !== "function");
  // A path that starts with the name means another crate, which the module would hide.
  const original = await project.original(parent.file);
  const startsPath =
    original.usesOf(name).some(({ members }) => members.length > 0) ||
    original.imports.some(({ module }) => module.startsWith(`${name}::`));
  if (isBound || startsPath)
    throw new Refusal(`${spell(parent.path)} already uses the name ${name}. Choose another for the file`, step);

  const conditions = from.conditions.filter((line) => !parent.conditions.includes(line));
  const rows = [...conditions.map((line) => line.replace("#!", "#")), `mod ${name};`].join("\n");
  await addMod(project, parent.file, rows, { seesOwnMacros: isSame(parent.path, from.path) });
  const module = { path, file: to, conditions: [...parent.conditions, ...conditions] };
  crate.add(module);
  return module;
}

/** Moves the `impl` blocks of some types that stand in their old file. */
async function takeImpls(project: Project, transfer: Transfer, types: ReadonlySet<string>): Promise<void> {
  const source = await project.parsed(transfer.from);
  const blocks = source.statements.filter(({ addsTo }) => addsTo !== undefined && types.has(addsTo));
  if (!(await carry({ project }, transfer, source, blocks, { leavesSource: true }))) return;
  for (const { addsTo } of blocks) project.remarks.tell("went along:", `the impl blocks of ${addsTo}`, transfer.step);
}
