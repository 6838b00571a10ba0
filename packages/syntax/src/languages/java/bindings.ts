// What a Java file imports and declares.
import type { SgNode } from "@ast-grep/napi";
import type { Access, Binding, Bindings, Import, Member, Word } from "../../bindings.ts";
import { nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf, treeErrors, treeOf } from "../../helper/tree.ts";
import { usesIn } from "./uses.ts";

const TYPES = ["class", "interface", "enum", "record", "annotation_type"].map((kind) => `${kind}_declaration`);
const MEMBER_KINDS: Readonly<Record<string, Member["kind"]>> = {
  method_declaration: "method",
  constructor_declaration: "constructor",
  field_declaration: "field",
};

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

/** The members that a declaration gives its class. A top-level type is none, and an anonymous class has no name. */
function membersOf(declaration: SgNode): Member[] {
  const parent = declaration.parent();
  const body = parent?.is("enum_body_declarations") ? parent.parent() : parent;
  const holder = body?.parent();
  if (!holder) return [];
  const owner = TYPES.includes(kindOf(holder)) ? (holder.field("name")?.text() ?? "") : "";
  const kind = MEMBER_KINDS[kindOf(declaration)] ?? "type";
  const access = accessOf(declaration);
  const declarators = kind === "field" ? declaration.fieldChildren("declarator") : [declaration];
  return declarators.map((declarator) => ({ ...wordOf(declarator.field("name") as SgNode), owner, kind, access }));
}

/** A type parameter's name, with the span of the class or method that has it. */
function localOf(parameter: SgNode): Word {
  const name = parameter.namedChildren().find((child) => child.is("type_identifier"));
  return { name: name?.text() ?? "", ...spanOf(parameter.parent()?.parent() as SgNode) };
}

/** An import's `module` is its whole dotted name, without a final star. */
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
  const packageWord = packageName && wordOf(packageName);
  const head = { imports, declared, package: packageWord, prelude, bodyStart, statements: [], moduleStrings: [] };
  if (importsOnly) return { ...head, uses: [] };

  const declarations = nodesOf(root, ...Object.keys(MEMBER_KINDS), ...TYPES, "type_parameter");
  const { parameters = [], members = [] } = Object.groupBy(declarations, (node) =>
    node.is("type_parameter") ? "parameters" : "members",
  );
  return {
    ...head,
    ...usesIn(root, { from: packageWord?.from ?? 0, to: bodyStart }),
    members: members.flatMap(membersOf),
    locals: parameters.map(localOf),
    hasErrors: treeErrors(root).length > 0,
  };
}
