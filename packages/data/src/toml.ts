// Changes one value of a TOML text by splices. A table that is written in many places takes several.
import { isDeepStrictEqual } from "node:util";
import { firstIndex, isBlank, mergeSpans, type Span, type Splice } from "@multiedit/text";
import { getNodeValue } from "jsonc-parser";
import { insertInFlow, removeFromFlow } from "./flow.ts";
import {
  childOf,
  type DataFormat,
  doubleQuoted,
  isObject,
  itemsOf,
  nodeAt,
  spanOf,
  spliced,
  Unwritable,
  valueNode,
} from "./format.ts";
import { above, indentAt, isComment, lineEnd, lineStart, linesToRemove } from "./text-lines.ts";
import { parseToml, type Statement, type TomlNode } from "./toml-tree.ts";

type Path = readonly string[];

/** TOML, for pointers. */
export const format: DataFormat = {
  name: "TOML",
  parse: parseToml,
  spellKey: (name, old) => (/^[\w-]+$/.test(name) && old[0] !== '"' ? name : doubleQuoted(name)),
  spansOf: (value: TomlNode) =>
    value.form === "value" ? [{ from: value.offset, to: value.offset + value.length }] : value.statements,
  keysOf: (value: TomlNode) => value.keys ?? [],
  edit(text, _document, edit) {
    const { path, index } = edit;
    const key = nodeAt(rootOf(text), path).type === "array" ? String(index) : edit.key;
    if (edit.kind === "remove") return remove(text, path, key);
    return edit.kind === "insert" ? insert(text, path, key, edit.value) : replace(text, [...path, key], edit.value);
  },
};

function rootOf(text: string): TomlNode {
  const parsed = parseToml(text);
  if (!Array.isArray(parsed)) throw new Unwritable(parsed.message);
  return parsed[0];
}

const keyOf = (key: string) => (/^[\w-]+$/.test(key) ? key : doubleQuoted(key));
const at = (offset: number, text: string): Splice => ({ from: offset, to: offset, insert: text });

/** A value on one line. With `model`, it is quoted like that one, and stays a float or a date if that is one. */
function inline(value: unknown, text = "", model?: TomlNode): string {
  if (value === null) throw new Unwritable("TOML has no null; delete the key instead");
  if (Array.isArray(value)) return `[${value.map((part) => inline(part)).join(", ")}]`;
  if (isObject(value)) return Object.keys(value).length === 0 ? "{}" : `{ ${pairsOf(value).join(", ")} }`;
  if (typeof value === "number" && Number.isInteger(value) && (model?.kind === "float" || Math.abs(value) >= 2 ** 63))
    return Math.abs(value) < 1e15 ? value.toFixed(1) : value.toExponential();
  if (typeof value !== "string") return String(value);
  const wasDate = /date|time/.test(model?.kind ?? "");
  const looksLikeDate = /^\d\d[\d:.TZ +-]+$/.test(value) && /[:-]/.test(value);
  if (wasDate && looksLikeDate && Array.isArray(parseToml(`a = ${value}`))) return value;
  return model && text[model.offset] === "'" && !/['\p{Cc}]/u.test(value) ? `'${value}'` : doubleQuoted(value);
}

const pairsOf = (value: object) => Object.entries(value).map(([key, part]) => `${keyOf(key)} = ${inline(part)}`);

/** The keys of a header for `path`. An array's index is not among them. */
const headerOf = (root: TomlNode, path: Path) =>
  path
    .filter((_, n) => nodeAt(root, path.slice(0, n)).type !== "array")
    .map(keyOf)
    .join(".");

/** What replacing a value takes: splices on the present text, and work that has to read the text after those. */
interface Work {
  readonly splices: Splice[];
  readonly gone: Statement[];
  readonly later: ((text: string) => string)[];
}

function replace(text: string, path: Path, value: unknown): string {
  const root = rootOf(text);
  const work = { splices: [], gone: [], later: [] } as Work;
  replaceIn(text, root, { path, old: nodeAt(root, path), value }, work);
  const cuts = cutsOf(text, work.gone);
  const outside = (splice: Splice) => {
    const around = cuts[firstIndex(cuts.length, (n) => cuts[n].to > splice.from)];
    return around?.from < splice.from ? at(around.from, splice.insert) : splice;
  };
  return work.later.reduce((result, step) => step(result), spliced(text, [...work.splices.map(outside), ...cuts]));
}

function replaceIn(
  text: string,
  root: TomlNode,
  { path, old, value }: { path: Path; old: TomlNode; value: unknown },
  work: Work,
): void {
  if (isDeepStrictEqual(structuredClone(getNodeValue(old)), value)) return;
  if (old.form === "value") {
    const [first] = old.items ?? [];
    const isTall =
      Array.isArray(value) && value.length > 0 && old.type === "array" && first?.from > lineEnd(text, old.offset);
    const rows = isTall ? value.map((part) => `${indentAt(text, first.from)}${inline(part)},\n`).join("") : "";
    work.splices.push({
      ...spanOf(old),
      insert: isTall ? `[\n${rows}${indentAt(text, old.offset)}]` : inline(value, text, old),
    });
    return;
  }
  const fits =
    old.type === "array" ? Array.isArray(value) && value.length > 0 && value.every(isObject) : isObject(value);
  if (!fits) {
    if (nodeAt(root, path.slice(0, -1)).form === "sections")
      throw new Unwritable("an array of tables holds only tables");
    work.later.push((result) => restore(cut(result, path), path, value));
    return;
  }
  // Key by key, so that the comments of those that stay are kept.
  const had = new Map(
    itemsOf(old).map((item, n) => [
      old.type === "array" ? String(n) : (itemsOf(item)[0].value as string),
      valueNode(item),
    ]),
  );
  const wanted = new Map(Object.entries(value as object));
  const added = [...wanted].filter(([key]) => !had.has(key));
  const dropped = [...had].filter(([key]) => !wanted.has(key));
  if (old.host) {
    // Additions come first: an empty table may not exist.
    for (const [key, part] of added) work.later.push((result) => insert(result, path, key, part));
    for (const [key] of dropped.reverse()) work.later.push((result) => remove(result, path, key));
  }
  for (const [key, part] of wanted) {
    const inner = had.get(key);
    if (inner) replaceIn(text, root, { path: [...path, key], old: inner, value: part }, work);
  }
  if (old.host) return;
  if (added.length > 0) for (const splice of insertions(text, root, path, added)) work.splices.push(splice);
  for (const [, { statements }] of dropped) for (const statement of statements) work.gone.push(statement);
  if (wanted.size === 0 && old.form !== "section") work.later.push((result) => restore(result, path, {}));
}

const insert = (text: string, path: Path, key: string, value: unknown): string =>
  spliced(text, insertions(text, rootOf(text), path, [[key, value]]));

/** The splices that add entries to the container at `path`. Inside brackets there is only one, and in an array they are neighbours. */
function insertions(
  text: string,
  root: TomlNode,
  path: Path,
  entries: readonly (readonly [string, unknown])[],
): Splice[] {
  const container = nodeAt(root, path);
  const { form, prefix, statements } = container;
  const [[key, value]] = entries;
  const pair = ([name, part]: (typeof entries)[number]) =>
    `${prefix ? `${prefix}.` : ""}${keyOf(name)} = ${inline(part)}`;
  const host = form === "value" ? container : container.host;
  if (host) {
    const flow = { ...spanOf(host), items: host.items ?? [] };
    if (container.type !== "array") return insertInFlow(text, flow, flow.items.length, pair(entries[0]), " ");
    const model = itemsOf(container).findLast(({ kind }) => kind === "string");
    return insertInFlow(text, flow, Number(key), inline(value, text, model));
  }
  const section = (header: string, table: object) => [header, ...pairsOf(table)].map((line) => `${line}\n`).join("");
  const after = (preceding: readonly Statement[], lines: string) =>
    preceding.length === 0
      ? at(text.length, lines)
      : at(lineEnd(text, preceding[preceding.length - 1].to) + 1, `\n${lines}`);
  const before = ({ from }: Statement, lines: string) =>
    at(above(text, from, isComment) || lineStart(text, from), `${lines}\n`);
  const header = headerOf(root, path);
  if (form === "sections") {
    if (!isObject(value)) throw new Unwritable("an array of tables holds only tables");
    const lines = entries.map(([, table]) => section(`[[${header}]]`, table as object)).join("\n");
    return [key === "0" ? before(statements[0], lines) : after(itemsOf(container)[Number(key) - 1].statements, lines)];
  }
  const hasSubTables =
    statements.filter(({ isSection }) => isSection).length > (form === "section" && path.length > 0 ? 1 : 0);
  const { tables = [], pairs = [] } = Object.groupBy(entries, ([, part]) =>
    isObject(part) && form !== "dotted" && (hasSubTables || path.length === 0) ? "tables" : "pairs",
  );
  const sections = tables.map(([name, table]) =>
    after(statements, section(`[${header && `${header}.`}${keyOf(name)}]`, table as object)),
  );
  if (pairs.length === 0) return sections;
  const rows = (indent = "") => pairs.map((entry) => `${indent}${pair(entry)}\n`).join("");
  if (form === "implied") return [before(statements[0], `[${header}]\n${rows()}`), ...sections];
  const end = form === "dotted" ? statements.findLast(({ isSection }) => !isSection)?.to : container.end;
  if (end === undefined)
    return [statements.length > 0 ? before(statements[0], rows()) : at(text.length, rows()), ...sections];
  const sibling = itemsOf(container).findLast(({ offset }) => offset < end);
  return [at(lineEnd(text, end) + 1, rows(indentAt(text, sibling?.offset ?? end))), ...sections];
}

/** The splices that take out whole statements. Those with only blank lines between them go as one. */
function cutsOf(text: string, statements: readonly Statement[]): Splice[] {
  const runs: Span[] = [];
  for (const { from, to } of statements.toSorted((a, b) => a.from - b.from)) {
    const last = runs.at(-1);
    if (last && isBlank(text.slice(lineEnd(text, last.to), from)))
      runs[runs.length - 1] = { from: last.from, to: Math.max(last.to, to) };
    else runs.push({ from, to });
  }
  return mergeSpans(runs.map((run) => linesToRemove(text, run))).map((span) => ({ ...span, insert: "" }));
}

/** Takes out all that makes the node at `path`. */
function cut(text: string, path: Path): string {
  const { statements, host } = nodeAt(rootOf(text), path);
  const { from } = statements[statements.length - 1];
  if (!host) return spliced(text, cutsOf(text, statements));
  const items = host.items ?? [];
  const index = items.findIndex((item) => item.from === from);
  const result = spliced(text, removeFromFlow(text, { ...spanOf(host), items }, index));
  return statements.length > 1 ? cut(result, path) : result;
}

/** Writes `value` at `path` if nothing is there, with the tables that lead to it. */
function restore(text: string, path: Path, value: unknown): string {
  let node: TomlNode | undefined = rootOf(text);
  for (const [n, key] of path.entries()) {
    node = childOf<TomlNode>(node, key);
    if (node) continue;
    const nested = path.slice(n + 1).reduceRight((inner, name) => ({ [name]: inner }), value);
    return insert(text, path.slice(0, n), key, nested);
  }
  return text;
}

/** A table with no header of its own ends with its last key, so it is written again, empty. */
const remove = (text: string, path: Path, key: string): string =>
  restore(cut(text, [...path, key]), path, nodeAt(rootOf(text), path).type === "array" ? [] : {});
