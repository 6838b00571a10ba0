// What needs only a data file's keys: where a value is, a key's new name, and the outline.
import { isDeepStrictEqual } from "node:util";
import { Change, type Declaration, Doc, type Span } from "@multiedit/text";
import type { Node } from "jsonc-parser";
import jsonpointer from "jsonpointer";
import { slotIn, valuesOf } from "./edit-documents.ts";
import {
  badRequest,
  type DataFailure,
  type DataResult,
  type DataSyntax,
  itemsOf,
  spanOf,
  valueNode,
} from "./format.ts";
import { pointerOf } from "./pointer.ts";

const MAX_DEPTH = 3;

function rootsOf(syntax: DataSyntax, text: string): Node[] | DataFailure {
  const roots = syntax.parse(text);
  return Array.isArray(roots)
    ? roots
    : { reason: "json-broken", format: syntax.name, detail: roots.message, spans: [roots] };
}

function itemAt(syntax: DataSyntax, text: string, pointer: string) {
  const roots = rootsOf(syntax, text);
  const found = "reason" in roots ? roots : slotIn(text, roots, pointer);
  if ("reason" in found) return found;
  const item: Node | undefined = itemsOf(found.slot.container)[found.slot.index];
  const missing: DataFailure = { reason: "json-missing", detail: `there is no ${JSON.stringify(found.slot.key)}` };
  return item ? { ...found, roots: roots as Node[], item } : missing;
}

/** Where the value at a pointer is written. */
export function locate(syntax: DataSyntax, text: string, pointer: string): Span | DataFailure {
  const found = itemAt(syntax, text, pointer);
  if ("reason" in found) return found;
  const spans = syntax.spansOf?.(valueNode(found.item)) ?? [spanOf(valueNode(found.item))];
  const hasCodeBetween = (from: number, to: number) => text.slice(from, to).replace(/#.*/g, "").trim() !== "";
  const isApart = spans.some(({ from }, n) => n > 0 && hasCodeBetween(spans[n - 1].to, from));
  return isApart
    ? badRequest("this table is written in several places. Point at one of its keys")
    : { from: spans[0].from, to: spans[spans.length - 1].to };
}

/** Renames the key that a pointer ends in, wherever it is written. The result is parsed, and may differ in nothing else. */
export function renameKey(syntax: DataSyntax, text: string, pointer: string, name: string): DataResult | DataFailure {
  const found = itemAt(syntax, text, pointer);
  if ("reason" in found) return found;
  const { roots, document, slot, item } = found;
  if (slot.container.type !== "object") return badRequest("an element of an array has no name to change");
  const spans = syntax.keysOf?.(valueNode(item)) ?? [spanOf(itemsOf(item)[0])];
  if (name === slot.key) return { match: spans[0], splices: [] };
  const twin = itemsOf(slot.container).find((property) => itemsOf(property)[0].value === name);
  if (twin) return { ...badRequest(`${JSON.stringify(name)} is a key there already`), spans: [spanOf(twin)] };
  const splices = spans.map((span) => ({ ...span, insert: syntax.spellKey(name, text.slice(span.from, span.to)) }));
  const intended = valuesOf(roots);
  const container = jsonpointer.get(intended[document] as object, pointerOf(slot.path));
  Object.defineProperty(container, name, { value: container[slot.key], enumerable: true });
  delete container[slot.key];
  const after = syntax.parse(new Change(text.length, splices).apply(text));
  return Array.isArray(after) && isDeepStrictEqual(valuesOf(after), intended)
    ? { match: spans[0], splices }
    : { ...badRequest("it would read back as another value. Use `old`"), spans };
}

/** The keys of the upper levels, as symbols. Of those that share a line, the first stands for all. */
export function outlineOf(syntax: DataSyntax, text: string): Declaration[] | undefined {
  const roots = syntax.parse(text);
  const doc = new Doc(text);
  const byLine = new Map<number, Declaration>();
  const visit = (node: Node, above: readonly string[]) => {
    for (const [n, item] of itemsOf(node).entries()) {
      const value = valueNode(item);
      const [span] = value.children && syntax.spansOf ? syntax.spansOf(value) : [spanOf(item)];
      const { from, to } = doc.linesAt(span);
      const names = [...above, String(item === value ? n : itemsOf(item)[0].value)];
      const place = { from, to, nameLine: from, codeLine: from, head: span.from, depth: above.length };
      const kind = to - from > 1 ? "module" : "field";
      if (!byLine.has(from) && (item !== value || value.children))
        byLine.set(from, { ...place, names, kind, isLocal: false });
      if (names.length < MAX_DEPTH) visit(value, names);
    }
  };
  if (!Array.isArray(roots)) return undefined;
  for (const root of roots) visit(root, []);
  return [...byLine.values()].sort((a, b) => a.from - b.from);
}
