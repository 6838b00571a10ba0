// Finds where a grammar has grouped operations otherwise than its language does.
import { leftEdge, type Node, rightEdge } from "./node.ts";

/** How one language's operators group. */
export interface OperatorRules {
  /** How tightly a node binds. Undefined for one that is no operation, and so fits anywhere. */
  rankOf(node: Node): number | undefined;
  /** The least rank that a node must have in its place under `parent`. */
  leastIn(node: Node, parent: Node): number;
  /** Whether a node needs parentheses for a reason other than rank. */
  isOutOfPlace(node: Node): boolean;
}

/** Each level's names, loosest first, as a map from name to level. */
export const levelsOf = (...levels: string[]) =>
  new Map(levels.flatMap((names, level) => names.split(" ").map((name) => [name, level])));
/** Whether a node starts its parent. */
export const isFirst = (node: Node) => node.from === node.parent?.from;

/** Holds a grammar's trees against its language's rules. The other grammars are taken at their word. */
export class Precedence {
  private readonly rules?: OperatorRules;

  constructor(rules?: OperatorRules) {
    this.rules = rules;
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
    let outer = node.parent;
    while (outer?.parent && outer.to === node.to && this.rules?.rankOf(outer) !== undefined) {
      if (this.isOutranked(outer, outer)) places.push(outer);
      outer = outer.parent;
    }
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
    if (!this.rules || !place.parent) return false;
    const rank = this.rules.rankOf(node);
    return rank !== undefined && rank < this.rules.leastIn(place, place.parent);
  }
}
