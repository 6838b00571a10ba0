// A pointer's edit in YAML or TOML. The result is parsed, and must have exactly the value that was intended.
import { isDeepStrictEqual } from "node:util";
import { splicesBetween } from "@multiedit/text";
import { getNodeValue, type Node } from "jsonc-parser";
import jsonpointer from "jsonpointer";
import { type Parsed, parsedAs, setOnLine } from "./edit-line.ts";
import {
  badRequest,
  type DataEdit,
  type DataFailure,
  type DataFormat,
  type DataRequest,
  type DataResult,
  itemsOf,
  spanOf,
  Unwritable,
} from "./format.ts";
import { editAt, follow, pointerOf, type Slot } from "./pointer.ts";

/** The plain values of some documents. `structuredClone` gives their objects the usual prototype. */
export const valuesOf = (roots: readonly Node[]): unknown[] => structuredClone(roots.map(getNodeValue));

/** Edits a text of one or more documents in `format`. */
export class DocumentEditor {
  private readonly format: DataFormat;
  private readonly text: () => string;
  private parsed?: Parsed;

  constructor(format: DataFormat, text: () => string) {
    this.format = format;
    this.text = text;
  }

  edit({ pointer, action, value }: DataRequest): DataResult | DataFailure {
    const { format, parsed } = this;
    const quick = parsed && action === "replace" ? setQuickly(format, parsed, pointer, value) : undefined;
    if (quick) return quick;
    const text = this.text();
    const roots = parsed?.text === text ? [...parsed.roots] : format.parse(text);
    if (!Array.isArray(roots))
      return { reason: "json-broken", format: format.name, detail: roots.message, spans: [roots] };
    this.parsed = parsedAs(text, roots);
    const found = slotIn(text, roots, pointer);
    if ("reason" in found) return found;
    const { document, slot } = found;
    const edit = editAt(slot, action, action === "delete" ? undefined : JSON.parse(JSON.stringify(value)));
    if ("reason" in edit) return edit;
    const match = spanOf(itemsOf(slot.container)[slot.index] ?? slot.container);
    const intended = valuesOf(roots);
    applyTo(intended[document], edit);
    if (isDeepStrictEqual(intended, valuesOf(roots))) return { match, splices: [] };

    const refusal = (why: string) => ({
      ...badRequest(`this ${format.name} cannot be changed by pointer here: ${why}`),
      spans: [match],
    });
    try {
      const result = format.edit(text, document, edit);
      const after = format.parse(result);
      if (!Array.isArray(after)) return refusal(`${after.message}. Use \`old\``);
      if (!isDeepStrictEqual(valuesOf(after), intended))
        return refusal("it would read back as another value. Use `old`");
      const onApplied = () => {
        this.parsed = result.endsWith("\n") ? parsedAs(result, after) : undefined;
      };
      return { match, splices: splicesBetween(text, result), onApplied };
    } catch (error) {
      if (error instanceof Unwritable) return refusal(error.message);
      throw error;
    }
  }
}

/** Sets a value by way of an earlier parse, if its pointer and its line read as they did then. */
function setQuickly(format: DataFormat, parsed: Parsed, pointer: string, value: unknown) {
  const filtered = Array.from(pointer.matchAll(/\/\[([^=]*)=/g), ([, key]) => key);
  if (parsed.text.startsWith("%") || filtered.some((key) => key.includes("~") || parsed.changedKeys.has(key)))
    return undefined;
  const found = slotIn(parsed.text, parsed.roots, pointer);
  return "reason" in found ? undefined : setOnLine(format, parsed, found.slot, value);
}

/** Of several documents, the one that has the pointer. A first segment that is an index or a filter picks one. */
export function slotIn(
  text: string,
  roots: readonly Node[],
  pointer: string,
): { document: number; slot: Slot } | DataFailure {
  if (roots.length > 1 && /^\/(\d+|\[.*\])\//.test(pointer)) {
    const slot = follow(text, { type: "array", children: [...roots], offset: 0, length: 0 }, pointer);
    return "reason" in slot ? slot : { document: Number(slot.path[0]), slot: { ...slot, path: slot.path.slice(1) } };
  }
  const slots = roots.map((root) => follow(text, root, pointer));
  const open = slots.flatMap((slot, document) => ("reason" in slot ? [] : { document, slot }));
  const existing = open.filter(({ slot }) => slot.index < itemsOf(slot.container).length);
  const found = existing.length > 0 ? existing : open;
  if (found.length === 1) return found[0];
  if (found.length === 0)
    return (slots[0] as DataFailure) ?? badRequest("the file holds no document; write it with `new`");
  const numbers = found.map(({ document }) => document).join(", ");
  return badRequest(`the pointer fits documents ${numbers}. Start it with one of these numbers, or with /[key=value]`);
}

/** Makes the edit in a plain value. The pointer is resolved by another's code, so that the proof shares no fault of ours. */
function applyTo(root: unknown, edit: DataEdit): void {
  const container = jsonpointer.get(root as object, pointerOf(edit.path));
  const values = edit.kind === "remove" ? [] : [edit.value];
  if (Array.isArray(container)) container.splice(edit.index, edit.kind === "insert" ? 0 : 1, ...values);
  else if (edit.kind === "remove") delete container[edit.key];
  // An assignment would not make a key of `__proto__`.
  else Object.defineProperty(container, edit.key, { value: edit.value, enumerable: true, configurable: true });
}
