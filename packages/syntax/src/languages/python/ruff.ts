// Ruff, embedded as WebAssembly.
import { type Diagnostic, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { Doc } from "@multiedit/text";
import type { ParseError } from "../../types.ts";

/** A function that gives a text's syntax errors and what `rules` find in it, in order. */
export function linter(rules: readonly string[]): (text: string) => (ParseError & { code: string | null })[] {
  const ruff = new Workspace({ "target-version": "py314", lint: { select: rules } }, PositionEncoding.Utf16);
  return (text) => {
    const doc = new Doc(text);
    const offsetOf = ({ row, column }: Diagnostic["start_location"]) =>
      Math.min(text.length, doc.startOf(row - 1) + column - 1);
    try {
      return (ruff.check(text) as Diagnostic[])
        .map(({ code, message, start_location: start, end_location: end }) => ({
          code,
          message,
          from: offsetOf(start),
          to: offsetOf(end),
        }))
        .sort((a, b) => a.from - b.from);
    } catch (cause) {
      // Even after a mere overflow of the stack, Ruff is not sound, and the process has to end.
      throw new Error("Ruff failed", { cause });
    }
  };
}
