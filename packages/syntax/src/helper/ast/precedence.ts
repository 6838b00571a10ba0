// The grammars for JavaScript and Python take some expressions that the languages do not, such as `a + b => c`.
// There the tree alone cannot show that parentheses are needed, so these are the languages' own rules.
import { type Node, significant } from "./node.ts";

/** Whether an expression binds too loosely for the place that it has in its tree. */
export type IsTooLoose = (node: Node) => boolean;

const ranksOf = (...levels: string[]) =>
  new Map(levels.flatMap((kinds, rank) => kinds.split(" ").map((kind) => [kind, rank])));
const operatorOf = (node: Node) => significant(node).find((child) => !child.isNamed)?.kind ?? "";
const isFirst = (node: Node) => node.from === node.parent?.from;
const leftEdge = (node: Node): Node[] => [node, ...(node.children[0] ? leftEdge(node.children[0]) : [])];

const isCallOrOptional = (node: Node) => node.kind === "call_expression" || node.children[1]?.text === "?.";

const SCRIPT = ranksOf(
  "sequence_expression",
  "assignment_expression augmented_assignment_expression arrow_function yield_expression",
  "ternary_expression",
  "binary_expression as_expression satisfies_expression",
  "unary_expression await_expression type_assertion",
  "update_expression",
);
const [BINARY, UNARY, UPDATE, MEMBER] = [3, 4, 5, 6];
/** Operators that bind at least as tightly as `as`. */
const ARITHMETIC = /^(?:[-+*/%]|\*\*|<<|>>>?|[<>]=?|in|instanceof)$/;

function leastInScript(node: Node, parent: Node): number {
  switch (parent.kind) {
    case "binary_expression":
      return operatorOf(parent) === "**" && isFirst(node) ? UPDATE : BINARY;
    case "ternary_expression":
    case "as_expression":
    case "satisfies_expression":
      return isFirst(node) ? BINARY : 1;
    case "unary_expression":
    case "await_expression":
    case "type_assertion":
      return UNARY;
    case "member_expression":
    case "subscript_expression":
    case "call_expression":
    case "non_null_expression":
      return isFirst(node) ? MEMBER : 0;
    case "update_expression":
    case "new_expression":
    case "class_heritage":
    case "extends_clause":
      return MEMBER;
    default:
      return 0;
  }
}

/** The outermost expression that starts where `node` does. */
function leading(node: Node): Node {
  const { parent } = node;
  return parent?.parent && isFirst(node) && !parent.kind.endsWith("statement") ? leading(parent) : node;
}

const inScript: IsTooLoose = (node) => {
  const parent = node.parent as Node;
  if ((SCRIPT.get(node.kind) ?? MEMBER) < leastInScript(node, parent)) return true;
  if (parent.kind === "binary_expression" && SCRIPT.get(node.kind) === BINARY) {
    const operators = [operatorOf(parent), operatorOf(node)];
    if (operators.includes("??") && operators.some((operator) => operator === "||" || operator === "&&")) return true;
    if (node.kind !== "binary_expression" && ARITHMETIC.test(operators[0])) return true;
  }
  if (SCRIPT.get(parent.kind) === BINARY && parent.kind !== "binary_expression" && node.kind === "binary_expression")
    return !ARITHMETIC.test(operatorOf(node));
  const edge = leftEdge(node).map(({ kind }) => kind);
  // The first parentheses after `new` are its own.
  const place = leading(node).parent as Node;
  if (place.kind === "new_expression" && leftEdge(node).some(isCallOrOptional)) return true;
  // At the start of a statement these open a block or a declaration, and after an arrow the first does.
  const opensBlock = edge.includes("object") || edge.includes("object_pattern");
  if (place.kind === "arrow_function") return opensBlock;
  const declares = edge.some((kind) => /^(function_expression|generator_function|class)$/.test(kind));
  return place.kind === "expression_statement" && (opensBlock || declares);
};

const PYTHON = ranksOf(
  "yield",
  "named_expression",
  "lambda",
  "conditional_expression",
  "boolean_operator not_operator comparison_operator",
  "binary_operator unary_operator",
  "await",
);
const [NAMED, LAMBDA, CONDITIONAL, BOOLEAN, ARITHMETICAL, PRIMARY] = [1, 2, 3, 4, 5, 7];
const TAKES_NAMED =
  /^(if_statement|elif_clause|while_statement|argument_list|list|set|tuple|subscript|decorator|match_statement|generator_expression|\w+_comprehension)$/;

function leastInPython(node: Node, parent: Node): number {
  if (/^(parenthesized_expression|expression_statement|assignment|augmented_assignment)$/.test(parent.kind))
    return node.kind === "yield" || parent.kind === "parenthesized_expression" ? 0 : LAMBDA;
  if (/^(attribute|call|subscript)$/.test(parent.kind) && isFirst(node)) return PRIMARY;
  if (/^(boolean_operator|not_operator|for_in_clause|if_clause)$/.test(parent.kind)) return BOOLEAN;
  if (/^(comparison|binary|unary)_operator$/.test(parent.kind)) return ARITHMETICAL;
  if (parent.kind.endsWith("_splat")) return parent.parent?.kind === "argument_list" ? LAMBDA : ARITHMETICAL;
  if (parent.kind === "conditional_expression") return node.to === parent.to ? LAMBDA : BOOLEAN;
  if (parent.kind === "interpolation") return CONDITIONAL;
  if (parent.kind === "await") return PRIMARY;
  return TAKES_NAMED.test(parent.kind) ? NAMED : LAMBDA;
}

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

const inPython: IsTooLoose = (node) => {
  if (/statement|definition|block|clause/.test(node.kind)) return false;
  // The grammar still reads Python 2's `raise A, b`, and takes the two targets of `del a, b` for one.
  if (node.kind === "expression_list" && /^(raise|delete)_statement$/.test(node.parent?.kind ?? "")) return true;
  const isLoose = (PYTHON.get(node.kind) ?? PRIMARY) < leastInPython(node, node.parent as Node);
  return isLoose || (breaksLine(node) && !isInBrackets(node));
};

export function precedenceOf(language: string): IsTooLoose {
  if (language === "python") return inPython;
  return ["TypeScript", "Tsx", "JavaScript"].includes(language) ? inScript : () => false;
}
