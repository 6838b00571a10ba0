// What a Rust file imports, declares and uses at its top level.
import type { SgNode } from "@ast-grep/napi";
import type { Binding, Bindings, Member, Statement } from "../../bindings.ts";
import { nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf, treeErrors, treeOf } from "../../helper/tree.ts";
import { generatedBy } from "./generated.ts";
import { accessOf, importsOf } from "./imports.ts";
import { usesIn } from "./uses.ts";

const isPreamble = (node: SgNode) => /comment$|^attribute_item$/.test(kindOf(node));

/** The attributes above an item. */
function attributesOf(item: SgNode): SgNode[] {
  const attributes: SgNode[] = [];
  for (let node = item.prev(); node && isPreamble(node); node = node.prev())
    if (node.is("attribute_item")) attributes.unshift(node);
  return attributes;
}

/** The name of the type that an `impl` block is for. */
const implementedBy = (block: SgNode) =>
  nodesOf(block.field("type") as SgNode, "type_identifier")
    .at(0)
    ?.text() ?? "";

function statementOf(item: SgNode): Statement {
  const attributes = attributesOf(item);
  const texts = attributes.map((attribute) => attribute.text());
  const body = item.is("function_item") || item.is("mod_item") ? item.field("body") : undefined;
  return {
    from: spanOf(attributes.at(0) ?? item).from,
    to: spanOf(item).to,
    form: kindOf(item),
    runs: [],
    bodyAt: body ? spanOf(body).from : undefined,
    addsTo: item.is("impl_item") ? implementedBy(item) : undefined,
    conditions: texts.filter((text) => /^#\[\s*(cfg\s*\(|path\s*=|cfg_attr\b.*\bpath\s*=|test\s*\])/s.test(text)),
  };
}

function declarationsOf(item: SgNode): Binding[] {
  const holders = item.is("foreign_mod_item") ? (item.field("body")?.namedChildren() ?? []) : [item];
  return holders.flatMap((holder) => {
    const name = holder.field("alias") ?? holder.field("name");
    if (!name) return [];
    const { from, to } = statementOf(item);
    const kind = /^function/.test(kindOf(holder)) ? "function" : "type";
    return {
      from,
      to,
      name: name.text(),
      head: spanOf(holder).from,
      kind,
      holds: "nothing",
      isAlone: holder === item,
      access: accessOf(holder),
    };
  });
}

/** Those of a struct, of a trait, and of an `impl` that is not for a trait. A tuple's fields are named by their positions. */
function membersOf(item: SgNode): Member[] {
  const body = item.field("body");
  const owner = item.is("impl_item") ? implementedBy(item) : (item.field("name")?.text() ?? "");
  if (!body || !/^(struct|union|trait|impl)_item$/.test(kindOf(item)) || item.field("trait")) return [];
  if (body.is("ordered_field_declaration_list")) {
    return body.fieldChildren("type").map((type, position) => {
      const modifier = type.prev();
      const { from } = spanOf(type);
      const access = modifier?.is("visibility_modifier")
        ? { text: modifier.text(), ...spanOf(modifier) }
        : { text: "", from, to: from };
      return { ...spanOf(type), name: String(position), owner, kind: "field", access };
    });
  }
  return body.namedChildren().flatMap((member): Member[] => {
    const name = member.field("name");
    if (!name) return [];
    if (item.is("trait_item")) return [{ ...wordOf(name), owner, kind: "required method" }];
    // Its span reaches over its type or signature, which names what its users must be able to see.
    const to = member.field("body") ? spanOf(member.field("body") as SgNode).from : spanOf(member).to;
    return [
      {
        ...wordOf(name),
        to,
        owner,
        kind: member.is("field_declaration") ? "field" : "method",
        access: accessOf(member),
      },
    ];
  });
}

/** A `use` is among the statements too, for its conditions. An `impl` block `addsTo` its type. */
export function bindingsIn(_path: string, text: string, { importsOnly }: { importsOnly: boolean }): Bindings {
  const root = treeOf("rust", text);
  const top = root.namedChildren();
  const items = top.filter((node) => !isPreamble(node) && !node.is("inner_attribute_item"));
  const declarations = items.filter((node) => node.is("use_declaration"));
  const openings = top.filter((node) => node.is("inner_attribute_item") || /^\/[/*]!/.test(node.text().slice(0, 3)));
  const prelude = openings.length > 0 ? spanOf(openings[openings.length - 1]).to : 0;
  const statements = items.map(statementOf);
  const isOpening = ({ form, bodyAt }: Statement) =>
    /^(use_declaration|extern_crate_declaration)$/.test(form ?? "") || (form === "mod_item" && bodyAt === undefined);
  const head = {
    imports: declarations.flatMap(importsOf),
    declared: items.flatMap(declarationsOf),
    statements,
    moduleStrings: [],
    prelude,
    bodyStart: statements.find((statement) => !isOpening(statement))?.from ?? text.length,
  };
  if (importsOnly) return { ...head, uses: [] };
  return {
    ...head,
    ...usesIn(root, text, declarations.map(spanOf)),
    members: items.flatMap(membersOf),
    generated: items.flatMap(generatedBy),
    hasErrors: treeErrors(root).length > 0,
  };
}
