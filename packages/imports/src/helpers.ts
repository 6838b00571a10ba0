// A private declaration that only moved text uses goes along with it.
import type { Binding } from "@multiedit/syntax";
import { Doc, isBlank, type Landed, type Span } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Dialect } from "./dialect.ts";
import { removalOf, standsAlone } from "./import-edits.ts";
import { isImportedElsewhere } from "./importers.ts";
import { binds, declarationsOf, importsOf, isIn } from "./names.ts";
import type { Project, Relocation, When } from "./project.ts";

/** The lines of the top-level symbols of a file, with their comments. */
export async function topSymbols(project: Project, path: string, when: When = "after") {
  const doc = new Doc((await project.text(path, when)) ?? "");
  const outline = await project.syntax.outline(path, doc.text);
  const symbols = outline.status === "found" ? outline.symbols.filter(({ depth }) => depth === 0) : [];
  return { doc, symbols, spanOf: ({ from, to }: Span) => ({ from: doc.startOf(from), to: doc.startOf(to) }) };
}

/**
 * The names of a source's declarations that `into` uses, directly or through each other, and that nothing else does.
 * `gone` is set if a step has deleted that file, and has the names that were moved out of it.
 */
async function helpersOf(
  project: Project,
  dialect: Dialect,
  into: readonly Landed[],
  others: readonly Landed[],
  gone?: readonly string[],
): Promise<Set<string>> {
  const [{ path, source }] = into;
  const [bindings, target] = [
    await project.bindings(source.path, gone ? "before" : "after"),
    await project.bindings(path),
  ];
  const usedBy = async (some: readonly Landed[]) =>
    (
      await Promise.all(
        some.map(async (own) => (await project.bindings(own.path)).uses.filter((use) => isIn(use, own))),
      )
    )
      .flat()
      .map(({ name }) => name);
  const [wanted, shared] = [await usedBy(into), new Set([...(await usedBy(others)), ...(gone ?? [])])];
  const mayGo = (own: Binding) => own.isAlone && (gone || dialect.isPrivate(own));
  const usesIn = (name: string) =>
    bindings.uses.filter((use) => declarationsOf(bindings, name).some((own) => isIn(use, own)));
  for (;;) {
    const going = new Set<string>();
    for (let names = [...wanted], name = names.pop(); name !== undefined; name = names.pop()) {
      const declared = declarationsOf(bindings, name);
      const isOne = declared.length === 1 || (declared.length > 1 && declared.every(({ kind }) => kind === "function"));
      if (
        going.has(name) ||
        shared.has(name) ||
        !isOne ||
        !declared.every(mayGo) ||
        importsOf(bindings, name).length > 0 ||
        binds(target, name)
      )
        continue;
      going.add(name);
      names.push(...usesIn(name).map((use) => use.name));
    }
    if (gone) return going;
    const spans = [...going].flatMap((name) => declarationsOf(bindings, name));
    const staying = bindings.uses
      .filter((use) => going.has(use.name) && !spans.some((span) => isIn(use, span)))
      .map(({ name }) => name);
    for (const name of dialect.isHoisted || staying.length > 0 ? [] : going)
      if (await isImportedElsewhere(project, dialect, source.path, name)) staying.push(name);
    if (staying.length === 0) return going;
    for (const name of staying) shared.add(name);
  }
}

/** Moves the helpers of moved text, each before its user. Gives them as text that has landed too. */
export async function takeHelpersAlong(
  project: Project,
  dialect: Dialect,
  landed: readonly Landed[],
  moved: readonly Relocation[],
): Promise<Landed[]> {
  const taken: Landed[] = [];
  for (const into of Map.groupBy(landed, ({ path, source }) => `${source.isMove} ${source.path}\0${path}`).values()) {
    const [{ path, source, step }] = into;
    const others = landed.filter((own) => own.source.path === source.path && !into.includes(own));
    project.step = step;
    const when = (await project.text(source.path)) === undefined ? "before" : "after";
    const gone =
      when === "before" ? moved.filter(({ from }) => from === source.path).map(({ name }) => name) : undefined;
    const going = source.isMove ? await helpersOf(project, dialect, into, others, gone) : new Set<string>();
    if (going.size === 0) continue;
    const { doc, symbols, spanOf } = await topSymbols(project, source.path, when);
    const [{ uses }, was] = [await project.bindings(source.path, when), await project.bindings(source.path, "before")];
    const helpers = symbols.filter(({ names, flaw }) => going.has(names[0]) && !flaw);
    if (helpers.length < going.size) continue;
    // One that stood below the text and computes something on loading may need that text.
    const isLate = (helper: (typeof helpers)[number]) =>
      declarationsOf(was, helper.names[0])[0]?.from > (source.span?.from ?? Number.POSITIVE_INFINITY) &&
      uses.some(
        (use) => use.isEager && isIn(use, spanOf(helper)) && !importsOf(was, use.name).length && binds(was, use.name),
      );
    const gapOf = ({ from, to }: Span) => (to - from > 1 ? languageOf(path).gap : 1);
    const textOf = (some: typeof helpers) =>
      some
        .map((own, n) => {
          const gap = n === 0 || some[n - 1].to === own.from ? 0 : Math.max(gapOf(own), gapOf(some[n - 1]));
          return `${"\n".repeat(gap)}${doc.lines(own.from, own.to).join("\n")}\n`;
        })
        .join("");
    const { early = [], late = [] } = Object.groupBy(helpers, (own) => (isLate(own) ? "late" : "early"));
    for (const [side, some] of [
      ["after", late],
      ["before", early],
    ] as const)
      if (some.length > 0) taken.push(await put(project, into, side, textOf(some)));
    for (const helper of gone ? [] : helpers.toReversed())
      await project.splice(source.path, [removalOf(new Doc((await project.text(source.path)) as string), helper)]);
    for (const { names } of helpers) project.remark("went along:", names[0]);
  }
  return taken;
}

/** The lines of the `if` or `try` at the top level that holds an offset. */
function branchAround(doc: Doc, offset: number): Span {
  const continues = (line: number) => /^([\s)]|$|(else|elif|except|finally)\b)/.test(doc.line(line));
  let [from, to] = [doc.lineAt(offset), doc.lineAt(offset) + 1];
  while (from > 0 && continues(from)) from--;
  while (to < doc.lineCount && continues(to)) to++;
  while (isBlank(doc.line(to - 1))) to--;
  return { from, to };
}

/** Copies each `if` or `try` that does nothing but import names which the text uses. It leaves a file that no longer needs it. */
export async function takeBranchesAlong(
  project: Project,
  dialect: Dialect,
  landed: readonly Landed[],
): Promise<Landed[]> {
  const taken: Landed[] = [];
  for (const own of landed) {
    const { path, source } = own;
    const used = new Set((await project.bindings(path)).uses.filter((use) => isIn(use, own)).map(({ name }) => name));
    for (const name of used) {
      const [{ imports, declared, uses }, target] = [await project.bindings(source.path), await project.bindings(path)];
      const first = imports.find(({ local, statement }) => local === name && statement.runs === "branch");
      if (!first || binds(target, name)) continue;
      const doc = new Doc((await project.text(source.path)) as string);
      const lines = branchAround(doc, first.from);
      const span = { from: doc.startOf(lines.from), to: doc.startOf(lines.to) };
      const names = imports.filter((one) => isIn(one, span)).map(({ local }) => local);
      const onlyImports = doc
        .lines(lines.from + 1, lines.to)
        .every((line) => /^\s*(from|import|el|except|#|$)/.test(line));
      const isWhole = [
        ...imports.filter(({ local }) => local === name),
        ...declared.filter((one) => one.name === name),
      ];
      if (!onlyImports || !isWhole.every((one) => isIn(one, span))) continue;
      if (!names.every((one) => used.has(one) && !binds(target, one))) continue;
      const into = [...landed, ...taken].filter((other) => other.path === path);
      taken.push(await put(project, [own, ...into], "before", `${doc.lines(lines.from, lines.to).join("\n")}\n`));
      let isNeeded = !source.isMove || uses.some((use) => names.includes(use.name));
      isNeeded ||= landed.some((other) => other.source.path === source.path && other.path !== path);
      for (const one of names) isNeeded ||= await isImportedElsewhere(project, dialect, source.path, one);
      if (!isNeeded) await project.splice(source.path, [removalOf(doc, lines)]);
    }
  }
  return taken;
}

/** Moves statements such as `Button.displayName = …` after their declaration: TypeScript takes them for part of it. */
export async function takePropertiesAlong(
  project: Project,
  landed: readonly Landed[],
  moved: readonly Relocation[],
): Promise<Landed[]> {
  const taken: Landed[] = [];
  for (const { name, from, to, step } of moved) {
    const doc = new Doc((await project.text(from)) ?? "");
    const { uses } = await project.bindings(from);
    const lines = uses.flatMap((use) =>
      use.name === name && use.assignment && standsAlone(doc, use.assignment) ? doc.linesAt(use.assignment) : [],
    );
    if (lines.length === 0) continue;
    const into = landed.filter((own) => own.path === to && own.step === step);
    taken.push(
      await put(project, into, "after", lines.map((own) => `${doc.lines(own.from, own.to).join("\n")}\n`).join("")),
    );
    for (const own of lines.toReversed())
      await project.splice(from, [removalOf(new Doc((await project.text(from)) as string), own)]);
    project.remark("went along:", `the properties of ${name}`);
  }
  return taken;
}

/** Puts top-level text before or after the statements that hold what has landed. */
async function put(project: Project, into: readonly Landed[], side: "before" | "after", text: string): Promise<Landed> {
  const [{ path, source, step }] = into;
  const { doc, symbols } = await topSymbols(project, path);
  let { from, to } = doc.linesAt({
    from: Math.min(...into.map((own) => own.from)),
    to: Math.max(...into.map((own) => own.to)),
  });
  while (isBlank(doc.line(from)) && from < to - 1) from++;
  while (isBlank(doc.line(to - 1)) && from < to - 1) to--;
  const line =
    side === "before"
      ? (symbols.find((own) => own.from <= from && from < own.to)?.from ?? from)
      : (symbols.find((own) => own.from < to && to <= own.to)?.to ?? to);
  const [offset, gap] = [doc.startOf(line), "\n".repeat(languageOf(path).gap)];
  const insert = side === "before" ? text + gap : `${doc.text[offset - 1] === "\n" ? "" : "\n"}${gap}${text}`;
  await project.splice(path, [{ from: offset, to: offset, insert }]);
  const helpers = { step, path, source: { path: source.path, isMove: true }, from: offset, to: offset + insert.length };
  project.landed.push(helpers);
  return helpers;
}
