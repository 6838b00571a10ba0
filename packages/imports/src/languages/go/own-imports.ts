// The imports of a file that text has come to or left.
import { dirname } from "node:path";
import type { Import } from "@multiedit/syntax";
import { parsedWhole } from "../../project/parsed-whole.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import type { Transfer } from "../../relocations.ts";
import { isTestFile } from "./packages.ts";
import type { Scene } from "./scene.ts";
import { changeImports } from "./writing.ts";

/** The comments that work only in a file with a certain import. */
const DIRECTIVES = { embed: "//go:embed ", unsafe: "//go:linkname " };

/** A file's imports, by the names that they bind. */
export async function importsByName({ packages }: Scene, file: SourceFile): Promise<Map<string, Import>> {
  const byName = new Map<string, Import>();
  for (const item of file.imports) byName.set(await packages.localNameOf(item), item);
  return byName;
}

/** Has a file import a package under a name, which may not mean anything else there. */
export async function ensureImport(scene: Scene, path: string, module: string, name: string): Promise<void> {
  const { project, packages } = scene;
  const file = await project.skimmed(path);
  const present = (await importsByName(scene, file)).get(name);
  if (present?.module === module) return;
  if (present)
    throw new Refusal(`${project.nameOf(path)} imports another package as ${name}. Give that one an alias first`);
  const folder = await packages.folderOf(module);
  const realName = folder ? await packages.nameIn(folder) : undefined;
  await changeImports(project, path, {
    added: [{ module, name, needsAlias: realName ? realName !== name : undefined }],
  });
}

/** Gives the file that text has come to the imports that the text used in its old one. */
export async function bringImports(scene: Scene, { sources, to, pieces, step }: Transfer): Promise<void> {
  const { project } = scene;
  const target = await parsedWhole(project, to);
  const qualifiers = new Set(
    pieces
      .flatMap((piece) => target.usesIn(piece))
      .filter(({ members }) => members.length > 0)
      .map(({ name }) => name),
  );
  for (const source of sources) {
    const imports = await importsByName(scene, await project.original(source));
    if (imports.has(".") && (await importsByName(scene, target)).get(".")?.module !== imports.get(".")?.module)
      throw new Refusal(
        `${project.nameOf(source)} has a dot import, whose names cannot be told. Give it a name first`,
        step,
      );
    if (imports.has("C") && qualifiers.has("C") && source !== to)
      throw new Refusal(
        "the text uses cgo, whose declarations stay in the comment of their file. Move the whole file",
        step,
      );
    for (const [name, { module }] of imports) {
      if (!qualifiers.has(name)) continue;
      await ensureImport(scene, to, module, name);
      // The first source that imports a name settles what it means.
      qualifiers.delete(name);
    }
  }
  for (const [module, directive] of Object.entries(DIRECTIVES)) {
    const file = await project.skimmed(to);
    const isNeeded = pieces.some((piece) => file.slice(piece).includes(directive));
    if (isNeeded && !file.imports.some((item) => item.module === module))
      await changeImports(project, to, { added: [{ module, name: "_" }] });
  }
}

/** Whether importing a package of the project runs an `init` function. */
export async function hasInit({ project, packages }: Scene, folder: string | undefined): Promise<boolean> {
  if (!folder) return false;
  for (const path of await packages.filesIn(folder)) {
    const mayHave = !isTestFile(path) && (await project.text(path))?.includes("init(");
    if (mayHave && (await project.parsed(path)).declarationsOf("init").length > 0) return true;
  }
  return false;
}

/** Takes out the imports that are no longer used. One that is needed for an `init` or a directive becomes `_`. */
export async function dropUnusedImports(scene: Scene, path: string): Promise<void> {
  const { project, packages } = scene;
  const file = await project.parsed(path);
  const original = await project.original(path);
  const qualifies = (version: SourceFile, name: string) =>
    version.usesOf(name).some(({ members }) => members.length > 0);
  const ownFolder = dirname(path);
  for (const [name, item] of await importsByName(scene, file)) {
    const isNew = !original.imports.some(({ module }) => module === item.module);
    const isAddedHere =
      isNew && !(await project.skimmed(path, "stepped")).imports.some(({ module }) => module === item.module);
    if (["_", ".", "C"].includes(name) || qualifies(file, name) || !(isAddedHere || qualifies(original, name)))
      continue;
    const folder = await packages.folderOf(item.module);
    const directive = DIRECTIVES[item.module as keyof typeof DIRECTIVES];
    const isForEffect =
      (!isNew && folder !== ownFolder && (await hasInit(scene, folder))) ||
      (directive && file.text.includes(directive));
    await changeImports(project, path, {
      removed: [item],
      added: isForEffect ? [{ module: item.module, name: "_" }] : [],
    });
  }
}
