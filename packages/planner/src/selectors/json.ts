// The `json` selector: follows a pointer to a value, and checks each change by parsing it.
import { isDeepStrictEqual } from "node:util";
import { Change, type Splice } from "@multiedit/text";
import { getNodeValue, type Node, type ParseError, parse, parseTree, printParseErrorCode } from "jsonc-parser";
import jsonpointer from "jsonpointer";
import { badRequest, isFailure, type StepFailure } from "../failures.ts";
import type { Query, Selection } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";
import { JsonLayout, spanOf } from "./json-layout.ts";

const RELAXED = { allowTrailingComma: true };

/** Where a pointer leads: to item `index` of `container`, which is past its last if the item does not exist yet. */
interface Slot {
  readonly container: Node;
  readonly index: number;
  readonly key: string;
  /** The same place as a plain pointer, without its last segment. */
  readonly parent: string;
}

const decode = (segment: string) => segment.replaceAll("~1", "/").replaceAll("~0", "~");
const encode = (key: string) => key.replaceAll("~", "~0").replaceAll("/", "~1");
const itemsOf = (node: Node) => node.children ?? [];
const valueNode = (item: Node) => (item.type === "property" ? itemsOf(item)[1] : item);

/** Sets, inserts or deletes the value that the pointer leads to. Under a glob, a file that lacks it has no match. */
export function select(
  { files, action, value, isGlob }: Query,
  { json: pointer }: { json: string },
): Selection[] | StepFailure {
  const selections: Selection[] = [];
  for (const file of files) {
    const selection = withinStack(() => selectIn(file, pointer, action, value));
    if (!isFailure(selection)) selections.push(selection);
    else if (!isGlob || selection.reason !== "json-missing") return { ...selection, path: file.name };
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
  const { container, key } = slot;
  const item = itemsOf(container)[slot.index] as Node | undefined;
  const inArray = container.type === "array";
  if (!inArray && (action === "before" || action === "after"))
    return badRequest(`\`${action}\` inserts beside an array element; \`replace\` adds a key`);
  if (!item && action === "delete") return missing(file, container, slot.parent, key);

  const layout = new JsonLayout(text, root);
  const index = slot.index + Number(action === "after" && item !== undefined);
  let splices: Splice[];
  if (action === "delete") splices = layout.remove(container, index);
  else if (item && action === "replace") splices = layout.replace(container, valueNode(item), value);
  else splices = layout.insert(container, index, inArray ? undefined : key, value);

  const outcome = new Change(text.length, splices).apply(text);
  verify(outcome, action === "delete" ? undefined : `${slot.parent}/${inArray ? index : encode(key)}`, value);
  return {
    file,
    matches: [spanOf(item ?? container)],
    splices,
    remarks: isStringified(value) ? ["stringified-json"] : [],
  };
}

function follow(file: WorkingFile, root: Node, pointer: string): Slot | StepFailure {
  let [container, parent, rest] = [root, "", pointer];
  for (;;) {
    const items = itemsOf(container);
    const inArray = container.type === "array";
    const { segment, found } = (inArray && byFilter(file, items, rest)) || byKey(items, rest, { inArray });
    const key = decode(segment.slice(1));
    // A filter's value is also tried as it is typed, so there a `~` may be itself.
    if (!(inArray && segment.startsWith("/[")) && /~(?![01])/.test(segment))
      return badRequest("in a pointer, `~` is written ~0 and `/` is written ~1");
    rest = rest.slice(segment.length);
    if (found.length > 1) {
      return {
        reason: "several",
        field: "json",
        found: found.length,
        excerpts: file.excerpt(found.map((item) => file.linesOnDisk(spanOf(item)))),
      };
    }
    const index = found[0] ? items.indexOf(found[0]) : items.length;
    const canCreate = container.type === "object" || (inArray && key === "-");
    if (rest === "" && (found[0] || canCreate)) return { container, index, key, parent };
    if (!found[0]) return missing(file, container, parent, key);
    parent += `/${inArray ? index : encode(key)}`;
    container = valueNode(found[0]);
  }
}

function byKey(items: readonly Node[], pointer: string, { inArray }: { inArray: boolean }) {
  const [segment] = /^\/[^/]*/.exec(pointer) as RegExpExecArray;
  const key = decode(segment.slice(1));
  return { segment, found: items.filter((item, index) => key === (inArray ? String(index) : itemsOf(item)[0].value)) };
}

/** For a pointer that starts with `/[key=value]`. The value may hold `]/` itself: the shortest that fits is meant. */
function byFilter(file: WorkingFile, items: readonly Node[], pointer: string) {
  const [start, key] = /^\/\[([^=\]]+)=/.exec(pointer) ?? [];
  if (start === undefined) return undefined;
  const readings = Array.from(pointer.matchAll(/\](?=\/|$)/g), ({ index }) => ({
    segment: pointer.slice(0, index + 1),
    found: items.filter((item) => holds(file, item, decode(key as string), pointer.slice(start.length, index))),
  }));
  return readings.find(({ found }) => found.length > 0) ?? readings[0];
}

function holds(file: WorkingFile, element: Node, key: string, wanted: string): boolean {
  const property = element.type === "object" && itemsOf(element).findLast((item) => itemsOf(item)[0].value === key);
  if (!property) return false;
  const node = valueNode(property);
  const spelled = node.type === "string" ? node.value : file.content.slice(node.offset, node.offset + node.length);
  return spelled === wanted || spelled === decode(wanted) || (node.type === "number" && String(node.value) === wanted);
}

function missing(file: WorkingFile, container: Node, parent: string, key: string): StepFailure {
  const kind = container.type === "array" ? `array of ${itemsOf(container).length}` : container.type;
  const rows = [container, ...itemsOf(container).slice(0, 20)].map(({ offset }) =>
    file.linesOnDisk({ from: offset, to: offset + 1 }),
  );
  return {
    reason: "json-missing",
    detail: `the ${kind} at ${parent || "the root"} has no ${JSON.stringify(key)}`,
    excerpts: file.excerpt(rows),
  };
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
