// How JavaScript's operators group. Its grammar takes `a + b => c`, and groups `a && b!` wrongly.
import { leftEdge, type Node, significant } from "../../helper/ast/node.ts";
import { isFirst, levelsOf, type OperatorRules } from "../../helper/ast/precedence.ts";

const operatorOf = (node: Node) => significant(node).find((child) => !child.isNamed)?.kind ?? "";

/** By kind, or by operator for a binary expression. */
const LEVELS = levelsOf(
  "sequence_expression",
  "assignment_expression augmented_assignment_expression arrow_function yield_expression",
  "ternary_expression",
  ...["|| ??", "&&", "|", "^", "&", "== != === !=="],
  "< > <= >= in instanceof as_expression satisfies_expression",
  ...["<< >> >>>", "+ -", "* / %", "**"],
  "unary_expression await_expression type_assertion",
  "update_expression",
);
const levelOf = (name: string) => LEVELS.get(name) as number;
const MEMBER = levelOf("update_expression") + 1;

export const operators: OperatorRules = {
  rankOf: (node) => LEVELS.get(node.kind === "binary_expression" ? operatorOf(node) : node.kind),

  leastIn(node, parent) {
    const rank = this.rankOf(parent) as number;
    switch (parent.kind) {
      case "binary_expression":
        if (operatorOf(parent) === "**") return isFirst(node) ? levelOf("update_expression") : rank;
        return isFirst(node) ? rank : rank + 1;
      case "ternary_expression":
        return isFirst(node) ? rank + 1 : rank - 1;
      case "as_expression":
      case "satisfies_expression":
      case "unary_expression":
      case "await_expression":
      case "type_assertion":
        return rank;
      case "member_expression":
      case "subscript_expression":
      case "call_expression":
      case "non_null_expression":
      case "instantiation_expression":
        return isFirst(node) ? MEMBER : 0;
      case "update_expression":
      case "new_expression":
      case "class_heritage":
      case "extends_clause":
        return MEMBER;
      default:
        return 0;
    }
  },

  isOutOfPlace(node) {
    const parent = node.parent as Node;
    const signs = [parent, node].map((part) => (part.kind === "binary_expression" ? operatorOf(part) : ""));
    if (signs.includes("??") && signs.some((operator) => operator === "||" || operator === "&&")) return true;
    // After a type, an operator would be read as part of it.
    if (/^(as|satisfies)_/.test(node.kind) && isFirst(node) && /^[<&|]/.test(signs[0])) return true;
    const edge = leftEdge(node);
    const has = (kinds: RegExp) => edge.some(({ kind }) => kinds.test(kind));
    const place = leading(node).parent as Node;
    // The first parentheses after `new` are its own.
    if (place.kind === "new_expression")
      return has(/^call_expression$/) || edge.some(({ children }) => children[1]?.text === "?.");
    // At the start of a statement these open a block or a declaration, and after an arrow the first do.
    if (place.kind === "arrow_function") return has(/^object(_pattern)?$/);
    return (
      place.kind === "expression_statement" && has(/^(object(_pattern)?|function_expression|generator_function|class)$/)
    );
  },
};

/** The outermost expression that starts where `node` does. */
function leading(node: Node): Node {
  const { parent } = node;
  return parent?.parent && isFirst(node) && !parent.kind.endsWith("statement") ? leading(parent) : node;
}
