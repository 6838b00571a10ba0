// The imports, top-level declarations and uses of a script.
import { analyze } from "@typescript-eslint/scope-manager";
import type { Binding, Bindings, Import, Use } from "../../bindings.ts";
import { jsdocIn } from "./jsdoc.ts";
import { fieldsOf, type Node, parseScript } from "./tree.ts";

/** Functions whose first argument is a module's name, though they do not load it. */
const TAKES_MODULE =
  /^(?:(?:vi|vitest|jest)\.(?:(?:do|un|doUn|dont|set|deepUn)?[mM]ock|(?:import|require)(?:Actual|Mock)|createMockFromModule|unstable_(?:un)?mockModule)|require\.resolve|import\.meta\.resolve|(?:t\.)?mock\.module)$/;
const LAZY = /^(FunctionDeclaration|(Arrow)?FunctionExpression)$/;
const TYPE =
  /^TS(TypeAnnotation|TypeQuery|TypeParameter\w+|InterfaceDeclaration|TypeAliasDeclaration|ClassImplements)$/;

const spanOf = ({ start, end }: Pick<Node, "start" | "end">) => ({ from: start, to: end });
const inQuotes = ({ start, end }: Node) => ({ from: start + 1, to: end - 1 });
const nameOf = (node: Node | null | undefined) => node?.name ?? String(node?.value ?? "");

function importsOf(node: Node, text: string): Import[] {
  const { type, source, specifiers = [], exported } = node;
  if (!/^(Import|Export(Named|All))Declaration$/.test(type) || node.declaration) return [];
  const isType = (own: Node) => (own.importKind ?? own.exportKind) === "type";
  const kind = type === "ImportDeclaration" ? "import" : "export";
  const statement = { ...spanOf(node), kind, isType: isType(node), runs: isType(node) ? "never" : "top" } as const;
  const attributes = /^\s*(with|assert)\s*\{.*\}/s.exec(text.slice(source?.end ?? node.end, node.end))?.[0];
  const specifier = inQuotes(source ?? node);
  const common = { statement, module: nameOf(source), specifier, isType: isType(node), attributes };
  if (specifiers.length === 0) {
    const local = type === "ExportAllDeclaration" ? nameOf(exported) || "*" : "";
    return source ? [{ ...common, ...spanOf(node), imported: "*", local }] : [];
  }
  return specifiers.map((own) => {
    const imported = own.type.includes("Default")
      ? "default"
      : own.type.includes("Namespace")
        ? "*"
        : nameOf(own.imported ?? own.local);
    return {
      ...common,
      ...spanOf(own),
      imported,
      local: nameOf(own.exported ?? own.local),
      isType: common.isType || isType(own),
    };
  });
}

/** Undefined for a file that does not parse. */
export function bindingsIn(
  path: string,
  text: string,
  { importsOnly }: { importsOnly: boolean },
): Bindings | undefined {
  const { program, errors, comments } = parseScript(path, text);
  if (errors.length > 0 && program.body.length === 0) return undefined;
  const body = program.body as readonly Node[];
  const jsdoc = jsdocIn(/\.[cm]?jsx?$/.test(path) ? comments.map(spanOf) : [], text);
  const imports = [...jsdoc.imports, ...body.flatMap((node) => importsOf(node, text))].sort((a, b) => a.from - b.from);
  const prelude = body.findLast(({ directive }) => directive)?.end ?? program.hashbang?.end ?? 0;
  const bodyStart =
    body.find(({ type, directive }) => !directive && type !== "ImportDeclaration")?.start ?? text.length;
  const { declared, references } = importsOnly
    ? { declared: [], references: new Map() }
    : scopeOf(program as Node, text);
  const [{ uses, moduleStrings }, ancestors] = [jsdoc, [] as Node[]];
  const jsxAt: number[] = [];
  // JSX calls `React.createElement`, or what a pragma names, where a file imports that.
  const pragma = /@jsx (\w+)/.exec(text.slice(0, bodyStart))?.[1];
  const factory = imports.find(({ local }) => local === (pragma ?? "React"))?.local;
  let loadsByValue = false;

  function visit(node: Node, isEager: boolean, isType: boolean): void {
    const callee =
      node.callee && node.callee.end - node.callee.start < 40 ? text.slice(node.callee.start, node.callee.end) : "";
    const loads = callee === "require" || /^(ImportExpression|TSImportType|TSExternalModuleReference)$/.test(node.type);
    const named =
      loads || TAKES_MODULE.test(callee) ? (node.source ?? node.expression ?? node.arguments?.[0]) : undefined;
    if (node.type === "TSModuleDeclaration" && node.id?.type === "Literal")
      moduleStrings.push({ ...inQuotes(node.id), module: nameOf(node.id), loads: false });
    const isPlain = named && /^(Template)?Literal$/.test(named.type) && !named.expressions?.length;
    if (isPlain) moduleStrings.push({ ...inQuotes(named), module: text.slice(named.start + 1, named.end - 1), loads });
    else loadsByValue ||= loads;
    const reference = references.get(node);
    if (reference)
      uses.push(
        useOf(node, ancestors, { isEager: isEager && !isType, ...reference, isType: isType || reference.isType }),
      );
    if (!importsOnly && /^JSXOpening/.test(node.type)) {
      jsxAt.push(node.start);
      if (factory)
        uses.push({ name: factory, from: node.start, to: node.start, members: [], isEager, isGuessed: true });
    }
    ancestors.push(node);
    const isLazy = LAZY.test(node.type) && ancestors.at(-2)?.callee !== node;
    const isField = (child: Node) => node.type === "PropertyDefinition" && !node.static && child === node.value;
    for (const child of fieldsOf(node).flat())
      if (child) visit(child, isEager && !isLazy && !isField(child), isType || TYPE.test(node.type));
    ancestors.pop();
  }
  visit(program as Node, true, false);
  return {
    imports,
    declared: [...declared, ...jsdoc.declared],
    uses,
    moduleStrings,
    jsxAt,
    loadsByValue,
    prelude,
    bodyStart,
  };
}

function useOf(node: Node, ancestors: readonly Node[], traits: Partial<Use>): Use {
  const members: Use["members"][number][] = [];
  let [outer, depth] = [node, ancestors.length - 1];
  for (; (ancestors[depth].object ?? ancestors[depth].left) === outer; outer = ancestors[depth--]) {
    const { type, property, right, computed } = ancestors[depth];
    const member = type === "TSQualifiedName" ? right : !computed && property;
    if (!member) break;
    members.push({ name: nameOf(member), to: member.end });
  }
  const [isCall, isListing] = [ancestors[depth].callee === outer, ancestors[depth].type === "ExportSpecifier"];
  const name = nameOf(node);
  const isAssigned =
    depth === 2 && members.length === 1 && ancestors[2].type === "AssignmentExpression" && ancestors[2].left === outer;
  return {
    ...traits,
    name,
    from: node.start,
    to: node.start + name.length,
    members,
    assignment: isAssigned ? spanOf(ancestors[1]) : undefined,
    isCall,
    isListing,
    isEager: traits.isEager && !isListing,
  };
}

/** The top-level declarations, and the identifiers that refer to one of them, to an import or to nothing. */
function scopeOf(program: Node, text: string) {
  const options = { sourceType: "module", lib: [], jsxPragma: null } satisfies Parameters<typeof analyze>[1];
  const { globalScope, scopes } = analyze(program as unknown as Parameters<typeof analyze>[0], options);
  const variables = scopes.find(({ type }) => type === "module")?.variables ?? [];
  const references = new Map<unknown, Partial<Use>>();
  for (const own of [...(globalScope?.through ?? []), ...variables.flatMap((variable) => variable.references)])
    if (!own.init) references.set(own.identifier, { isWrite: own.isWrite(), isType: !own.isValueReference });

  const body = program.body as readonly Node[];
  const declared = variables.flatMap(({ name, defs }) =>
    defs.flatMap(({ type, node, name: id }): Binding[] => {
      const statement = body.find(({ start, end }) => start <= id.range[0] && id.range[0] < end);
      if (!statement || statement.type === "ImportDeclaration") return [];
      const own = statement.declaration ?? statement;
      const exported = { ExportNamedDeclaration: name, ExportDefaultDeclaration: "default" }[statement.type];
      const kind = type === "Type" ? "type" : type === "FunctionName" ? "function" : "value";
      const isAlone =
        (own as unknown) === node || (own.declarations?.length === 1 && own.declarations[0].id?.name === name);
      const decorated = own.decorators?.at(-1)?.end;
      const head = decorated === undefined ? statement.start : decorated + text.slice(decorated).search(/\S/);
      return [
        {
          name,
          from: Math.min(statement.start, own.decorators?.[0]?.start ?? head),
          to: statement.end,
          head,
          kind,
          exported,
          isAlone,
        },
      ];
    }),
  );
  return { declared, references };
}
