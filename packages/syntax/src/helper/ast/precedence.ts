// The grammars for JavaScript and Python take some expressions that the languages do not, such as `a + b => c`, and
// group others wrongly, such as `a && b!`. There the tree alone cannot be trusted, so these are the languages' own rules.
import { languageOfGrammar } from "@multiedit/text/languages";
import { leftEdge, type Node, rightEdge, significant } from "./node.ts";

/** One language's rules. */
interface Rules {
  /** How tightly a node binds. Undefined for one that is no operation, and so fits anywhere. */
  rankOf(node: Node): number | undefined;
  /** The least rank that a node must have in its place under `parent`. */
  leastIn(node: Node, parent: Node): number;
  /** Whether a node needs parentheses for a reason other than rank. */
  isOutOfPlace(node: Node): boolean;
}

/** Each level's names, loosest first, as a map from name to level. */
const levelsOf = (...levels: string[]) =>
  new Map(levels.flatMap((names, level) => names.split(" ").map((name) => [name, level])));
const operatorOf = (node: Node) => significant(node).find((child) => !child.isNamed)?.kind ?? "";
const isFirst = (node: Node) => node.from === node.parent?.from;

/** By kind, or by operator for a binary expression. */
const SCRIPT = levelsOf(
  "sequence_expression",
  "assignment_expression augmented_assignment_expression arrow_function yield_expression",
  "ternary_expression",
  ...["|| ??", "&&", "|", "^", "&", "== != === !=="],
  "< > <= >= in instanceof as_expression satisfies_expression",
  ...["<< >> >>>", "+ -", "* / %", "**"],
  "unary_expression await_expression type_assertion",
  "update_expression",
);
const inScript = (name: string) => SCRIPT.get(name) as number;
const MEMBER = inScript("update_expression") + 1;

const scriptRules: Rules = {
  rankOf: (node) => SCRIPT.get(node.kind === "binary_expression" ? operatorOf(node) : node.kind),

  leastIn(node, parent) {
    const rank = this.rankOf(parent) as number;
    switch (parent.kind) {
      case "binary_expression":
        if (operatorOf(parent) === "**") return isFirst(node) ? inScript("update_expression") : rank;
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
    const operators = [parent, node].map((part) => (part.kind === "binary_expression" ? operatorOf(part) : ""));
    if (operators.includes("??") && operators.some((operator) => operator === "||" || operator === "&&")) return true;
    // After a type, an operator would be read as part of it.
    if (/^(as|satisfies)_/.test(node.kind) && isFirst(node) && /^[<&|]/.test(operators[0])) return true;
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

const PYTHON = levelsOf(
  "yield",
  "named_expression",
  "lambda",
  "conditional_expression list_splat dictionary_splat",
  "boolean_operator not_operator comparison_operator",
  "binary_operator unary_operator",
  "await",
);
const [NAMED, LAMBDA, CONDITIONAL, BOOLEAN, ARITHMETIC, PRIMARY] = [1, 2, 3, 4, 5, 7];
const TAKES_NAMED =
  /^(if_statement|elif_clause|while_statement|argument_list|list|set|tuple|subscript|decorator|match_statement|generator_expression|\w+_comprehension)$/;

const pythonRules: Rules = {
  // The keywords `lambda`, `yield` and `await` have the same kinds as their expressions.
  rankOf: (node) => (node.isNamed ? PYTHON.get(node.kind) : undefined),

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

/** Holds a grammar's trees against its language's rules. The other grammars are taken at their word. */
export class Precedence {
  private readonly rules?: Rules;

  constructor(grammar: string) {
    const { gate } = languageOfGrammar(grammar);
    this.rules = gate === "python" ? pythonRules : gate === "script" ? scriptRules : undefined;
  }

  /** Whether the grammar has grouped an operation at either end of `node` otherwise than the language does. */
  isMisgrouped(node: Node): boolean {
    return this.edgesOf(node).some((part) => this.isOutranked(part, part));
  }

  /** Whether the language would not read `node` as one operand in its place. */
  needsParentheses(node: Node): boolean {
    if (this.rules?.isOutOfPlace(node)) return true;
    // A misgrouped part may be the operation that is really outermost in the node.
    const loosest = [node, ...this.edgesOf(node).filter((part) => this.isOutranked(part, part))];
    // And what seems to follow a misgrouped operation may really apply to the node, as its last operand.
    const places = [node];
    for (
      let outer = node.parent;
      outer?.parent && outer.to === node.to && this.rules?.rankOf(outer) !== undefined;
      outer = outer.parent
    )
      if (this.isOutranked(outer, outer)) places.push(outer);
    return places.some((place) => loosest.some((part) => this.isOutranked(part, place)));
  }

  /** The operations that a node starts and ends with. A statement has none, since its keywords set it apart. */
  private edgesOf(node: Node): Node[] {
    return !this.rules || /statement|declaration|definition|block/.test(node.kind)
      ? []
      : [...leftEdge(node), ...rightEdge(node)];
  }

  /** Whether `node` binds too loosely to stand where `place` does. */
  private isOutranked(node: Node, place: Node): boolean {
    const rank = this.rules?.rankOf(node);
    return (
      rank !== undefined && place.parent !== undefined && rank < (this.rules as Rules).leastIn(place, place.parent)
    );
  }
}
