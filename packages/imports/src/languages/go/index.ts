// Go. Within a package, text only takes its imports along. Between packages, its names get qualifiers or lose them.
import { dirname } from "node:path";
import type { CompiledLanguage } from "../../language.ts";
import { checkNotRelayed } from "../../moving/transfers.ts";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import type { Transfer } from "../../relocations.ts";
import { checkCrossing } from "./checks.ts";
import { takeCompanions } from "./companions.ts";
import { crossingsOf, renamesIn } from "./crossings.ts";
import { checkConstraints, settleClause } from "./files.ts";
import { followFolders } from "./folders.ts";
import { ImportGraph } from "./import-graph.ts";
import { checkLoadingAcross, checkLoadingWithin } from "./load-order.ts";
import { checkNewImports, type NewImport, newImportsOf } from "./new-imports.ts";
import { bringImports, dropUnusedImports, learnNamesIn } from "./own-imports.ts";
import { Packages } from "./packages.ts";
import { followQualifiers } from "./qualifiers.ts";
import type { Scene } from "./scene.ts";
import { sidesOf } from "./sides.ts";

export function go(project: Project): CompiledLanguage {
  const packages = new Packages(project);
  const scene = { project, packages, graph: new ImportGraph(project, packages) };
  return {
    async follow(ofText) {
      const { ofFiles, folders } = await renamesIn(project);
      if (folders.length > 0) await followFolders(scene, folders);
      await followTransfers(scene, await settledTransfers(scene, ofText, ofFiles));
      await checkLoadingWithin(scene);
    },
    async dropUnusedImports(path) {
      await learnNamesIn(scene, path);
      await dropUnusedImports(scene, path);
    },
  };
}

/** Gives each file that is new in its folder a package clause. A text that had none is a fragment, and is left out. */
async function settledTransfers(scene: Scene, ofText: readonly Transfer[], ofFiles: readonly Transfer[]) {
  const { project } = scene;
  const newFiles = ofFiles.map(({ to }) => to);
  for (const { to } of ofText) if (await project.isNew(to)) newFiles.push(to);
  const transfers: Transfer[] = [];
  for (const transfer of [...ofText, ...ofFiles]) {
    checkNotRelayed(transfer, (source) => dirname(source) === dirname(transfer.from));
    if (!(await project.original(transfer.from)).bindings.package) continue;
    await parsedWhole(project, transfer.from);
    await settleClause(scene, transfer, newFiles);
    await checkConstraints(scene, transfer);
    transfers.push(transfer);
  }
  return transfers;
}

async function followTransfers(scene: Scene, ofSteps: readonly Transfer[]): Promise<void> {
  const crossings = await crossingsOf(scene, ofSteps);
  for (const crossing of crossings) await takeCompanions(scene, crossing);
  const crossingTransfers = crossings.flatMap(({ transfers }) => transfers);
  const transfers = [...new Set([...ofSteps, ...crossingTransfers])];
  for (const transfer of transfers) await bringImports(scene, transfer);

  let newImports: NewImport[] = [];
  for (const crossing of crossings) {
    const sides = await sidesOf(scene, crossing);
    await checkCrossing(scene, crossing, sides);
    checkLoadingAcross(scene, crossing, sides);
    newImports = newImports.concat(await followQualifiers(scene, crossing, sides));
  }
  for (const path of new Set(transfers.flatMap(({ from, to }) => [from, to]))) await dropUnusedImports(scene, path);
  for (const path of new Set(crossingTransfers.map(({ to }) => to)))
    newImports.push(...(await newImportsOf(scene, path)));
  await checkNewImports(scene, newImports);
}
