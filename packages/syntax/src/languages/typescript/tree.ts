// The one parse of a script, from which its symbols and its names are read.
import type { Span } from "@multiedit/text";
import { type ParseResult, type ParserOptions, parseSync, rawTransferSupported, visitorKeys } from "oxc-parser";

/** A node of the tree, with the fields that are read of it. */
export interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  readonly id?: Node | null;
  readonly source?: Node | null;
  readonly specifiers?: readonly Node[];
  readonly imported?: Node;
  readonly local?: Node;
  readonly exported?: Node | null;
  readonly declaration?: Node | null;
  readonly importKind?: string;
  readonly exportKind?: string;
  readonly object?: Node;
  readonly property?: Node;
  readonly left?: Node;
  readonly right?: Node;
  readonly expression?: Node;
  readonly expressions?: readonly Node[];
  readonly key?: Node;
  readonly init?: Node | null;
  readonly value?: Node | null;
  readonly body?: unknown;
  readonly callee?: Node;
  readonly arguments?: readonly Node[];
  readonly declarations?: readonly Node[];
  readonly decorators?: readonly Node[];
  readonly argument?: Node | null;
  readonly tag?: Node;
  readonly superClass?: Node | null;
  readonly meta?: Node;
  readonly operator?: string;
  readonly regex?: { readonly flags: string };
  readonly declare?: boolean;
  readonly readonly?: boolean;
  readonly kind?: string;
  readonly method?: boolean;
  readonly computed?: boolean;
  readonly static?: boolean;
  readonly directive?: string | null;
}

let last: { path: string; text: string; result: ParseResult } | undefined;

/** A text's tree, with its comments, its errors and what it imports and exports. The latest is kept. */
export function parseScript(path: string, text: string): ParseResult {
  if (last?.path === path && last.text === text) return last.result;
  last = undefined;
  const lang = /\.[cm]?jsx?$/i.test(path) ? "jsx" : undefined;
  // The analysis of scopes needs TypeScript's fields on every node, also in JavaScript.
  const shape = { astType: "ts", range: true, preserveParens: false };
  const options = { lang, ...shape, rawTransfer: rawTransferSupported() };
  last = { path, text, result: parseSync(path.toLowerCase(), text, options as ParserOptions) };
  return last.result;
}

/** A node's children, field by field. */
export const fieldsOf = (node: Node) =>
  (visitorKeys[node.type] ?? []).map((key) => Reflect.get(node, key) as Node | (Node | null)[] | null | undefined);

/** A node's children. */
export const childrenOf = (node: Node): Node[] =>
  fieldsOf(node)
    .flat()
    .filter((child) => child !== null && child !== undefined);

/** Where a node lies in its text. */
export const spanOf = ({ start, end }: Pick<Node, "start" | "end">): Span => ({ from: start, to: end });

/** Where the text of a string literal lies. */
export const inQuotes = ({ start, end }: Node): Span => ({ from: start + 1, to: end - 1 });

/** The name of an identifier, or the value of a literal that stands for one. */
export const nameOf = (node: Node | null | undefined): string => node?.name ?? String(node?.value ?? "");

/** The strings and templates under a node, outermost only. */
export function stringsIn(
  node: Pick<Node, "type" | "start" | "end"> & { value?: unknown },
  found: Span[] = [],
): Span[] {
  const isString = node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string");
  if (isString) found.push({ from: node.start, to: node.end });
  else for (const child of fieldsOf(node as Node).flat()) if (child) stringsIn(child, found);
  return found;
}
