// Rust. An item goes to another module of its crate with its `impl` blocks, and the old module passes it on.

import type { CompiledLanguage } from "../../language.ts";
import { carry } from "../../moving/carry.ts";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { warnByWords } from "../../unfollowed/by-words.ts";
import { checkMove } from "./checks.ts";
import { Crate, isSame, type Module, spell } from "./crate.ts";
import { bringNeeds } from "./needs.ts";
import { dropUnusedUses, passOn } from "./old-module.ts";
import { openBothWays } from "./opening.ts";
import { movedText } from "./scene.ts";
import { addMod } from "./writing.ts";

export function rust(project: Project): CompiledLanguage {
  return {
    async follow(transfers) {
      for (const transfer of transfers) await follow(project, transfer);
    },
    dropUnusedImports: async (path) => dropUnusedUses(project, path, await Crate.holding(project, path)),
  };
}

async function follow(project: Project, transfer: Transfer): Promise<void> {
  const crate = await Crate.holding(project, transfer.from);
  const from = crate?.moduleIn(transfer.from);
  const { statements } = await movedText({ project, transfer });
  const original = await project.original(transfer.from);
  const wasTopLevel = transfer.pieces.every(
    ({ source: { span } }) => !span || (original.statementAt(span.from)?.from ?? span.from) >= span.from,
  );
  // A method, some statements, or a file that no crate's root leads to: these have no paths that could follow.
  if (!crate || !from || statements.length === 0 || !wasTopLevel) {
    for (const piece of transfer.pieces) await warnByWords(project, piece);
    return;
  }
  await parsedWhole(project, transfer.from);
  await parsedWhole(project, transfer.to);
  const to = crate.moduleIn(transfer.to) ?? (await declareModule(project, crate, from, transfer));
  const scene = { project, crate, transfer, from, to };

  if (transfer.isMove) await takeImpls(project, transfer);
  await checkMove(scene);
  const needed = await bringNeeds(scene);
  const passedOn = await passOn(scene);
  await openBothWays(scene, needed, passedOn);
  await dropUnusedUses(project, from.file, crate);
}

/** Writes the `mod` line for a new file. */
async function declareModule(project: Project, crate: Crate, from: Module, { to, step }: Transfer): Promise<Module> {
  const path = crate.pathFor(to);
  const parent = path && crate.moduleAt(path.slice(0, -1));
  if (!path || !parent || !(await project.isNew(to)))
    throw new Refusal(
      `${project.nameOf(to)} would be no module of this crate. Choose a file beside a module, or in its folder`,
      step,
    );
  const name = path[path.length - 1];
  const file = await parsedWhole(project, parent.file);
  const isTaken = file.importsOf(name).length > 0 || file.declarationsOf(name).some(({ kind }) => kind !== "function");
  const hidesCrate =
    file.usesOf(name).some(({ members }) => members.length > 0) ||
    file.imports.some(({ module }) => module.startsWith(`${name}::`));
  const isWrittenByHand = !(await project.original(parent.file)).binds(name) && !isTaken;
  if (isTaken || (hidesCrate && isWrittenByHand))
    throw new Refusal(`${spell(parent.path)} already uses the name ${name}. Choose another for the file`, step);

  const conditions = from.conditions.filter((line) => !parent.conditions.includes(line));
  const rows = [...conditions.map((line) => line.replace("#!", "#")), `mod ${name};`].join("\n");
  await addMod(project, parent.file, rows, isSame(parent.path, from.path) ? file.text.length : 0);
  const module = { path, file: to, conditions: [...parent.conditions, ...conditions] };
  crate.modules.push(module);
  return module;
}

/** Moves the `impl` blocks of the moved types that stand in their old file. */
async function takeImpls(project: Project, transfer: Transfer): Promise<void> {
  const { declared } = await movedText({ project, transfer });
  const source = await project.parsed(transfer.from);
  const blocks = source.statements.filter(({ addsTo }) => declared.some(({ name }) => name === addsTo));
  if (!(await carry({ project }, transfer, source, blocks, { leavesSource: true }))) return;
  for (const { addsTo } of blocks) project.remarks.tell("went along:", `the impl blocks of ${addsTo}`, transfer.step);
}
