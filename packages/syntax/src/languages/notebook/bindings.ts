// What the Python cells of a notebook import, declare and use. Its magics use their names too.
import { cellsOfText } from "@multiedit/text";
import type { Bindings, Use } from "../../bindings.ts";
import { bindingsIn as pythonBindings } from "../python/bindings.ts";
import { codeIn } from "./embedded.ts";

/** Undefined for cells that do not parse. Each word of a magic counts as a use. */
export function bindingsIn(_path: string, text: string, wanted: { importsOnly: boolean }): Bindings | undefined {
  const [code, cells] = [codeIn(text), cellsOfText(text).filter(({ type }) => type === "code")];
  const bindings = pythonBindings(code.path, code.text, wanted);
  const uses = (wanted.importsOnly ? [] : cells).flatMap(({ from, to }) =>
    [...text.slice(from, to).matchAll(/(?<![\w.%])[A-Za-z_]\w*/g)]
      .filter(({ index }) => code.text[from + index] === " ")
      .map(({ 0: name, index }): Use => ({ name, from: from + index, to: from + index, members: [], isGuessed: true })),
  );
  if (!bindings) return undefined;
  // A first import opens the first code cell, which may be one that a move has emptied.
  const prelude = Math.max(bindings.prelude, cells[0]?.from ?? 0);
  const bodyStart = bindings.imports.some(({ from }) => from < bindings.bodyStart) ? bindings.bodyStart : prelude;
  return { ...bindings, uses: [...bindings.uses, ...uses], prelude, bodyStart };
}
