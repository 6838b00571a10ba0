// Reads TOML into nodes. A table may be written in many places, so each node lists the statements that make it.
import type { Span } from "@multiedit/text";
import type { Node } from "jsonc-parser";
import { type AST, ParseError, parseTOML } from "toml-eslint-parser";
import { type Broken, placed } from "./format.ts";

/** A `key = value` line, or a header with the lines under it. */
export interface Statement extends Span {
  readonly isSection: boolean;
}

/** A node of a TOML document. */
export interface TomlNode extends Node {
  /**
   * `value`: written after `=` or in brackets. `section`: the root, or a table with a header. `implied`: a table that
   * only its sub-tables' headers name. `dotted`: one made by dotted keys. `sections`: an array of tables.
   */
  form: "value" | "section" | "implied" | "dotted" | "sections";
  /** A scalar's kind in TOML, such as `float` or `local-date`. */
  readonly kind?: string;
  /** In order. Inside brackets, they are items of `host`. */
  readonly statements: Statement[];
  /** Each place where its key is written. */
  keys?: Span[];
  /** The array or inline table whose brackets it is in. */
  readonly host?: TomlNode;
  /** For an array or an inline table, its items. */
  readonly items?: Span[];
  /** For a section, where its last line ends; absent for a root that has no lines of its own. */
  end?: number;
  /** For a dotted table, the keys that lead to it in its statements, as written. */
  readonly prefix?: string;
  readonly children?: TomlNode[];
}

const spanOf = ({ range: [from, to] }: { range: readonly [number, number] }): Span => ({ from, to });
const nameOf = (key: AST.TOMLBare | AST.TOMLQuoted) => (key.type === "TOMLBare" ? key.name : key.value);

function noteKey(node: TomlNode, key: AST.TOMLBare | AST.TOMLQuoted): void {
  node.keys ??= [];
  node.keys.push(spanOf(key));
}

/** The document's root, alone in a list. */
export function parseToml(text: string): TomlNode[] | Broken {
  try {
    return [new Reader(text).read(parseTOML(text, { tomlVersion: "1.1" }).body[0])];
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return { from: error.index, to: error.index, message: error.message };
  }
}

class Reader {
  private readonly text: string;
  private readonly byKey = new Map<TomlNode, Map<string, TomlNode>>();

  constructor(text: string) {
    this.text = text;
  }

  read({ body }: AST.TOMLTopLevelTable): TomlNode {
    const root: TomlNode = { type: "object", form: "section", statements: [], children: [], offset: 0, length: 0 };
    for (const part of body) {
      const statement = { ...spanOf(part), isSection: part.type === "TOMLTable" };
      root.statements.push(statement);
      if (part.type === "TOMLKeyValue") {
        this.pair(root, part);
        root.end = statement.to;
        continue;
      }
      let table = root;
      const written = part.key.keys.values();
      for (const [n, key] of part.resolvedKey.entries()) {
        const isArray = typeof part.resolvedKey[n + 1] === "number";
        const made = { type: isArray ? "array" : "object", form: isArray ? "sections" : "implied" } as const;
        table = this.child(table, String(key), statement, () => ({
          ...made,
          statements: [],
          children: [],
          ...placed(statement),
        }));
        if (typeof key === "string") noteKey(table, written.next().value as AST.TOMLBare);
      }
      table.form = "section";
      table.end = statement.to;
      for (const pair of part.body) this.pair(table, pair);
    }
    return root;
  }

  /** The child under `key`, which is made if it is new, with `statement` added to those that it has. */
  private child(parent: TomlNode, key: string, statement: Statement, make: () => TomlNode): TomlNode {
    const known = this.byKey.get(parent) ?? new Map<string, TomlNode>();
    this.byKey.set(parent, known);
    let node = known.get(key);
    if (!node) {
      node = make();
      known.set(key, node);
      const part = { form: "value" as const, statements: [], ...placed(statement) };
      const name: TomlNode = { ...part, type: "string", value: key };
      parent.children?.push(parent.type === "array" ? node : { ...part, type: "property", children: [name, node] });
    }
    node.statements.push(statement);
    return node;
  }

  private pair(table: TomlNode, pair: AST.TOMLKeyValue, host?: TomlNode): void {
    const statement = { ...spanOf(pair), isSection: false };
    const { keys } = pair.key;
    let parent = table;
    for (const [n, key] of keys.entries()) {
      const prefix = this.text.slice(statement.from, key.range[1]);
      parent = this.child(parent, nameOf(key), statement, () =>
        n === keys.length - 1
          ? this.value(pair.value, host)
          : { type: "object", form: "dotted", statements: [], children: [], host, prefix, ...placed(statement) },
      );
      noteKey(parent, key);
    }
  }

  private value(node: AST.TOMLContentNode, host: TomlNode | undefined): TomlNode {
    const common = { form: "value" as const, statements: [], host, ...placed(spanOf(node)) };
    if (node.type === "TOMLValue") {
      const value = node.value instanceof Date ? this.text.slice(...node.range) : node.value;
      return { ...common, type: typeof value as "string" | "number" | "boolean", value, kind: node.kind };
    }
    const parts = node.type === "TOMLArray" ? node.elements : node.body;
    const container: TomlNode = {
      ...common,
      type: node.type === "TOMLArray" ? "array" : "object",
      children: [],
      items: parts.map(spanOf),
    };
    for (const [n, part] of parts.entries()) {
      if (part.type === "TOMLKeyValue") this.pair(container, part, container);
      else this.child(container, String(n), { ...spanOf(part), isSection: false }, () => this.value(part, container));
    }
    return container;
  }
}
