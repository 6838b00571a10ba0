// What a Java file imports, declares and uses. Only types and packages are told apart: a variable counts as a use too.
import type { SgNode } from "@ast-grep/napi";
import type { Access, Binding, Bindings, Import, Member, MemberUse, Use } from "../../bindings.ts";
import { isField, nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf, treeOf } from "../../helper/tree.ts";

const TYPES = ["class", "interface", "enum", "record", "annotation_type"].map((kind) => `${kind}_declaration`);
const DOTTED = /^(scoped_identifier|scoped_type_identifier|field_access)$/;

/** `public`, `protected`, `private`, or empty. The members of an interface are public without saying so. */
function accessOf(declaration: SgNode): Access {
  const modifiers = declaration.children().find((child) => child.is("modifiers"));
  const keyword = modifiers?.children().find((child) => /^(public|protected|private)$/.test(kindOf(child)));
  if (keyword) return { text: keyword.text(), ...spanOf(keyword) };
  const { from } = spanOf(declaration);
  const isInInterface = /^(interface|annotation_type)_body$/.test(kindOf(declaration.parent() as SgNode));
  return { text: isInInterface ? "public" : "", from, to: from };
}

function importOf(node: SgNode): Import {
  const children = node.children();
  const path = children.find((child) => /identifier$/.test(kindOf(child))) as SgNode;
  const module = path.text().replace(/\s/g, "");
  const imported = children.some((child) => child.is("asterisk")) ? "*" : module.slice(module.lastIndexOf(".") + 1);
  return {
    ...spanOf(node),
    statement: { ...spanOf(node), kind: "import", isType: false, runs: "top" },
    module,
    specifier: spanOf(path),
    imported,
    local: imported,
    hasAlias: false,
    isType: false,
    isPassedOn: false,
    isStatic: children.some((child) => child.is("static")),
  };
}

/** The names after the first in `a.b.C.d`. */
function membersAfter(first: SgNode): Use["members"] {
  const members = [];
  let node = first;
  for (let parent = node.parent(); parent && parent.child(0)?.id() === node.id(); parent = node.parent()) {
    const last = parent.is("method_invocation") ? parent.field("name") : parent.children().at(-1);
    if (!last || last.id() === node.id() || !(DOTTED.test(kindOf(parent)) || parent.is("method_invocation"))) break;
    members.push(wordOf(last));
    if (parent.is("method_invocation")) break;
    node = parent;
  }
  return members;
}

function membersIn(root: SgNode): Member[] {
  const members: Member[] = [];
  const kinds = {
    method_declaration: "method",
    constructor_declaration: "constructor",
    field_declaration: "field",
  } as const;
  for (const node of nodesOf(root, ...Object.keys(kinds), ...TYPES)) {
    const holder = node.parent()?.is("enum_body_declarations")
      ? node.parent()?.parent()?.parent()
      : node.parent()?.parent();
    const owner = holder && TYPES.includes(kindOf(holder)) ? (holder.field("name")?.text() ?? "") : "";
    if (!holder) continue;
    const declarators = node.is("field_declaration") ? node.fieldChildren("declarator") : [node];
    const kind = kinds[kindOf(node) as keyof typeof kinds] ?? "type";
    for (const declarator of declarators)
      members.push({ ...wordOf(declarator.field("name") as SgNode), owner, kind, access: accessOf(node) });
  }
  return members;
}

/** An import's `module` is its whole dotted name, without a final star. A name after `new` or `extends` `calls` or `extends`. */
export function bindingsIn(_path: string, text: string, { importsOnly }: { importsOnly: boolean }): Bindings {
  const root = treeOf("java", text);
  const top = root.namedChildren();
  const imports = top.filter((node) => node.is("import_declaration")).map(importOf);
  const clause = top.find((node) => node.is("package_declaration"));
  const packageName = clause?.namedChildren().find((child) => /identifier$/.test(kindOf(child)));
  const prelude = clause ? spanOf(clause).to : 0;
  const declared = top
    .filter((node) => TYPES.includes(kindOf(node)))
    .map((node): Binding => {
      const span = spanOf(node);
      const name = node.field("name")?.text() ?? "";
      return { ...span, name, head: span.from, kind: "class", holds: "nothing", isAlone: true, access: accessOf(node) };
    });
  const bodyStart = imports.at(-1)?.to ?? prelude;
  const head = { imports, declared, package: packageName && wordOf(packageName), prelude, bodyStart };
  if (importsOnly) return { ...head, uses: [], statements: [], moduleStrings: [] };

  const uses: Use[] = [];
  const memberUses: MemberUse[] = [];
  for (const node of nodesOf(root, "identifier", "type_identifier")) {
    const word = wordOf(node);
    const isInHead = word.from < bodyStart && word.from >= (packageName ? spanOf(packageName).from : 0);
    if (isInHead) continue;
    const parent = node.parent() as SgNode;
    const kind = kindOf(parent);
    const isFirst = parent.child(0)?.id() === node.id();
    const isMember =
      kind === "method_invocation"
        ? isField(parent, "name", node)
        : !isFirst && (DOTTED.test(kind) || kind === "method_reference");
    if (isMember) memberUses.push({ ...word, owner: isFirst ? undefined : (parent.child(0)?.text() ?? "") });
    else if (!isField(parent, "name", node) || /annotation$/.test(kind)) {
      const holder = kind === "generic_type" ? kindOf(parent.parent() as SgNode) : kind;
      const roles = { object_creation_expression: "calls", superclass: "extends", type_list: "extends" } as const;
      uses.push({ ...word, members: membersAfter(node), role: roles[holder as keyof typeof roles] ?? "opens" });
    }
  }
  const locals = nodesOf(root, "type_parameter").map((parameter) => ({
    name: nodesOf(parameter, "type_identifier")[0].text(),
    ...spanOf(parameter.parent()?.parent() as SgNode),
  }));
  const moduleStrings = nodesOf(root, "string_literal")
    .map((node) => ({ ...spanOf(node), module: node.text().slice(1, -1), purpose: "name" as const }))
    .filter(({ module }) => /^[\w$]+([./][\w$]+)+$/.test(module));
  return { ...head, uses, statements: [], moduleStrings, members: membersIn(root), memberUses, locals };
}
