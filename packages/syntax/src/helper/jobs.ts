// What the helper process can be asked. Each job's parser is loaded when it is first needed.
import { languageOf } from "@multiedit/text/languages";
import { partOf } from "../parts.ts";

/** The job that calls the function `name` of a module, which it loads on first use. */
const lazyJob =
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
  sortImports: lazyJob("sortImports", () => import("../languages/python/sort-imports.ts")),
  grammarErrors: lazyJob("grammarErrors", () => import("./tree.ts")),
  outline: lazyJob("outline", () => import("./symbols/outline.ts")),
  sideEffects: lazyJob("sideEffects", () => import("./symbols/side-effects.ts")),
  structure: lazyJob("structure", () => import("./structure/structure.ts")),
  findRegrouped: lazyJob("findRegrouped", () => import("./structure/regrouping.ts")),
  stringValues: lazyJob("stringValues", () => import("./string-values.ts")),
  search: lazyJob("search", () => import("./ast/search.ts")),
  rewrite: lazyJob("rewrite", () => import("./ast/rewrite.ts")),
};

/** Each job's function, by its name. */
export type Jobs = typeof jobs;
