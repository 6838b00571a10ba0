// Adds one import to a file or takes one out, as a person would: merged, in its place, and with no doubled gap.
import type { Bindings, Import, ImportStatement } from "@multiedit/syntax";
import { Doc, indentOf, isBlank, type Span, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { withGap } from "@multiedit/text/placing";
import type { Dialect, Wanted } from "./dialect.ts";
import { isExplicitlyPassedOn } from "./names.ts";
import type { Project } from "./project.ts";

const at = (offset: number, insert: string): Splice => ({ from: offset, to: offset, insert });
const cut = (from: number, to: number): Splice => ({ from, to, insert: "" });
const isSorted = (keys: readonly string[]) => keys.every((key, n) => n === 0 || keys[n - 1] <= key);

/** Whether only a separator and a comment share the lines of a span. */
export function standsAlone(doc: Doc, { from, to }: Span): boolean {
  const rest = doc.text.slice(to, doc.startOf(doc.lineAt(to - 1) + 1));
  return isBlank(doc.text.slice(doc.startOf(doc.lineAt(from)), from)) && /^\s*[,;]?\s*((#|\/\/).*)?\s*$/.test(rest);
}

/** The splice that takes out whole lines, with the smaller gap where there is one on each side. */
export function removalOf(doc: Doc, lines: Span): Splice {
  const { from, to } = withGap(doc, lines);
  return cut(doc.startOf(from), doc.startOf(to));
}

/** Writes an import as `a as a`, which is Python's way to say that it is for others. */
export async function passOn(project: Project, path: string, { from, to, local }: Import): Promise<void> {
  if ((await project.text(path))?.slice(from, to) === local) await project.splice(path, [at(to, ` as ${local}`)]);
}

/** Takes one name out of its statement, or the statement if that has no other. */
export async function removeImport(project: Project, path: string, own: Import): Promise<void> {
  const doc = new Doc((await project.text(path)) as string);
  const { text } = doc;
  const { statement } = own;
  const items = (await project.imports(path)).imports.filter((other) => other.statement.from === statement.from);
  const index = items.findIndex(({ from }) => from === own.from);
  const [previous, next] = [items[index - 1], items[index + 1]];
  const wholeLines = (span: Span) => cut(doc.startOf(doc.lineAt(span.from)), doc.startOf(doc.lineAt(span.to - 1) + 1));
  let splice: Splice;
  if (!previous && !next) {
    const { guard } = statement;
    const isLast =
      guard &&
      doc
        .lines(doc.lineAt(guard.from) + 1, doc.linesAt(guard).to)
        .join("")
        .trim()
        .startsWith(text.slice(statement.from, statement.to).replaceAll("\n", "")) &&
      doc.linesAt(guard).to === doc.linesAt(statement).to;
    splice = standsAlone(doc, statement)
      ? removalOf(doc, doc.linesAt(isLast ? guard : statement))
      : cut(statement.from, statement.to + (/^;? */.exec(text.slice(statement.to))?.[0].length ?? 0));
  } else if (next && text.slice(own.to, next.from).includes("{")) splice = cut(own.from, text.indexOf("{", own.to));
  else if (!next && text.slice(previous.to, own.from).includes("{"))
    splice = cut(previous.to, text.indexOf("}", own.to) + 1);
  else if (standsAlone(doc, own) && !text.slice(statement.from, own.from).includes("\\")) splice = wholeLines(own);
  else if (
    next &&
    (doc.lineAt(next.from) === doc.lineAt(own.to) || !previous || doc.lineAt(previous.to) < doc.lineAt(own.from))
  )
    splice = cut(own.from, next.from);
  else splice = cut(previous.to, own.to);
  await project.splice(path, [splice]);
}

/** The splice that adds `item` to a list of names: in their order if they have one, and on its own line if they are. */
function joining({ nameOrders }: Dialect, doc: Doc, items: readonly Import[], item: string, name: string): Splice {
  const named = items.filter(
    ({ imported, from, to }) => imported !== "default" || doc.text.slice(from, to).includes(" "),
  );
  if (named.length === 0) return at(items[0].to, `, { ${item} }`);
  const keyOf = nameOrders.find((key) => isSorted(named.map(({ imported }) => key(imported))));
  const next = keyOf && named.find(({ imported }) => keyOf(imported) > keyOf(name));
  const neighbour = next ?? named[named.length - 1];
  if (!standsAlone(doc, neighbour)) return next ? at(next.from, `${item}, `) : at(neighbour.to, `, ${item}`);
  const line = doc.lineAt(neighbour.from);
  const row = indentOf(doc.line(line)) + item;
  if (next) return at(doc.startOf(line), `${row},\n`);
  return doc.text[neighbour.to] === "," ? at(doc.startOf(line + 1), `${row},\n`) : at(neighbour.to, `,\n${row}`);
}

/** The splice that gives a file its first import: below its header, and above the comment of its first statement. */
function opening(project: Project, path: string, doc: Doc, { prelude, bodyStart }: Bindings, lines: string): Splice {
  const landed = project.landed.filter((own) => own.path === path && own.from < own.to).map(({ from }) => from);
  const floor = prelude > 0 ? doc.lineAt(prelude - 1) + 1 : 0;
  let line = Math.max(floor, doc.lineAt(Math.min(bodyStart, ...landed)));
  const isHeader = (text: string) => /^(#!|#.*coding[:=]|\/\/\/ *<reference|\/\/ *@ts-(no)?check)/.test(text);
  while (
    line > floor &&
    !isBlank(doc.line(line - 1)) &&
    !isHeader(doc.line(line - 1)) &&
    !landed.includes(doc.startOf(line))
  )
    line--;
  while (line < doc.lineCount && isBlank(doc.line(line))) line++;
  const isDefinition = /^(def|class|async def|@)/.test(doc.text.slice(bodyStart, bodyStart + 9));
  const below = line < doc.lineCount ? "\n".repeat(isDefinition ? languageOf(path).gap : 1) : "";
  let above = line;
  while (above > 0 && isBlank(doc.line(above - 1))) above--;
  const [gap, margin] = languageOf(path).embeds ? ["", indentOf(doc.line(line))] : [above > 0 ? "\n" : "", ""];
  const isLast = /^\s*(<\/script|# %%)/.test(doc.line(line));
  return { from: doc.startOf(above), to: doc.startOf(line), insert: `${gap}${margin}${lines}\n${isLast ? "" : below}` };
}

/** Whether a file sets groups of imports apart. */
async function hasGapsLike(project: Project, path: string): Promise<boolean> {
  const model = await project.modelOf(path);
  const { imports, bodyStart } = await project.imports(model, "before");
  const leading = imports.filter(({ from }) => from < bodyStart);
  return ((await project.text(model, "before")) ?? "")
    .slice(leading[0]?.from, leading.at(-1)?.from ?? 0)
    .includes("\n\n");
}

/** The splice that adds a statement among a file's leading imports, by its group and its key. */
async function placing(project: Project, dialect: Dialect, path: string, wanted: Wanted): Promise<Splice> {
  const [doc, bindings] = [new Doc((await project.text(path)) as string), await project.imports(path)];
  const statement = await dialect.statementOf(path, wanted);
  const firsts = [...Map.groupBy(bindings.imports, (own) => own.statement.from).values()].map(([first]) => first);
  const leading = firsts.filter(
    ({ statement: own, module }) => own.from < bindings.bodyStart && own.kind === "import" && module !== "",
  );
  const guarded = firsts.filter(
    (own) =>
      own.statement.guard &&
      own.statement.guard.from === firsts.find((one) => one.statement.guard)?.statement.guard?.from,
  );
  const peers = wanted.guard
    ? guarded
    : wanted.isExport
      ? firsts.filter((own) => own.statement.kind === "export" && own.module)
      : leading;
  const below = ({ statement: own }: Import, lines: string) => {
    const end = doc.startOf(doc.lineAt(own.to - 1) + 1);
    return at(end, `${doc.text[end - 1] === "\n" ? "" : "\n"}${lines}\n`);
  };
  if (peers.length === 0) {
    const block = wanted.guard ? `if ${wanted.guard}:\n${languageOf(path).indent}${statement}` : statement;
    const last = leading.at(-1);
    return last ? below(last, `\n${block}`) : opening(project, path, doc, bindings, block);
  }
  const orders = await Promise.all(peers.map((own) => dialect.orderOf(path, own)));
  const [group, key] = await dialect.orderOf(path, wanted);
  const alike = orders.filter(([own]) => own === group).map(([, own]) => own);
  const isOrdered = isSorted(alike);
  // It follows the last that comes before it in its group, or else the last of an earlier group.
  const precedes = (own: string, n: number) => own < key || (own === key && peers[n].imported <= wanted.imported);
  const inGroup = orders.findLastIndex(([own, ownKey], n) => own === group && (!isOrdered || precedes(ownKey, n)));
  const earlier = alike.length > 0 ? inGroup : orders.findLastIndex(([own]) => own < group);
  const lineOf = ({ statement: own }: Import) => doc.lineAt(own.from);
  const hasGaps = dialect.family === "python" || (await hasGapsLike(project, path));
  const gap = alike.length === 0 && hasGaps && !wanted.isExport ? "\n" : "";
  const row = indentOf(doc.line(lineOf(peers[0]))) + statement;
  if (earlier >= 0) return below(peers[earlier], gap + row);
  const next = peers.find((_, n) => orders[n][0] === group) ?? peers[0];
  // A comment directly above an import is about that one, unless it opens the file or a cell.
  let line = lineOf(next);
  while (line > 0 && /^\s*(#(?! %%)|\/\/)/.test(doc.line(line - 1))) line--;
  return at(doc.startOf(line > 0 ? line : lineOf(next)), `${row}\n${gap}`);
}

/** Gives a file an import that it lacks. With `beside`, a new statement goes directly below that one. */
export async function addImport(
  project: Project,
  dialect: Dialect,
  path: string,
  wanted: Wanted,
  beside?: ImportStatement,
): Promise<void> {
  const [doc, { imports, bodyStart }] = [new Doc((await project.text(path)) as string), await project.imports(path)];
  const isLocal = beside?.runs === "function" || beside?.runs === "branch";
  const peers = imports.filter(
    ({ module, statement: { kind, runs, guard, from } }) =>
      module === wanted.module &&
      (kind === "export") === Boolean(wanted.isExport) &&
      Boolean(guard) === Boolean(wanted.guard) &&
      runs !== "function" &&
      runs !== "branch" &&
      (dialect.isHoisted || guard || from < Math.max(bodyStart, beside?.from ?? 0)),
  );
  if (!isLocal && peers.some((own) => own.local === wanted.local && own.imported === wanted.imported)) return;
  for (const items of isLocal ? [] : Map.groupBy(peers, ({ statement }) => statement.from).values()) {
    const item = await dialect.itemIn(path, items, wanted);
    if (item) return project.splice(path, [joining(dialect, doc, items, item, wanted.imported)]);
  }
  if (!beside || (beside.from < bodyStart && beside.kind === "import"))
    return project.splice(path, [await placing(project, dialect, path, wanted)]);
  const [statement, line] = [await dialect.statementOf(path, wanted), doc.lineAt(beside.to - 1)];
  const end = doc.startOf(line) + doc.line(line).length;
  const margin = indentOf(doc.line(doc.lineAt(beside.from)));
  return project.splice(path, [
    standsAlone(doc, beside) ? at(end, `\n${margin}${statement}`) : at(beside.from, `${statement.replace(/;$/, "")}; `),
  ]);
}

/** Adds an import to the function whose statements start at an offset. */
export async function addImportAt(
  project: Project,
  dialect: Dialect,
  path: string,
  wanted: Wanted,
  start: number,
): Promise<void> {
  const [doc, { imports }] = [new Doc((await project.text(path)) as string), await project.imports(path)];
  const peers = imports.filter(({ statement, module }) => statement.from === start && module === wanted.module);
  const item = peers.length > 0 && (await dialect.itemIn(path, peers, wanted));
  if (item) return project.splice(path, [joining(dialect, doc, peers, item, wanted.imported)]);
  let line = doc.lineAt(start);
  const [statement, margin] = [await dialect.statementOf(path, wanted), doc.text.slice(doc.startOf(line), start)];
  if (!isBlank(margin)) return project.splice(path, [at(start, `${statement}; `)]);
  const gap = imports.some((own) => own.statement.from === start) ? "" : "\n";
  // A comment above the first statement is about that one.
  while (doc.line(line - 1).startsWith(`${margin}#`)) line--;
  return project.splice(path, [at(doc.startOf(line), `${margin}${statement}\n${gap}`)]);
}

/** Has a name come from another module. If it is alone in its statement and joins no other, only the module's name changes. */
export async function redirect(
  project: Project,
  dialect: Dialect,
  path: string,
  own: Import,
  to: Partial<Wanted> & { module: string },
): Promise<void> {
  const { statement } = own;
  const [head] = ((await project.text(path)) as string).slice(statement.from, statement.to + 200).split("\n");
  // A linter's waiver for a name that the file only passes on goes with that name.
  const isWaived =
    /# *noqa(?!:)|# *noqa.*F401/.test(head) &&
    !(await project.bindings(path)).uses.some(({ name }) => name === own.local);
  const isExplicit = isWaived || isExplicitlyPassedOn(own);
  const wanted = {
    ...own,
    isExport: statement.kind === "export",
    guard: statement.guard?.condition,
    isExplicit,
    ...to,
  };
  const { imports } = await project.imports(path);
  const isAlone = imports.every((other) => other.statement.from !== statement.from || other.from === own.from);
  const hasPeer = imports.some(
    (other) =>
      other.module === to.module && other.statement.runs === statement.runs && other.statement.kind === statement.kind,
  );
  if (
    isAlone &&
    !hasPeer &&
    wanted.imported === own.imported &&
    wanted.local === own.local &&
    own.specifier.from !== own.from
  )
    return project.splice(path, [{ ...own.specifier, insert: to.module }]);
  const isSame = (other: Import) =>
    other.module === own.module &&
    other.local === own.local &&
    other.imported === own.imported &&
    other.statement.runs === statement.runs;
  const index = imports.filter(isSame).findIndex(({ from }) => from === own.from);
  await addImport(project, dialect, path, wanted, statement);
  await removeImport(project, path, (await project.imports(path)).imports.filter(isSame)[index]);
}
