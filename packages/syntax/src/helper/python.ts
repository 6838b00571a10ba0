import type { SgNode } from "@ast-grep/napi";
import type { Fault } from "../types.ts";
import { kindOf, spanOf, treeFaults, treeOf } from "./tree.ts";

const CLAUSES = ["elif_clause", "else_clause", "except_clause", "finally_clause"];
const IGNORED = new Set(["comment", "line_continuation", "ERROR"]);

/** The grammar accepts any indentation, so check that sibling statements, and a statement's clauses, line up. */
export function pythonFaults(text: string): Fault[] {
  const root = treeOf("python", text);
  const faults = treeFaults(root);
  /** Undefined for a node that does not start its line. */
  const indentOf = (node: SgNode) => {
    const { from } = spanOf(node);
    const start = from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1;
    const lead = text.slice(start, from).replaceAll("\f", "");
    const continued =
      text[start - 2] === "\\" && !text.slice(text.lastIndexOf("\n", start - 2) + 1, start).includes("#");
    return /\S/.test(lead) || continued ? undefined : lead;
  };
  const report = (node: SgNode, message: string) =>
    faults.push({ from: spanOf(node).from, to: spanOf(node).from, message });
  const expectIndent = (node: SgNode, expected: string | undefined) => {
    const indent = indentOf(node);
    if (indent !== undefined && indent !== expected) report(node, "inconsistent indentation");
  };
  const statements = (node: SgNode) => node.namedChildren().filter((child) => !IGNORED.has(kindOf(child)));

  for (const statement of statements(root)) expectIndent(statement, "");
  const kinds = ["block", "decorated_definition", "try_statement", ...CLAUSES];
  for (const node of root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } })) {
    const kind = kindOf(node);
    if (CLAUSES.includes(kind)) expectIndent(node, indentOf(node.parent() ?? node));
    else if (kind === "try_statement") {
      if (!statements(node).some((child) => /^(except|finally)/.test(kindOf(child))))
        report(node, "try without except or finally");
    } else {
      const children = statements(node);
      const expected = children.length > 0 ? indentOf(children[0]) : undefined;
      for (const child of children.slice(1)) expectIndent(child, expected);
    }
  }
  return faults;
}
