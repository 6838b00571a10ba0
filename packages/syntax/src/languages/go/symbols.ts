// Go's constants, variables and types, which may stand in a group under one keyword.
import type { SgNode } from "@ast-grep/napi";
import { parseByGrammar } from "../../helper/symbols/grammar.ts";
import type { Declared, Parse } from "../../helper/symbols/parsed.ts";
import { kindOf } from "../../helper/tree.ts";

/** For each group so far: its number of members, and the latest type and expression that one of them gave. */
type Groups = Map<number, { count: number; given: string }>;

/** Adds to each of them its keyword, its group and, for a constant, what gives its value. */
export const parse: Parse = (_, text, rules) => {
  const groups: Groups = new Map();
  return parseByGrammar("go", text, rules, { declared: (_declaration, node) => specOf(node, text, groups) });
};

function specOf(node: SgNode, text: string, groups: Groups): Pick<Declared, "spec" | "value"> | undefined {
  const [, keyword] = /^(const|var|type)_(?:spec|alias)$/.exec(kindOf(node)) ?? [];
  const parent = node.parent();
  if (!keyword || !parent) return undefined;
  const { start, end } = parent.range();
  const isGroup = /^(\w+\s*)?\(/.test(text.slice(start.index, start.index + 20));
  const lines = isGroup ? { from: start.line + 1, to: end.line } : undefined;
  const group = groups.get(start.index) ?? { count: 0, given: "" };
  groups.set(start.index, group);
  if (keyword !== "const") return { spec: { keyword, group: lines, dependsOnOrder: false } };
  const expression = node.field("value");
  if (expression) group.given = `${node.field("type")?.text() ?? ""} = ${expression.text()}`;
  const usesIota = /\biota\b/.test(group.given.replace(/"(?:\\.|[^"\\])*"/g, ""));
  const value = usesIota ? `${group.given} at ${group.count}` : group.given;
  group.count++;
  return { spec: { keyword, group: lines, dependsOnOrder: usesIota || !expression }, value };
}
