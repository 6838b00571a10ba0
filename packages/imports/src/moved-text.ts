// Text that has come to another file keeps the meaning of its names, in a language whose modules import by name.
import type { Bindings } from "@multiedit/syntax";
import { type Landed, wholeWords } from "@multiedit/text";
import { checkLoading, packagesEntered } from "./circles.ts";
import type { Dialect } from "./dialect.ts";
import { eagerUses } from "./effects.ts";
import { settleExports } from "./exporting.ts";
import { takeBranchesAlong, takeHelpersAlong, takePropertiesAlong, topSymbols } from "./helpers.ts";
import { passOn, removeImport } from "./import-edits.ts";
import { followImporters, isImportedElsewhere } from "./importers.ts";
import { checkLateImports } from "./late-imports.ts";
import { nameReordered, nameScripts, nameUnloaded } from "./load-order.ts";
import {
  binds,
  declarationsOf,
  importsOf,
  isExplicitlyPassedOn,
  isIn,
  neededBy,
  originOf,
  usedAsGlobal,
} from "./names.ts";
import { bringImports, importDeclared, rebaseModules, sourcesOf } from "./needs.ts";
import { NO_BINDINGS, type Project, Refusal, type Relocation } from "./project.ts";

/** Mends the files that text has come to and left, and all that import what it declares. Gives the declarations that their old files have lost. */
export async function followText(project: Project, dialect: Dialect, all: readonly Landed[]): Promise<Relocation[]> {
  const landed: Landed[] = [];
  // The syntax gate speaks of a file that does not parse.
  for (const own of all) if (own.from < own.to && (await project.bindings(own.path)) !== NO_BINDINGS) landed.push(own);
  if (landed.length === 0) return [];
  for (const own of landed) await takeInHead(project, own);
  const moved: Relocation[] = [];
  for (const own of landed) moved.push(...(await relocationsOf(project, dialect, own)));
  landed.push(...(await takePropertiesAlong(project, landed, moved)));
  landed.push(...(await takeHelpersAlong(project, dialect, landed, moved)));
  landed.push(...(await takeBranchesAlong(project, dialect, landed)));
  for (const own of landed) {
    await checkNewNames(project, dialect, own);
    if (dialect.isHoisted) await settleExports(project, dialect, own);
    await dialect.checkReach?.(own, moved);
  }
  await followImporters(project, dialect, moved);
  for (const own of landed) {
    project.step = own.step;
    await rebaseModules(project, dialect, own);
    await bringImports(project, dialect, own, moved);
  }
  for (const { name, from, to, step, isKept } of moved) {
    project.step = step;
    // Text that has arrived here may have imported the name for its annotations alone.
    const stepped = await project.bindings(from);
    const forTypes = importsOf(stepped, name).find(({ isType }) => isType);
    if (forTypes && stepped.uses.some((use) => use.name === name && !use.isType))
      await removeImport(project, from, forTypes);
    const bindings = await project.bindings(from);
    const uses = binds(bindings, name) ? [] : bindings.uses.filter((use) => use.name === name);
    // A name that others still take from here has to be bound for the whole file.
    const all = uses.map((use) => (isKept ? { ...use, isType: false, functionStart: undefined } : use));
    if (uses.length > 0)
      await importDeclared(project, dialect, from, { name, home: to, uses: dialect.isHoisted ? uses : all });
  }
  const sources = new Set(all.filter(({ source }) => source.isMove).map(({ source }) => source.path));
  for (const path of sources) await dropUnusedImports(project, dialect, path);
  for (const own of landed) {
    await checkOrder(project, dialect, own);
    await nameUnloaded(project, dialect, own);
    await nameReordered(project, dialect, own);
  }
  const changed = [...new Set([...landed.map(({ path }) => path), ...sources])];
  await nameScripts(project, dialect, changed);
  const entered = await Promise.all(landed.map(({ path, source }) => packagesEntered(dialect, source.path, path)));
  await checkLoading(project, dialect, [...new Set([...changed, ...entered.flat()])]);
  if (!dialect.isHoisted) await checkLateImports(project, dialect);
  return moved.filter(({ exported, isKept }) => exported && !isKept);
}

/** A decorator or an `export` that a later step has put before a declaration is part of the text. */
async function takeInHead(project: Project, landed: Landed): Promise<void> {
  const text = (await project.text(landed.path)) as string;
  const around = (await project.bindings(landed.path)).declared.find(
    ({ from, to }) => from < landed.from && landed.from < to && to <= landed.to,
  );
  const isHead = around && /^(?:@[\s\S]*\n|(?:export |default |async )+)$/.test(text.slice(around.from, landed.from));
  if (isHead && /\S/.test(text[landed.from])) Object.assign(landed, { from: around.from });
}

/** The files that declared a name of some text. One that a step has only now given or typed was in the first of them. */
async function homesOf(project: Project, landed: Landed, name: string): Promise<string[]> {
  const [sources, homes] = [sourcesOf(project, landed), [] as string[]];
  for (const path of sources)
    if (declarationsOf(await project.bindings(path, "before"), name).length > 0) homes.push(path);
  const first = sources[sources.length - 1];
  const isNewName = wholeWords((await project.text(first, "before")) ?? "", name).length === 0;
  return homes.length === 0 && isNewName ? [first] : homes;
}

/** The declarations that have left their file with some text. */
async function relocationsOf(project: Project, dialect: Dialect, landed: Landed): Promise<Relocation[]> {
  const { path: to, step } = landed;
  project.step = step;
  const arrived = (await project.bindings(to)).declared.filter((own) => landed.source.isMove && isIn(own, landed));
  const moved: Relocation[] = [];
  for (const [name, declared] of Map.groupBy(arrived, (own) => own.name))
    for (const from of await homesOf(project, landed, name)) {
      const [was, is] = [await project.bindings(from, "before"), await project.bindings(from)];
      if (from === to) continue;
      const count = (bindings: Bindings) => declarationsOf(bindings, name).length;
      const stays = count(is) > 0 && count(was) > declared.length;
      if (importsOf(was, name).some(({ isType }) => isType))
        throw new Refusal(`${project.nameOf(from)} imports a type as ${name} too. Give that one an alias first`);
      if (stays || importsOf(was, name).length > 0)
        throw new Refusal(
          `${project.nameOf(from)} binds ${name} in another statement too. Move both, by their names with a comma or by \`from\`/\`to\``,
        );
      // A step may have put another of that name in its place.
      if (count(is) > 0) break;
      const isPassedOn = importsOf(is, name).length > 0 && !dialect.isHoisted;
      const exported = dialect.isHoisted ? declared.find((own) => own.exported)?.exported : name;
      const isKept =
        isPassedOn ||
        is.imports.some(
          ({ local, module, statement }) =>
            statement.kind === "export" && module !== "" && local === (exported ?? name),
        );
      moved.push({ name, exported, from, to, step, isKept, isType: declared.every(({ kind }) => kind === "type") });
      break;
    }
  return moved;
}

/** What arrives takes the place of the file's import of it, and must take no name that means something else there. */
async function checkNewNames(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const { path } = landed;
  project.step = landed.step;
  const names = (await project.bindings(path)).declared.filter((own) => isIn(own, landed)).map(({ name }) => name);
  for (const name of new Set(names)) {
    const taken = new Refusal(
      `${project.nameOf(path)} already uses ${name} for something else. Rename one of the two first, or choose another file`,
    );
    const isSubmodule = path.endsWith("__init__.py") && (await dialect.resolve(path, `.${name}`));
    if (isSubmodule || (await usedAsGlobal(project, path, name))) throw taken;
    for (;;) {
      const own = importsOf(await project.bindings(path), name).find((one) => !isIn(one, landed));
      if (!own) break;
      const origin = await originOf(project, dialect, path, own, "before");
      if (!sourcesOf(project, landed).some((source) => origin === `${source} ${name}`)) throw taken;
      if (own.statement.runs === "branch")
        throw new Refusal(`${project.nameOf(path)} imports ${name} under a condition. Remove that import first`);
      await removeImport(project, path, own);
    }
  }
}

/** Takes out the imports that a file used before the call, and uses no more. */
async function dropUnusedImports(project: Project, dialect: Dialect, path: string): Promise<void> {
  const was = await project.bindings(path, "before");
  const isUsed = (bindings: Bindings, { local, module }: { local: string; module: string }) =>
    neededBy(
      bindings.uses.filter(({ name }) => name === local),
      importsOf(bindings, local),
    ).some((own) => own.module === module || importsOf(bindings, local).length === 1);
  const passedOn = new Set<string>();
  for (;;) {
    const is = await project.bindings(path);
    const own = is.imports.find(
      (one) =>
        one.statement.kind === "import" &&
        one.statement.runs !== "function" &&
        !passedOn.has(`${one.module} ${one.local}`) &&
        isUsed(was, one) &&
        !isUsed(is, one),
    );
    if (!own) break;
    const isPackage =
      path.endsWith("__init__.py") && own.specifier.to !== own.to && (await dialect.resolve(path, own.module));
    const isForOthers =
      !dialect.isHoisted &&
      (isPackage || isExplicitlyPassedOn(own) || (await isImportedElsewhere(project, dialect, path, own.local)));
    // A branch may not be left empty.
    if (!isForOthers && own.statement.runs !== "branch") await removeImport(project, path, own);
    else {
      passedOn.add(`${own.module} ${own.local}`);
      if (isForOthers) await passOn(project, path, own);
    }
  }
  await dialect.keepModule?.(path);
}

/** Nothing may be evaluated before its declaration, in the text that has arrived or by it. */
async function checkOrder(project: Project, dialect: Dialect, landed: Landed): Promise<void> {
  const [bindings, text] = [await project.bindings(landed.path), (await project.text(landed.path)) as string];
  project.step = landed.step;
  const declared = Map.groupBy(bindings.declared, ({ name }) => name);
  for (const [{ name }, from] of [...eagerUses(bindings)].sort((a, b) => a[1] - b[1])) {
    const [[first], isOwn] = [declared.get(name) ?? [], isIn({ from, to: from }, landed)];
    const isEarly = first && from < first.from && importsOf(bindings, name).length === 0;
    if (isEarly && isOwn !== isIn(first, landed) && !(dialect.isHoisted && first.kind !== "value")) {
      const { symbols, spanOf } = await topSymbols(project, landed.path);
      const near = symbols.findLast((own) => spanOf(own).from <= from);
      const [action, symbol] = isOwn
        ? ["after", name]
        : [near && spanOf(near).to <= from ? "after" : "before", near?.names[0]];
      const mend = symbol
        ? `Add ${JSON.stringify({ action, symbol }).slice(1, -1)}`
        : "Put the text above that, by `from`";
      throw new Refusal(`${project.nameOf(landed.path)} would use ${name} before it is declared. ${mend}`);
    }
  }
  const own = text.slice(landed.from, landed.to);
  for (const word of ["__file__", "__name__", "globals", "import.meta", "__dirname", "__filename"])
    if (
      wholeWords(own, word).some((at) => own[at - 1] !== "." && (word !== "globals" || own[at + word.length] === "("))
    )
      project.remark("the moved text now means its new file by", word, { isLeft: true });
}
