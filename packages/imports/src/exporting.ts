// Has a file export a name that another now needs.
import type { Dialect } from "./dialect.ts";
import { removeImport } from "./import-edits.ts";
import { declarationsOf } from "./names.ts";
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
