// Go's constants, variables and types, which may stand in a group under one keyword.
import type { SgNode } from "@ast-grep/napi";
import { kindOf } from "../tree.ts";
import type { Declared } from "./parsed.ts";

/** Reads the specifications of one text, which have to come in order. */
export class GoSpecs {
  private readonly text: string;
  /** For each group so far: its lines, its number of members, and the latest type and expression that one of them gave. */
  private readonly groups = new Map<number, { lines?: { from: number; to: number }; count: number; given: string }>();

  constructor(text: string) {
    this.text = text;
  }

  of(node: SgNode): Pick<Declared, "spec" | "value"> | undefined {
    const [, keyword] = /^(const|var|type)_(?:spec|alias)$/.exec(kindOf(node)) ?? [];
    const parent = node.parent();
    if (!keyword || !parent) return undefined;
    const { start, end } = parent.range();
    const isGroup = () => /^(\w+\s*)?\(/.test(this.text.slice(start.index, start.index + 20));
    const group = this.groups.get(start.index) ?? {
      lines: isGroup() ? { from: start.line + 1, to: end.line } : undefined,
      count: 0,
      given: "",
    };
    this.groups.set(start.index, group);
    if (keyword !== "const") return { spec: { keyword, group: group.lines, leans: false } };
    const own = node.field("value");
    if (own) group.given = `${node.field("type")?.text() ?? ""} = ${own.text()}`;
    const counts = /\biota\b/.test(group.given.replace(/"(?:\\.|[^"\\])*"/g, ""));
    const value = counts ? `${group.given} at ${group.count}` : group.given;
    group.count++;
    return { spec: { keyword, group: group.lines, leans: counts || !own }, value };
  }
}
