// Parses Go with tree-sitter's grammar.
import type { SgNode } from "@ast-grep/napi";
import { treeOf } from "../../helper/tree.ts";

const NEW_OF_VALUE = /\bnew(?=\((?!(?:map|chan|struct|func|interface)\b)(?:[\d"'`&!-]|[\w.]+(?![\w.)[])))/g;

/** Since Go 1.26, `new` may take a value. The grammar wants a type there, unless it sees some other function. */
export const goTreeOf = (text: string): SgNode => treeOf("go", text.replace(NEW_OF_VALUE, "nEw"));
