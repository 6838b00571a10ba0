// The declarations of a text in any tree-sitter grammar that has symbol rules.
import type { SgNode } from "@ast-grep/napi";
import type { Declaration, Span } from "@multiedit/text";
import type { SymbolRules } from "@multiedit/text/languages";
import { LITERAL, Node } from "../ast/node.ts";
import { COMMENTS, kindOf, nodesOfKinds, spanOf, spansOfKinds, treeErrors, treeOf } from "../tree.ts";
import { declaredName, implName, type Named, parametersOf, testName } from "./names.ts";
import {
  type Declared,
  FILE,
  inside,
  insideAnonymous,
  kindIn,
  listOf,
  type Parsed,
  type Scope,
  type TreeNode,
} from "./parsed.ts";

type Kind = Declaration["kind"];

/** Code that runs, and has no name. What is declared in it is local. */
const ANONYMOUS =
  "arrow_function function_expression generator_function class_static_block for_statement lambda lambda_expression func_literal closure_expression static_initializer anonymous_function do_block";

/** What a language adds to the reading of its grammar. */
interface Refinements {
  /** Is given the declarations in order, each with its node and the statement that holds it. */
  declared?(declaration: Declared, node: SgNode, statement: SgNode): Partial<Declared> | undefined;
  /** A finer kind for a node whose meaning depends on its place. */
  kindOf?(node: Node): string | undefined;
  /** The statements that mean something only as the first of their body. */
  openings?(root: SgNode): Span[];
}

/** Parses a text. Where it has errors, the declarations around them are still found. */
export function parseByGrammar(language: string, text: string, rules: SymbolRules, refine: Refinements = {}): Parsed {
  const root = treeOf(language, text);
  const kinds = new Map(
    Object.entries(rules.declares).flatMap(([word, nodeKinds]) =>
      listOf(nodeKinds).map((kind) => [kind, word as Kind]),
    ),
  );
  const wrappers = listOf(rules.wrappers);
  const decorators = listOf(rules.decorators);
  const tests = listOf(rules.tests);

  const declared: Declared[] = [];
  const open: { scope: Scope; from: number; to: number }[] = [{ scope: FILE, from: -1, to: Number.POSITIVE_INFINITY }];

  const sought = [...kinds].filter(([, word]) => word !== "test").map(([kind]) => kind);
  const calls = { kinds: listOf(rules.declares.test), regex: `^(RSpec\\.)?(${tests.join("|")})\\b` };
  for (const node of nodesOfKinds(language, root, [...sought, ...listOf(ANONYMOUS)], calls)) {
    const span = spanOf(node);
    while (open[open.length - 1].to <= span.from) open.pop();
    const { scope, from: scopeStart } = open[open.length - 1];
    const word = kinds.get(kindOf(node));
    if (!word) open.push({ ...span, scope: insideAnonymous(scope) });
    // In C, `struct a` without a body only names the type.
    if (!word || (kindOf(node).endsWith("_specifier") && !node.field("body"))) continue;
    const holdsFunction = word === "variable" && /function/.test(kindOf(node.field("value") ?? node));
    const kind = kindIn(scope, word, { holdsFunction });
    const named = kind && nameOf(node, kind, tests);
    if (!kind || !named) continue;

    const { outer, isShared } = withWrappers(node, wrappers, kinds);
    const from = startOfDecorators(outer, decorators);
    const head = headOf(outer, decorators);
    const nameAt = spanOf(named.node).from;
    const names = [...scope.names, ...named.names];
    const declaration = {
      kind,
      names,
      head,
      nameAt,
      isShared,
      depth: scope.depth,
      isLocal: scope.isLocal,
      code: { from, to: spanOf(outer).to },
      body: bodyOf(node),
      block: rules.isScopedBySymbol ? scopeStart : Number(outer.parent()?.id()),
      parameters: rules.hasOverloads && parametersOf(node),
      ...traitsOf(node, kind, text.slice(head, nameAt)),
    };
    declared.push({ ...declaration, ...refine.declared?.(declaration, node, outer) });
    open.push({ ...span, scope: inside(scope, kind, named.prefix ? [...scope.names, ...named.prefix] : names) });
  }

  const tree = Node.root(root, text);
  return {
    parser: "tree-sitter",
    declared,
    comments: spansOfKinds(language, root, COMMENTS),
    errors: treeErrors(root),
    imports: spansOfKinds(language, root, listOf(rules.imports)).map(({ from, to }) => text.slice(from, to).trim()),
    nodesAt(offset) {
      const nodes: TreeNode[] = [];
      for (let node: Node | undefined = tree.covering({ from: offset, to: offset + 1 }); node; node = node.parent)
        nodes.unshift({ kind: refine.kindOf?.(node) ?? node.kind, from: node.from, to: node.to });
      return nodes;
    },
    strings: () =>
      root
        .findAll({ rule: { regex: "\\n" } })
        .filter(isVerbatim)
        .map(spanOf),
    openings: () => refine.openings?.(root) ?? [],
  };
}

/** Whether the spaces inside a node count. They do in any single token but a comment. */
function isVerbatim(node: SgNode): boolean {
  const kind = kindOf(node);
  if (kind.includes("comment") || kind === "concatenated_string") return false;
  return LITERAL.test(kind) || node.isLeaf();
}

/** What a declaration's braces hold; or a body that has none, from the end of the head before it. */
function bodyOf(node: SgNode): Span | undefined {
  // A Go type keeps its members one level down.
  const type = node.field("type");
  const body = node.field("body") ?? (/^(struct|interface)_type$/.test(kindOf(type ?? node)) ? type : null);
  if (!body) return undefined;
  const { to } = spanOf(body);
  const brace = (body === type ? body.find({ rule: { regex: "^\\{$" } }) : body.child(0)) ?? body;
  if (brace.is("{")) return { from: spanOf(brace).to, to: to - 1 };
  let head = body.prev();
  while (head && COMMENTS.includes(kindOf(head))) head = head.prev();
  return { from: spanOf(head ?? body).to, to };
}

function nameOf(node: SgNode, kind: Kind, tests: readonly string[]): Named | undefined {
  if (kind === "test") return testName(node, tests);
  return kind === "impl" ? implName(node) : declaredName(node);
}

/** What the words before a member's name, and the kind of its node, say of it. */
function traitsOf(node: SgNode, kind: Kind, words: string): Partial<Declared> {
  const nodeKind = kindOf(node);
  const isScript = /^(method_definition|(abstract_)?(method|function)_signature)$/.test(nodeKind);
  const accessor = isScript ? (/\b(get|set)\s+$/.exec(words)?.[1] as Declared["accessor"]) : undefined;
  return {
    isStatic: nodeKind === "singleton_method" || ((kind === "method" || kind === "field") && /\bstatic\b/.test(words)),
    isSignature: isScript && !accessor && nodeKind.endsWith("signature"),
    accessor,
    exported: /^export( default)?(?= )/.exec(words)?.[0],
  };
}

/** The node with its `export` and the like, and whether that statement declares other names too. */
function withWrappers(node: SgNode, wrappers: readonly string[], kinds: ReadonlyMap<string, Kind>) {
  let outer = node;
  const isChained = node.field("right")?.kind() === node.kind();
  let isShared = isChained || node.fieldChildren("name").length > 1 || node.fieldChildren("declarator").length > 1;
  for (let parent = node.parent(); parent && wrappers.includes(kindOf(parent)); parent = parent.parent()) {
    // Go's `const ( … )` gives each name a line of its own.
    if (parent.child(1)?.is("(")) break;
    isShared ||= parent.children().filter((child) => kinds.has(kindOf(child))).length > 1;
    outer = parent;
  }
  return { outer, isShared };
}

/** Some grammars put decorators before a declaration's node, not inside it. */
function startOfDecorators(outer: SgNode, decorators: readonly string[]): number {
  let first = outer;
  for (let node = decorators.length > 0 ? outer.prev() : null; node; node = node.prev()) {
    if (decorators.includes(kindOf(node))) first = node;
    else if (!COMMENTS.includes(kindOf(node))) break;
  }
  return spanOf(first).from;
}

/** Where the first token that is no decorator starts. */
function headOf(node: SgNode, decorators: readonly string[]): number {
  const firstIn = (parent: SgNode): number | undefined => {
    for (let n = 0, child = parent.child(0); child; child = parent.child(++n)) {
      const kind = kindOf(child);
      if (decorators.includes(kind) || COMMENTS.includes(kind)) continue;
      const start = kind === "modifiers" ? firstIn(child) : spanOf(child).from;
      if (start !== undefined) return start;
    }
    return undefined;
  };
  return firstIn(node) ?? spanOf(node).from;
}
