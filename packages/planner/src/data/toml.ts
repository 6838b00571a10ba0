// Changes one value of a TOML text by splices. A table that is written in many places takes several, with a parse between.
import { isDeepStrictEqual } from "node:util";
import type { Splice } from "@multiedit/text";
import { getNodeValue } from "jsonc-parser";
import { insertInFlow, removeFromFlow } from "./flow.ts";
import { childOf, type DataFormat, doubleQuoted, isObject, itemsOf, nodeAt, spliced, Unwritable } from "./format.ts";
import { spanOf } from "./json-layout.ts";
import { above, indentAt, isComment, lineEnd, lineStart, linesToRemove } from "./text-lines.ts";
import { parseToml, type Statement, type TomlNode } from "./toml-tree.ts";

type Path = readonly string[];

/** TOML, for pointers. */
export const format: DataFormat = {
  name: "TOML",
  parse: parseToml,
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
  if (
    /date|time/.test(model?.kind ?? "") &&
    /^\d\d[\d:.TZ +-]+$/.test(value) &&
    Array.isArray(parseToml(`a = ${value}`)) &&
    /[:-]/.test(value)
  )
    return value;
  return model && text[model.offset] === "'" && !/['\p{Cc}]/u.test(value) ? `'${value}'` : doubleQuoted(value);
}

const pairsOf = (value: object) => Object.entries(value).map(([key, part]) => `${keyOf(key)} = ${inline(part)}`);

/** The keys of a header for `path`. An array's index is not among them. */
const headerOf = (root: TomlNode, path: Path) =>
  path
    .filter((_, n) => nodeAt(root, path.slice(0, n)).type !== "array")
    .map(keyOf)
    .join(".");

function replace(text: string, path: Path, value: unknown): string {
  const old = nodeAt(rootOf(text), path);
  if (isDeepStrictEqual(structuredClone(getNodeValue(old)), value)) return text;
  if (old.form === "value") {
    const [first] = old.items ?? [];
    const isTall =
      Array.isArray(value) && value.length > 0 && old.type === "array" && first?.from > lineEnd(text, old.offset);
    const rows = isTall ? value.map((part) => `${indentAt(text, first.from)}${inline(part)},\n`).join("") : "";
    return spliced(text, [
      { ...spanOf(old), insert: isTall ? `[\n${rows}${indentAt(text, old.offset)}]` : inline(value, text, old) },
    ]);
  }
  const fits =
    old.type === "array" ? Array.isArray(value) && value.length > 0 && value.every(isObject) : isObject(value);
  if (!fits) {
    if (nodeAt(rootOf(text), path.slice(0, -1)).form === "sections")
      throw new Unwritable("an array of tables holds only tables");
    return restore(cut(text, path), path, value);
  }
  // Key by key, so that the comments of those that stay are kept. Additions come first: an empty table may not exist.
  const oldKeys = itemsOf(old).map((item, n) =>
    old.type === "array" ? String(n) : (itemsOf(item)[0].value as string),
  );
  const wanted = new Map(Object.entries(value as object));
  let result = text;
  for (const [key, part] of wanted)
    result = oldKeys.includes(key) ? replace(result, [...path, key], part) : insert(result, path, key, part);
  for (const key of oldKeys.reverse()) if (!wanted.has(key)) result = remove(result, path, key);
  return result;
}

function insert(text: string, path: Path, key: string, value: unknown): string {
  const root = rootOf(text);
  const container = nodeAt(root, path);
  const { form, prefix, statements } = container;
  const pair = () => `${prefix ? `${prefix}.` : ""}${keyOf(key)} = ${inline(value)}`;
  const host = form === "value" ? container : container.host;
  if (host) {
    const flow = { ...spanOf(host), items: host.items ?? [] };
    if (container.type !== "array") return spliced(text, insertInFlow(text, flow, flow.items.length, pair(), " "));
    const model = itemsOf(container).findLast(({ kind }) => kind === "string");
    return spliced(text, insertInFlow(text, flow, Number(key), inline(value, text, model)));
  }
  const section = (header: string, table: object) => [header, ...pairsOf(table)].map((line) => `${line}\n`).join("");
  const after = (own: readonly Statement[], lines: string) =>
    own.length === 0 ? text + lines : spliced(text, [at(lineEnd(text, own[own.length - 1].to) + 1, `\n${lines}`)]);
  const before = ({ from }: Statement, lines: string) =>
    spliced(text, [at(above(text, from, isComment) || lineStart(text, from), `${lines}\n`)]);
  const header = headerOf(root, path);
  if (form === "sections") {
    if (!isObject(value)) throw new Unwritable("an array of tables holds only tables");
    const lines = section(`[[${header}]]`, value);
    return key === "0" ? before(statements[0], lines) : after(itemsOf(container)[Number(key) - 1].statements, lines);
  }
  const hasSubTables =
    statements.filter(({ isSection }) => isSection).length > (form === "section" && path.length > 0 ? 1 : 0);
  if (isObject(value) && form !== "dotted" && (hasSubTables || path.length === 0))
    return after(statements, section(`[${header && `${header}.`}${keyOf(key)}]`, value));
  if (form === "implied") return before(statements[0], `[${header}]\n${pair()}\n`);
  const lines = statements.filter(({ isSection }) => !isSection);
  const end = form === "dotted" ? lines[lines.length - 1].to : container.end;
  if (end === undefined) return statements.length > 0 ? before(statements[0], `${pair()}\n`) : `${text}${pair()}\n`;
  const sibling = itemsOf(container).findLast(({ offset }) => offset < end);
  return spliced(text, [at(lineEnd(text, end) + 1, `${indentAt(text, sibling?.offset ?? end)}${pair()}\n`)]);
}

/** Takes out all that makes the node at `path`. */
function cut(text: string, path: Path): string {
  const { statements, host } = nodeAt(rootOf(text), path);
  const { from } = statements[statements.length - 1];
  if (!host)
    return statements.reduceRight((rest, own) => spliced(rest, [{ ...linesToRemove(rest, own), insert: "" }]), text);
  const items = host.items ?? [];
  const result = spliced(
    text,
    removeFromFlow(
      text,
      { ...spanOf(host), items },
      items.findIndex((item) => item.from === from),
    ),
  );
  return statements.length > 1 ? cut(result, path) : result;
}

/** Writes `value` at `path` if nothing is there, with the tables that lead to it. */
function restore(text: string, path: Path, value: unknown): string {
  let node: TomlNode | undefined = rootOf(text);
  for (const [n, key] of path.entries()) {
    node = childOf<TomlNode>(node, key);
    if (!node)
      return insert(
        text,
        path.slice(0, n),
        key,
        path.slice(n + 1).reduceRight((inner, name) => ({ [name]: inner }), value),
      );
  }
  return text;
}

/** A table with no header of its own ends with its last key, so it is written again, empty. */
const remove = (text: string, path: Path, key: string): string =>
  restore(cut(text, [...path, key]), path, nodeAt(rootOf(text), path).type === "array" ? [] : {});
