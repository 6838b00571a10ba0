// A Go package whose folder has moved keeps its name, and gets another import path.
import { dirname } from "node:path";
import { parsedWhole } from "../../project/parsed-whole.ts";
import { Refusal } from "../../refusal.ts";
import type { Scene } from "./scene.ts";
import { changeImports } from "./writing.ts";

/** Rewrites the imports of the packages under some renamed folders. */
export async function followFolders(scene: Scene, folders: readonly string[]): Promise<void> {
  const { project, packages } = scene;
  const movedFiles = (await Promise.all(folders.map((folder) => packages.filesUnder(folder)))).flat();
  const newPaths = new Map<string, string>();
  for (const folder of new Set(movedFiles.map((path) => dirname(path)))) {
    const oldPath = await packages.importPathOf(project.oldPathOf(folder), "before");
    const newPath = await packages.importPathOf(folder);
    if (oldPath === undefined) project.remarks.warn("no go.mod says who imports", project.nameOf(folder));
    else if (newPath === undefined) throw new Refusal(`${project.nameOf(folder)} would be outside its Go module`);
    else if (oldPath !== newPath) newPaths.set(oldPath, newPath);
  }

  const importers = await project.holding(
    [...newPaths.keys()].map((path) => `"${path}"`),
    "go",
  );
  for (const path of new Set([...importers, ...movedFiles])) {
    if (importers.includes(path)) await parsedWhole(project, path);
    for (const item of (await project.skimmed(path)).imports) {
      const module = newPaths.get(item.module);
      if (!(await packages.mayImport(dirname(path), module ?? item.module)) && (module || movedFiles.includes(path)))
        throw new Refusal(
          `${project.nameOf(path)} may not import ${module ?? item.module}, which is internal. Choose another folder`,
        );
      if (!module) continue;
      const name = await packages.localNameOf({ ...item, module });
      await changeImports(project, path, {
        removed: [item],
        added: [{ module, name, needsAlias: item.hasAlias || undefined }],
      });
    }
  }
}
