// Writes cells into a notebook's JSON. What has not changed keeps its bytes, and what is new is laid out like the rest.
import { hash } from "node:crypto";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Splice } from "../change.ts";
import { CELL_ID, type Cell, labelsOf, sourceOf, type WrittenCell } from "./cells.ts";

/** The parts of a notebook that are read. */
export interface Book {
  readonly cells: readonly Cell[];
  readonly nbformat_minor?: unknown;
  readonly metadata?: { kernelspec?: { language?: unknown; name?: unknown }; language_info?: { name?: unknown } };
}

/** Blank lines between cells are no part of them. */
const trimmed = (source: string) => source.replace(/(?<!\s)(\s*)$/, (end) => end.split("\n")[0]);

/** For each written cell, the index of the cell that it was: by its label, or else by its text. */
function originsOf(written: readonly WrittenCell[], cells: readonly Cell[]): (number | undefined)[] {
  const labels = labelsOf(cells);
  const [origins, free] = [written.map((): number | undefined => undefined), new Set(cells.keys())];
  const textOf = (type: string, source: string) => `${type} ${trimmed(source)}`;
  const keys: ((label: string | undefined, text: string) => string | undefined)[] = [
    (label, text) => `${label} ${text}`,
    (label) => label,
    (_, text) => text,
  ];
  for (const keyOf of keys) {
    const byKey = Map.groupBy(free, (n) => keyOf(labels[n], textOf(cells[n].cell_type, sourceOf(cells[n]))));
    for (const [n, { label, type, source }] of written.entries()) {
      origins[n] ??= byKey.get(keyOf(label, textOf(type, source)))?.shift();
      free.delete(origins[n] as number);
    }
  }
  return origins;
}

/** The members that a cell has to get. One that is undefined has to go. */
function membersOf({ type, source }: WrittenCell, old: Cell | undefined, model: Cell | undefined) {
  const isSame = old && trimmed(sourceOf(old)) === trimmed(source);
  if (isSame && old.cell_type === type) return {};
  const text = String(old?.source).includes("\r\n") ? trimmed(source).replaceAll("\n", "\r\n") : trimmed(source);
  return {
    cell_type: type,
    ...(type === "code"
      ? { attachments: undefined, execution_count: null, outputs: [] }
      : { execution_count: undefined, outputs: undefined }),
    ...(!isSame && {
      source: typeof (old ?? model)?.source === "string" ? text : (text.match(/[^\n]*\n|[^\n]+/g) ?? []),
    }),
  };
}

/** The splice that makes `written` the cells of `json`, of which `book` is the value. */
export function writeCells(json: string, book: Book, written: readonly WrittenCell[]): Splice {
  const list = findNodeAtLocation(parseTree(json) as Node, ["cells"]) as Node;
  const nodes = list.children ?? [];
  const raw = ({ offset, length }: Node) => json.slice(offset, offset + length);
  const unit = /^\s*\{\s*\n([ \t]*)/.exec(json)?.[1];
  const space = /^\s*\{\s*"\w+"\s*: /.test(json) ? " " : "";
  const lineAt = (depth: number) => (unit === undefined ? "" : `\n${unit.repeat(depth)}`);
  const bracketed = (open: string, items: readonly string[], close: string, depth: number) =>
    items.length === 0
      ? open + close
      : open + lineAt(depth + 1) + items.join(`,${lineAt(depth + 1) || space}`) + lineAt(depth) + close;
  const spelled = (value: unknown) =>
    Array.isArray(value)
      ? bracketed(
          "[",
          value.map((line) => JSON.stringify(line)),
          "]",
          3,
        )
      : JSON.stringify(value);

  const ids = new Set(book.cells.map(({ id }) => id));
  const freshId = ({ label = "", source }: WrittenCell) => {
    let id = label;
    while (!CELL_ID.test(id) || ids.has(id)) id = hash("sha256", `${id} ${source}`).slice(0, 8);
    ids.add(id);
    return id;
  };
  const items = originsOf(written, book.cells).map((origin, n) => {
    const [old, node] = origin === undefined ? [] : [book.cells[origin], nodes[origin]];
    const id = !old && Number(book.nbformat_minor) >= 5 ? freshId(written[n]) : undefined;
    const changed = Object.entries({ ...membersOf(written[n], old, book.cells[0]), ...(!old && { id, metadata: {} }) });
    if (node && changed.length === 0) return raw(node);
    const members = (node?.children ?? []).map((own) => ({ key: String(own.children?.[0].value), text: raw(own) }));
    for (const [key, value] of changed) {
      const [at, next] = [members.findIndex((own) => own.key === key), members.findIndex((own) => own.key > key)];
      const own = value === undefined ? [] : [{ key, text: `"${key}":${space}${spelled(value)}` }];
      members.splice(at >= 0 ? at : next >= 0 ? next : members.length, Number(at >= 0), ...own);
    }
    return bracketed(
      "{",
      members.map(({ text }) => text),
      "}",
      2,
    );
  });
  const isAsBefore = items.length === nodes.length && items.every((item, n) => item === raw(nodes[n]));
  return {
    from: list.offset,
    to: list.offset + list.length,
    insert: isAsBefore ? raw(list) : bracketed("[", items, "]", 1),
  };
}
