// What the helper process can be asked. Each job's parser is loaded when it is first needed.
import { languageOf } from "@multiedit/text/languages";
import { partOf } from "../parts.ts";

/** A job that some module has. */
const from =
  <Name extends string, Module extends Record<Name, (...args: never[]) => unknown>>(
    name: Name,
    load: () => Promise<Module>,
  ) =>
  async (...args: Parameters<Module[Name]>) =>
    (await (await load())[name](...args)) as Awaited<ReturnType<Module[Name]>>;

export const jobs = {
  errors: async (path: string, text: string, isLax: boolean) =>
    (await partOf(languageOf(path), "errors"))?.errorsIn(text, { path, isLax }),
  embedded: async (path: string, text: string) => (await partOf(languageOf(path), "embedded"))?.codeIn(text),
  names: async (path: string, text: string) => (await partOf(languageOf(path), "names"))?.namesIn(path, text),
  modules: async (path: string, text: string) => (await partOf(languageOf(path), "modules"))?.modulesIn(path, text),
  bindings: async (path: string, text: string, importsOnly: boolean) =>
    (await partOf(languageOf(path), "bindings"))?.bindingsIn(path, text, { importsOnly }),
  sortImports: from("sortImports", () => import("../languages/python/sort-imports.ts")),
  grammarErrors: from("grammarErrors", () => import("./tree.ts")),
  outline: from("outline", () => import("./symbols/outline.ts")),
  sideEffects: from("sideEffects", () => import("./symbols/side-effects.ts")),
  structure: from("structure", () => import("./structure/structure.ts")),
  findRegrouped: from("findRegrouped", () => import("./structure/regrouping.ts")),
  stringValues: from("stringValues", () => import("./string-values.ts")),
  search: from("search", () => import("./ast/search.ts")),
  rewrite: from("rewrite", () => import("./ast/rewrite.ts")),
};

/** Each job's function, by its name. */
export type Jobs = typeof jobs;
