// TypeScript and JavaScript, also in Vue and Svelte files.
import type { Language } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import { changeImports } from "../../writing/change-imports.ts";
import { followRenamedNames } from "./components.ts";
import { settleExports } from "./exports.ts";
import { carryDirectives, keepModule, receive } from "./files.ts";
import { scriptLoading } from "./loading.ts";
import { ScriptModules } from "./modules.ts";
import { scriptNames } from "./names.ts";
import { followRenamedFiles } from "./renames.ts";
import { styleOf } from "./style.ts";

export function typescript(project: Project): Language {
  const modules = new ScriptModules(project);
  const language: Language = {
    modules,
    names: scriptNames(project, modules, () => language),
    loading: scriptLoading(modules),
    receive,
    changeImports: async (path, changes) =>
      changeImports(project, path, () => styleOf(project, modules, path), changes),
    finish: (path) => keepModule(project, modules, path),

    async followRenames(context) {
      await followRenamedNames(context);
      await followRenamedFiles(context, modules);
      return [];
    },

    async settle(context) {
      for (const transfer of context.transfers) await carryDirectives(context, modules, transfer);
      await settleExports(context);
    },
  };
  return language;
}
