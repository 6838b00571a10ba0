// After a rename of files, mends the names of modules that a language server leaves: those given to `vi.mock` and its kin.
import { dirname } from "node:path";
import type { Project } from "../../project.ts";
import type { typescript } from "./index.ts";
import { isRelative, relativeName, spelledLike } from "./resolver.ts";

const CALLERS = ["vi.", "vitest.", "jest.", "mock.module", "require.resolve", "import.meta.resolve"];

/** Each is read as it was meant before the call. One that a step has mended by hand leads nowhere there, and stays. */
export async function followModuleStrings(project: Project, dialect: ReturnType<typeof typescript>): Promise<void> {
  const stems = project.moves.renamed.map(({ from }) => dialect.stemOf(from));
  for (const path of await project.holding(CALLERS, "typescript")) {
    const [old, text] = [project.pathAt(path, "before"), (await project.text(path)) as string];
    if (old === path && !stems.some((stem) => text.includes(stem))) continue;
    const splices = [];
    for (const { module, from, to, loads } of (await project.imports(path)).moduleStrings) {
      const was = loads ? undefined : await dialect.resolve(old, module, "before");
      const is = was && project.pathAt(was, "after");
      if (!is || (is === was && (dirname(old) === dirname(path) || !isRelative(module)))) continue;
      const insert = isRelative(module)
        ? relativeName(path, spelledLike(is, module))
        : await dialect.spell(path, is, { path, module });
      if (insert && insert !== module) splices.push({ from, to, insert });
    }
    await project.splice(path, splices);
  }
}
