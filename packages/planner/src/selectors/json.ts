// The `json` selector: follows a pointer to a value, and checks each change by parsing it.
import { isDeepStrictEqual } from "node:util";
import { Change, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { getNodeValue, type Node, type ParseError, parse, parseTree, printParseErrorCode } from "jsonc-parser";
import jsonpointer from "jsonpointer";
import { editData } from "../data/edit-data.ts";
import { type DataFormat, itemsOf, valueNode } from "../data/format.ts";
import { JsonLayout, spanOf } from "../data/json-layout.ts";
import { editAt, follow, pointerOf } from "../data/pointer.ts";
import { isFailure, type StepFailure } from "../failures.ts";
import type { Query, Selection } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";

const RELAXED = { allowTrailingComma: true };

const FORMATS: Partial<Record<string, () => Promise<{ format: DataFormat }>>> = {
  yaml: () => import("../data/yaml.ts"),
  toml: () => import("../data/toml.ts"),
};

/** Sets, inserts or deletes the value that the pointer leads to. Under a glob, a file that lacks it has no match. */
export async function select(query: Query, { json: pointer }: { json: string }): Promise<Selection[] | StepFailure> {
  const { files, action, value, isGlob, count } = query;
  const selections: Selection[] = [];
  for (const file of files) {
    const other = await FORMATS[languageOf(file.path).gate]?.();
    const selection = withinStack(() =>
      other ? editData(other.format, file, pointer, query) : selectIn(file, pointer, action, value),
    );
    if (!isFailure(selection))
      selections.push({ ...selection, remarks: isStringified(value) ? ["stringified-json"] : [] });
    else if ((!isGlob && count !== "any") || selection.reason !== "json-missing")
      return { ...selection, path: file.name };
  }
  return selections;
}

/** Turns a stack overflow into a failure. The parser recurses once for each level of nesting. */
function withinStack<T>(work: () => T): T | StepFailure {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return { reason: "parser-failed" };
    throw error;
  }
}

function selectIn(
  file: WorkingFile,
  pointer: string,
  action: Query["action"],
  value: unknown,
): Selection | StepFailure {
  const { text } = file.content;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, RELAXED);
  if (!root || errors.length > 0) {
    const { error, offset } = errors[0];
    return {
      reason: "json-broken",
      detail: printParseErrorCode(error),
      excerpts: file.excerpt([file.linesOnDisk({ from: offset, to: offset })]),
    };
  }
  const slot = follow(file, root, pointer);
  if (isFailure(slot)) return slot;
  const edit = editAt(file, slot, action, value);
  if (isFailure(edit)) return edit;
  const { container, key, path } = slot;
  const { kind, index } = edit;
  const item = itemsOf(container)[slot.index] as Node | undefined;
  const inArray = container.type === "array";

  const layout = new JsonLayout(text, root);
  let splices: Splice[];
  if (kind === "remove") splices = layout.remove(container, index);
  else if (item && kind === "replace") splices = layout.replace(container, valueNode(item), value);
  else splices = layout.insert(container, index, inArray ? undefined : key, value);

  const outcome = new Change(text.length, splices).apply(text);
  verify(outcome, kind === "remove" ? undefined : pointerOf([...path, inArray ? String(index) : key]), value);
  return { file, matches: [spanOf(item ?? container)], splices };
}

/** Throws unless the new text parses and has `value` at `pointer`. That would be our bug, and must not reach the disk. */
function verify(text: string, pointer: string | undefined, value: unknown): void {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, RELAXED);
  // These objects have no prototype, so `__proto__` and `constructor` are keys like any other.
  const holdsValue = (at: string) =>
    isDeepStrictEqual(
      JSON.parse(JSON.stringify(jsonpointer.get(getNodeValue(root as Node), at))),
      JSON.parse(JSON.stringify(value)),
    );
  if (errors.length > 0 || (pointer !== undefined && !holdsValue(pointer)))
    throw new Error(`A JSON splice at ${pointer} came out wrong`);
}

function isStringified(value: unknown): boolean {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return false;
  const errors: ParseError[] = [];
  parse(value, errors, { disallowComments: true });
  return errors.length === 0;
}
