// The declarations of JavaScript and TypeScript, by oxc. Tree-sitter's grammar misreads some valid TypeScript.
import { type Declaration, firstIndex, type Span } from "@multiedit/text";
import {
  type Declared,
  FILE,
  inside,
  insideAnonymous,
  kindIn,
  listOf,
  type Parse,
  type Scope,
  type TreeNode,
} from "../../helper/symbols/parsed.ts";
import { childrenOf, fieldsOf, type Node, parseScript, stringsIn } from "./tree.ts";

const KINDS: Readonly<Record<string, Declaration["kind"]>> = {
  FunctionDeclaration: "function",
  TSDeclareFunction: "function",
  MethodDefinition: "method",
  TSAbstractMethodDefinition: "method",
  TSMethodSignature: "method",
  Property: "method",
  ClassDeclaration: "class",
  TSInterfaceDeclaration: "interface",
  TSEnumDeclaration: "enum",
  TSModuleDeclaration: "module",
  TSTypeAliasDeclaration: "type",
  PropertyDefinition: "field",
  TSAbstractPropertyDefinition: "field",
  AccessorProperty: "field",
  TSAbstractAccessorProperty: "field",
  TSPropertySignature: "field",
  VariableDeclarator: "variable",
  CallExpression: "test",
};
const WRAPPER = /^(Export(Named|Default)Declaration|VariableDeclaration|ExpressionStatement)$/;
const FUNCTION = /^(Arrow)?FunctionExpression$/;
const ANONYMOUS = /^((Arrow)?FunctionExpression|StaticBlock|ForStatement)$/;
const TRIVIA = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;

/** Undefined for a text of which oxc can make no tree. */
export const parse: Parse = (path, text, rules) => {
  const { program, errors, comments } = parseScript(path, text);
  if (errors.length > 0 && program.body.length === 0) return undefined;
  const tests = listOf(rules.tests);
  const declared: Declared[] = [];
  const directives: Span[] = [];
  const ancestors: Node[] = [];

  function visit(node: Node, scope: Scope): void {
    const ofNode = declarationsAt(text, node, ancestors, scope, tests);
    declared.push(...ofNode);
    const declaration = isDestructuring(node) ? undefined : ofNode[0];
    if (node.directive) directives.push({ from: node.start, to: node.end });
    const isMethodBody = KINDS[ancestors.at(-1)?.type ?? ""] === "method" && scope.kind === "method";
    const isAnonymous = ANONYMOUS.test(node.type) && !isMethodBody;
    let inner = scope;
    if (declaration) inner = inside(scope, declaration.kind, declaration.names);
    else if (isAnonymous) inner = insideAnonymous(scope);
    ancestors.push(node);
    for (const child of fieldsOf(node).flat()) if (child) visit(child, inner);
    ancestors.pop();
  }
  visit(program as Node, FILE);

  return {
    parser: "oxc",
    declared: declared.sort((a, b) => a.code.from - b.code.from),
    comments: comments.map(({ start: from, end: to }) => ({ from, to })),
    errors: [],
    nodesAt(offset) {
      const nodes: TreeNode[] = [];
      for (let node = childAt(program as Node, offset); node; node = childAt(node, offset))
        nodes.push({ kind: node.directive ? "directive" : node.type, from: node.start, to: node.end });
      return nodes;
    },
    strings: () => stringsIn(program),
    openings: () => directives,
  };
};

function childAt(node: Node, offset: number): Node | undefined {
  for (const field of fieldsOf(node)) {
    const child = Array.isArray(field) ? field[firstIndex(field.length, (n) => (field[n]?.end ?? 0) > offset)] : field;
    if (child && child.start <= offset && offset < child.end) return child;
  }
  return undefined;
}

const isDestructuring = (node: Node) => node.type === "VariableDeclarator" && node.id?.type !== "Identifier";

/** The identifiers that a pattern such as `{ a, b: [c] = [] }` declares. */
function boundIn(pattern: Node): Node[] {
  if (pattern.type === "Identifier") return [pattern];
  if (pattern.type === "Property") return boundIn(pattern.value as Node);
  if (pattern.type === "AssignmentPattern") return boundIn(pattern.left as Node);
  return /Pattern$|^RestElement$/.test(pattern.type) ? childrenOf(pattern).flatMap(boundIn) : [];
}

/** What an `export default` with no name of its own declares: a function, a class or some other value. */
function anonymousDefaultKind(node: Node, parent: Node | undefined): Declaration["kind"] | undefined {
  if (parent?.type !== "ExportDefaultDeclaration" || node.id || node.type === "Identifier") return undefined;
  if (node.type === "ClassDeclaration") return "class";
  return /Function/.test(node.type) ? "function" : "variable";
}

/** The node that spells a declaration's name, if it has one. */
function nameNodeOf(text: string, node: Node, tests: readonly string[]): Node | undefined {
  if (node.callee) {
    const [title, body] = node.arguments ?? [];
    const callee = /^\w+/.exec(text.slice(node.callee.start, Math.min(node.callee.end, node.callee.start + 20)))?.[0];
    const isTitle = body && /^(Template)?Literal$/.test(title.type) && "\"'`".includes(text[title.start]);
    return isTitle && tests.includes(callee ?? "") ? title : undefined;
  }
  if (node.type === "Property" && !node.method && node.kind === "init") return undefined;
  return node.kind === "global" ? undefined : (node.key ?? node.id ?? undefined);
}

/** What the braces hold of a declaration, of the function or object that is its value, or of a test's callback. Directives are left out. */
function bodyOf(node: Node): Span | undefined {
  const callback = node.arguments?.findLast(({ type }) => FUNCTION.test(type));
  const owner = callback ?? node.init ?? node.value ?? node;
  const body = owner.type === "ObjectExpression" ? owner : (owner.body as Node | null | undefined);
  if (!body || (body !== owner && !/Block|Body$/.test(body.type))) return undefined;
  const statements: Node[] = Array.isArray(body.body) ? body.body : [];
  const lastDirective = statements.findLast(({ directive }) => directive);
  return { from: lastDirective?.end ?? body.start + 1, to: body.end - 1 };
}

/** What a node declares. Each name of a destructured constant is a declaration of the whole statement. */
function declarationsAt(
  text: string,
  node: Node,
  ancestors: readonly Node[],
  scope: Scope,
  tests: readonly string[],
): Declared[] {
  const parent = ancestors.at(-1);
  const defaultKind = anonymousDefaultKind(node, parent);
  if (parent && defaultKind) {
    const start = text.indexOf("default", parent.start);
    const keyword = { type: "Identifier", name: "default", start, end: start + "default".length };
    return declarationOf(text, node, ancestors, scope, { kind: defaultKind, name: keyword });
  }
  if (!(node.type in KINDS)) return [];
  const kind = kindIn(scope, KINDS[node.type], { holdsFunction: FUNCTION.test(node.init?.type ?? "") });
  const nameNode = kind && nameNodeOf(text, node, tests);
  if (!kind || !nameNode) return [];
  const names = isDestructuring(node) ? boundIn(nameNode) : [nameNode];
  return names.flatMap((name) => declarationOf(text, node, ancestors, scope, { kind, name }));
}

/** The declaration of one name, or none if it is a loop's variable. */
function declarationOf(
  text: string,
  node: Node,
  ancestors: readonly Node[],
  scope: Scope,
  { kind, name }: { kind: Declaration["kind"]; name: Node },
): Declared[] {
  let wrapped = ancestors.length;
  while (WRAPPER.test(ancestors[wrapped - 1].type)) wrapped--;
  const outer = ancestors[wrapped] ?? node;
  const holder = ancestors[wrapped - 1];
  if (kind === "variable" && /^For(In|Of)Statement$/.test(holder.type)) return [];

  // An identifier's node also holds its type.
  const spelled = name.type === "Identifier" ? String(name.name) : text.slice(name.start, name.end);
  const { decorators = [] } = node;
  const from = Math.min(outer.start, decorators[0]?.start ?? outer.start);
  TRIVIA.lastIndex = decorators.at(-1)?.end ?? from;
  TRIVIA.test(text);
  const isCallable = kind === "function" || kind === "method";
  const accessor = node.kind === "get" || node.kind === "set" ? node.kind : undefined;
  const declared: Declared = {
    kind,
    names: [...scope.names, node.computed && node.key ? `[${spelled}]` : spelled.replace(/^(["'`])(.*)\1$/s, "$2")],
    depth: scope.depth,
    isLocal: scope.isLocal,
    code: { from, to: outer.end },
    head: TRIVIA.lastIndex,
    body: bodyOf(node),
    nameAt: name.start,
    block: holder === ancestors[0] ? -1 : holder.start,
    isShared: (ancestors[ancestors.length - 1].declarations?.length ?? 1) > 1,
    isSignature: isCallable && !accessor && !node.init && !(node.value ?? node).body,
    isStatic: node.static,
    accessor,
    exported: { ExportNamedDeclaration: "export", ExportDefaultDeclaration: "export default" }[outer.type],
  };
  return [declared];
}
