// A pointer's edit in JSON. The items that it rewrites are parsed again, and must hold the intended value.
import { isDeepStrictEqual } from "node:util";
import { Change, type Splice } from "@multiedit/text";
import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import {
  type DataEdit,
  type DataFailure,
  type DataRequest,
  type DataResult,
  type DataSyntax,
  itemsOf,
  spanOf,
  valueNode,
} from "./format.ts";
import { JsonLayout } from "./json-layout.ts";
import { JsonNode } from "./json-tree.ts";
import { editAt, follow, followKeys } from "./pointer.ts";

const RELAXED = { allowTrailingComma: true };

function parse(text: string): JsonNode | DataFailure {
  const errors: ParseError[] = [];
  const parsed = parseTree(text, errors, RELAXED);
  if (parsed && errors.length === 0) return new JsonNode(parsed);
  const at = Math.max(0, Math.min(errors[0].offset, text.length - 1));
  return { reason: "json-broken", detail: printParseErrorCode(errors[0].error), spans: [{ from: at, to: at }] };
}

/** JSON's keys. */
export const json: DataSyntax = {
  name: "JSON",
  spellKey: (name) => JSON.stringify(name),
  parse(text) {
    const root = parse(text);
    return "reason" in root
      ? { from: 0, to: 0, ...root.spans?.[0], message: "detail" in root ? root.detail : "" }
      : [root];
  },
};

/** Edits a JSON text, which may have comments. */
export class JsonEditor {
  private readonly text: () => string;
  private root?: JsonNode | DataFailure;

  constructor(text: () => string) {
    this.text = text;
  }

  edit({ pointer, action, value }: DataRequest): DataResult | DataFailure {
    const text = this.text();
    this.root ??= parse(text);
    if ("reason" in this.root) return this.root;
    const slot = follow(text, this.root, pointer);
    if ("reason" in slot) return slot;
    const edit = editAt(slot, action, value);
    if ("reason" in edit) return edit;
    const container = slot.container as JsonNode;
    const { kind, index, key } = edit;
    const item = itemsOf(container)[slot.index] as JsonNode | undefined;

    const layout = new JsonLayout(text, this.root);
    let splices: Splice[];
    if (kind === "remove") splices = layout.remove(container, index);
    else if (item && kind === "replace") splices = layout.replace(container, valueNode(item), value);
    else splices = layout.insert(container, index, container.type === "array" ? undefined : key, value);

    const { added, growth } = reparse(text, container, edit, splices);
    const onApplied = () => {
      const removed = itemsOf(container).slice(index, kind === "insert" ? index : index + 1);
      container.splice(index, removed.length, added, growth);
      followKeys(container, removed, added);
    };
    return { match: spanOf(item ?? container), splices, onApplied };
  }
}

/**
 * Parses the new text between the changed item's neighbours, for which zeros stand in. Throws unless it is the
 * intended item: that would be our bug, and must not reach the disk.
 */
function reparse(text: string, container: JsonNode, edit: DataEdit, splices: readonly Splice[]) {
  const items = itemsOf(container);
  const before = items[edit.index - 1];
  const after = items[edit.index + Number(edit.kind !== "insert")];
  const from = before ? spanOf(before).to : container.offset + 1;
  const to = after ? after.offset : spanOf(container).to - 1;
  const change = new Change(
    to - from,
    splices.map((splice) => ({ ...splice, from: splice.from - from, to: splice.to - from })),
  );
  const [open, close] = container.type === "array" ? "[]" : "{}";
  const zero = container.type === "array" ? "0" : '"":0';
  const head = open + (before ? zero : "");
  const errors: ParseError[] = [];
  const parsed = parseTree(head + change.apply(text.slice(from, to)) + (after ? zero : "") + close, errors, RELAXED);
  const newItems = parsed?.children?.slice(before ? 1 : 0, after ? -1 : undefined) ?? [];
  const plain = (values: unknown) => JSON.parse(JSON.stringify(values));
  const values = newItems.map((node) => getNodeValue(valueNode(node)));
  if (errors.length > 0 || !isDeepStrictEqual(plain(values), plain(edit.kind === "remove" ? [] : [edit.value])))
    throw new Error(`A JSON splice at ${edit.key} came out wrong`);
  const origin = head.length - (from - container.offset);
  return {
    added: newItems.map((node) => new JsonNode(node, container, origin)),
    growth: change.newLength - change.length,
  };
}
