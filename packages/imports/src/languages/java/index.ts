// Java. A file or a folder that is renamed goes to another package, and the names of its types follow.
import type { CompiledLanguage } from "../../language.ts";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { warnOfUnfollowed } from "../../unfollowed/text.ts";
import { checkAccess } from "./access.ts";
import { dropUnusedImports, followClasses, isOfClasses } from "./classes.ts";
import { followNames, type Types } from "./names.ts";
import { followComments, warnOfOldNames } from "./old-names.ts";
import { type JavaType, Packages, qualified } from "./packages.ts";

export function java(project: Project): CompiledLanguage {
  return {
    async follow(transfers) {
      for (const transfer of transfers) await followText(project, transfer);
      const packages = new Packages(project);
      await packages.findMoved();
      if (packages.moved.size > 0) await followPackages(project, packages);
    },
    dropUnusedImports: (path) => dropUnusedImports(project, path),
  };
}

/** What a member or a copy needs in its new place depends on types and on later steps, so it is only named. */
async function followText(project: Project, transfer: Transfer): Promise<void> {
  if (transfer.isMove && (await isOfClasses(project, transfer))) return followClasses(project, transfer);
  for (const piece of transfer.pieces) await warnOfUnfollowed(project, piece);
}

async function followPackages(project: Project, packages: Packages): Promise<void> {
  const movedTypes = await packages.typesIn(packages.moved.keys());
  const types = await typesConcerned(packages);
  checkTwins(project, types, movedTypes);

  const clues = [...movedTypes.map(({ name }) => name), ...[...types.emptied].map((name) => `${name}.*`)];
  const users = new Set([...packages.moved.keys(), ...(await project.holding(clues, "java"))]);
  await Promise.all([...users].map((path) => followNames(project, packages, types, path)));
  await checkPartedFiles(project, packages);
  await followComments(project, movedTypes);
  await warnOfOldNames(project, movedTypes);
}

/** The types of the packages that files leave or join. */
async function typesConcerned(packages: Packages): Promise<Types> {
  const oldPackages = await Promise.all([...packages.moved.keys()].map((path) => packages.oldPackageOf(path)));
  const paths = new Set<string>();
  for (const name of new Set([...oldPackages, ...packages.moved.values()])) {
    for (const path of await packages.filesOf(name)) paths.add(path);
  }
  const types = await packages.typesIn(paths);
  const inhabited = new Set(types.map(({ to }) => to));
  const emptied = new Set(oldPackages.filter((name) => !inhabited.has(name)));
  return { byName: Map.groupBy(types, ({ name }) => name), emptied };
}

function checkTwins(project: Project, { byName }: Types, movedTypes: readonly JavaType[]): void {
  for (const { name, path, to } of movedTypes) {
    const twin = byName.get(name)?.find((other) => other.path !== path && other.to === to);
    if (!twin) continue;
    const problem = `${project.nameOf(twin.path)} declares ${qualified(to, name)} already`;
    throw new Refusal(`${problem}. Rename one of the two first`);
  }
}

/** Checks each two files that were in one package, and are no longer. */
async function checkPartedFiles(project: Project, packages: Packages): Promise<void> {
  for (const [path, newPackage] of packages.moved) {
    const parted: string[] = [];
    for (const other of await packages.filesOf(await packages.oldPackageOf(path))) {
      if ((await packages.newPackageOf(other)) !== newPackage) parted.push(other);
    }
    if (parted.length === 0) continue;
    const moved = await project.parsed(path);
    for (const neighbour of await Promise.all(parted.map((other) => parsedWhole(project, other)))) {
      checkAccess(project, moved, neighbour);
      checkAccess(project, neighbour, moved);
    }
  }
}
