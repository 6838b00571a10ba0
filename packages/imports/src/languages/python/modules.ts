// After a Python module or package is renamed, mends its importers and its own relative imports.
import { basename, dirname, join } from "node:path";
import { isWithin } from "@multiedit/files";
import type { Import } from "@multiedit/syntax";
import { Doc, type Splice, wholeWords } from "@multiedit/text";
import { checkLoading, packagesEntered } from "../../circles.ts";
import { addImport, redirect } from "../../import-edits.ts";
import { binds } from "../../names.ts";
import { nameOtherFiles } from "../../other-files.ts";
import { type Project, Refusal } from "../../project.ts";
import type { python } from "./index.ts";
import { bare, dotted, lastPartOf, Resolver } from "./resolver.ts";

type Python = ReturnType<typeof python>;

/** Each import is read as it was meant before the call. One that a step has mended by hand leads nowhere there, and stays. */
export async function followModules(project: Project, dialect: Python): Promise<void> {
  const renamed = project.moves.renamed.filter(({ from }) => !/\.(?!pyi?$)\w+$/.test(basename(from)));
  if (renamed.length === 0) return;
  project.step = renamed[0].step;
  // The files that have moved are among those that the call has changed.
  const found = await project.find(
    renamed.map(({ from }) => basename(bare(from))),
    "python",
  );
  const concerned = found.filter(
    ({ path, text }) =>
      text !== "" &&
      (project.pathAt(path, "before") !== path ||
        renamed.some(({ from }) => wholeWords(text, basename(bare(from))).length > 0)),
  );
  await Promise.all(concerned.map(({ path }) => project.imports(path)));
  for (const { path } of concerned) {
    await followUses(project, dialect, path);
    await followImports(project, dialect, path);
    if (path.endsWith("__init__.py")) await followOwnModules(project, dialect, path);
  }
  const gone = renamed.map(async (own) => ({ ...own, dotted: await dialect.resolver.formerName(own.from) }));
  // A folder that holds no Python is no package.
  const hasPython = ({ to }: { to: string }) => found.some(({ path }) => isWithin([to], path));
  await nameOtherFiles(project, dialect, (await Promise.all(gone)).filter(hasPython));
  for (const { from, to } of concerned.length > 0 ? renamed : []) {
    const name = await dialect.resolver.formerName(from);
    for (const { path } of name.includes(".") ? concerned : []) {
      const doc = new Doc((await project.text(path)) as string);
      const at = wholeWords(doc.text, name).find((own) => /["']/.test(doc.text[own - 1]));
      if (at !== undefined)
        project.remark(`a string still names ${name} in`, `${project.nameOf(path)}:${doc.lineAt(at) + 1}`, {
          isLeft: true,
        });
    }
    const [was, is] = [from, to].map((own) => (to.endsWith(".py") ? own : join(own, "__init__.py")));
    if (dirname(from) !== dirname(to) && (await project.text(is)) !== undefined)
      await checkLoading(project, dialect, [is, ...(await packagesEntered(dialect, was, is))]);
  }
}

/** The new name of the module that `module` meant in a file, if that has to change. */
async function respelled(
  project: Project,
  { resolver }: Python,
  path: string,
  module: string,
): Promise<string | undefined> {
  const old = project.pathAt(path, "before");
  const was = await resolver.resolve(old, module, "before");
  // A folder with no `__init__.py` is a package too, and a relative name may lead to a compiled module.
  const spelled = module.startsWith(".")
    ? join(Resolver.baseOf(old, module), ...module.split(".").filter(Boolean))
    : undefined;
  if (!was && (!spelled || (await resolver.resolve(path, module)))) return undefined;
  const is = was ? bare(project.pathAt(was, "after")) : project.pathAt(spelled as string, "after");
  if (!spelled && is === bare(was as string)) return undefined;
  const name = await resolver.spell(path, is, { isRelative: spelled !== undefined });
  if (!/^[\p{L}\p{N}_.]+$/u.test(name))
    throw new Refusal(`Python cannot import ${name}. Choose a name of letters, digits and _`);
  return name === module ? undefined : name;
}

/** `a.old.x` becomes `a.new.x`, where the file reaches the module through a package. */
async function followUses(project: Project, dialect: Python, path: string): Promise<void> {
  const { imports } = await project.imports(path);
  const text = (await project.text(path)) as string;
  const old = project.pathAt(path, "before");
  const splices = new Map<number, Splice>();
  const needed = new Set<string>();
  for (const own of imports.filter(
    ({ local }) => (local !== "*" && text.includes(`${local}.`)) || text.includes(`import ${local}`),
  )) {
    const isPlain = own.imported === "*" && own.specifier.to === own.to;
    const start = isPlain ? own.local : own.imported === "*" ? own.module : dotted(own.module, own.imported);
    if (!isPlain && !(await dialect.resolve(old, start, "before"))?.endsWith("__init__.py")) continue;
    // The uses of a function's own import are not among the file's, so the name is looked for as a word.
    for (const from of wholeWords(text, own.local).filter(
      (at) => text[at - 1] !== "." && !imports.some(({ statement }) => statement.from <= at && at < statement.to),
    )) {
      const isUse =
        own.statement.runs === "function"
          ? !/["'#]/.test(text.slice(text.lastIndexOf("\n", from), from)) && text[from + own.local.length] === "."
          : (await project.bindings(path)).uses.some((use) => use.from === from);
      const parts = isUse ? (/^[\w.]+/.exec(text.slice(from, from + 300))?.[0] ?? "").split(".").filter(Boolean) : [];
      for (let depth = parts.length; depth >= (isPlain ? 1 : 2) && !splices.has(from); depth--) {
        const was = await dialect.resolve(old, [start, ...parts.slice(1, depth)].join("."), "before");
        if (!was) continue;
        const is = project.pathAt(was, "after");
        const holder = isPlain ? undefined : await dialect.resolve(old, start, "before");
        const inside = holder && bare(project.pathAt(holder, "after"));
        const name =
          inside && bare(is).startsWith(inside)
            ? own.local + bare(is).slice(inside.length).replace(/[\\/]/g, ".")
            : await dialect.resolver.spell(path, bare(is), { isRelative: false });
        const spelled = parts.slice(0, depth).join(".");
        if (is === was || name === spelled) break;
        splices.set(from, { from, to: from + spelled.length, insert: name });
        if (!isPlain || !`${spelled}.`.startsWith(`${own.module}.`) || own.module !== spelled)
          needed.add(await dialect.resolver.spell(path, bare(is), { isRelative: false }));
      }
    }
  }
  await project.splice(path, [...splices.values()]);
  const imported = await Promise.all(imports.map(({ module }) => respelled(project, dialect, path, module)));
  // The old package may have loaded the module, which the new one need not.
  for (const module of needed)
    if (!imported.includes(module) && [...splices.values()].some(({ insert }) => insert === module))
      await addImport(project, dialect, path, { module, imported: "*", local: module.split(".")[0] });
}

/** A package has each of its loaded modules as a name, with no import of that name, and may list them in `__all__`. */
async function followOwnModules(project: Project, dialect: Python, path: string): Promise<void> {
  for (const { from, to } of project.moves.renamed.filter((own) => dirname(own.from) === dirname(path))) {
    const [bindings, name, next] = [await project.bindings(path), basename(bare(from)), basename(bare(to))];
    const uses = binds(bindings, name) ? [] : bindings.uses.filter((use) => use.name === name);
    if (bare(from) === bare(to) || !uses.some(({ members, isListing }) => isListing || members.length > 0)) continue;
    if (dirname(to) === dirname(from) && !binds(bindings, next))
      await project.splice(
        path,
        uses.map((use) => ({ from: use.from, to: use.to, insert: next })),
      );
    else {
      const [module, imported] = lastPartOf(await dialect.resolver.spell(path, bare(to), { isRelative: true }));
      await addImport(project, dialect, path, {
        module: module || imported,
        imported: module ? imported : "*",
        local: name,
      });
    }
  }
}

async function followImports(project: Project, dialect: Python, path: string): Promise<void> {
  const old = project.pathAt(path, "before");
  const keyOf = ({ module, imported, local }: Pick<Import, "module" | "imported" | "local">) =>
    `${module} ${imported} ${local}`;
  const { imports } = await project.imports(path);
  const splices = new Map<number, Splice>();
  /** The modules that were taken from a package by name, as that import will read once its package is respelled. */
  const taken = new Map<string, { module: string; imported: string }>();
  for (const own of imports) {
    const module = await respelled(project, dialect, path, own.module);
    if (module) splices.set(own.specifier.from, { ...own.specifier, insert: module });
    const whole = own.imported === "*" ? undefined : await dialect.wholeModule(old, own, "before");
    if (!whole || project.pathAt(whole.path, "after") === whole.path) continue;
    const is = bare(project.pathAt(whole.path, "after"));
    const [holder, imported] = lastPartOf(
      await dialect.resolver.spell(path, is, { isRelative: own.module.startsWith(".") }),
    );
    if (holder !== (module ?? own.module) || imported !== own.imported)
      taken.set(keyOf({ ...own, module: module ?? own.module }), { module: holder, imported });
  }
  await project.splice(path, [...splices.values()]);
  for (;;) {
    const own = (await project.imports(path)).imports.find((one) => taken.has(keyOf(one)));
    if (!own) return;
    const { module, imported } = taken.get(keyOf(own)) as { module: string; imported: string };
    const [bindings, text] = [await project.bindings(path), (await project.text(path)) as string];
    // The file goes by the module's new name, unless others know it by the old one or the new one is in use.
    const uses = bindings.uses.filter(({ name }) => name === own.local);
    const isFree =
      own.local === own.imported &&
      own.to - own.from === own.local.length &&
      own.statement.runs !== "function" &&
      !path.endsWith("__init__.py") &&
      wholeWords(text, imported).length === 0 &&
      !uses.some(({ isListing }) => isListing);
    const local = isFree ? imported : own.local;
    await redirect(
      project,
      dialect,
      path,
      own,
      module ? { module, imported, local } : { module: imported, imported: "*", local },
    );
    if (isFree)
      await project.splice(
        path,
        (await project.bindings(path)).uses
          .filter(({ name }) => name === own.local)
          .map(({ from, to }) => ({ from, to, insert: local })),
      );
  }
}
