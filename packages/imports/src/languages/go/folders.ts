// A Go package whose folder has moved keeps its name, and gets another import path.
import { dirname } from "node:path";
import type { Import } from "@multiedit/syntax";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { Refusal } from "../../refusal.ts";
import { checkInternal } from "./new-imports.ts";
import type { Scene } from "./scene.ts";
import { importSplices, type Wanted } from "./writing.ts";

/** The new import path for each old one. */
type NewPaths = ReadonlyMap<string, string>;

/** Rewrites the imports of the packages under some renamed folders. */
export async function followFolders(scene: Scene, folders: readonly string[]): Promise<void> {
  const { project, packages, graph } = scene;
  const movedFiles = (await Promise.all(folders.map((folder) => packages.filesUnder(folder)))).flat();
  const newPaths = new Map<string, string>();
  for (const folder of new Set(movedFiles.map((path) => dirname(path)))) {
    const oldPath = await packages.importPathOf(project.oldPathOf(folder), "before");
    const newPath = await packages.importPathOf(folder);
    if (oldPath === undefined) project.remarks.warn("no go.mod says who imports", project.nameOf(folder));
    else if (newPath === undefined) throw new Refusal(`${project.nameOf(folder)} would be outside its Go module`);
    else if (oldPath !== newPath) newPaths.set(oldPath, newPath);
  }

  for (const folder of await packages.foldersOf([...newPaths.values()])) {
    if (await graph.hasEffect(folder))
      project.remarks.warn(
        "Go loads packages by their paths, so code may run in another turn in",
        project.nameOf(folder),
      );
  }

  const quotedPaths = [...newPaths.keys()].map((path) => `"${path}"`);
  const importers = await project.holding(quotedPaths, "go");
  await Promise.all(importers.map((path) => followInImporter(scene, path, newPaths)));
  for (const path of movedFiles) {
    for (const { module } of (await project.skimmed(path)).imports) await checkInternal(scene, path, module);
  }
}

async function followInImporter(scene: Scene, path: string, newPaths: NewPaths): Promise<void> {
  const { project, packages } = scene;
  const file = await parsedWhole(project, path);
  const replaced: { item: Import; by: Wanted }[] = [];
  for (const item of file.imports) {
    const module = newPaths.get(item.module);
    if (!module) continue;
    await checkInternal(scene, path, module);
    const name = await packages.localNameOf({ ...item, module });
    replaced.push({ item, by: item.hasAlias ? { module, alias: name } : await packages.importAs(module, name) });
  }
  await project.splice(path, importSplices(file, { replaced }));
}
