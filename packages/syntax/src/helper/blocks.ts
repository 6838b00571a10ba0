import type { SgNode } from "@ast-grep/napi";
import type { Block } from "../types.ts";
import { kindOf, treeOf } from "./tree.ts";

const BLOCK =
  /^(?:abstract_|generator_|internal_)?(class|function|method|constructor|interface|enum|struct|trait|impl|module|mod|namespace|type)(?:_alias)?(?:_(?:declaration|definition|item|specifier|spec))?$/;
const HOLDERS = new Set(["variable_declarator", "public_field_definition", "field_definition", "pair"]);

function labelOf(node: SgNode, inClass: boolean): string | undefined {
  const kind = kindOf(node);
  const holdsFunction = HOLDERS.has(kind) && /function/.test(kindOf(node.field("value") ?? node));
  const word = holdsFunction ? "function" : BLOCK.exec(kind)?.[1];
  const name =
    word && ["name", "key", "property", "declarator", "type"].map((field) => node.field(field)).find(Boolean);
  if (!name) return undefined;
  return `${word === "function" && inClass ? "method" : word} ${name.text().split(/[(\n]/)[0].slice(0, 80)}`;
}

/** The named blocks around `line`, outermost first. */
export function blocksAround(language: string, text: string, line: number): Block[] {
  const blocks: Block[] = [];
  for (let node: SgNode | undefined = treeOf(language, text); node; ) {
    node = node.namedChildren().findLast((child) => {
      const { start, end } = child.range();
      return start.line <= line && line <= end.line && start.line < end.line;
    });
    const label = node && labelOf(node, /^(class|impl|trait) /.test(blocks.at(-1)?.label ?? ""));
    if (!node || !label) continue;
    const { start, end } = node.range();
    blocks.push({ label, from: start.line, to: end.column === 0 ? end.line : end.line + 1 });
  }
  return blocks;
}
