// Has a script export what another now needs, and export no name twice.
import type { Import } from "@multiedit/syntax";
import type { Context, Language, Need } from "../../language.ts";
import { OriginSearch } from "../../names/origin.ts";
import { isComponent } from "../../project/library.ts";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { Refusal } from "../../refusal.ts";
import { relocationsIn } from "../../relocations.ts";
import { insertion } from "../../writing/lines.ts";

/** The entries for a name in a file's `export { … }`. */
const listingsOf = (file: SourceFile, name: string): Import[] =>
  file.imports.filter(({ module, imported }) => module === "" && imported === name);

/** A file, and those that pass on all its exports by `export *`, directly or not. */
async function withBarrels(project: Project, { modules }: Language, path: string): Promise<Set<string>> {
  const files = new Set([path]);
  if (await project.isNew(path)) return files;
  const barrels = await project.holding(["export *", "export type *"], "typescript");
  for (const file of files)
    for (const barrel of barrels) {
      const text = (await project.text(barrel)) ?? "";
      const stars = modules.cluesTo(file, []).some((clue) => text.includes(clue))
        ? (await project.skimmed(barrel)).passingOn("*")
        : [];
      for (const star of stars) if ((await modules.find(barrel, star.module)) === file) files.add(barrel);
    }
  return files;
}

/** Refuses new exports of a file, if it or a barrel above it has something else under one of their names. */
async function checkNamesAreFree(
  project: Project,
  language: Language,
  path: string,
  exports: readonly { name: string; exported: string; step: number }[],
) {
  if (exports.length === 0) return;
  const homes = [path, ...project.landed.filter((piece) => piece.path === path).map(({ source }) => source.path)];
  const context = { project, language, relocations: new Map() };
  for (const holder of await withBarrels(project, language, path)) {
    const file = await project.skimmed(holder);
    for (const { name, exported, step } of exports) {
      const named = file.passingOn(exported);
      // A barrel's own export of the name hides those of its stars, and no star passes on a default.
      if (holder !== path && (named.length > 0 || exported === "default")) continue;
      let isTaken = named.some((item) => item.module === "" && item.imported !== name);
      const stars =
        exported === "default"
          ? []
          : file.passingOn("*").map((star) => ({ ...star, imported: exported, local: exported }));
      for (const item of [...named.filter(({ module }) => module !== ""), ...stars]) {
        const search = new OriginSearch(context, "before");
        const origin = await search.ofImport(project.oldPathOf(holder), item);
        const exists = named.includes(item) || search.path.length > 0;
        isTaken ||= exists && !(origin.name === name && homes.includes(project.newPathOf(origin.module)));
      }
      const mend = "Rename one of the two first, or choose another file";
      if (isTaken)
        throw new Refusal(`${project.nameOf(holder)} already exports something else as ${exported}. ${mend}`, step);
    }
  }
}

/** Exports those of some declarations that are not exported yet. Gives the name under which each is. */
export async function ensureExported(
  project: Project,
  language: Language,
  path: string,
  needs: readonly Omit<Need, "home">[],
): Promise<string[]> {
  if (isComponent(path))
    throw new Refusal(
      `${needs[0].name} cannot be imported from the component ${project.nameOf(path)}. Move it too`,
      needs[0].step,
    );
  const file = await project.parsed(path);
  const existing = needs.map(({ name, uses }) => {
    const declarations = file.declarationsOf(name);
    const needsValue =
      declarations.some(({ kind }) => kind !== "type") && !(uses.length > 0 && uses.every(({ isType }) => isType));
    const listing = listingsOf(file, name).find(({ isType }) => !(isType && needsValue));
    return declarations.find(({ exported }) => exported)?.exported ?? listing?.local;
  });
  const lacking = needs.filter((_, index) => existing[index] === undefined);
  await checkNamesAreFree(
    project,
    language,
    path,
    lacking.map((need) => ({ ...need, exported: need.name })),
  );

  const forTypes = lacking.flatMap(({ name }) => listingsOf(file, name).filter(({ local }) => local === name));
  await language.changeImports(path, { removed: forTypes });
  const now = await project.parsed(path);
  const heads = new Set(lacking.flatMap(({ name }) => now.declarationsOf(name)).map(({ head }) => head));
  await project.splice(
    path,
    Array.from(heads, (head) => insertion(head, "export ")),
  );
  for (const { name, step } of lacking) project.remarks.tell("now exported:", name, step);
  return needs.map(({ name }, index) => existing[index] ?? name);
}

/** What arrives with its own `export` leaves its new file's list of exports, and what the old file listed is exported by the new one. */
export async function settleExports(context: Context): Promise<void> {
  const { project, language, transfers } = context;
  for (const { to, pieces } of transfers) {
    const target = await project.parsed(to);
    const arrivals = pieces.flatMap((piece) =>
      target.declaredIn(piece).map((declaration) => ({ ...declaration, step: piece.step })),
    );
    const exports = arrivals.flatMap(({ name, exported, step }) => (exported ? { name, exported, step } : []));
    const defaults = target.bindings.declared.filter(({ exported }) => exported === "default");
    const hasOtherDefault =
      new Set(defaults.map(({ name }) => name)).size > 1 ||
      target.passingOn("default").some(({ module }) => module === "");
    if (hasOtherDefault && exports.some(({ exported }) => exported === "default"))
      throw new Refusal(
        `${project.nameOf(to)} already has a default export. Name one of the two first, or choose another file`,
        pieces[0].step,
      );
    await checkNamesAreFree(project, language, to, exports);
    const removed = exports.flatMap(({ name, exported }) =>
      listingsOf(target, name).filter(({ local }) => local === exported),
    );
    await language.changeImports(to, { removed: [...new Set(removed)] });
  }

  const unexported = relocationsIn(context).filter(({ exported, isPassedOnByHand }) => !exported && !isPassedOnByHand);
  for (const group of Map.groupBy(unexported, ({ from, to }) => `${from}\0${to}`).values()) {
    const [{ from, to }] = group;
    const source = await project.skimmed(from);
    const listingOf = (name: string) => listingsOf(source, name).filter(({ local }) => local === name);
    const listed = group.filter(({ name }) => listingOf(name).length > 0);
    if (listed.length === 0) continue;
    await language.changeImports(from, { removed: listed.flatMap(({ name }) => listingOf(name)) });
    const names = await ensureExported(
      project,
      language,
      to,
      listed.map((relocation) => ({ ...relocation, uses: [] })),
    );
    for (const [index, relocation] of listed.entries()) relocation.exported = names[index];
  }
}
