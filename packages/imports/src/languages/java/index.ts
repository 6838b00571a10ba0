// Java. A file or a folder that is renamed goes to another package, and the names of its types follow.
import { Doc, wholeWords } from "@multiedit/text";
import type { CompiledLanguage } from "../../language.ts";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { Project } from "../../project/project.ts";
import { Refusal } from "../../refusal.ts";
import { warnByWords } from "../../unfollowed/by-words.ts";
import { checkAccess } from "./access.ts";
import { followNames } from "./names.ts";
import { type JavaType, Packages, qualified } from "./packages.ts";
import { changeImports } from "./writing.ts";

export function java(project: Project): CompiledLanguage {
  return {
    async follow(transfers) {
      for (const piece of transfers.flatMap(({ pieces }) => pieces)) await warnByWords(project, piece);
      const packages = new Packages(project);
      await packages.findMoved();
      if (packages.moved.size > 0) await followPackages(project, packages);
    },
    async dropUnusedImports(path) {
      const file = await project.skimmed(path);
      const original = await project.original(path, { importsOnly: true });
      // Javadoc may need an import too, so any word counts.
      const isUsedIn = ({ text, bindings }: typeof file, name: string) =>
        wholeWords(text.slice(bindings.bodyStart), name).length > 0;
      const unused = file.imports.filter(
        ({ local }) => local !== "*" && isUsedIn(original, local) && !isUsedIn(file, local),
      );
      await changeImports(project, path, [], unused);
    },
  };
}

async function followPackages(project: Project, packages: Packages): Promise<void> {
  const movedTypes = await packages.typesIn(packages.moved.keys());
  const oldPackages = new Set(await Promise.all([...packages.moved.keys()].map((path) => packages.oldPackageOf(path))));
  const files = new Set<string>();
  for (const name of new Set([...oldPackages, ...packages.moved.values()]))
    for (const path of await packages.filesOf(name)) files.add(path);
  const types = await packages.typesIn(files);
  for (const type of movedTypes) {
    const twin = types.find((other) => other.path !== type.path && other.name === type.name && other.to === type.to);
    if (twin)
      throw new Refusal(
        `${project.nameOf(twin.path)} declares ${qualified(type.to, type.name)} already. Rename one of the two first`,
      );
  }

  const emptied = new Set([...oldPackages].filter((name) => !types.some(({ to }) => to === name)));
  const byName = Map.groupBy(types, ({ name }) => name);
  const clues = [...movedTypes.map(({ name }) => name), ...[...emptied].map((name) => `${name}.*`)];
  for (const path of new Set([...packages.moved.keys(), ...(await project.holding(clues, "java"))])) {
    if (!(await project.exists(path))) continue;
    const user = { path, from: await packages.oldPackageOf(path), to: await packages.newPackageOf(path) };
    await followNames(project, { byName, emptied }, user);
  }

  for (const path of packages.moved.keys()) {
    const moved = await project.parsed(path);
    for (const other of await packages.filesOf(await packages.oldPackageOf(path))) {
      if ((await packages.newPackageOf(other)) === packages.moved.get(path)) continue;
      const neighbour = await parsedWhole(project, other);
      checkAccess(project, moved, neighbour);
      checkAccess(project, neighbour, moved);
    }
  }
  await followComments(project, movedTypes);
  await warnOfOldNames(project, movedTypes, oldPackages);
}

/** Rewrites the qualified names on lines of comments, such as Javadoc's links. */
async function followComments(project: Project, types: readonly JavaType[]): Promise<void> {
  const renames = types
    .filter(({ from }) => from !== "")
    .map((type) => ({ type, name: qualified(type.from, type.name) }));
  for (const path of await project.holding(
    renames.map(({ name }) => name),
    "java",
  )) {
    const doc = new Doc((await project.text(path)) ?? "");
    const isInComment = (at: number) => /^\s*(\/?\*|\/\/)/.test(doc.line(doc.lineAt(at))) && doc.text[at - 1] !== ".";
    const splices = renames.flatMap(({ type, name }) =>
      wholeWords(doc.text, name)
        .filter(isInComment)
        .map((from) => ({ from, to: from + type.from.length, insert: type.to })),
    );
    await project.splice(path, splices);
  }
}

/** Names the strings, settings and module declarations that have an old name still. */
async function warnOfOldNames(
  project: Project,
  types: readonly JavaType[],
  oldPackages: ReadonlySet<string>,
): Promise<void> {
  const names = types.filter(({ from }) => from !== "").map(({ from, name }) => qualified(from, name));
  const exports = [...oldPackages].flatMap((name) => [`exports ${name}`, `opens ${name}`]);
  for (const family of ["java", "xml", "other"]) {
    for (const path of await project.holding([...names, ...exports], family)) {
      const file = { path, doc: new Doc((await project.text(path)) ?? "") };
      const places = [...names, ...exports].flatMap((name) => wholeWords(file.doc.text, name));
      const at = places.find((offset) => file.doc.text[offset - 1] !== ".");
      if (at !== undefined) project.remarks.warn("the old package is still named at", project.placeOf(file, at));
    }
  }
}
