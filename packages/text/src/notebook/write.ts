// Writes cells into a notebook's JSON. What has not changed keeps its bytes, and what is new is laid out like the rest.
import { isDeepStrictEqual } from "node:util";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Splice } from "../changes/change.ts";
import { type Cell, freeId, sourceOf } from "./cells.ts";
import { type ResolvedCell, withoutGap } from "./read-back.ts";

/** The parts of a notebook that are read. */
export interface Book {
  readonly cells: readonly Cell[];
  readonly nbformat_minor?: unknown;
  readonly metadata?: { kernelspec?: { language?: unknown; name?: unknown }; language_info?: { name?: unknown } };
}

/** Cells have ids from this minor version of the format on. */
const FIRST_WITH_IDS = 5;
/** How deep the list of cells, a cell, and the value of a cell's member lie in the JSON. */
const DEPTH = { list: 1, cell: 2, value: 3 };

/** Spells JSON with the indentation and spacing of an existing text. */
class Layout {
  private readonly unit?: string;
  private readonly space: string;

  constructor(json: string) {
    this.unit = /^\s*\{\s*\n([ \t]*)/.exec(json)?.[1];
    this.space = /^\s*\{\s*"\w+"\s*: /.test(json) ? " " : "";
  }

  bracketed(brackets: "[]" | "{}", items: readonly string[], depth: number): string {
    if (items.length === 0) return brackets;
    const lineAt = (level: number) => (this.unit === undefined ? "" : `\n${this.unit.repeat(level)}`);
    const separator = `,${lineAt(depth + 1) || this.space}`;
    return brackets[0] + lineAt(depth + 1) + items.join(separator) + lineAt(depth) + brackets[1];
  }

  member(key: string, value: unknown, depth: number): string {
    return `${JSON.stringify(key)}:${this.space}${this.value(value, depth)}`;
  }

  private value(value: unknown, depth: number): string {
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    if (Array.isArray(value)) {
      const items = value.map((item) => this.value(item, depth + 1));
      return this.bracketed("[]", items, depth);
    }
    const members = Object.entries(value).map(([key, inner]) => this.member(key, inner, depth + 1));
    return this.bracketed("{}", members, depth);
  }
}

/** The members in which a cell differs from its origin. One that is undefined has to go. `model` shows how a source is spelled. */
function changedMembers({ type, source, origin, attachments }: ResolvedCell, model: Cell | undefined) {
  const members: Record<string, unknown> = {};
  const isSameSource = origin && withoutGap(sourceOf(origin)) === withoutGap(source);
  if (type !== "code" && !isDeepStrictEqual(attachments, origin?.attachments)) members.attachments = attachments;
  if (isSameSource && origin.cell_type === type) return members;

  members.cell_type = type;
  members.execution_count = type === "code" ? null : undefined;
  members.outputs = type === "code" ? [] : undefined;
  if (type === "code") members.attachments = undefined;
  if (!origin) members.metadata = {};
  if (isSameSource) return members;

  const newline = String(origin?.source).includes("\r\n") ? "\r\n" : "\n";
  const text = withoutGap(source).replaceAll("\n", newline);
  const isOneString = typeof (origin ?? model)?.source === "string";
  members.source = isOneString ? text : (text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  return members;
}

/** The splice that makes `cells` the cells of `json`, of which `book` is the value. */
export function writeCells(json: string, book: Book, cells: readonly ResolvedCell[]): Splice {
  const list = findNodeAtLocation(parseTree(json) as Node, ["cells"]) as Node;
  const nodes = list.children ?? [];
  const nodeOf = new Map(book.cells.map((cell, index) => [cell as Cell | undefined, nodes[index]]));
  const textOf = ({ offset, length }: Node) => json.slice(offset, offset + length);
  const layout = new Layout(json);
  const hasIds = Number(book.nbformat_minor) >= FIRST_WITH_IDS;
  const ids = new Set(book.cells.map(({ id }) => id));

  function spell(cell: ResolvedCell): string {
    const node = nodeOf.get(cell.origin);
    let changed = changedMembers(cell, book.cells[0]);
    if (node && Object.keys(changed).length === 0) return textOf(node);
    if (!node) {
      const id = hasIds ? freeId(cell.label ?? "", cell.source, ids) : undefined;
      ids.add(id);
      changed = { ...cell.origin, ...changed, id };
    }
    const members = (node?.children ?? []).map((child) => ({
      key: String(child.children?.[0].value),
      text: textOf(child),
    }));
    for (const [key, value] of Object.entries(changed)) {
      const spelled = value === undefined ? [] : [{ key, text: layout.member(key, value, DEPTH.value) }];
      const present = members.findIndex((member) => member.key === key);
      // Jupyter keeps a cell's members in alphabetical order.
      const next = members.findIndex((member) => member.key > key);
      if (present >= 0) members.splice(present, 1, ...spelled);
      else members.splice(next >= 0 ? next : members.length, 0, ...spelled);
    }
    const texts = members.map(({ text }) => text);
    return layout.bracketed("{}", texts, DEPTH.cell);
  }

  const items = cells.map(spell);
  const isAsBefore = items.length === nodes.length && items.every((item, index) => item === textOf(nodes[index]));
  const insert = isAsBefore ? textOf(list) : layout.bracketed("[]", items, DEPTH.list);
  return { from: list.offset, to: list.offset + list.length, insert };
}
