// Finds the uses that need another qualifier after a move between Go packages, and has them rewritten.
import { dirname } from "node:path";
import type { Use } from "@multiedit/syntax";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { In, SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { NewImport } from "./new-imports.ts";
import { isTestFile, type Package } from "./packages.ts";
import { type Respelling, respell } from "./respell.ts";
import type { Crossing, Scene } from "./scene.ts";
import { meansTopLevel, type Side, type Sides } from "./sides.ts";

/** The names under which a file imports a package. */
async function qualifiersOf({ packages }: Scene, file: SourceFile, { folder }: Package): Promise<string[]> {
  const module = await packages.importPathOf(folder);
  const imports = await packages.importsByName(file);
  return [...imports].filter(([, item]) => item.module === module).map(([name]) => name);
}

/** After a copy, the old package has its names still. */
const hasLeft = ({ moved, staying }: Sides, name: string) => moved.declares(name) && !staying.declares(name);

/** Only a package's own tests see what its test files declare. */
function checkOutsideTests({ project }: Scene, user: SourceFile, name: string, side: Side): void {
  if (side.declarationsOf(name).some(({ file }) => !isTestFile(file.path))) return;
  throw new Refusal(`${project.nameOf(user.path)} could not reach ${name}, which would be in another package's tests`);
}

/** The moved text's uses of what stays behind, and of its new package. */
async function inMovedText(scene: Scene, { from, to }: Crossing, sides: Sides): Promise<In<Respelling>[]> {
  const { moved, staying } = sides;
  const found: In<Respelling>[] = [];
  for (const use of moved.uses) {
    const { file, name } = use;
    if (staying.declares(name) && !moved.declares(name) && meansTopLevel(scene, sides, use)) {
      checkOutsideTests(scene, file, name, staying);
      found.push({ file, use, isQualified: false, home: from });
    } else if (use.members.length > 0 && (await qualifiersOf(scene, file, to)).includes(name)) {
      found.push({ file, use, isQualified: true, home: to });
    }
  }
  return found;
}

/** The old package's uses of what has left it. */
function inOldPackage(scene: Scene, { to }: Crossing, sides: Sides): In<Respelling>[] {
  const uses = sides.staying.uses.filter((use) => hasLeft(sides, use.name) && meansTopLevel(scene, sides, use));
  for (const { file, name } of uses) checkOutsideTests(scene, file, name, sides.moved);
  return uses.map((use) => ({ file: use.file, use, isQualified: false, home: to }));
}

/** One importer's uses of `names`, which have left the old package. */
async function inImporter(scene: Scene, crossing: Crossing, sides: Sides, path: string, names: readonly string[]) {
  const { project } = scene;
  const text = (await project.text(path)) ?? "";
  if (!names.some((name) => text.includes(name))) return [];
  const file = await parsedWhole(project, path);
  const qualifiers = await qualifiersOf(scene, file, crossing.from);
  const unqualified = qualifiers.includes(".") ? names.find((name) => file.usesOf(name).length > 0) : undefined;
  if (unqualified)
    throw new Refusal(
      `${project.nameOf(path)} uses ${unqualified} through a dot import. Give that import a name first`,
    );

  const isOfMovedName = ({ members }: Use) => members.length > 0 && hasLeft(sides, members[0].name);
  const uses = qualifiers.flatMap((qualifier) => file.usesOf(qualifier)).filter(isOfMovedName);
  for (const { members } of uses) checkOutsideTests(scene, file, members[0].name, sides.moved);
  return uses.map((use): In<Respelling> => ({ file, use, isQualified: true, home: crossing.to }));
}

async function inImporters(scene: Scene, crossing: Crossing, sides: Sides): Promise<In<Respelling>[]> {
  const oldPath = await scene.packages.importPathOf(crossing.from.folder);
  const importers = oldPath ? await scene.project.holding([`"${oldPath}"`], "go") : [];
  const names = sides.moved.declared.map(({ name }) => name).filter((name) => hasLeft(sides, name));
  return (await Promise.all(importers.map((path) => inImporter(scene, crossing, sides, path, names)))).flat();
}

/** Mends the moved text, the package that it left, and all that import that package. Gives the imports that it adds. */
export async function followQualifiers(scene: Scene, crossing: Crossing, sides: Sides): Promise<NewImport[]> {
  const respellings = [
    ...(await inMovedText(scene, crossing, sides)),
    ...inOldPackage(scene, crossing, sides),
    ...(await inImporters(scene, crossing, sides)),
  ];
  const byFile = [...Map.groupBy(respellings, ({ file }) => file.path).values()];
  // Whether an importer still loads the old package depends on what the new one imports, so that is mended first.
  const { inNewPackage = [], elsewhere = [] } = Object.groupBy(byFile, ([{ file }]) =>
    dirname(file.path) === crossing.to.folder ? "inNewPackage" : "elsewhere",
  );
  const added: NewImport[][] = [];
  for (const files of [inNewPackage, elsewhere]) {
    added.push(...(await Promise.all(files.map((ofFile) => respell(scene, ofFile[0].file, ofFile)))));
  }
  return added.flat();
}
