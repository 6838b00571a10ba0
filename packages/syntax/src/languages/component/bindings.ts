// What the scripts of a Vue or Svelte file import, declare and use. Its template uses their names too.
import type { Bindings, Use } from "../../bindings.ts";
import { bindingsIn as scriptBindings } from "../typescript/bindings.ts";
import { codeIn, scriptsIn } from "./embedded.ts";

/** Where a template may have names: in braces, in an attribute's value, and as a tag or a directive. */
const MAY_NAME = /\{[^}]*\}|"[^"]*"|<[\w-]+|\bv-[\w-]+|\b(?:use|transition|in|out|animate|bind|class):\w+/g;

/** Undefined for a file whose scripts do not parse. A word that only looks like a use counts as one. */
export function bindingsIn(_path: string, text: string, wanted: { importsOnly: boolean }): Bindings | undefined {
  const [code, scripts] = [codeIn(text), scriptsIn(text)];
  const bindings = scriptBindings(code.path, code.text, wanted);
  const parts = wanted.importsOnly ? [] : [0, ...scripts.map(({ to }) => to)];
  const uses = parts.flatMap((start, n) =>
    [...text.slice(start, scripts[n]?.from).matchAll(MAY_NAME)].flatMap(({ 0: piece, index }) => {
      const camel = piece.replace(/^<|-(\w)/g, (_, letter = "") => letter.toUpperCase());
      const names = /^(<|v-)/.test(piece)
        ? [camel, camel[0].toUpperCase() + camel.slice(1)]
        : piece.match(/(?<![\w.])[A-Za-z_]\w*/g);
      return (names ?? []).map(
        (name): Use => ({ name, from: start + index, to: start + index, members: [], isGuessed: true }),
      );
    }),
  );
  const around = scripts.findLast(({ from }) => from <= (bindings?.bodyStart ?? 0));
  return (
    bindings && {
      ...bindings,
      uses: [...bindings.uses, ...uses],
      prelude: Math.max(bindings.prelude, around?.from ?? 0),
    }
  );
}
