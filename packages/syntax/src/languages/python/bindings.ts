// What a Python file imports, declares, uses and runs.
import type { SgNode } from "@ast-grep/napi";
import type { Binding, Bindings, Import, Run, Statement, Use } from "../../bindings.ts";
import { kindOf, spanOf, treeErrors, treeOf } from "../../helper/tree.ts";
import { IMPORT_KINDS, importsIn, isMainBlock, moduleStringsIn, statementsOf } from "./imports.ts";
import { isDocstring, Reader } from "./reader.ts";

const CONDITIONAL_KINDS = ["if_statement", "try_statement", "for_statement", "while_statement", "match_statement"];

/** What one top-level statement adds to the file's bindings. */
interface Facts {
  readonly statement: Statement;
  readonly declared: readonly Binding[];
  readonly uses: readonly Use[];
  /** The uses of imports inside functions, each with the offset of its import. */
  readonly localUses: readonly { readonly use: Use; readonly importAt: number }[];
}

/** The one thing that a statement is: a definition, an assignment, a call. */
const coreOf = (statement: SgNode): SgNode =>
  statement.field("definition") ?? (statement.is("expression_statement") ? statement.child(0) : null) ?? statement;

/** The target of a statement that binds one name and nothing else. */
function soleTargetOf(statement: SgNode): SgNode | undefined {
  const core = coreOf(statement);
  const target = core.field("name") ?? (core.is("for_statement") ? null : core.field("left"));
  const isChained = core.field("right")?.is("assignment");
  return target && !isChained && !kindOf(target).includes("pattern") ? target : undefined;
}

/** The names that `__all__ = […]`, `__all__ += […]` or `__all__.append(…)` lists. */
function listingsIn(statement: SgNode): Use[] {
  const core = coreOf(statement);
  const subject = core.field("left") ?? core.field("function")?.field("object");
  if (subject?.text() !== "__all__") return [];
  const strings = statement.findAll({ rule: { kind: "string_content" } });
  return strings.map((node) => ({ name: node.text(), ...spanOf(node), members: [], role: "names", isListing: true }));
}

/** Whether every branch of an `if` or a `try` holds imports and nothing else. */
function onlyImports(statement: SgNode): boolean {
  if (!statement.is("if_statement") && !statement.is("try_statement")) return false;
  const inner = statement.findAll({ rule: { kind: "block" } }).flatMap(statementsOf);
  return inner.every((node) => IMPORT_KINDS.includes(kindOf(node)));
}

/** A call that has a name of its class or comprehension in it may reach anything in the statement. */
function widened(run: Run, statement: SgNode, locals: readonly Use[]): Run {
  const within = locals.filter(({ from }) => run.from <= from && from < run.to);
  if (within.length === 0) return run;
  const callsLocal = within.some(({ from }) => from === run.calleeAt);
  return { ...spanOf(statement), calleeAt: callsLocal ? undefined : run.calleeAt };
}

function factsOf(node: SgNode, evaluatesAnnotations: boolean): Facts {
  const span = spanOf(node);
  const isMain = isMainBlock(node) && !node.field("alternative");
  const reader = new Reader(evaluatesAnnotations);
  reader.visit(node, { isEager: true });

  const uses = listingsIn(node);
  const localUses: Facts["localUses"][number][] = [];
  const eagerLocals: Use[] = [];
  for (const { use, scope } of reader.uses) {
    const owner = scope?.ownerOf(use.name, use.from);
    const importAt = owner?.imports.get(use.name);
    if (!owner) uses.push(use);
    else if (importAt !== undefined) localUses.push({ use, importAt });
    else if (use.isEager && use.role !== "names") eagerLocals.push(use);
  }

  const soleTarget = soleTargetOf(node);
  const held = (["code", "data"] as const).find((kind) => reader.held.has(kind));
  const declared = reader.declared.map(
    ({ name, at, kind }): Binding => ({
      ...span,
      name,
      head: span.from,
      kind,
      holds: held ?? "nothing",
      exported: name,
      isAlone: soleTarget !== undefined && spanOf(soleTarget).from === at,
      isConditional: CONDITIONAL_KINDS.includes(kindOf(node)),
    }),
  );
  const runs = reader.runsAsWhole ? [span] : reader.runs.map((run) => widened(run, node, eagerLocals));
  const statement = { ...span, runs, mayStop: reader.mayStop, isMainBlock: isMain, onlyImports: onlyImports(node) };
  return { statement, declared, uses, localUses };
}

/** Whether a statement may stand among a file's leading imports, as `__version__ = "1"` does. */
function isInHead(statement: SgNode): boolean {
  if (IMPORT_KINDS.includes(kindOf(statement))) return true;
  const core = coreOf(statement);
  const name = core.is("assignment") ? (core.field("left") as SgNode).text() : "";
  return name.startsWith("__") && name.endsWith("__") && !core.field("right")?.find({ rule: { kind: "identifier" } });
}

function withLocalUses(imports: readonly Import[], facts: readonly Facts[]): Import[] {
  const localUses = facts.flatMap((ofStatement) => ofStatement.localUses);
  const byImport = Map.groupBy(localUses, ({ importAt }) => importAt);
  return imports.map((item) => {
    if (item.statement.runs !== "function") return item;
    return { ...item, uses: byImport.get(item.from)?.map(({ use }) => use) ?? [] };
  });
}

/** Undefined for a file that does not parse. Its imports alone are read from any file. */
export function bindingsIn(_path: string, text: string, wanted: { importsOnly: boolean }): Bindings | undefined {
  const root = treeOf("python", text);
  if (!wanted.importsOnly && treeErrors(root).length > 0) return undefined;
  const imports = importsIn(root);
  const all = statementsOf(root);
  const hasDocstring = isDocstring(all[0]);
  const body = all.slice(hasDocstring ? 1 : 0);
  const others = body.filter((node) => !IMPORT_KINDS.includes(kindOf(node)));
  const firstOfBody = body.find((node) => !isInHead(node));

  const defersAnnotations = imports.some(
    ({ module, imported }) => module === "__future__" && imported === "annotations",
  );
  const facts = wanted.importsOnly ? [] : others.map((node) => factsOf(node, !defersAnnotations));
  return {
    imports: withLocalUses(imports, facts),
    declared: facts.flatMap(({ declared }) => declared),
    uses: facts.flatMap(({ uses }) => uses),
    statements: others.map((node, index) => facts[index]?.statement ?? { ...spanOf(node), runs: [] }),
    moduleStrings: moduleStringsIn(root),
    prelude: hasDocstring ? spanOf(all[0]).to : 0,
    bodyStart: firstOfBody ? spanOf(firstOfBody).from : text.length,
  };
}
