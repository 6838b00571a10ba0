// The paths and the members that Rust code uses. The arguments of a macro are only tokens, and are read by their neighbours.
import type { SgNode } from "@ast-grep/napi";
import { firstIndex, type Span } from "@multiedit/text";
import { guessedUse, type MemberUse, type Use, type Word } from "../../bindings.ts";
import { isField, nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";
import { localsIn } from "./locals.ts";

const FIELD_NAMES = ["field_identifier", "shorthand_field_identifier"];
const NAMES = ["identifier", "type_identifier", ...FIELD_NAMES, "self", "super", "crate"];
const STRINGS = ["string_literal", "raw_string_literal"];
/** Nodes whose `name` is declared by them, and is no use. */
const DECLARES =
  /_item$|^(enum_variant|macro_definition|associated_type|field_declaration|type_binding|const_parameter|type_parameter)$/;
/** Nodes whose names mean no item. */
const NAMES_NO_ITEM = ["lifetime", "label", "visibility_modifier"];
/** Nodes in which a name can only be a trait's. */
const BOUNDS = ["trait_bounds", "dynamic_type", "abstract_type"];
/** A name that a format string takes from its surroundings: `{NAME}`, or a width as in `{:NAME$}`. */
const CAPTURED = /(?<=\{)[A-Za-z_]\w*(?=[:}])|[A-Za-z_]\w*(?=\$)/g;
/** So much text is looked at on each side of a name, for the sign that is next to it. */
const NEARBY = 80;

/** A name in the code, with its node. */
interface Name {
  readonly node: SgNode;
  readonly word: Word;
}

const countAround = (spans: readonly Span[], at: number) =>
  spans.filter(({ from, to }) => from <= at && at < to).length;

/** Reads the uses of one file. */
class UseReader {
  readonly uses: Use[] = [];
  readonly memberUses: MemberUse[] = [];
  private readonly text: string;
  private readonly locals: Map<string, Word[]>;
  private readonly inlineModules: Span[];
  /** The braces of `use` lines, of which only those inside an item are met here. */
  private readonly useLists: Span[];

  constructor(root: SgNode, text: string, containers: readonly SgNode[]) {
    this.text = text;
    this.locals = Map.groupBy(localsIn(root), ({ name }) => name);
    this.inlineModules = containers.filter((node) => node.is("mod_item")).map(spanOf);
    this.useLists = containers.filter((node) => node.is("use_list")).map(spanOf);
  }

  /** Reads the name at `index`. It may be a member, the start of a path, or in a macro's arguments both. */
  readName(names: readonly Name[], index: number): void {
    const { node, word } = names[index];
    const parent = node.parent() as SgNode;
    const kind = kindOf(parent);
    if (word.name === "_" || NAMES_NO_ITEM.includes(kind)) return;
    if (DECLARES.test(kind) && isField(parent, "name", node)) return;

    const isToken = kind === "token_tree" || kind === "token_repetition";
    const before = this.text.slice(Math.max(0, word.from - NEARBY), word.from).trimEnd();
    const followsDot = isToken && before.endsWith(".") && !before.endsWith("..");
    const followsColons = before.endsWith("::") && (isToken || kind.startsWith("scoped"));
    const isInUseList = countAround(this.useLists, word.from) > 0;
    const isOnlyMember = followsDot || followsColons || isInUseList || FIELD_NAMES.includes(kindOf(node));
    if (isOnlyMember || isToken || kind === "shorthand_field_initializer") this.memberUses.push(word);
    if (isOnlyMember) return;

    const after = this.text.slice(word.to, word.to + NEARBY).trimStart();
    const isMacro = /^!\s*[([{]/.test(after);
    const startsPath = after.startsWith("::");
    if (word.name === "self" && !startsPath) return;
    // A variable hides neither a macro nor a module of its name.
    const mayBeLocal = !isMacro && !(startsPath && /^[a-z]/.test(word.name));
    if (mayBeLocal && this.isLocalAt(word.name, word.from)) return;

    const isTrait = BOUNDS.includes(kind) || (kind === "impl_item" && isField(parent, "trait", node));
    const members = this.segmentsAfter(names, index);
    const depth = countAround(this.inlineModules, word.from);
    this.uses.push({ ...word, members, role: isTrait ? "extends" : "opens", isMacro, depth });
  }

  /** A string among a macro's arguments may be a format. */
  readString(string: SgNode): void {
    if (!string.parent()?.is("token_tree")) return;
    const { from } = spanOf(string);
    for (const { 0: name, index } of string.text().matchAll(CAPTURED)) {
      if (!this.isLocalAt(name, from)) this.uses.push(guessedUse(name, from + index));
    }
  }

  /** The `b` and `c` of `a::b::c`. */
  private segmentsAfter(names: readonly Name[], index: number): Word[] {
    const segments: Word[] = [];
    for (let next = index + 1; next < names.length; next++) {
      const between = this.text.slice(names[next - 1].word.to, names[next].word.from);
      if (between.trim() !== "::") break;
      segments.push(names[next].word);
    }
    return segments;
  }

  private isLocalAt(name: string, at: number): boolean {
    return countAround(this.locals.get(name) ?? [], at) > 0;
  }
}

/** The path that starts with each name, and each use of a member. `imports` are the top-level `use` declarations. */
export function usesIn(root: SgNode, text: string, imports: readonly Span[]): { uses: Use[]; memberUses: MemberUse[] } {
  const others = nodesOf(root, "mod_item", "use_list", ...STRINGS, "field_expression", "base_field_initializer");
  const reader = new UseReader(root, text, others);
  const names = nodesOf(root, ...NAMES).map((node) => ({ node, word: wordOf(node) }));
  for (const [index, { word }] of names.entries()) {
    const nextImport = imports.at(firstIndex(imports.length, (n) => imports[n].to > word.from));
    const isInImport = nextImport !== undefined && nextImport.from <= word.from;
    if (!isInImport) reader.readName(names, index);
  }

  const { uses, memberUses } = reader;
  for (const node of others) {
    if (STRINGS.includes(kindOf(node))) reader.readString(node);
    // `Point { ..other }` takes all fields, and `pair.0` one by its position.
    if (node.is("base_field_initializer")) memberUses.push({ name: "*", ...spanOf(node) });
    const field = node.is("field_expression") ? node.field("field") : undefined;
    if (field?.is("integer_literal")) memberUses.push(wordOf(field));
  }
  return { uses, memberUses };
}
