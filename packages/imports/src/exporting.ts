// Has a file export a name that another now needs, and export no name twice.
import { isAbsolute } from "node:path";
import type { Landed } from "@multiedit/text";
import type { Dialect } from "./dialect.ts";
import { removeImport } from "./import-edits.ts";
import { declarationsOf, isIn, originOf } from "./names.ts";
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

/** Refuses to export the declaration `name` as `exported`, if the file already passes something else on as that. */
async function checkExportIsFree(project: Project, dialect: Dialect, path: string, name: string, exported: string) {
  const own = project.landed.filter((one) => one.path === path).map(({ source }) => `${source.path} ${name}`);
  for (const one of (await project.imports(path)).imports) {
    const isStar = one.local === "*" && exported !== "default";
    if (one.statement.kind !== "export" || (one.local !== exported && !isStar)) continue;
    if (one.module === "" && one.imported === name) continue;
    const asked = isStar ? { ...one, imported: exported, local: exported } : one;
    const origin = one.module === "" ? "" : await originOf(project, dialect, path, asked, "before");
    const home = origin.slice(0, origin.lastIndexOf(" "));
    const isThere = async () =>
      isAbsolute(home) &&
      declarationsOf(await project.bindings(home, "before"), origin.slice(home.length + 1)).some((it) => it.exported);
    if (!own.includes(origin) && home !== path && (!isStar || (await isThere())))
      throw new Refusal(
        `${project.nameOf(path)} already exports something else as ${exported}. Rename one of the two first, or choose another file`,
      );
  }
}
