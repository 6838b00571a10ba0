// Go. Text that moves between the files of one package takes its imports along; the package's own names need none.
import { dirname } from "node:path";
import type { Language } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import { receive, settleDirectives } from "./files.ts";
import { changeImports } from "./writing.ts";

export function go(project: Project): Language {
  return {
    modules: {
      moduleOf: dirname,
      find: async () => undefined,
      targetOf: async () => undefined,
      qualifierOf: async () => undefined,
      specifierFor: async () => undefined,
      rebase: async (_from, _to, specifier) => specifier,
      wordFor: (module) => module,
      cluesTo: () => [],
    },
    names: {
      isPrivate: () => false,
      isEntry: async () => false,
      isPublished: async () => false,
      starGives: async () => false,
      importsFor: async () => [],
      wholeImport: async () => undefined,
      meansOwnFile: () => false,
    },
    receive,
    settle: settleDirectives,
    changeImports: (path, changes) => changeImports(project, path, changes),
  };
}
