// Where a project has ruff sort its imports, a file that was in order stays so. Ruff itself does the sorting.
import { dirname } from "node:path";
import { isInside } from "@multiedit/files";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { namesIn } from "./dotted.ts";
import type { PythonModules } from "./modules.ts";

type Settings = Record<string, unknown>;

/** The embedded ruff sees no files, so it is told which packages are the project's: the file's own, and those of the call. */
async function withOwnPackages(
  project: Project,
  modules: PythonModules,
  settings: Settings,
  files: readonly SourceFile[],
): Promise<Settings> {
  const lint = settings.lint as { isort: Record<string, unknown> };
  const firstParty = new Set(lint.isort["known-first-party"] as string[]);
  const thirdParty = new Set((lint.isort["known-third-party"] ?? []) as string[]);
  const sourceFolders = settings.src as string[];
  for (const { path, imports } of files)
    for (const { module } of imports.filter((item) => !item.module.startsWith("."))) {
      const [top] = namesIn(module);
      const found =
        (await modules.roots.find(path, module, "after")) ?? (await modules.roots.find(path, module, "before"));
      const isOwnPackage =
        found && isInside(`${found.root}/${top}`, path) && (await project.exists(`${dirname(path)}/__init__.py`));
      if (found && !thirdParty.has(top) && (isOwnPackage || sourceFolders.includes(found.root))) firstParty.add(top);
    }
  const { src: _, ...rest } = settings;
  return { ...rest, lint: { ...lint, isort: { ...lint.isort, "known-first-party": [...firstParty] } } };
}

/** `settings` are those of the file, if ruff sorts its imports. A new file is sorted if the text's old one was. */
export async function keepRuffOrder(
  project: Project,
  modules: PythonModules,
  path: string,
  settings?: Settings,
): Promise<void> {
  if (!settings || !path.endsWith(".py") || !(await project.exists(path))) return;
  const file = await project.skimmed(path);
  const models = await project.modelsFor(path);
  const model = (await project.isNew(path)) ? models.at(1) : models[0];
  if (!model) return;
  const complete = await withOwnPackages(project, modules, settings, [file, model]);
  const wasInOrder = (await project.syntax.sortImports(model.text, complete))?.length === 0;
  if (wasInOrder) await project.splice(path, (await project.syntax.sortImports(file.text, complete)) ?? []);
}
