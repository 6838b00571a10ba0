// The top-level declarations of a script, and the identifiers that refer to them.
import { firstIndex } from "@multiedit/text";
import { analyze } from "@typescript-eslint/scope-manager";
import type { Binding } from "../../bindings.ts";
import { extentOf } from "./statements.ts";
import type { Node } from "./tree.ts";
import { withoutCasts } from "./uses.ts";

/** What the analysis of scopes finds. */
export interface TopScope {
  /** They lack what only the walk of their statements can tell. */
  readonly declared: readonly (Omit<Binding, "holds"> & { readonly statement: Node })[];
  /** The identifiers that refer to a top-level name or to a global, each with whether it is a type there. */
  readonly references: ReadonlyMap<unknown, { readonly isType: boolean }>;
}

function kindOf(declaration: Node): Binding["kind"] {
  const { type } = declaration.init ? withoutCasts(declaration.init) : declaration;
  if (type === "TSInterfaceDeclaration" || type === "TSTypeAliasDeclaration") return "type";
  if (type.includes("Function")) return "function";
  return type.startsWith("Class") ? "class" : "value";
}

/** Where `export` would go: below any decorators. */
function headOf(statement: Node, text: string): number {
  const lastDecorator = (statement.declaration ?? statement).decorators?.at(-1);
  if (!lastDecorator) return statement.start;
  return text.length - text.slice(lastDecorator.end).trimStart().length;
}

function declarationOf(name: string, node: Node, statement: Node, text: string): TopScope["declared"][number] {
  const declaration = statement.declaration ?? statement;
  const declarators = declaration.declarations ?? [];
  const isDirect = declaration === node || declarators.includes(node);
  return {
    ...extentOf(statement),
    statement,
    name,
    head: headOf(statement, text),
    kind: kindOf(node),
    exported: { ExportNamedDeclaration: name, ExportDefaultDeclaration: "default" }[statement.type],
    isAlone: declaration === node || (declarators.length === 1 && declarators[0].id?.name === name),
    isConditional: !isDirect,
    isHoisted: node.type === "FunctionDeclaration" || node.type === "TSDeclareFunction" || declaration.declare,
  };
}

/** The top scope of a module. A default export with no name of its own is declared as `default`. */
export function topScopeOf(program: Node, text: string): TopScope {
  const tree = program as unknown as Parameters<typeof analyze>[0];
  const { globalScope, scopes } = analyze(tree, { sourceType: "module", lib: [], jsxPragma: null });
  const variables = scopes.find(({ type }) => type === "module")?.variables ?? [];

  const references = new Map<unknown, { isType: boolean }>();
  for (const reference of [...(globalScope?.through ?? []), ...variables.flatMap((variable) => variable.references)])
    if (!reference.init) references.set(reference.identifier, { isType: !reference.isValueReference });

  const body = program.body as readonly Node[];
  const declared: TopScope["declared"][number][] = [];
  for (const { name, defs } of variables)
    for (const definition of defs) {
      const statement = body[firstIndex(body.length, (index) => body[index].end > definition.name.range[0])];
      if (statement.type === "ImportDeclaration") continue;
      declared.push(declarationOf(name, definition.node as unknown as Node, statement, text));
    }
  const byDefault = body.find(({ type, declaration }) => type === "ExportDefaultDeclaration" && !declaration?.id);
  if (byDefault?.declaration) declared.push(declarationOf("default", byDefault.declaration, byDefault, text));
  return { declared: declared.sort((a, b) => a.from - b.from), references };
}
