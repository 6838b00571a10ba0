// Sorts what a call has moved in Go into folders, text that stays in its package, and text that leaves it.
import { dirname } from "node:path";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { isSamePackage, isTestFile, type Package } from "./packages.ts";
import type { Crossing, Scene } from "./scene.ts";

/** The renamed folders, and as transfers the Go files that have gone to another folder on their own. */
export async function renamesIn(project: Project): Promise<{ ofFiles: Transfer[]; folders: string[] }> {
  const ofFiles = new Map<string, Transfer>();
  const folders: string[] = [];
  for (const { step, to } of project.moves.renamed) {
    const path = project.newPathOf(to);
    const text = await project.text(path);
    if (text === undefined) {
      folders.push(path);
      continue;
    }
    const hasChangedFolder = dirname(project.oldPathOf(path)) !== dirname(path);
    if (!path.endsWith(".go") || !hasChangedFolder || ofFiles.has(path)) continue;
    const { bodyStart } = (await project.skimmed(path)).bindings;
    const piece = { step, path, from: bodyStart, to: text.length, source: { path, isMove: true } };
    project.landed.push(piece);
    ofFiles.set(path, { from: path, to: path, isMove: true, step, sources: [path], pieces: [piece] });
  }
  return { ofFiles: [...ofFiles.values()], folders };
}

async function packagesOf({ project, packages }: Scene, transfer: Transfer): Promise<{ from: Package; to: Package }> {
  // The call may also have taken the file out of its folder, or renamed that folder.
  const oldFolder = project.newPathOf(dirname(project.oldPathOf(transfer.from)));
  const oldName = (await project.original(transfer.from)).bindings.package?.name ?? "";
  const newName = (await packages.clauseOf(transfer.to)) ?? "";
  return { from: { folder: oldFolder, name: oldName }, to: { folder: dirname(transfer.to), name: newName } };
}

/** Groups the transfers that leave their package, and checks those that stay in it. */
export async function crossingsOf(scene: Scene, transfers: readonly Transfer[]): Promise<Crossing[]> {
  const crossings: Crossing[] = [];
  for (const transfer of transfers) {
    const { from, to } = await packagesOf(scene, transfer);
    if (isSamePackage(from, to)) {
      await checkTestFiles(scene, transfer, to);
      continue;
    }
    const known = crossings.find((crossing) => isSamePackage(crossing.from, from) && isSamePackage(crossing.to, to));
    if (known) {
      known.transfers.push(transfer);
      continue;
    }
    const involved = crossings.flatMap((crossing) => [crossing.from, crossing.to]);
    if (involved.some((other) => isSamePackage(other, from) || isSamePackage(other, to))) {
      const problem = "one call can move Go code out of a package, or into it, only with one other package";
      throw new Refusal(`${problem}. Use two calls`, transfer.step);
    }
    crossings.push({ from, to, transfers: [transfer] });
  }
  return crossings;
}

/** Tests see all of their package, but the package does not see its tests. */
async function checkTestFiles({ project, packages }: Scene, transfer: Transfer, home: Package): Promise<void> {
  const { from, to, pieces, step, isMove } = transfer;
  if (isTestFile(from) === isTestFile(to) || !isMove) return;
  const target = await project.parsed(to);
  const declared = pieces.flatMap((piece) => target.declaredIn(piece)).map(({ name }) => name);
  const used = pieces.flatMap((piece) => target.usesIn(piece)).map(({ name }) => name);
  for (const path of await packages.filesOf(home)) {
    if (isTestFile(path) === isTestFile(to)) continue;
    const file = await project.parsed(path);
    const name = isTestFile(to)
      ? declared.find((other) => file.usesOf(other).length > 0)
      : used.find((other) => file.declarationsOf(other).length > 0);
    if (name) throw new Refusal(`${name} would be only in a test file, and code outside the tests uses it`, step);
  }
}
