// Has a file export a name that another now needs, and export no name twice.
import { isAbsolute } from "node:path";
import type { Import } from "@multiedit/syntax";
import type { Landed } from "@multiedit/text";
import type { Dialect } from "./dialect.ts";
import { removeImport } from "./import-edits.ts";
import { declarationsOf, isIn, originOf, splitOrigin } from "./names.ts";
import { isComponent, type Project, Refusal } from "./project.ts";

/** Gives the name that it is exported as. With `isType`, an export for types alone will do. */
export async function ensureExported(
  project: Project,
  dialect: Dialect,
  path: string,
  name: string,
  { isType = false } = {},
): Promise<string> {
  if (!dialect.isHoisted) return name;
  if (isComponent(path))
    throw new Refusal(`${name} cannot be imported from the component ${project.nameOf(path)}. Move it too`);
  const bindings = await project.bindings(path);
  const declared = declarationsOf(bindings, name);
  const listings = bindings.imports.filter(({ module, imported }) => module === "" && imported === name);
  const needsValue = !isType && declared.some(({ kind }) => kind !== "type");
  const listed = listings.find((own) => !(own.isType && needsValue));
  const exported = declared.find((own) => own.exported)?.exported ?? listed?.local;
  if (exported) return exported;
  await checkExportIsFree(project, dialect, path, name, name);
  const forTypes = listings.find(({ local }) => local === name);
  if (forTypes) await removeImport(project, path, forTypes);
  const heads = new Set(declarationsOf(await project.bindings(path), name).map(({ head }) => head));
  await project.splice(
    path,
    Array.from(heads, (from) => ({ from, to: from, insert: "export " })),
  );
  project.remark("now exported:", name);
  return name;
}

/** What arrives with its own `export` leaves the file's list of exports. */
export async function settleExports(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const { path } = landed;
  for (const { name, exported } of (await project.bindings(path)).declared.filter((own) => isIn(own, landed))) {
    if (!exported) continue;
    await checkExportIsFree(project, dialect, path, name, exported);
    const listed = (await project.imports(path)).imports.find(
      ({ module, imported, local }) => module === "" && imported === name && local === exported,
    );
    if (listed) await removeImport(project, path, listed);
  }
}

/** Refuses to export the declaration `name` as `exported`, if the file or a barrel above it has something else as that. */
async function checkExportIsFree(project: Project, dialect: Dialect, path: string, name: string, exported: string) {
  const homes = [path, ...project.landed.filter((own) => own.path === path).map(({ source }) => source.path)];
  const isStar = ({ local, statement }: Import) => local === "*" && statement.kind === "export";
  const passesOnOther = async (file: string, own: Import) => {
    if (own.module === "") return own.imported !== name;
    const asked = isStar(own) ? { ...own, imported: exported, local: exported } : own;
    const { home, name: declared } = splitOrigin(await originOf(project, dialect, file, asked, "before"));
    if (home === path || (homes.includes(home) && declared === name)) return false;
    if (!isStar(own)) return true;
    return (
      isAbsolute(home) && declarationsOf(await project.bindings(home, "before"), declared).some((one) => one.exported)
    );
  };
  const files = new Set([path]);
  for (const file of files) {
    const all = (await project.imports(file)).imports.filter(({ statement }) => statement.kind === "export");
    const named = all.filter(({ local }) => local === exported);
    // A barrel's own export of the name hides those of its stars.
    if (file !== path && named.length > 0) continue;
    for (const own of exported === "default" ? named : [...named, ...all.filter(isStar)])
      if (await passesOnOther(file, own))
        throw new Refusal(
          `${project.nameOf(file)} already exports something else as ${exported}. Rename one of the two first, or choose another file`,
        );
    if (exported === "default" || (await project.text(file, "before")) === undefined) continue;
    for (const barrel of await project.holding(["export *", "export type *"], dialect.family))
      for (const own of (await project.text(barrel))?.includes(dialect.stemOf(file))
        ? (await project.imports(barrel)).imports
        : [])
        if (isStar(own) && (await dialect.resolve(barrel, own.module)) === file) files.add(barrel);
  }
}
