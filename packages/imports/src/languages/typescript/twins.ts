// What a new script could be taken for.
import { basename } from "node:path";
import { modulePath } from "@multiedit/files";
import type { Dialect } from "../../dialect.ts";
import { isComponent, type Project } from "../../project.ts";

/** The script that some import means, and that is spelled as the new one is: `u/index.ts` for `u.ts`. */
export async function twinOf(project: Project, dialect: Dialect, path: string): Promise<string | undefined> {
  if (isComponent(path) || path.endsWith(".d.ts")) return undefined;
  const [base, name] = [modulePath(path), basename(modulePath(path))];
  const twin = await dialect.resolve(`${base}.ts`, `./${name}`, "before");
  if (!twin || twin === path || twin.endsWith(".d.ts") || (await project.text(twin)) === undefined) return undefined;
  for (const other of new Set([...(await project.splices()).keys(), ...(await project.holding([name], "typescript"))]))
    for (const { module } of (await project.imports(other)).imports)
      if (basename(module).replace(/\.[cm]?[jt]sx?$/, "") === name)
        if ((await dialect.resolve(other, module, "before")) === twin) return project.nameOf(twin);
  return undefined;
}
