// Go's syntax errors. Its tree-sitter grammar also takes fragments, and does not know where a line's end is a semicolon.
import type { SgNode } from "@ast-grep/napi";
import { nodesOf } from "../../helper/nodes.ts";
import { kindOf, spanOf, treeErrors } from "../../helper/tree.ts";
import type { ParseError } from "../../types.ts";
import { goTreeOf } from "./grammar.ts";

const DECLARATION = /^(function|method|type|const|var)_declaration$/;
/** Comments, strings, words, and the signs after which Go ends a statement at a newline; then any other. */
const TOKEN =
  /(\/\/.*|\/\*[\s\S]*?\*\/)|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\d[\w.]*|[\p{L}\p{N}_]+|\+\+|--|[)\]}])|\S/gu;
const KEYWORD =
  /^(case|chan|const|default|defer|else|for|func|go|goto|if|import|interface|map|package|range|select|struct|switch|type|var)$/;
/** Nodes whose children end in a semicolon. */
const LISTS = [
  "source_file",
  "block",
  "statement_list",
  "expression_case",
  "type_case",
  "default_case",
  "communication_case",
  "field_declaration_list",
  "interface_type",
  "import_spec_list",
  "var_spec_list",
  "var_declaration",
  "const_declaration",
  "type_declaration",
  "for_clause",
];
/** Statements that may also end in a semicolon outside those, as in `if x := f(); x {`. */
const STATEMENTS = [
  "short_var_declaration",
  "assignment_statement",
  "expression_statement",
  "inc_statement",
  "dec_statement",
];
/** Words that the grammar takes for names where it expects no keyword. */
const NAMES = ["identifier", "type_identifier", "field_identifier", "package_identifier"];
const RESERVED = `${KEYWORD.source}|^(break|continue|fallthrough|return)$`;

/** What `gofmt -e` refuses in a file. */
export function errorsIn(text: string): ParseError[] {
  const root = goTreeOf(text);
  const errors = treeErrors(root);
  const missedByGrammar = errors.length > 0 ? [] : [...keywordsAsNames(root), ...strayNewlines(root, text)];
  return [...errors, ...missedByGrammar, ...misplaced(root)].sort((a, b) => a.from - b.from);
}

function keywordsAsNames(root: SgNode): ParseError[] {
  const names = root.findAll({ rule: { any: NAMES.map((kind) => ({ kind })), regex: RESERVED } });
  return names.map((name) => ({ ...spanOf(name), message: "unexpected keyword" }));
}

/** A file is its package clause, then imports, then declarations. */
function misplaced(root: SgNode): ParseError[] {
  const nodes = root.namedChildren().filter((node) => !/^(comment|ERROR|empty_statement)$/.test(kindOf(node)));
  const hasPackage = nodes.length > 0 && kindOf(nodes[0]) === "package_clause";
  const statements = hasPackage ? nodes.slice(1) : nodes;
  const errors: ParseError[] = [];
  let isAfterDeclaration = false;
  for (const node of statements) {
    if (DECLARATION.test(kindOf(node))) isAfterDeclaration = true;
    else if (kindOf(node) !== "import_declaration") errors.push({ ...spanOf(node), message: "expected a declaration" });
    else if (isAfterDeclaration) errors.push({ ...spanOf(node), message: "imports must come before declarations" });
  }
  return hasPackage ? errors : [{ from: 0, to: 0, message: "expected a package clause" }, ...errors];
}

/** The newlines that Go reads as a semicolon, in places where no statement, field or specification ends. */
function strayNewlines(root: SgNode, text: string): ParseError[] {
  const items = nodesOf(root, ...LISTS, ...STATEMENTS).flatMap((node) =>
    STATEMENTS.includes(kindOf(node)) ? node : node.namedChildren(),
  );
  const ends = new Set(items.filter((node) => !node.is("comment")).map((node) => spanOf(node).to));
  const errors: ParseError[] = [];
  let open: number | undefined;
  for (const { 0: token, 1: comment, 2: closer, index } of text.matchAll(TOKEN)) {
    if (comment) continue;
    if (open !== undefined && !ends.has(open) && text.slice(open, index).includes("\n"))
      errors.push({ from: open - 1, to: open, message: "unexpected newline; a comma or an operator may be missing" });
    open = closer && !KEYWORD.test(token) ? index + token.length : undefined;
  }
  return errors;
}
