// Go. Within a package, text only takes its imports along. Between packages, its names get qualifiers or lose them.
import { dirname } from "node:path";
import type { CompiledLanguage } from "../../language.ts";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { checkCrossing, checkNewImports } from "./checks.ts";
import { takeCompanions } from "./companions.ts";
import { checkConstraints, settleClause } from "./files.ts";
import { followFolders } from "./folders.ts";
import { bringImports, dropUnusedImports } from "./own-imports.ts";
import { isSamePackage, isTestFile, Packages } from "./packages.ts";
import { followQualifiers } from "./qualifiers.ts";
import type { Crossing, Scene } from "./scene.ts";
import { sidesOf } from "./sides.ts";

export function go(project: Project): CompiledLanguage {
  const scene = { project, packages: new Packages(project) };
  return {
    follow: (transfers) => follow(scene, transfers),
    dropUnusedImports: (path) => dropUnusedImports(scene, path),
  };
}

async function follow(scene: Scene, ofText: readonly Transfer[]): Promise<void> {
  const { project } = scene;
  const { ofFiles, folders } = await renamesIn(project);
  if (folders.length > 0) await followFolders(scene, folders);
  const transfers: Transfer[] = [];
  for (const transfer of [...ofText, ...ofFiles]) {
    // A text with no package clause is a fragment, of which nothing can be said.
    if ((await project.original(transfer.from)).bindings.package) transfers.push(transfer);
  }
  if (transfers.length === 0) return;

  const arrivals: string[] = ofFiles.map(({ to }) => to);
  for (const { to } of ofText) if (await project.isNew(to)) arrivals.push(to);
  for (const transfer of transfers) {
    await parsedWhole(project, transfer.from);
    await settleClause(scene, transfer, arrivals);
    await checkConstraints(scene, transfer);
  }
  const crossings = await crossingsOf(scene, transfers);
  for (const crossing of crossings) await takeCompanions(scene, crossing);

  const all = [...new Set([...transfers, ...crossings.flatMap((crossing) => crossing.transfers)])];
  const changed = new Set(all.flatMap(({ from, to }) => [from, to]));
  for (const transfer of all) await bringImports(scene, transfer);
  for (const crossing of crossings) {
    const sides = await sidesOf(scene, crossing);
    await checkCrossing(scene, crossing, sides);
    for (const path of await followQualifiers(scene, crossing, sides)) changed.add(path);
  }
  await Promise.all([...changed].map((path) => dropUnusedImports(scene, path)));
  if (crossings.length > 0) await checkNewImports(scene, [...changed]);
}

/** A file that has gone to another folder on its own counts as text that has moved, and imports nothing new. */
async function renamesIn(project: Project): Promise<{ ofFiles: Transfer[]; folders: string[] }> {
  const ofFiles: Transfer[] = [];
  const folders: string[] = [];
  for (const { step, to: renamedTo } of project.moves.renamed) {
    const path = project.newPathOf(renamedTo);
    const text = await project.text(path);
    if (text === undefined) folders.push(path);
    const isKnown = ofFiles.some(({ to }) => to === path);
    if (text === undefined || isKnown || !path.endsWith(".go") || dirname(project.oldPathOf(path)) === dirname(path))
      continue;
    const { bodyStart } = (await project.skimmed(path)).bindings;
    const piece = { step, path, from: bodyStart, to: text.length, source: { path, isMove: true } };
    project.landed.push(piece);
    ofFiles.push({ from: path, to: path, isMove: true, step, sources: [path], pieces: [piece] });
  }
  return { ofFiles, folders };
}

/** Groups the transfers that leave their package, and checks those that stay in it. */
async function crossingsOf(scene: Scene, transfers: readonly Transfer[]): Promise<Crossing[]> {
  const { project, packages } = scene;
  const crossings: Crossing[] = [];
  for (const transfer of transfers) {
    const oldPath = transfer.from === transfer.to ? project.oldPathOf(transfer.from) : transfer.from;
    const from = {
      folder: dirname(oldPath),
      name: (await project.original(transfer.from)).bindings.package?.name ?? "",
    };
    const to = { folder: dirname(transfer.to), name: (await packages.clauseOf(transfer.to)) ?? "" };
    if (isSamePackage(from, to)) {
      await checkWithinPackage(scene, transfer);
      continue;
    }
    const known = crossings.find((crossing) => isSamePackage(crossing.from, from) && isSamePackage(crossing.to, to));
    const isTangled = crossings.some((crossing) =>
      [crossing.from, crossing.to].some((end) => isSamePackage(end, from) || isSamePackage(end, to)),
    );
    if (known) known.transfers.push(transfer);
    else if (isTangled)
      throw new Refusal(
        "one call can move Go code out of a package, or into it, only with one other package. Use two calls",
        transfer.step,
      );
    else crossings.push({ from, to, transfers: [transfer] });
  }
  return crossings;
}

/** Tests see all of their package, but the package does not see its tests. */
async function checkWithinPackage(
  { project, packages }: Scene,
  { from, to, pieces, step, isMove }: Transfer,
): Promise<void> {
  const target = await project.parsed(to);
  const declared = pieces.flatMap((piece) => target.declaredIn(piece)).map(({ name }) => name);
  if (declared.includes("init"))
    project.remarks.warn(
      "init functions run in the order of their files' names, and one is now in",
      project.nameOf(to),
      step,
    );
  if (isTestFile(from) === isTestFile(to) || !isMove) return;

  const used = pieces.flatMap((piece) => target.usesIn(piece)).map(({ name }) => name);
  for (const path of await packages.filesOf({ folder: dirname(to), name: target.bindings.package?.name ?? "" })) {
    if (isTestFile(path) === isTestFile(to)) continue;
    const file = await project.parsed(path);
    const name = isTestFile(to)
      ? declared.find((other) => file.usesOf(other).length > 0)
      : used.find((other) => file.declarationsOf(other).length > 0);
    if (name) throw new Refusal(`${name} would be only in a test file, and code outside the tests uses it`, step);
  }
}
