// A parsed JSON text that follows its own edits, so that many steps in one file need one parse.
import type { Node, NodeType } from "jsonc-parser";

/** A node that knows its place only relative to its parent. An edit then moves its later siblings, and no others. */
export class JsonNode implements Node {
  readonly type: NodeType;
  readonly value: unknown;
  readonly parent?: JsonNode;
  length: number;
  private start: number;
  private readonly parsed: Node;
  private wrapped?: JsonNode[];

  /** `origin` is where the parent starts, in the offsets of `parsed`. */
  constructor(parsed: Node, parent?: JsonNode, origin = 0) {
    this.type = parsed.type;
    this.value = parsed.value;
    this.length = parsed.length;
    this.parent = parent;
    this.parsed = parsed;
    this.start = parsed.offset - origin;
  }

  get offset(): number {
    return this.start + (this.parent?.offset ?? 0);
  }

  get children(): JsonNode[] | undefined {
    this.wrapped ??= this.parsed.children?.map((child) => new JsonNode(child, this, this.parsed.offset));
    return this.wrapped;
  }

  /** Puts `added` in place of `removed` items from `index` on, in a text that has become `growth` longer there. */
  splice(index: number, removed: number, added: readonly JsonNode[], growth: number): void {
    this.children?.splice(index, removed, ...added);
    this.grow(index + added.length, growth);
  }

  private grow(next: number, growth: number): void {
    const { children = [], parent } = this;
    for (let n = next; n < children.length; n++) children[n].start += growth;
    this.length += growth;
    parent?.grow((parent.children?.indexOf(this) ?? 0) + 1, growth);
  }
}
