// How Python's operators group. Its grammar takes some expressions that Python does not.
import type { Node } from "../../helper/ast/node.ts";
import { isFirst, levelsOf, type OperatorRules } from "../../helper/ast/precedence.ts";

const LEVELS = levelsOf(
  "yield",
  "named_expression",
  "lambda",
  "conditional_expression list_splat dictionary_splat",
  "boolean_operator not_operator comparison_operator",
  "binary_operator unary_operator",
  "await",
);
const NAMED = 1;
const LAMBDA = 2;
const CONDITIONAL = 3;
const BOOLEAN = 4;
const ARITHMETIC = 5;
const PRIMARY = 7;
const TAKES_NAMED =
  /^(if_statement|elif_clause|while_statement|argument_list|list|set|tuple|subscript|decorator|match_statement|generator_expression|\w+_comprehension)$/;

export const operators: OperatorRules = {
  // The keywords `lambda`, `yield` and `await` have the same kinds as their expressions.
  rankOf: (node) => (node.isNamed ? LEVELS.get(node.kind) : undefined),

  leastIn(node, parent) {
    if (/^(parenthesized_expression|expression_statement|assignment|augmented_assignment)$/.test(parent.kind))
      return node.kind === "yield" || parent.kind === "parenthesized_expression" ? 0 : LAMBDA;
    if (/^(attribute|call|subscript)$/.test(parent.kind) && isFirst(node)) return PRIMARY;
    if (/^(boolean_operator|not_operator|for_in_clause|if_clause)$/.test(parent.kind)) return BOOLEAN;
    if (/^(comparison|binary|unary)_operator$/.test(parent.kind)) return ARITHMETIC;
    if (parent.kind.endsWith("_splat")) return parent.parent?.kind === "argument_list" ? LAMBDA : ARITHMETIC;
    if (parent.kind === "conditional_expression") return node.to === parent.to ? LAMBDA : BOOLEAN;
    if (parent.kind === "interpolation") return CONDITIONAL;
    if (parent.kind === "await") return PRIMARY;
    return TAKES_NAMED.test(parent.kind) ? NAMED : LAMBDA;
  },

  isOutOfPlace(node) {
    if (/statement|definition|block|clause/.test(node.kind)) return false;
    // The grammar still reads Python 2's `raise A, b`, and takes the two targets of `del a, b` for one.
    if (node.kind === "expression_list" && /^(raise|delete)_statement$/.test(node.parent?.kind ?? "")) return true;
    return breaksLine(node) && !isInBrackets(node);
  },
};

const opensBracket = ({ kind }: Node) => kind === "(" || kind === "[" || kind === "{";

/** Whether a line ends inside `node` with no bracket of its own open. */
function breaksLine(node: Node): boolean {
  if (node.kind === "string" || !node.text.includes("\n")) return false;
  const { children, source } = node;
  const outside = children.slice(0, children.findIndex(opensBracket) + 1 || undefined);
  return outside.some(
    (child, n) =>
      child.kind !== "line_continuation" &&
      (breaksLine(child) || (n > 0 && /(?<!\\)\n/.test(source.slice(outside[n - 1].to, child.from)))),
  );
}

function isInBrackets(node: Node): boolean {
  const { parent } = node;
  if (!parent || parent.kind === "block" || !parent.parent) return false;
  return parent.children.some((child) => child.from < node.from && opensBracket(child)) || isInBrackets(parent);
}
