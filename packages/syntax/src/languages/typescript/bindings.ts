// What a script imports, declares, uses and runs.
import type { Comment } from "oxc-parser";
import { type Bindings, type Directive, guessedUse, type ModuleString, type Use } from "../../bindings.ts";
import { importsOf, isImportStatement, literalIn, purposeOf } from "./imports.ts";
import { jsdocIn } from "./jsdoc.ts";
import { type TopScope, topScopeOf } from "./scope.ts";
import { extentOf, factsOf, isDeferred, isTypeNode } from "./statements.ts";
import { childrenOf, type Node, parseScript, spanOf } from "./tree.ts";
import { useAt } from "./uses.ts";

/** A comment that holds for the whole file. */
const PRAGMA = /^\*?\s*(@(?:jsx\w* \S+|ts-(?:no)?check|flow))\b/;

/** Where a node stands. */
interface Place {
  readonly isEager: boolean;
  readonly isType: boolean;
}

/** One walk over a script. Without `references`, it finds no uses. */
class Walk {
  readonly uses: Use[] = [];
  readonly moduleStrings: ModuleString[] = [];
  readonly jsxElements: (Place & { readonly at: number })[] = [];
  /** Every name outside types and imports, in whatever scope. */
  readonly valueNames = new Set<string>();
  loadsByValue = false;
  private readonly text: string;
  private readonly references?: TopScope["references"];
  private readonly ancestors: Node[] = [];

  constructor(text: string, references?: TopScope["references"]) {
    this.text = text;
    this.references = references;
  }

  visit(node: Node, outer: Place): void {
    if (node.type === "ImportDeclaration") return;
    const place = isTypeNode(node) ? { isEager: false, isType: true } : outer;
    if (typeof node.name === "string" && !place.isType) this.valueNames.add(node.name);
    if (node.type.startsWith("JSXOpening")) this.jsxElements.push({ ...place, at: node.start });
    const purpose = this.noteModuleString(node);
    // The `import.meta.url` of such a path is not a use of its own.
    if (purpose === "path") return;
    if (this.references) this.noteUse(node, place);

    this.ancestors.push(node);
    for (const child of childrenOf(node))
      this.visit(child, isDeferred(node, child) ? { ...place, isEager: false } : place);
    this.ancestors.pop();
  }

  private noteModuleString(node: Node): ModuleString["purpose"] | undefined {
    const purpose = purposeOf(node);
    const literal = purpose && literalIn(node);
    if (literal) this.moduleStrings.push({ ...literal, module: this.text.slice(literal.from, literal.to), purpose });
    else if (purpose === "load") this.loadsByValue = true;
    return literal && purpose;
  }

  private noteUse(node: Node, { isEager, isType }: Place): void {
    const reference = this.references?.get(node);
    // These count as globals: one means the file's own place, and the other loads code.
    const keyword = node.meta?.name === "import" ? "import.meta" : node.type === "ImportExpression" && "import";
    if (!reference && !keyword) return;
    const use = useAt(node, keyword || (node.name as string), this.ancestors);
    if (isType || reference?.isType) this.uses.push({ ...use, role: "names", isType: true });
    else this.uses.push({ ...use, isEager: isEager && !use.isListing });
  }
}

function directivesOf(body: readonly Node[], comments: readonly Comment[], bodyStart: number): Directive[] {
  const directives: Directive[] = [];
  for (const comment of comments) {
    const name = comment.start < bodyStart ? PRAGMA.exec(comment.value)?.[1] : undefined;
    if (name) directives.push({ ...spanOf(comment), name });
  }
  for (const node of body) if (node.directive) directives.push({ ...spanOf(node), name: node.directive });
  return directives;
}

/** Undefined for a file that does not parse. */
export function bindingsIn(path: string, text: string, wanted: { importsOnly: boolean }): Bindings | undefined {
  const { program, errors, comments } = parseScript(path, text);
  if (errors.length > 0 && program.body.length === 0) return undefined;
  const body = program.body as readonly Node[];
  const bodyStart =
    body.find(({ type, directive }) => !directive && type !== "ImportDeclaration")?.start ?? text.length;
  const directives = directivesOf(body, comments, bodyStart);
  const jsdoc = jsdocIn(/\.[cm]?jsx?$/.test(path) ? comments.map(spanOf) : [], text);
  const scope = wanted.importsOnly ? undefined : topScopeOf(program as Node, text);
  const walk = new Walk(text, scope?.references);
  walk.visit(program as Node, { isEager: true, isType: false });

  // JSX calls `React.createElement`, or what a pragma names, where a file imports that.
  const factory =
    directives
      .find(({ name }) => name.startsWith("@jsx "))
      ?.name.slice("@jsx ".length)
      .split(".")[0] ?? "React";
  if (walk.jsxElements.length > 0) walk.valueNames.add(factory);
  const imports = body
    .filter(isImportStatement)
    .flatMap((node) => importsOf(node, text))
    .map((item) => ({
      ...item,
      hasNoValueUse: !item.isPassedOn && item.local !== "" && !walk.valueNames.has(item.local),
    }));
  const factoryUses = imports.some(({ local }) => local === factory)
    ? walk.jsxElements.map(({ at, isEager }): Use => ({ ...guessedUse(factory, at), role: "holds", isEager }))
    : [];

  const others = body.filter((node) => !isImportStatement(node) && !node.directive);
  const facts = new Map(scope ? others.map((node) => [node, factsOf(node)]) : []);
  const declared = (scope?.declared ?? []).map(({ statement, ...binding }) => ({
    ...binding,
    holds: facts.get(statement)?.holds ?? "nothing",
  }));
  return {
    imports: [...jsdoc.imports, ...imports].sort((a, b) => a.from - b.from),
    declared: scope ? [...declared, ...jsdoc.declared] : [],
    uses: scope ? [...walk.uses, ...factoryUses, ...jsdoc.uses] : [],
    statements: others.map((node) => facts.get(node)?.statement ?? { ...extentOf(node), runs: [] }),
    moduleStrings: [...walk.moduleStrings, ...jsdoc.moduleStrings],
    directives,
    jsxAt: walk.jsxElements.map(({ at }) => at),
    loadsByValue: walk.loadsByValue,
    hasEmptyExport: body.some((node) => isImportStatement(node) && !node.source && node.specifiers?.length === 0),
    importsRunFirst: true,
    prelude: body.findLast(({ directive }) => directive)?.end ?? program.hashbang?.end ?? 0,
    bodyStart,
  };
}
