// After a rename of files, mends the names of modules that a language server leaves: those given to `vi.mock` and its
// kin, those in Vue and Svelte files and of such files, and those under a `baseUrl`, which TypeScript 7 does not know.
import { dirname, resolve } from "node:path";
import { isComponent, type Project } from "../../project.ts";
import type { typescript } from "./index.ts";
import { isRelative, relativeName, spelledLike } from "./resolver.ts";

const CALLERS = ["vi.", "vitest.", "jest.", "mock.module", "require.resolve", "import.meta.resolve"];

/** Each is read as it was meant before the call. One that a step has mended by hand leads nowhere there, and stays. */
export async function followModuleStrings(project: Project, dialect: ReturnType<typeof typescript>): Promise<void> {
  const stems = project.moves.renamed.map(({ from }) => dialect.stemOf(from));
  const hasBase = project.moves.renamed.some(
    ({ from }) => dialect.resolver.configOf(from)?.config.compilerOptions?.baseUrl,
  );
  for (const path of await project.holding(
    [...CALLERS, "<script", ".vue", ".svelte", ...(hasBase ? stems : [])],
    "typescript",
  )) {
    const [old, text] = [project.pathAt(path, "before"), (await project.text(path)) as string];
    if (old === path && !stems.some((stem) => text.includes(stem))) continue;
    const splices = [];
    const { imports, moduleStrings } = await project.imports(path);
    const specifiers = new Map(
      imports.map(({ specifier, module }) => [specifier.from, { ...specifier, module, loads: true }]),
    );
    for (const { module, from, to, loads } of [...moduleStrings, ...specifiers.values()]) {
      const isLeft = async () =>
        !isRelative(module) &&
        dialect.resolver.candidates(old, module).length > 0 &&
        !(await dialect.resolve(path, module));
      if (module === "" || (loads && !isComponent(path) && !isComponent(module) && !(await isLeft()))) continue;
      const script = await dialect.resolve(old, module, "before");
      const isAsset = !script && isComponent(path) && isRelative(module) && dialect.resolver.anyFile(old, module);
      const was = isAsset ? resolve(dirname(old), module) : script;
      const is = was && project.pathAt(was, "after");
      if (!is || (is === was && (dirname(old) === dirname(path) || !isRelative(module)))) continue;
      const insert = isRelative(module)
        ? relativeName(path, isAsset ? is : spelledLike(is, module))
        : await dialect.spell(path, is, { path, module });
      if (insert && insert !== module) splices.push({ from, to, insert });
    }
    await project.splice(path, splices);
  }
}
