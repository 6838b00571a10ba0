// The quick way for a run of steps in YAML or TOML that each set a plain value: its line alone is edited and checked.
import { Change, ChangeLog, type Span } from "@multiedit/text";
import type { Node } from "jsonc-parser";
import { type DataFormat, type DataResult, itemsOf, spanOf, Unwritable, valueNode } from "./format.ts";
import type { Slot } from "./pointer.ts";

/** A file's documents as they were parsed from `text`, and the values that have been set since. */
export interface Parsed {
  readonly text: string;
  readonly roots: readonly Node[];
  readonly log: ChangeLog;
  readonly changedKeys: Set<string>;
}

/** A parse with no changes since. */
export const parsedAs = (text: string, roots: readonly Node[]): Parsed => ({
  text,
  roots,
  log: new ChangeLog(text.length),
  changedKeys: new Set(),
});

/** The one value in a line's own tree, and the place of its item. */
function onlyLeaf(root: Node | undefined) {
  const path: string[] = [];
  for (let container = root; container && itemsOf(container).length === 1; ) {
    const [item] = itemsOf(container);
    const key = container.type === "array" ? "0" : String(itemsOf(item)[0].value);
    if (!valueNode(item).children) return { node: valueNode(item), path, key };
    path.push(key);
    container = valueNode(item);
  }
  return undefined;
}

/** Sets a plain value that is alone on its line, unless anything beyond that line could have a say. */
export function setOnLine(format: DataFormat, parsed: Parsed, slot: Slot, value: unknown): DataResult | undefined {
  const { text, log } = parsed;
  const item = itemsOf(slot.container)[slot.index];
  const node = item && valueNode(item);
  if (!node || node.children || node.length === 0 || (typeof value === "object" && value !== null)) return undefined;
  const lines: Span = {
    from: text.lastIndexOf("\n", node.offset) + 1,
    to: text.indexOf("\n", spanOf(node).to - 1) + 1,
  };
  const line = text.slice(lines.from, lines.to);
  const carried = log.carry(lines);
  const isInFlow = format.name === "YAML" && "[{".includes(text[slot.container.offset]);
  if (!carried || isInFlow || /[&*!|>{[]/.test(line) || line.indexOf("\n") < line.length - 1) return undefined;
  const leafOf = (source: string) => {
    const roots = format.parse(source);
    return Array.isArray(roots) && roots.length === 1 ? onlyLeaf(roots[0]) : undefined;
  };
  const leaf = leafOf(line);
  if (!leaf || leaf.node.offset !== node.offset - lines.from || leaf.node.value !== node.value) return undefined;
  if (Object.is(node.value, value)) return { match: carried, splices: [] };
  try {
    const insert = format.edit(line, 0, { kind: "replace", path: leaf.path, index: 0, key: leaf.key, value });
    if (insert.indexOf("\n") !== insert.length - 1 || !Object.is(leafOf(insert)?.node.value, value)) return undefined;
    const splices = [{ ...carried, insert }];
    const onApplied = () => {
      log.push(new Change(log.newLength, splices));
      parsed.changedKeys.add(slot.key);
    };
    return { match: carried, splices, onApplied };
  } catch (error) {
    if (error instanceof Unwritable) return undefined;
    throw error;
  }
}
