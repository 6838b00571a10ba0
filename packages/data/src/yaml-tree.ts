// Reads YAML into nodes that also say how each value is written.
import type { Span } from "@multiedit/text";
import type { Node } from "jsonc-parser";
import { type CST, isAlias, isCollection, isMap, isPair, isScalar, type ParsedNode, parseAllDocuments } from "yaml";
import { type Broken, placed } from "./format.ts";

/** A node of a YAML document. Its span leaves out its anchor and tag. */
export interface YamlNode extends Node {
  /** `flow` or `block` for a collection, `alias`, or the library's name for a scalar's style. */
  readonly style?: string;
  /** Its anchor and tag, as written. */
  readonly properties?: Span;
  /** For a document's root: where each alias is, and where its anchor is. */
  readonly aliases?: readonly { readonly name: string; readonly at: number; readonly target: number }[];
  /** For the value of an item: where the item starts, and the offset after its `-` or `:`. */
  readonly item?: { readonly from: number; readonly indicator: number };
}

type Item = CST.CollectionItem;

/** One root for each document. An alias is a leaf, so that an edit never goes through one. */
export function parseYaml(text: string): YamlNode[] | Broken {
  const documents = parseAllDocuments(text, {
    keepSourceTokens: true,
    prettyErrors: false,
    logLevel: "silent",
    merge: false,
    // The library's own check takes time in the square of a map's size.
    uniqueKeys: false,
  });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) return { from: error.pos[0], to: error.pos[0], message: error.message };
  const roots: YamlNode[] = [];
  for (const { contents, range } of documents) {
    const reader = new Reader(text);
    roots.push({ ...reader.read(contents, range[0]), aliases: reader.aliases });
    if (reader.broken) return reader.broken;
  }
  return roots;
}

class Reader {
  broken?: Broken;
  readonly aliases: NonNullable<YamlNode["aliases"]>[number][] = [];
  /** Where the latest anchor of each name is written. */
  private readonly anchors = new Map<string, number>();
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** `fallback` is the place of a value that is not written at all. */
  read(node: ParsedNode | null, fallback: number): YamlNode {
    if (!node) return { type: "null", value: null, offset: fallback, length: 0 };
    let [from, to] = node.range;
    if (from === to) from = to = fallback;
    if (isAlias(node)) {
      const target = this.anchors.get(node.source);
      if (target === undefined) this.broken ??= { from, to, message: `*${node.source} has no anchor` };
      else this.aliases.push({ name: node.source, at: from, target });
      return { type: "string", value: `*${node.source}`, style: "alias", ...placed({ from, to }) };
    }
    if (node.anchor) this.anchors.set(node.anchor, this.text.lastIndexOf(`&${node.anchor}`, node.range[0]));
    if (isScalar(node)) {
      while (to > from && " \t\n".includes(this.text[to - 1])) to--;
      const value = typeof node.value === "object" && node.value !== null ? node.source : node.value;
      const type = value === null ? "null" : (typeof value as "string" | "number" | "boolean");
      return { type, value, style: node.type, ...placed({ from, to }) };
    }
    const written = (node.srcToken as { items?: Item[] } | undefined)?.items ?? [];
    const dashed = written.filter(({ start }) => start.some(({ type }) => type === "seq-item-ind"));
    const keys = new Set<unknown>();
    const children = node.items.map((item, n): YamlNode => {
      if (!isPair(item)) return this.value(item, (node.flow ? written : dashed)[n]?.start ?? [], item.range[0]);
      const key = this.read(item.key as ParsedNode, from);
      const isMerge = key.value === "<<" && key.style === "PLAIN";
      if (isScalar(item.key) && !isMerge) {
        if (keys.has(key.value))
          this.broken ??= { from: key.offset, to: key.offset, message: "Map keys must be unique" };
        keys.add(key.value);
      }
      const { start = [], sep = [] } = item.srcToken ?? {};
      const itemFrom = start.find(({ type }) => /^(anchor|tag|explicit-key-ind)$/.test(type))?.offset ?? key.offset;
      const value = this.value(item.value as ParsedNode, sep, key.offset + key.length, itemFrom);
      const name =
        isCollection(item.key) || key.type !== "string"
          ? this.text.slice(key.offset, key.offset + key.length)
          : key.value;
      return {
        type: "property",
        children: [{ ...key, value: name }, value],
        ...placed({ from: itemFrom, to: value.offset + value.length }),
      };
    });
    const last = children.at(-1);
    if (!node.flow && last) to = last.offset + last.length;
    return {
      type: isMap(node) ? "object" : "array",
      children,
      style: node.flow ? "flow" : "block",
      ...placed({ from, to }),
    };
  }

  /** An item's value, given the tokens before it. */
  private value(
    node: ParsedNode | null,
    tokens: readonly CST.SourceToken[],
    near: number,
    itemFrom?: number,
  ): YamlNode {
    const mark = tokens.find(({ type }) => type === "seq-item-ind" || type === "map-value-ind");
    const anchorAndTag = tokens.filter(({ type }) => type === "anchor" || type === "tag");
    const last = anchorAndTag.at(-1);
    const properties = last && { from: anchorAndTag[0].offset, to: last.offset + last.source.length };
    const indicator = mark ? mark.offset + 1 : near;
    const from = itemFrom ?? mark?.offset ?? properties?.from ?? near;
    return { ...this.read(node, properties?.to ?? indicator), properties, item: { from, indicator } };
  }
}
