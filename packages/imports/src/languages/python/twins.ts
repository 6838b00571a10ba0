// What a new module could be taken for.
import { basename, dirname, join } from "node:path";
import { foldersAbove, isInside } from "@multiedit/files";
import type { Dialect } from "../../dialect.ts";
import { declarationsOf, importsOf } from "../../names.ts";
import type { Project } from "../../project.ts";
import { bare } from "./resolver.ts";
import { STANDARD } from "./standard.ts";

/** Whether some file imported a top-level module before the call. */
async function wasImported(project: Project, name: string): Promise<boolean> {
  for (const path of await project.holding([name], "python"))
    if ((await project.imports(path, "before")).imports.some(({ module }) => module.split(".")[0] === name))
      return true;
  return false;
}

/** What else a Python module's name means: a package or module beside it or its folders, one of Python's in use, or a name of its package. */
export async function twinOf(project: Project, dialect: Dialect, path: string): Promise<string | undefined> {
  if (!path.endsWith(".py")) return undefined;
  const [base, { cwd }] = [bare(path), project.moves];
  const [name, folder] = [basename(base), dirname(base)];
  const above = foldersAbove(base).filter((own) => isInside(cwd, own));
  for (const twin of [join(base, "__init__.py"), ...[base, ...above].map((own) => `${own}.py`)])
    if (twin !== path && (await project.text(twin)) !== undefined) return project.nameOf(twin);
  const holder = join(folder, "__init__.py");
  if ((await project.text(holder)) === undefined) {
    const mayHide = [cwd, join(cwd, "src")].includes(folder) && STANDARD.has(name);
    return mayHide && (await wasImported(project, name)) ? `Python's ${name}` : undefined;
  }
  const bindings = await project.bindings(holder);
  let isTaken = declarationsOf(bindings, name).length > 0;
  for (const own of importsOf(bindings, name))
    isTaken ||=
      ((await dialect.wholeModule(holder, own))?.path ?? (await dialect.resolve(holder, own.module))) !== path;
  return isTaken ? `${name} of ${project.nameOf(holder)}` : undefined;
}
