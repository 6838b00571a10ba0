// The paths and the members that Rust code uses. The arguments of a macro are only tokens, and are read by their neighbours.
import type { SgNode } from "@ast-grep/napi";
import { firstIndex, type Span } from "@multiedit/text";
import type { MemberUse, Use, Word } from "../../bindings.ts";
import { isField, nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

const NAMES = [
  "identifier",
  "type_identifier",
  "field_identifier",
  "shorthand_field_identifier",
  "self",
  "super",
  "crate",
];
/** Nodes whose `name` is declared by them, and is no use. */
const DECLARES =
  /_item$|^(enum_variant|macro_definition|associated_type|field_declaration|type_binding|const_parameter|type_parameter)$/;
/** A name that a format string takes from its surroundings: `{NAME}`, or a width as in `{:NAME$}`. */
const CAPTURED = /(?<=\{)[A-Za-z_]\w*(?=[:}])|[A-Za-z_]\w*(?=\$)/g;

/** The variables and type parameters, each with the span of its function or item. A capitalised pattern is a constant. */
function localsIn(root: SgNode): Word[] {
  const locals: Word[] = [];
  for (const node of nodesOf(
    root,
    "parameter",
    "let_declaration",
    "let_condition",
    "for_expression",
    "match_arm",
    "closure_parameters",
  )) {
    const pattern = node.is("closure_parameters") ? node : node.field("pattern");
    const holder = /^(parameter|let_\w+|closure_parameters)$/.test(kindOf(node))
      ? node
          .ancestors()
          .find((outer) => /^(block|function_item|closure_expression|(if|while)_expression)$/.test(kindOf(outer)))
      : node;
    if (!pattern || !holder) continue;
    const guard = pattern.field("condition");
    const patternEnd = guard ? spanOf(guard).from : spanOf(pattern).to;
    const value = node.is("match_arm") ? undefined : node.field("value");
    for (const name of nodesOf(pattern, "identifier", "shorthand_field_identifier")) {
      const word = wordOf(name);
      const isBinding =
        word.from < patternEnd && /^[a-z_]/.test(word.name) && !/^scoped/.test(kindOf(name.parent() as SgNode));
      if (isBinding)
        locals.push(word, { name: word.name, from: value ? spanOf(value).to : word.to, to: spanOf(holder).to });
    }
  }
  for (const list of nodesOf(root, "type_parameters")) {
    for (const parameter of list.namedChildren()) {
      const name = parameter.is("lifetime") ? undefined : nodesOf(parameter, "type_identifier", "identifier").at(0);
      const isLifetime = parameter.text().startsWith("'");
      if (name && !isLifetime) locals.push({ name: name.text(), ...spanOf(list.parent() as SgNode) });
    }
  }
  return locals;
}

/** The path that starts with each name, and each use of a member. `imports` are the top-level `use` declarations. */
export function usesIn(root: SgNode, text: string, imports: readonly Span[]): { uses: Use[]; memberUses: MemberUse[] } {
  const locals = Map.groupBy(localsIn(root), ({ name }) => name);
  const inlineModules = nodesOf(root, "mod_item").map(spanOf);
  const innerImports = nodesOf(root, "use_list").map(spanOf);
  const holds = (spans: readonly Span[], at: number) => spans.filter(({ from, to }) => from <= at && at < to).length;
  const uses: Use[] = [];
  const memberUses: MemberUse[] = [];
  const words = nodesOf(root, ...NAMES).map((node) => ({ node, word: wordOf(node) }));

  for (const [n, { node, word }] of words.entries()) {
    const parent = node.parent() as SgNode;
    const kind = kindOf(parent);
    const importAt = imports[firstIndex(imports.length, (index) => imports[index].to > word.from)];
    if (importAt?.from <= word.from || /^(lifetime|label|visibility_modifier)$/.test(kind)) continue;
    if (DECLARES.test(kind) && isField(parent, "name", node)) continue;
    const before = text.slice(Math.max(0, word.from - 80), word.from).trimEnd();
    const after = text.slice(word.to, word.to + 80).trimStart();
    const isToken = kind === "token_tree" || kind === "token_repetition";
    const followsDot = isToken && before.endsWith(".") && !before.endsWith("..");
    const followsColons = before.endsWith("::") && (isToken || kind.startsWith("scoped"));
    const isKey = /field_identifier$/.test(kindOf(node)) || kind === "shorthand_field_initializer" || isToken;
    if (followsDot || followsColons || isKey) memberUses.push(word);
    if (followsDot || followsColons || /field_identifier$/.test(kindOf(node)) || holds(innerImports, word.from)) {
      // A name in an inner `use a::{b, c}` may be one of the module's own.
      if (holds(innerImports, word.from)) memberUses.push(word);
      continue;
    }

    const members: Word[] = [];
    for (let next = n + 1; next < words.length; next++) {
      const previous = members.at(-1) ?? word;
      if (text.slice(previous.to, words[next].word.from).trim() !== "::") break;
      members.push(words[next].word);
    }
    const isMacro = /^!\s*[([{]/.test(after);
    const startsPath = after.startsWith("::");
    const isLocal =
      !isMacro && holds(locals.get(word.name) ?? [], word.from) > 0 && !(startsPath && /^[a-z]/.test(word.name));
    if (isLocal || (word.name === "self" && !startsPath)) continue;
    const isBound =
      /^(trait_bounds|dynamic_type|abstract_type)$/.test(kind) ||
      (kind === "impl_item" && isField(parent, "trait", node));
    uses.push({
      ...word,
      members,
      role: isBound ? "extends" : "opens",
      isMacro,
      depth: holds(inlineModules, word.from),
    });
  }

  for (const string of nodesOf(root, "string_literal", "raw_string_literal")) {
    if (!string.parent()?.is("token_tree")) continue;
    const { from } = spanOf(string);
    for (const { 0: name, index } of string.text().matchAll(CAPTURED)) {
      if (holds(locals.get(name) ?? [], from) === 0)
        uses.push({ name, from: from + index, to: from + index, members: [], role: "opens", isGuessed: true });
    }
  }
  for (const position of nodesOf(root, "field_expression").map((node) => node.field("field") as SgNode))
    if (position.is("integer_literal")) memberUses.push(wordOf(position));
  for (const base of nodesOf(root, "base_field_initializer")) memberUses.push({ name: "*", ...spanOf(base) });
  return { uses, memberUses };
}
