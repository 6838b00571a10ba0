// Gives a file the imports that the text which has arrived in it needs.
import { dirname } from "node:path";
import type { Import, Use } from "@multiedit/syntax";
import { type Landed, wholeWords } from "@multiedit/text";
import type { Dialect, Wanted } from "./dialect.ts";
import { eagerUses } from "./effects.ts";
import { ensureExported } from "./exporting.ts";
import { topSymbols } from "./helpers.ts";
import { addImport, addImportAt, removeImport } from "./import-edits.ts";
import { binds, declarationsOf, importsOf, isIn, neededBy, originOf, usedAsGlobal } from "./names.ts";
import { type Project, Refusal, type Relocation, type When } from "./project.ts";

/** A name that some uses need, and the file that declares it. */
interface Need {
  readonly name: string;
  readonly home: string;
  readonly uses: readonly Use[];
}

/** What a name meant in the file that text came from: what some imports bring, or what `home` declares. */
interface Meaning {
  readonly home: string;
  readonly when: When;
  readonly imports: readonly Import[];
}

/** The file that text was taken from, and those from which earlier steps had brought text there. */
export function sourcesOf({ landed: all }: Project, landed: Landed): string[] {
  const sources = new Set([landed.source.path]);
  for (const path of sources)
    for (const own of all) if (own.path === path && own.step < landed.step) sources.add(own.source.path);
  return [...sources];
}

/** A module's name in `from`, as `to` has to write it. */
async function rebased(project: Project, dialect: Dialect, from: string, to: string, module: string): Promise<string> {
  if (dirname(from) === dirname(to)) return module;
  const spelled = await dialect.rebase(from, to, module);
  if (spelled === undefined)
    throw new Refusal(
      `${project.nameOf(to)} cannot reach ${module}, which the text needs. Choose a file in the same package`,
    );
  return spelled;
}

/** Mends the names of modules inside the text itself, such as those of a function's own imports. */
export async function rebaseModules(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const { imports, moduleStrings } = await project.imports(landed.path);
  const named = [...imports.map(({ specifier, module }) => ({ ...specifier, module })), ...moduleStrings];
  const splices = [];
  for (const [{ from, to, module }] of Map.groupBy(named, (own) => own.from).values())
    if (module && isIn({ from, to }, landed))
      splices.push({
        from,
        to,
        insert: await rebased(project, dialect, landed.source.path, landed.path, module),
        module,
      });
  await project.splice(
    landed.path,
    splices.filter(({ insert, module }) => insert !== module),
  );
}

async function meaningOf(
  project: Project,
  landed: Landed,
  name: string,
  moved: readonly Relocation[],
): Promise<Meaning | undefined> {
  for (const home of sourcesOf(project, landed)) {
    const relocated = moved.find((own) => own.from === home && own.name === name);
    if (relocated) return { home: relocated.to, when: "after", imports: [] };
    for (const when of ["after", "before"] as const) {
      const bindings = await project.bindings(home, when);
      const imports = importsOf(bindings, name);
      const isOwn =
        declarationsOf(bindings, name).length > 0 || imports.some(({ statement }) => statement.runs === "branch");
      if (isOwn ? when === "after" : imports.length > 0) return { home, when, imports: isOwn ? [] : imports };
    }
  }
  return undefined;
}

/** Imports what another file declares, which then exports it. */
export async function importDeclared(
  project: Project,
  dialect: Dialect,
  path: string,
  { name, home, uses }: Need,
): Promise<void> {
  const [bindings, text] = [await project.bindings(home), (await project.text(home)) as string];
  const declared = declarationsOf(bindings, name);
  // Python's importers keep the value that they first got.
  const isRebound =
    !dialect.isHoisted &&
    bindings.uses.some(
      (use) => use.name === name && use.isWrite && (!use.isEager || text.startsWith("del ", use.from - 4)),
    );
  if (isRebound || uses.some(({ isWrite }) => isWrite))
    throw new Refusal(
      `${name} is assigned, which only its own module can do. Move it together with all that use it, or reach it through a function`,
    );
  const isCertain = declared.some(({ from }) => !/^(if|try|for|while|match)\b/.test(text.slice(from, from + 6)));
  if (!isCertain && declared.length + importsOf(bindings, name).length < 2)
    throw new Refusal(
      `${project.nameOf(home)} has ${name} only under a condition. Give ${project.nameOf(path)} its own in an earlier step`,
    );
  const isNew = project.landed.some((own) => own.path === path && uses.some((use) => isIn(use, own)));
  const onLoading = [...eagerUses(await project.bindings(path)).keys()].filter((use) => use.name === name);
  const canWait = !onLoading[0] && uses.every(({ isType, functionStart }) => isType || functionStart !== undefined);
  if (canWait && [isNew ? "new file" : "old file", "both"].includes(project.deferring) && !dialect.isHoisted)
    return importLate(project, dialect, path, { name, home, uses });
  if (!isNew && project.deferring === "old file, further down")
    return importFurtherDown(project, dialect, path, { name, home, uses });
  const isType = await dialect.isForTypes(path, declared, uses);
  const imported = await ensureExported(project, dialect, home, name, { isType: uses.every((use) => use.isType) });
  await addImport(project, dialect, path, {
    module: (await dialect.spell(path, home)) as string,
    imported,
    local: name,
    isType,
  });
}

/** Imports a name in each function that uses it, and for a type checker if annotations do. */
async function importLate(project: Project, dialect: Dialect, path: string, { name, home, uses }: Need): Promise<void> {
  const wanted = { module: (await dialect.spell(path, home)) as string, imported: name, local: name };
  const starts = new Set(uses.flatMap(({ isType, functionStart }) => (isType ? [] : (functionStart as number))));
  for (const start of [...starts].sort((a, b) => b - a)) await addImportAt(project, dialect, path, wanted, start);
  project.lateImports.push({ path, name, home });
  if (starts.size > 0) project.remark(`to avoid a circle, ${project.nameOf(path)} imports inside its functions:`, name);
  if (!(await project.bindings(path)).uses.some((use) => use.name === name && use.isType)) return;
  const guard = "TYPE_CHECKING";
  const { imports } = await project.imports(path);
  if (!imports.some(({ local, statement }) => statement.guard || local === guard))
    await addImport(project, dialect, path, { module: "typing", imported: guard, local: guard });
  await addImport(project, dialect, path, { ...wanted, guard });
}

/** Imports a name above the first statement that needs it on loading, or else at the file's end. */
async function importFurtherDown(
  project: Project,
  dialect: Dialect,
  path: string,
  { name, home }: Need,
): Promise<void> {
  const { doc, symbols } = await topSymbols(project, path);
  const eager = [...eagerUses(await project.bindings(path))].flatMap(([use, at]) => (use.name === name ? at : []));
  const first = eager.length > 0 ? { from: Math.min(...eager) } : undefined;
  let line = first ? doc.lineAt(first.from) : doc.lineCount;
  line = symbols.find(({ from, to }) => from <= line && line < to)?.from ?? line;
  while (first && line > 0 && /^([\s)\]}]|$|(else|elif|except|finally)\b)/.test(doc.line(line))) line--;
  const statement = await dialect.statementOf(path, {
    module: (await dialect.spell(path, home)) as string,
    imported: name,
    local: name,
  });
  const at = doc.startOf(line);
  await project.splice(path, [{ from: at, to: at, insert: first ? `${statement}\n\n\n` : `\n\n${statement}\n` }]);
  project.remark(`to avoid a circle, ${project.nameOf(path)} imports further down:`, name);
}

/** Imports each name that the text uses and the file lacks. One that the file has for something else is refused. */
export async function bringImports(
  project: Project,
  dialect: Dialect,
  landed: Landed,
  moved: readonly Relocation[],
): Promise<void> {
  const { path, source } = landed;
  const [was, old] = [await project.bindings(source.path, "before"), (await project.text(source.path, "before")) ?? ""];
  const uses = Map.groupBy(
    (await project.bindings(path)).uses.filter((use) => isIn(use, landed)),
    ({ name }) => name,
  );
  // Lines from inside a function may use its variables, which only have the names of the file's.
  const original = source.span && old.slice(source.span.from, source.span.to);
  const wasLocal = (name: string) =>
    original &&
    wholeWords(original, name).length > 0 &&
    !was.uses.some((use) => use.name === name && source.span && isIn(use, source.span));
  const order = (name: string) => importsOf(was, name)[0]?.from ?? Number.MAX_SAFE_INTEGER;
  await dialect.carryOver?.(landed);
  const future = was.imports.find(({ module, imported }) => module === "__future__" && imported === "annotations");
  const annotations = was.uses.filter(
    (use) => use.isType && uses.has(use.name) && (!source.span || isIn(use, source.span)),
  );
  // Of annotations, only a built-in type by itself can be evaluated in every Python.
  const mayFail = ({ name, from, to }: Use) =>
    binds(was, name) || /[[|]/.test(old.slice(Math.max(0, from - 2), to + 2));
  if (future && ((await project.text(path, "before")) === undefined || annotations.some(mayFail)))
    await addImport(project, dialect, path, future);

  for (const name of [...uses.keys()].sort((a, b) => order(a) - order(b))) {
    const bindings = await project.bindings(path);
    const own = bindings.uses.filter((use) => use.name === name && isIn(use, landed));
    const isBrought = [...declarationsOf(bindings, name), ...importsOf(bindings, name)].some((one) =>
      project.landed.some((other) => other.path === path && other.source.path === source.path && isIn(one, other)),
    );
    if (own.length === 0 || isBrought || wasLocal(name)) continue;
    const meaning = await meaningOf(project, landed, name, moved);
    const taken = new Refusal(
      `${project.nameOf(path)} already uses ${name} for something else than the text does. Rename one of the two first, or choose another file`,
    );
    // What a step has put there by hand stays.
    const isByHand =
      binds(await project.bindings(path, "stepped"), name) && !binds(await project.bindings(path, "before"), name);
    if (!meaning) {
      if (binds(bindings, name) && !isByHand && (await usedAsGlobal(project, source.path, name))) throw taken;
      if (!binds(bindings, name)) await importFromStar(project, dialect, landed, name);
    } else if (meaning.home === path || isByHand) continue;
    else if (!binds(bindings, name) && (await usedAsGlobal(project, path, name))) throw taken;
    else if (!(await importMeaning(project, dialect, path, meaning, own))) throw taken;
  }
}

/** Imports a name as another file has it, unless the file has that already. False if it has the name for something else. */
async function importMeaning(
  project: Project,
  dialect: Dialect,
  path: string,
  { home, when, imports }: Meaning,
  uses: readonly Use[],
): Promise<boolean> {
  const [{ name }] = uses;
  const bindings = await project.bindings(path);
  const [present, needed] = [importsOf(bindings, name), neededBy(uses, imports)];
  const isPackage = (own: Import) => own.imported === "*" && own.module.split(".")[0] === name && !dialect.isHoisted;
  if (binds(bindings, name) && !(present.length > 0 && needed.length > 0 && [...present, ...needed].every(isPackage))) {
    const wanted = needed.length > 0 ? await originOf(project, dialect, home, needed[0], when) : `${home} ${name}`;
    const had = present.length > 0 ? await originOf(project, dialect, path, present[0]) : `${path} ${name}`;
    if (wanted !== had) return false;
    const needsValue = uses.some(({ isType }) => !isType) && !needed.some(({ isType }) => isType);
    if (!needsValue || !present[0]?.isType || present.some(({ isType }) => !isType)) return true;
    await removeImport(project, path, present[0]);
  }
  if (needed.length === 0) await importDeclared(project, dialect, path, { name, home, uses });
  for (const own of needed) {
    const target = (await dialect.wholeModule(home, own))?.path ?? (await dialect.resolve(home, own.module));
    if (target === path)
      throw new Refusal(
        `the text reaches ${project.nameOf(path)} itself through ${name}. Have it use that file's own names first`,
      );
    const guard = own.statement.guard?.condition;
    const wanted: Wanted = { ...own, module: await rebased(project, dialect, home, path, own.module), guard };
    const [root] = guard?.split(".") ?? [];
    const guards =
      root && !binds(await project.bindings(path), root) ? importsOf(await project.bindings(home, when), root) : [];
    if (!(await project.imports(path)).imports.some(({ statement }) => statement.guard))
      for (const one of guards) await addImport(project, dialect, path, one);
    await addImport(project, dialect, path, wanted);
  }
  return true;
}

/** In Python, a name that nothing binds may have come from an `import *`. */
async function importFromStar(
  project: Project,
  dialect: Dialect,
  { path, source }: Landed,
  name: string,
): Promise<void> {
  const stars = importsOf(await project.bindings(source.path, "before"), "*");
  const free = stars.length > 0 ? (await project.syntax.names(path, (await project.text(path)) as string))?.free : [];
  if (!free?.some((use) => use.name === name)) return;
  const likely: Import[] = [];
  for (const star of stars) {
    const file = await dialect.resolve(source.path, star.module);
    const bindings = file && (await project.bindings(file));
    if (!bindings || binds(bindings, name) || importsOf(bindings, "*").length > 0) likely.push(star);
  }
  if (likely.length !== 1)
    throw new Refusal(`${name} comes from an \`import *\`. Import it by name in ${project.nameOf(source.path)} first`);
  await addImport(project, dialect, path, {
    module: await rebased(project, dialect, source.path, path, likely[0].module),
    imported: name,
    local: name,
  });
}
