// Python, also in notebooks.
import type { FollowOptions, Language } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import { changeImports } from "../../writing/change-imports.ts";
import { settleFiles } from "./files.ts";
import { pythonLoading } from "./loading.ts";
import { PythonModules } from "./modules.ts";
import { pythonNames } from "./names.ts";
import { followRenamedModules } from "./renames.ts";
import { keepRuffOrder } from "./ruff-order.ts";
import { styleOf } from "./style.ts";

export function python(project: Project, { ruffImportSettings }: FollowOptions): Language {
  const modules = new PythonModules(project);
  const names = pythonNames(project, modules);
  return {
    modules,
    names,
    loading: pythonLoading(project, modules, names),
    changeImports: (path, changes) => changeImports(project, path, () => styleOf(project, modules, path), changes),
    followRenames: (context) => followRenamedModules(context, modules),
    receive: async () => true,
    settle: (context) => settleFiles(context, modules),
    finish: async (path) => keepRuffOrder(project, modules, path, await ruffImportSettings?.(path)),
  };
}
