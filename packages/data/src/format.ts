// What a pointer needs of YAML and TOML. Both are read into the nodes that the JSON parser makes.
import { Change, type Span, type Splice } from "@multiedit/text";
import type { Node } from "jsonc-parser";

/** What to do at a pointer. `before` and `after` insert beside an element of an array. */
export interface DataRequest {
  readonly pointer: string;
  readonly action: "replace" | "before" | "after" | "delete";
  readonly value?: unknown;
}

/** The place that a pointer led to, and the splices that make the edit. */
export interface DataResult {
  readonly match: Span;
  readonly splices: readonly Splice[];
  readonly onApplied?: () => void;
}

/** Why an edit cannot be made, with the places in the text that show it. */
export type DataFailure = { readonly spans?: readonly Span[] } & (
  | {
      readonly reason: "bad-request" | "json-missing" | "json-broken";
      readonly detail: string;
      readonly format?: string;
    }
  | { readonly reason: "several"; readonly field: string; readonly found: number }
  | { readonly reason: "parser-failed" }
);

/** A failure of the request itself. */
export const badRequest = (detail: string): DataFailure => ({ reason: "bad-request", detail });

/** Where a node lies in its text. */
export const spanOf = ({ offset, length }: Node): Span => ({ from: offset, to: offset + length });

/** One change, at item `index` of the container that `path` leads to. */
export type DataEdit = { readonly path: readonly string[]; readonly index: number; readonly key: string } & (
  | { readonly kind: "replace" | "insert"; readonly value: unknown }
  | { readonly kind: "remove" }
);

/** A text that is not valid in its format. */
export interface Broken extends Span {
  readonly message: string;
}

/** How a format writes keys. */
export interface DataSyntax {
  readonly name: string;
  /** One root for each document. */
  parse(text: string): Node[] | Broken;
  /** A key as it is to be written in place of `old`. */
  spellKey(name: string, old: string): string;
  /** Where a format may write a value in several places: those, and the places of its key. */
  spansOf?(value: Node): readonly Span[];
  keysOf?(value: Node): readonly Span[];
}

/** A format other than JSON. */
export interface DataFormat extends DataSyntax {
  /** The text after a change to document number `document`. It may throw `Unwritable`. */
  edit(text: string, document: number, edit: DataEdit): string;
}

/** The format has no way to write a value in the place that it is to go. */
export class Unwritable extends Error {}

/** The elements of an array, or the properties of an object. */
export const itemsOf = <N extends Node>(node: N): N[] => (node.children ?? []) as N[];

/** An element itself, or a property's value. */
export const valueNode = <N extends Node>(item: N): N => (item.type === "property" ? itemsOf(item)[1] : item);

/** The value under `key` in an object, or at that index in an array. */
export function childOf<N extends Node>(node: N, key: string): N | undefined {
  const item = itemsOf(node).find(
    (candidate, n) => key === (node.type === "array" ? String(n) : itemsOf(candidate)[0].value),
  );
  return item && valueNode(item);
}

/** The node at a path that is known to exist. */
export const nodeAt = <N extends Node>(root: N, path: readonly string[]): N =>
  path.reduce((node, key) => childOf(node, key) as N, root);

/** The place of a node, as its fields. */
export const placed = ({ from, to }: Span) => ({ offset: from, length: to - from });

/** Whether a value is an object that is no array. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A string in double quotes, with escapes that JSON, YAML and TOML all read alike. */
export const doubleQuoted = (value: string): string =>
  JSON.stringify(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** `text` after splices that do not overlap, in any order. */
export const spliced = (text: string, splices: readonly Splice[]): string =>
  new Change(
    text.length,
    splices.toSorted((a, b) => a.from - b.from || a.to - b.to),
  ).apply(text);
