// Points the files that import a declaration at its new place.
import type { Bindings, Import, Use } from "@multiedit/syntax";
import { wholeWords } from "@multiedit/text";
import type { Dialect } from "./dialect.ts";
import { ensureExported } from "./exporting.ts";
import { addImport, passOn, redirect, removeImport } from "./import-edits.ts";
import { setUpBy } from "./load-order.ts";
import { binds, importsOf, neededBy } from "./names.ts";
import { type Project, Refusal, type Relocation } from "./project.ts";
import { nameMocks, nameUnfollowed } from "./unfollowed.ts";

/** Whether another file takes a name from this one. */
export async function isImportedElsewhere(
  project: Project,
  dialect: Dialect,
  module: string,
  name: string,
): Promise<boolean> {
  // A short name is in most files, and then the module's own rules more of them out.
  for (const path of await project.holding(
    [name.length > 4 || module.endsWith("__init__.py") ? name : dialect.stemOf(module)],
    dialect.family,
  )) {
    const text = (await project.text(path)) as string;
    for (const own of path === module || wholeWords(text, name).length === 0
      ? []
      : (await project.imports(path)).imports) {
      if (own.imported === name && (await dialect.resolve(path, own.module)) === module) return true;
      if (text.includes(`${own.module}.${name}`) || text.includes(`${own.local}.${name}`))
        if ((await dialect.wholeModule(path, own))?.path === module) return true;
    }
  }
  return false;
}

/** The files that may import some moved declarations, or reach into their old modules. */
export function concernedBy(project: Project, dialect: Dialect, moved: readonly Relocation[]): Promise<string[]> {
  // A barrel need not hold the name, nor does an importer of the default export, or a test that patches the module.
  const words = moved.flatMap(({ name, from }) => {
    const stem = dialect.stemOf(from);
    return dialect.isHoisted ? [name, stem] : [name, `${stem}.`, `(${stem}, `];
  });
  return project.holding([...new Set(words)], dialect.family);
}

/** Updates every importer. Where one cannot follow, the old file goes on exporting the name. */
export async function followImporters(project: Project, dialect: Dialect, all: readonly Relocation[]): Promise<void> {
  for (const moved of all) {
    project.step = moved.step;
    const listed = (await project.imports(moved.from)).imports.find(
      ({ module, imported, local }) => module === "" && imported === moved.name && local === moved.name,
    );
    if (!listed || moved.exported) continue;
    await removeImport(project, moved.from, listed);
    moved.exported = await ensureExported(project, dialect, moved.to, moved.name);
  }
  const followed = all.filter(({ exported, isKept }) => exported && !isKept);
  const paths = await concernedBy(project, dialect, followed);
  await Promise.all(
    paths.map(async (path) => {
      const text = (await project.text(path)) as string;
      if (followed.some((moved) => mayConcern(text, moved))) await project.imports(path);
    }),
  );
  for (const moved of followed) {
    project.step = moved.step;
    const exported = moved.exported as string;
    const setUp = await setUpBy(project, moved);
    const mustStay = setUp !== undefined && (await isImportedElsewhere(project, dialect, moved.from, exported));
    if (mustStay) project.remark(`importers of ${moved.name} stay, as it is set up by`, setUp);
    else if (setUp && binds(await project.bindings(moved.to, "before"), moved.name))
      project.remark(`${project.nameOf(moved.to)} now has ${moved.name} without`, setUp, { isLeft: true });
    moved.isKept = mustStay || (await dialect.isEntry(moved.from, moved.name));
    for (const path of mustStay ? [] : paths)
      if (path !== moved.from && mayConcern((await project.text(path)) as string, moved))
        await follow(project, dialect, path, moved);
    if (dialect.isHoisted) await nameMocks(project, dialect, paths, moved);
    if (!moved.isKept || (await project.text(moved.from)) === undefined) continue;
    // In Python, the import that the old file gets for its own uses serves others too.
    if (!dialect.isHoisted && (await project.bindings(moved.from)).uses.some(({ name }) => name === moved.name))
      continue;
    const module = (await dialect.spell(moved.from, moved.to)) as string;
    await addImport(project, dialect, moved.from, {
      module,
      imported: exported,
      local: exported,
      isType: moved.isType,
      isExport: dialect.isHoisted,
      isExplicit: true,
    });
    project.remark(`${project.nameOf(moved.from)} still exports`, moved.name);
  }
}

const mayConcern = (text: string, { name, exported }: Relocation) =>
  exported === "default" || wholeWords(text, name).length > 0 || /\b(export|import)( type)? ?\*/.test(text);

async function follow(project: Project, dialect: Dialect, path: string, moved: Relocation): Promise<void> {
  const name = moved.exported as string;
  const done = new Set<string>();
  let importsWhole = false;
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (const own of (await project.imports(path)).imports) {
      const key = `${own.module} ${own.local} ${own.imported}`;
      if (done.has(key) || own.module === "") continue;
      const whole = own.local === "*" || own.local === "" ? undefined : await dialect.wholeModule(path, own);
      const isOfModule =
        (own.imported === name || own.local === "*") && (await dialect.resolve(path, own.module)) === moved.from;
      if (!isOfModule && !(whole && (await leadsThrough(project, dialect, path, own, moved)))) continue;
      importsWhole ||= !isOfModule;
      const module = path === moved.to ? "" : await dialect.spell(path, moved.to, { path, module: own.module });
      if (own.local === "*" || !isOfModule || module === undefined) done.add(key);
      if (module === undefined) moved.isKept = true;
      else if (own.local === "*") await followStar(project, dialect, path, own, moved, module);
      else if (!isOfModule) await followMembers(project, dialect, path, own, moved);
      else if (path !== moved.to) await redirect(project, dialect, path, own, { module });
      else if (own.local === moved.name && own.statement.runs !== "branch") await removeImport(project, path, own);
      else
        throw new Refusal(
          `${project.nameOf(path)} knows ${moved.name} as ${own.local}. Have it use the name itself first`,
        );
      isChanged = true;
      break;
    }
  }
  await nameUnfollowed(project, dialect, path, moved, { importsWhole });
}

/** How many members of a use lead from an import to the old module: `import a` reaches `a.b.c` too. */
async function depthTo(
  dialect: Dialect,
  path: string,
  own: Import,
  use: Use,
  module: string,
): Promise<number | undefined> {
  const whole = await dialect.wholeModule(path, own);
  if (
    whole?.path === module &&
    neededBy([use], [own]).length > 0 &&
    (whole.depth === 0 ||
      [use, ...use.members]
        .slice(0, whole.depth + 1)
        .map(({ name }) => name)
        .join(".") === own.module)
  )
    return whole.depth;
  if (dialect.isHoisted || !whole) return undefined;
  const start =
    own.imported === "*"
      ? whole.depth > 0
        ? own.local
        : own.module
      : `${own.module.replace(/(?<=\w)$/, ".")}${own.imported}`;
  for (const depth of use.members.keys())
    if (
      (await dialect.resolve(path, [start, ...use.members.slice(0, depth).map(({ name }) => name)].join("."))) ===
      module
    )
      return depth;
  return undefined;
}

/** Whether an import gives a file the old module as a whole, or a package above it. */
async function leadsThrough(
  project: Project,
  dialect: Dialect,
  path: string,
  own: Import,
  { from, exported }: Relocation,
): Promise<boolean> {
  if ((await dialect.wholeModule(path, own))?.path === from) return true;
  return !dialect.isHoisted && ((await project.text(path)) as string).includes(`.${dialect.stemOf(from)}.${exported}`);
}

/** `old.name` becomes `new.name`. A module that is handed on whole has to keep its names. */
async function followMembers(
  project: Project,
  dialect: Dialect,
  path: string,
  own: Import,
  moved: Relocation,
): Promise<void> {
  const bindings = await project.bindings(path);
  const text = (await project.text(path)) as string;
  const all = bindings.uses.filter(({ name }) => name === own.local);
  if (dialect.isHoisted && (own.statement.kind === "export" || all.some(({ members }) => members.length === 0)))
    moved.isKept = true;
  const spans = [];
  for (const use of own.statement.kind === "export" || own.statement.runs === "function" ? [] : all) {
    const depth = use.members.some(({ name }) => name === moved.exported)
      ? await depthTo(dialect, path, own, use, moved.from)
      : undefined;
    if (depth !== undefined && use.members[depth]?.name === moved.exported)
      spans.push({ from: use.from, to: use.members[depth - 1]?.to ?? use.to, end: use.members[depth].to });
  }
  // A function's own import is no binding of the file, so its uses are not known.
  if (own.statement.runs === "function" && text.includes(`.${moved.exported}`)) moved.isKept = true;
  if (spans.length === 0) return;
  const whole = path === moved.to ? undefined : await dialect.importWhole(path, moved.to, own);
  if (path !== moved.to && !whole) return void Object.assign(moved, { isKept: true });
  await project.splice(
    path,
    spans.map(({ from, to, end }) =>
      whole ? { from, to, insert: whole.expression } : { from, to: end, insert: moved.name },
    ),
  );
  const countOf = ({ uses }: Bindings) => uses.filter(({ name }) => name === moved.name).length;
  if (!whole && countOf(await project.bindings(path)) < countOf(bindings) + spans.length)
    throw new Refusal(
      `in ${project.nameOf(path)}, a local ${moved.name} would hide what is now ${own.local}.${moved.name}. Rename it first`,
    );
  const again = async () =>
    importsOf(await project.bindings(path), own.local).find(({ module }) => module === own.module) as Import;
  if (whole)
    await addImport(
      project,
      dialect,
      path,
      { ...whole.wanted, guard: own.statement.guard?.condition },
      (await again()).statement,
    );
  const now = await project.bindings(path);
  const uses = now.uses.filter(({ name }) => name === own.local);
  const isUsed = neededBy(uses, importsOf(now, own.local)).some(({ module }) => module === own.module);
  if (isUsed) return;
  const isForOthers = path.endsWith("__init__.py") && !own.local.startsWith("_");
  await (isForOthers ? passOn : removeImport)(project, path, await again());
}

/** A barrel goes on exporting the name. In Python, a file that got it by `import *` imports it by name. */
async function followStar(
  project: Project,
  dialect: Dialect,
  path: string,
  own: Import,
  moved: Relocation,
  module: string,
): Promise<void> {
  const name = moved.exported as string;
  const bindings = await project.bindings(path);
  if (path === moved.to || name === "default") return;
  if (dialect.isHoisted) {
    const isOwn =
      bindings.declared.some(({ exported }) => exported === name) ||
      bindings.imports.some(({ local, statement }) => local === name && statement.kind === "export");
    for (const star of bindings.imports)
      if (star.local === "*" && (await dialect.resolve(path, star.module)) === moved.to) return;
    if (!isOwn)
      await addImport(
        project,
        dialect,
        path,
        { module, imported: name, local: name, isType: moved.isType || own.isType, isExport: true },
        own.statement,
      );
  } else if (!binds(bindings, name) && !name.startsWith("_")) {
    if (bindings.uses.some((use) => use.name === name))
      await addImport(project, dialect, path, { module, imported: name, local: name }, own.statement);
    // Others may get it from there in turn.
    else moved.isKept = true;
  }
}
