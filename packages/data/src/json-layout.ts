// Splices for a JSON text that keep its comments and its habits.
import { indentOf, indentUnit, isBlank, type Splice } from "@multiedit/text";
import type { Node } from "jsonc-parser";
import { itemsOf, spanOf, valueNode } from "./format.ts";
import { formatExpanded, formatInline, type InlineStyle, isContainer } from "./json-format.ts";

const COMMENT = String.raw`//[^\n]*|/\*[\s\S]*?\*/`;
const UP_TO_COMMA = new RegExp(`(?:\\s|${COMMENT})*`, "y");
const REST_OF_LINE = new RegExp(`(?:[ \\t]*(?:${COMMENT}))*`, "y");
const SAMPLE = 20_000;
const LARGE = 2000;

/** The habits that nothing under a node shows. */
const lacking = new WeakMap<Node, Set<string>>();

const insertAt = (at: number, insert: string): Splice => ({ from: at, to: at, insert });
const isFlatList = (value: unknown) => Array.isArray(value) && !value.some(isContainer);

/** Splices for one JSON text that keep its comments, and write new values the way their neighbours are written. */
export class JsonLayout {
  private readonly text: string;
  private readonly root: Node;

  constructor(text: string, root: Node) {
    this.text = text;
    this.root = root;
  }

  replace(container: Node, node: Node, value: unknown): Splice[] {
    const model = itemsOf(node).length > 0 ? node : this.sibling(container, value);
    return [
      {
        ...spanOf(node),
        insert: this.format(value, container, model, this.indentAt(node.offset), {
          ownLine: this.isExpanded(container),
        }),
      },
    ];
  }

  /** Adds an item at `index`. In an object it gets `key`. */
  insert(container: Node, index: number, key: string | undefined, value: unknown): Splice[] {
    const items = itemsOf(container);
    if (items.length === 0) return this.fillEmpty(container, key, value);
    const neighbour = items[Math.min(index, items.length - 1)];
    const ownLine = this.startsLine(neighbour.offset);
    const indent = this.indentAt(neighbour.offset);
    const style = this.style(container, container);
    const item =
      this.label(key, style) +
      this.format(value, container, this.sibling(container, value, index), indent, { ownLine });
    const gap = ownLine ? `\n${indent}` : style.comma.slice(1);
    if (index === 0 && !ownLine) return [insertAt(neighbour.offset, `${item},${gap}`)];

    // A new line goes after the comment that ends the line above, and above the comment that leads the line below.
    const end = index === 0 ? container.offset + 1 : spanOf(items[index - 1]).to;
    const comma = index === 0 ? container.offset : this.commaAfter(end);
    const after = comma === undefined ? end : comma + 1;
    const at = ownLine ? this.skip(REST_OF_LINE, after) : after;
    return comma === undefined ? [insertAt(end, ","), insertAt(at, gap + item)] : [insertAt(at, `${gap}${item},`)];
  }

  remove(container: Node, index: number): Splice[] {
    const { text } = this;
    const items = itemsOf(container);
    const item = spanOf(items[index]);
    const trailingComma = this.commaAfter(item.to);
    const inside = { from: container.offset + 1, to: spanOf(container).to - 1 };
    if (items.length === 1 && /^[\s,]*$/.test(text.slice(inside.from, item.from) + text.slice(item.to, inside.to))) {
      return [{ ...inside, insert: "" }];
    }
    const comma = trailingComma ?? (index > 0 ? this.commaAfter(spanOf(items[index - 1]).to) : undefined);
    let { from, to } = item;
    const joinsAfter = trailingComma !== undefined && isBlank(text.slice(to, trailingComma));
    if (joinsAfter) to = trailingComma + 1;
    const next = this.skip(/[ \t]*/y, to);
    if (this.startsLine(from) && text[next] === "\n") {
      from = text.lastIndexOf("\n", from) + 1;
      to = next + 1;
    } else if (
      this.startsLine(from) ||
      (trailingComma !== undefined && text[next] !== "\n" && index < items.length - 1)
    )
      to = next;
    else while (text[from - 1] === " " || text[from - 1] === "\t") from--;
    const splices = [{ from, to, insert: "" }];
    if (comma !== undefined && !joinsAfter) splices.push({ from: comma, to: comma + 1, insert: "" });
    return splices.sort((a, b) => a.from - b.from);
  }

  private fillEmpty(container: Node, key: string | undefined, value: unknown): Splice[] {
    const inside = { from: container.offset + 1, to: spanOf(container).to - 1 };
    const content = this.text.slice(inside.from, inside.to);
    const holder = container.parent?.type === "property" ? container.parent.parent : container.parent;
    const wrapped = key === undefined ? [value] : { [key]: value };
    const expand =
      content.includes("\n") ||
      ((holder ? this.isExpanded(holder) : this.text.includes("\n")) && !this.staysInline(wrapped));
    const written = this.format(wrapped, container, undefined, this.indentAt(container.offset), {
      ownLine: expand,
      force: expand,
    }).slice(1, -1);
    return [{ from: inside.from + content.trimEnd().length, to: inside.to, insert: written }];
  }

  private format(
    value: unknown,
    container: Node,
    model: Node | undefined,
    indent: string,
    { ownLine, force = false }: { ownLine: boolean; force?: boolean },
  ): string {
    if (!isContainer(value)) return JSON.stringify(value);
    const style = this.style(container, model);
    const expand = force || (model ? this.spansLines(model) : ownLine && !this.staysInline(value));
    if (!expand) return formatInline(value, style);
    const unit =
      this.unitIn(container) ?? this.unitIn(this.root) ?? indentUnit(this.text.slice(0, SAMPLE).split("\n")) ?? "  ";
    return formatExpanded(value, indent, unit, style, (inner) => this.staysInline(inner));
  }

  /** By how much a container's items are indented, if they stand on lines of their own. */
  private unitIn(container: Node): string | undefined {
    const [first] = itemsOf(container);
    const outer = this.indentAt(container.offset);
    const inner = this.indentAt((first ?? container).offset);
    return inner.startsWith(outer) ? inner.slice(outer.length) || undefined : undefined;
  }

  private label(key: string | undefined, style: InlineStyle): string {
    return key === undefined ? "" : JSON.stringify(key) + style.colon;
  }

  /** A list of plain values stays on one line in a file that writes such lists so. */
  private staysInline(value: unknown): boolean {
    if (!isFlatList(value)) return false;
    const isFlat = (node: Node) =>
      node.type === "array" && itemsOf(node).length > 0 && !itemsOf(node).some((item) => item.children);
    const list = this.findOnce(this.root, "flat list", isFlat);
    return list !== undefined && !this.spansLines(list);
  }

  /** The nearest value in `container`, up to `index`, that is a non-empty container of the same kind as `value`. */
  private sibling(container: Node, value: unknown, index = Number.POSITIVE_INFINITY): Node | undefined {
    const isAlike = (node: Node) =>
      node.type === (Array.isArray(value) ? "array" : "object") && itemsOf(node).length > 0;
    const items = itemsOf(container);
    const isAlikeItem = (item: Node, n: number) => n < index && isAlike(valueNode(item));
    const found = items.findLast(isAlikeItem) ?? items.find((item) => isAlike(valueNode(item)));
    return found && valueNode(found);
  }

  /** Each habit is taken from `model` if it shows it, else from `container`, else from anywhere in the file. */
  private style(container: Node, model: Node | undefined): InlineStyle {
    const habit = (name: string, read: (node: Node) => string | undefined) => {
      for (const start of [model, container, this.root]) {
        const node = start && this.findOnce(start, name, (candidate) => read(candidate) !== undefined);
        if (node) return read(node);
      }
      return undefined;
    };
    const between = (node: Node, shape: RegExp) => {
      const [first, second] = itemsOf(node);
      return second && shape.exec(this.text.slice(spanOf(first).to, second.offset))?.[0];
    };
    const padding = (type: string) => (node: Node) => {
      if (node.type !== type || itemsOf(node).length === 0 || this.spansLines(node)) return undefined;
      return this.text[node.offset + 1] === " " ? " " : "";
    };
    const colon = habit("colon", (node) => (node.type === "property" ? between(node, /^ ?: ?$/) : undefined)) ?? ": ";
    const space = colon.endsWith(" ") ? " " : "";
    return {
      colon,
      comma: habit("comma", (node) => (node.type === "property" ? undefined : between(node, /^, ?$/))) ?? `,${space}`,
      objectPadding: habit("braces", padding("object")) ?? (this.spansLines(this.root) ? space : ""),
      arrayPadding: habit("brackets", padding("array")) ?? "",
    };
  }

  /** As `find`. A search of a large part of the tree that found nothing is not made again in later steps. */
  private findOnce(start: Node, name: string, test: (node: Node) => boolean): Node | undefined {
    if (lacking.get(start)?.has(name)) return undefined;
    const found = this.find(start, test);
    if (!found && start.length > LARGE) lacking.set(start, (lacking.get(start) ?? new Set<string>()).add(name));
    return found;
  }

  private find(start: Node, test: (node: Node) => boolean): Node | undefined {
    if (test(start)) return start;
    for (const child of itemsOf(start)) {
      const found = this.find(child, test);
      if (found) return found;
    }
    return undefined;
  }

  private spansLines({ offset, length }: Node): boolean {
    return this.text.slice(offset, offset + length).includes("\n");
  }

  private isExpanded(container: Node): boolean {
    return itemsOf(container).some(({ offset }) => this.startsLine(offset));
  }

  private startsLine(offset: number): boolean {
    let at = offset;
    while (this.text[at - 1] === " " || this.text[at - 1] === "\t") at--;
    return this.text[at - 1] === "\n";
  }

  private indentAt(offset: number): string {
    return indentOf(this.text.slice(this.text.lastIndexOf("\n", offset) + 1, offset));
  }

  private skip(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return offset + (pattern.exec(this.text)?.[0].length ?? 0);
  }

  private commaAfter(offset: number): number | undefined {
    const at = this.skip(UP_TO_COMMA, offset);
    return this.text[at] === "," ? at : undefined;
  }
}
