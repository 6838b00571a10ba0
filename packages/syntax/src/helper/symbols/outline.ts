// The symbols of a text in any grammar that has symbol rules.
import type { SgNode } from "@ast-grep/napi";
import type { Declaration, Outline, Span } from "@multiedit/text";
import { languageOfGrammar } from "@multiedit/text/languages";
import { COMMENTS, kindOf, nodesOfKinds, spanOf, spansOfKinds, treeFaults, treeOf } from "../tree.ts";
import { Extents } from "./extent.ts";
import { declaredName, implName, type Named, testName } from "./names.ts";

type Kind = Declaration["kind"];

/** Code that runs, and has no name. What is declared in it is local. */
const ANONYMOUS =
  "arrow_function function_expression generator_function class_static_block for_statement lambda lambda_expression func_literal closure_expression static_initializer anonymous_function do_block";
const RUNS: readonly Kind[] = ["function", "method", "test"];
const HAS_MEMBERS: readonly Kind[] = ["class", "interface", "struct", "enum", "trait", "impl", "type"];

const listOf = (kinds = "") => kinds.split(" ").filter(Boolean);

/** A node that holds the ones after it, up to `end`. */
interface Scope {
  readonly end: number;
  readonly kind?: Kind;
  readonly names: readonly string[];
  readonly depth: number;
  readonly isLocal: boolean;
  /** The index of the last symbol directly in it. */
  last?: number;
}

/** Every symbol, in order of its start. */
export function outline(language: string, text: string): Outline {
  const rules = languageOfGrammar(language)?.grammar?.symbols;
  if (!rules) return { status: "no-grammar" };
  const root = treeOf(language, text);
  const kinds = new Map(
    Object.entries(rules.declares).flatMap(([word, own]) => listOf(own).map((kind) => [kind, word as Kind])),
  );
  const [wrappers, decorators, tests] = [rules.wrappers, rules.decorators, rules.tests].map(listOf);
  const faults = treeFaults(root);
  const extents = new Extents(text, spansOfKinds(language, root, COMMENTS));
  const { doc } = extents;
  const symbols: Declaration[] = [];
  const scopes: Scope[] = [{ end: Number.POSITIVE_INFINITY, names: [], depth: 0, isLocal: false }];

  const sought = [...kinds].filter(([, word]) => word !== "test").map(([kind]) => kind);
  const calls = { kinds: listOf(rules.declares.test), regex: `^(RSpec\\.)?(${tests.join("|")})\\b` };
  for (const node of nodesOfKinds(language, root, [...sought, ...listOf(ANONYMOUS)], calls)) {
    const span = spanOf(node);
    while (scopes[scopes.length - 1].end <= span.from) scopes.pop();
    const scope = scopes[scopes.length - 1];
    const declared = kinds.get(kindOf(node));
    if (!declared) {
      scopes.push({ ...scope, end: span.to, kind: undefined, isLocal: true, last: undefined });
      continue;
    }
    const kind = kindIn(scope, node, declared);
    const named = kind && nameOf(node, kind, tests);
    if (!kind || !named) continue;

    const { outer, isShared } = withWrappers(node, wrappers, kinds);
    const code = { from: startOfDecorators(outer, decorators), to: extents.codeEnd(spanOf(outer).to) };
    const codeLine = doc.lineAt(code.from);
    const lastLine = doc.lineAt(code.to - 1);
    const to = kind === "variable" || kind === "field" ? lastLine + 1 : extents.bodyEnd(codeLine, lastLine);
    const isBroken =
      faults.length > 0 &&
      (faults.some((fault) => touches(fault, code)) || extents.seemsCutShort({ from: codeLine, to }));
    const symbol: Declaration = {
      ...{ kind, codeLine, to, depth: scope.depth, isLocal: scope.isLocal },
      names: [...scope.names, ...named.names],
      from: extents.commentStart(codeLine),
      nameLine: named.node.range().start.line,
      head: headOf(outer, decorators),
      flaw: isBroken ? "broken" : isShared || !extents.standsAlone(code) ? "shares-line" : undefined,
    };
    const previous = scope.last === undefined ? undefined : symbols[scope.last];
    if (previous && continues(previous, symbol) && extents.codeEnd(code.from) <= doc.startOf(previous.to))
      symbols[scope.last as number] = { ...previous, to, flaw: previous.flaw ?? symbol.flaw };
    else scope.last = symbols.push(symbol) - 1;
    const names = named.prefix ? [...scope.names, ...named.prefix] : symbol.names;
    scopes.push({ end: span.to, kind, names, depth: scope.depth + 1, isLocal: scope.isLocal || RUNS.includes(kind) });
  }
  return { status: "found", symbols, hasErrors: faults.length > 0 };
}

const touches = (a: Span, b: Span) => a.from <= b.to && b.from <= a.to;

/** Whether `next` may be an overload or the other accessor of `symbol`. */
const continues = (symbol: Declaration, next: Declaration) =>
  (next.kind === "function" || next.kind === "method") &&
  symbol.kind === next.kind &&
  symbol.names.join("\n") === next.names.join("\n");

/** What a node is where it stands, if it is a symbol there. */
function kindIn(scope: Scope, node: SgNode, declared: Kind): Kind | undefined {
  const isMember = scope.kind !== undefined && HAS_MEMBERS.includes(scope.kind);
  if (declared === "function") return isMember ? "method" : declared;
  if (declared === "field") return isMember ? declared : undefined;
  // In C, `struct a` without a body only names the type.
  if (kindOf(node).endsWith("_specifier")) return node.field("body") ? declared : undefined;
  if (declared !== "variable") return declared;
  if (isMember) return "field";
  if (/function/.test(kindOf(node.field("value") ?? node))) return "function";
  return scope.isLocal || scope.kind === "variable" || scope.kind === "field" ? undefined : declared;
}

const nameOf = (node: SgNode, kind: Kind, tests: readonly string[]): Named | undefined =>
  kind === "test" ? testName(node, tests) : kind === "impl" ? implName(node) : declaredName(node);

/** The node with its `export` and the like, and whether that statement declares other names too. */
function withWrappers(node: SgNode, wrappers: readonly string[], kinds: ReadonlyMap<string, Kind>) {
  let outer = node;
  let isShared = kindOf(node.field("right") ?? node) === kindOf(node) && node.field("right") !== null;
  isShared ||= node.fieldChildren("name").length > 1 || node.fieldChildren("declarator").length > 1;
  for (let parent = node.parent(); parent && wrappers.includes(kindOf(parent)); parent = parent.parent()) {
    const parts = parent.children().map(kindOf);
    // Go's `const ( … )` gives each name a line of its own.
    if (parts.includes("(")) break;
    isShared ||= parts.filter((kind) => kinds.has(kind)).length > 1;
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
