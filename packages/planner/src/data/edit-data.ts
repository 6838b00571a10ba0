// A pointer's step in YAML or TOML. The result is parsed, and must have exactly the value that was intended.
import { isDeepStrictEqual } from "node:util";
import { getNodeValue, type Node } from "jsonc-parser";
import { badRequest, isFailure, type StepFailure } from "../failures.ts";
import { splicesBetween } from "../line-splices.ts";
import type { Query, Selection } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";
import { type Parsed, parsedAs, parses, setOnLine } from "./edit-line.ts";
import { type DataEdit, type DataFormat, itemsOf, Unwritable } from "./format.ts";
import { spanOf } from "./json-layout.ts";
import { editAt, follow, type Slot, type Source } from "./pointer.ts";

/** The plain values of some documents. `structuredClone` gives their objects the usual prototype. */
const valuesOf = (roots: readonly Node[]): unknown[] => structuredClone(roots.map(getNodeValue));

/** Carries out a step in a file of `format`. */
export function editData(
  format: DataFormat,
  file: WorkingFile,
  pointer: string,
  { action, value }: Query,
): Selection | StepFailure {
  const kept = parses.get(file);
  const quick = kept && action === "replace" ? setQuickly(format, file, kept, pointer, value) : undefined;
  if (quick) return quick;
  const { text } = file.content.doc;
  const roots = kept?.log.isEmpty ? [...kept.roots] : format.parse(text);
  if (!Array.isArray(roots))
    return {
      reason: "json-broken",
      format: format.name,
      detail: roots.message,
      excerpts: file.excerpt([file.linesOnDisk(roots)]),
    };
  const keep = (parsed: Parsed) => () => parses.keep(file, parsed);
  keep(parsedAs(text, roots))();
  const found = slotIn(file, roots, pointer);
  if (isFailure(found)) return found;
  const { document, slot } = found;
  const edit = editAt(file, slot, action, action === "delete" ? undefined : JSON.parse(JSON.stringify(value)));
  if (isFailure(edit)) return edit;
  const matches = [spanOf(itemsOf(slot.container)[slot.index] ?? slot.container)];
  const intended = valuesOf(roots);
  applyTo(intended[document], edit);
  if (isDeepStrictEqual(intended, valuesOf(roots)))
    return { file, matches, splices: [], onApplied: keep(parsedAs(text, roots)) };

  const refusal = (why: string) => ({
    ...badRequest(`this ${format.name} cannot be changed by pointer here: ${why}`),
    excerpts: file.excerpt(matches.map((span) => file.linesOnDisk(span))),
  });
  try {
    const result = format.edit(text, document, edit);
    const after = format.parse(result);
    if (!Array.isArray(after)) return refusal(`${after.message}. Use \`old\``);
    if (!isDeepStrictEqual(valuesOf(after), intended)) return refusal("it would read back as another value. Use `old`");
    return {
      file,
      matches,
      splices: splicesBetween(text, result),
      onApplied: result.endsWith("\n") ? keep(parsedAs(result, after)) : undefined,
    };
  } catch (error) {
    if (error instanceof Unwritable) return refusal(error.message);
    throw error;
  }
}

/** Sets a value by way of an earlier parse, if its pointer and its line read as they did then. */
function setQuickly(format: DataFormat, file: WorkingFile, parsed: Parsed, pointer: string, value: unknown) {
  const filtered = Array.from(pointer.matchAll(/\/\[([^=]*)=/g), ([, key]) => key);
  if (parsed.text.startsWith("%") || filtered.some((key) => key.includes("~") || parsed.changedKeys.has(key)))
    return undefined;
  const then: Source = {
    content: { slice: (from, to) => parsed.text.slice(from, to) },
    excerpt: () => [],
    linesOnDisk: (span) => span,
  };
  const found = slotIn(then, parsed.roots, pointer);
  return isFailure(found) ? undefined : setOnLine(format, file, parsed, found.slot, value);
}

/** Of several documents, the one that has the pointer. A first segment that is an index or a filter picks one. */
function slotIn(file: Source, roots: readonly Node[], pointer: string): { document: number; slot: Slot } | StepFailure {
  if (roots.length > 1 && /^\/(\d+|\[.*\])\//.test(pointer)) {
    const slot = follow(file, { type: "array", children: [...roots], offset: 0, length: 0 }, pointer);
    return isFailure(slot) ? slot : { document: Number(slot.path[0]), slot: { ...slot, path: slot.path.slice(1) } };
  }
  const slots = roots.map((root) => follow(file, root, pointer));
  const open = slots.flatMap((slot, document) => (isFailure(slot) ? [] : { document, slot }));
  const existing = open.filter(({ slot }) => slot.index < itemsOf(slot.container).length);
  const found = existing.length > 0 ? existing : open;
  if (found.length === 1) return found[0];
  if (found.length === 0) return slots.find(isFailure) ?? badRequest("the file holds no document; write it with `new`");
  const numbers = found.map(({ document }) => document).join(", ");
  return badRequest(`the pointer fits documents ${numbers}. Start it with one of these numbers, or with /[key=value]`);
}

function applyTo(root: unknown, edit: DataEdit): void {
  const container = edit.path.reduce((node, key) => (node as Record<string, unknown>)[key], root) as object;
  const values = edit.kind === "remove" ? [] : [edit.value];
  if (Array.isArray(container)) container.splice(edit.index, edit.kind === "insert" ? 0 : 1, ...values);
  else if (edit.kind === "remove") Reflect.deleteProperty(container, edit.key);
  else
    Object.defineProperty(container, edit.key, {
      value: edit.value,
      enumerable: true,
      configurable: true,
      writable: true,
    });
}
