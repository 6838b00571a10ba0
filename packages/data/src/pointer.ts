// Follows a pointer through parsed JSON, YAML or TOML.
import type { Node } from "jsonc-parser";
import { badRequest, type DataEdit, type DataFailure, type DataRequest, itemsOf, spanOf, valueNode } from "./format.ts";

/** Where a pointer leads: to item `index` of `container`, which is past its last if the item does not exist yet. */
export interface Slot {
  readonly container: Node;
  readonly index: number;
  readonly key: string;
  /** The keys and indexes that lead to `container`. */
  readonly path: readonly string[];
}

const decode = (segment: string) => segment.replaceAll("~1", "/").replaceAll("~0", "~");

/** A path as a plain pointer. */
export const pointerOf = (path: readonly string[]): string =>
  path.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

/** What `action` means at a slot. */
export function editAt(
  { container, index, key, path }: Slot,
  action: DataRequest["action"],
  value: unknown,
): DataEdit | DataFailure {
  const exists = index < itemsOf(container).length;
  if (container.type !== "array" && (action === "before" || action === "after"))
    return badRequest(`\`${action}\` inserts beside an array element; \`replace\` adds a key`);
  if (action === "delete") return exists ? { kind: "remove", path, index, key } : missing(container, path, key);
  const kind = exists && action === "replace" ? "replace" : "insert";
  return { kind, path, key, value, index: index + Number(exists && action === "after") };
}

/** The place that `pointer` leads to from `root`. */
export function follow(text: string, root: Node, pointer: string): Slot | DataFailure {
  let container = root;
  let rest = pointer;
  const path: string[] = [];
  for (;;) {
    const items = itemsOf(container);
    const inArray = container.type === "array";
    const { segment, found } = (inArray && byFilter(text, items, rest)) || byKey(container, rest);
    const key = decode(segment.slice(1));
    // A filter's value is also tried as it is typed, so there a `~` may be itself.
    if (!(inArray && segment.startsWith("/[")) && /~(?![01])/.test(segment))
      return badRequest("in a pointer, `~` is written ~0 and `/` is written ~1");
    rest = rest.slice(segment.length);
    if (found.length > 1) {
      return { reason: "several", field: "json", found: found.length, spans: found.map(spanOf) };
    }
    const index = found[0] ? items.indexOf(found[0]) : items.length;
    const canCreate = container.type === "object" || (inArray && key === "-");
    if (rest === "" && (found[0] || canCreate)) return { container, index, key, path };
    if (!found[0]) return missing(container, path, key);
    path.push(inArray ? String(index) : key);
    container = valueNode(found[0]);
  }
}

/** The properties of objects that pointers have gone through, by key. */
const properties = new WeakMap<Node, Map<unknown, Node[]>>();
const keyOf = (property: Node) => itemsOf(property)[0].value;

/** To be told when an object's properties have changed. */
export function followKeys(container: Node, removed: readonly Node[], added: readonly Node[]): void {
  const known = properties.get(container);
  if (!known) return;
  // A pointer never leads to a key that is there twice.
  for (const property of removed) known.delete(keyOf(property));
  for (const property of added) known.set(keyOf(property), [property]);
}

function byKey(container: Node, pointer: string): { segment: string; found: Node[] } {
  const [segment] = /^\/[^/]*/.exec(pointer) as RegExpExecArray;
  const key = decode(segment.slice(1));
  const items = itemsOf(container);
  if (container.type !== "object")
    return { segment, found: /^(0|[1-9]\d*)$/.test(key) ? items.slice(Number(key), Number(key) + 1) : [] };
  const known = properties.get(container) ?? Map.groupBy(items, keyOf);
  properties.set(container, known);
  return { segment, found: known.get(key) ?? [] };
}

/** For a pointer that starts with `/[key=value]`. The value may hold `]/` itself: the shortest that fits is meant. */
function byFilter(text: string, items: readonly Node[], pointer: string) {
  const [start, key] = /^\/\[([^=\]]+)=/.exec(pointer) ?? [];
  if (start === undefined) return undefined;
  const readings = Array.from(pointer.matchAll(/\](?=\/|$)/g), ({ index }) => ({
    segment: pointer.slice(0, index + 1),
    found: items.filter((item) => holds(text, item, decode(key as string), pointer.slice(start.length, index))),
  }));
  return readings.find(({ found }) => found.length > 0) ?? readings[0];
}

function holds(text: string, element: Node, key: string, wanted: string): boolean {
  const property = element.type === "object" && itemsOf(element).findLast((item) => itemsOf(item)[0].value === key);
  if (!property) return false;
  const node = valueNode(property);
  if (node.type === "number" && Math.abs(node.value - Number(wanted)) > 0) return false;
  const spelled = node.type === "string" ? node.value : text.slice(node.offset, node.offset + node.length);
  // A number of too many digits is known only by its spelling.
  const isExact = node.type === "number" && Math.abs(node.value) <= Number.MAX_SAFE_INTEGER && !/\d{16}/.test(spelled);
  return spelled === wanted || spelled === decode(wanted) || (isExact && String(node.value) === wanted);
}

function missing(container: Node, path: readonly string[], key: string): DataFailure {
  const kind = container.type === "array" ? `array of ${itemsOf(container).length}` : container.type;
  const spans = [container, ...itemsOf(container).slice(0, 20)].map(({ offset }) => ({ from: offset, to: offset + 1 }));
  const detail = `the ${kind} at ${pointerOf(path) || "the root"} has no ${JSON.stringify(key)}`;
  return { reason: "json-missing", detail, spans };
}
