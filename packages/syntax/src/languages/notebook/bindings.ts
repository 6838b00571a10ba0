// What the Python cells of a notebook import, declare and use. Its magics use their names too.
import { cellsOfText, type Span } from "@multiedit/text";
import { type Bindings, guessedUse, type Use } from "../../bindings.ts";
import { bindingsIn as pythonBindings } from "../python/bindings.ts";
import { codeIn } from "./embedded.ts";

/** Each word of a magic counts as a use. In `code`, the magics are blank. */
function usesInMagics(text: string, code: string, cell: Span): Use[] {
  const words = [...text.slice(cell.from, cell.to).matchAll(/(?<![\w.%])[A-Za-z_]\w*/g)];
  const uses = words.map((word) => guessedUse(word[0], cell.from + word.index));
  return uses.filter(({ from }) => code[from] === " ");
}

/** Undefined for cells that do not parse. */
export function bindingsIn(_path: string, text: string, wanted: { importsOnly: boolean }): Bindings | undefined {
  const code = codeIn(text);
  const bindings = pythonBindings(code.path, code.text, wanted);
  if (!bindings) return undefined;
  const cells = cellsOfText(text).filter(({ type }) => type === "code");
  const inMagics = wanted.importsOnly ? [] : cells.flatMap((cell) => usesInMagics(text, code.text, cell));
  // A first import opens the first code cell, which may be one that a move has emptied.
  const prelude = Math.max(bindings.prelude, cells[0]?.from ?? 0);
  const opensWithImport = bindings.imports.some(({ from }) => from < bindings.bodyStart);
  const bodyStart = opensWithImport ? bindings.bodyStart : prelude;
  return { ...bindings, uses: [...bindings.uses, ...inMagics], prelude, bodyStart };
}
