// A pointer's step in JSON. The items that it rewrites are parsed again, and must hold the intended value.
import { isDeepStrictEqual } from "node:util";
import { Change, type Splice } from "@multiedit/text";
import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { isFailure, type StepFailure } from "../failures.ts";
import { KeptParse } from "../kept-parse.ts";
import type { Query, Selection } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";
import { type DataEdit, itemsOf, valueNode } from "./format.ts";
import { JsonLayout, spanOf } from "./json-layout.ts";
import { JsonNode } from "./json-tree.ts";
import { editAt, follow, followKeys } from "./pointer.ts";

const RELAXED = { allowTrailingComma: true };
const trees = new KeptParse<JsonNode>();

function rootOf(file: WorkingFile): JsonNode | StepFailure {
  const errors: ParseError[] = [];
  const parsed = parseTree(file.content.text, errors, RELAXED);
  if (parsed && errors.length === 0) return trees.keep(file, new JsonNode(parsed));
  const { error, offset } = errors[0];
  const excerpts = file.excerpt([file.linesOnDisk({ from: offset, to: offset })]);
  return { reason: "json-broken", detail: printParseErrorCode(error), excerpts };
}

/** Carries out a step in a JSON file. */
export function editJson(file: WorkingFile, pointer: string, { action, value }: Query): Selection | StepFailure {
  const root = trees.get(file) ?? rootOf(file);
  if (isFailure(root)) return root;
  const slot = follow(file, root, pointer);
  if (isFailure(slot)) return slot;
  const edit = editAt(file, slot, action, value);
  if (isFailure(edit)) return edit;
  const container = slot.container as JsonNode;
  const { kind, index, key } = edit;
  const item = itemsOf(container)[slot.index] as JsonNode | undefined;

  const layout = new JsonLayout(file.content.text, root);
  let splices: Splice[];
  if (kind === "remove") splices = layout.remove(container, index);
  else if (item && kind === "replace") splices = layout.replace(container, valueNode(item), value);
  else splices = layout.insert(container, index, container.type === "array" ? undefined : key, value);

  const { added, growth } = reparse(file, container, edit, splices);
  const onApplied = () => {
    const removed = itemsOf(container).slice(index, kind === "insert" ? index : index + 1);
    container.splice(index, removed.length, added, growth);
    followKeys(container, removed, added);
    trees.keep(file, root);
  };
  return { file, matches: [spanOf(item ?? container)], splices, onApplied };
}

/**
 * Parses the new text between the changed item's neighbours, for which zeros stand in. Throws unless it is the
 * intended item: that would be our bug, and must not reach the disk.
 */
function reparse({ content }: WorkingFile, container: JsonNode, edit: DataEdit, splices: readonly Splice[]) {
  const items = itemsOf(container);
  const [before, after] = [items[edit.index - 1], items[edit.index + Number(edit.kind !== "insert")]];
  const [from, to] = [
    before ? spanOf(before).to : container.offset + 1,
    after ? after.offset : spanOf(container).to - 1,
  ];
  const change = new Change(
    to - from,
    splices.map((splice) => ({ ...splice, from: splice.from - from, to: splice.to - from })),
  );
  const [open, zero, close] = container.type === "array" ? ["[", "0", "]"] : ["{", '"":0', "}"];
  const head = open + (before ? zero : "");
  const errors: ParseError[] = [];
  const parsed = parseTree(head + change.apply(content.slice(from, to)) + (after ? zero : "") + close, errors, RELAXED);
  const own = parsed?.children?.slice(before ? 1 : 0, after ? -1 : undefined) ?? [];
  const plain = (values: unknown) => JSON.parse(JSON.stringify(values));
  const values = own.map((node) => getNodeValue(valueNode(node)));
  if (errors.length > 0 || !isDeepStrictEqual(plain(values), plain(edit.kind === "remove" ? [] : [edit.value])))
    throw new Error(`A JSON splice at ${edit.key} came out wrong`);
  const origin = head.length - (from - container.offset);
  return { added: own.map((node) => new JsonNode(node, container, origin)), growth: change.newLength - change.length };
}
