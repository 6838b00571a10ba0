// What the scripts of a Vue or Svelte file import, declare and use. Its template uses their names too.
import type { Span } from "@multiedit/text";
import { type Bindings, guessedUse, type Use } from "../../bindings.ts";
import { bindingsIn as scriptBindings } from "../typescript/bindings.ts";
import { codeIn, type Script, scriptsIn } from "./embedded.ts";

/** Where a template may have names: in braces, in an attribute's value, and as a tag or a directive. */
const MAY_NAME = /\{[^}]*\}|"[^"]*"|<[\w-]+|\bv-[\w-]+|\b(?:use|transition|in|out|animate|bind|class):\w+/g;

/** The names that such a piece may mean. `<my-button` may be `myButton` or `MyButton`. */
function namesIn(piece: string): string[] {
  if (!/^(<|v-)/.test(piece)) return piece.match(/(?<![\w.])[A-Za-z_]\w*/g) ?? [];
  const camel = piece.replace(/^<|-(\w)/g, (_, letter = "") => letter.toUpperCase());
  return [camel, camel[0].toUpperCase() + camel.slice(1)];
}

/** A word that only looks like a use counts as one. */
function usesInTemplate(text: string, scripts: readonly Script[]): Use[] {
  const starts = [0, ...scripts.map(({ to }) => to)];
  return starts.flatMap((start, index) => {
    const pieces = [...text.slice(start, scripts[index]?.from).matchAll(MAY_NAME)];
    return pieces.flatMap((piece) => namesIn(piece[0]).map((name) => guessedUse(name, start + piece.index)));
  });
}

/** Vue's `<script setup>` runs for each instance, and so does Svelte's script unless it is the module's. */
function runsPerInstance(path: string, { attributes }: Script): boolean {
  if (path.endsWith(".vue")) return "setup" in attributes;
  return !("module" in attributes) && attributes.context !== "module";
}

/** Undefined for a file whose scripts do not parse. */
export function bindingsIn(path: string, text: string, wanted: { importsOnly: boolean }): Bindings | undefined {
  const code = codeIn(text);
  const bindings = scriptBindings(code.path, code.text, wanted);
  if (!bindings) return undefined;
  const scripts = scriptsIn(text);
  const scriptAt = (offset: number) => scripts.findLast(({ from }) => from <= offset);
  const isPerInstance = ({ from }: Span) => runsPerInstance(path, scriptAt(from) as Script);
  const waits = (use: Use) => use.isEager && isPerInstance(use);
  const uses = bindings.uses.map((use) => (waits(use) ? { ...use, isEager: false } : use));
  return {
    ...bindings,
    // The template may use any import.
    imports: bindings.imports.map((item) => ({ ...item, hasNoValueUse: false })),
    declared: bindings.declared.map((binding) => ({ ...binding, isPerInstance: isPerInstance(binding) })),
    uses: wanted.importsOnly ? [] : [...uses, ...usesInTemplate(text, scripts)],
    statements: bindings.statements.filter((statement) => !isPerInstance(statement)),
    prelude: Math.max(bindings.prelude, scriptAt(bindings.bodyStart)?.from ?? 0),
  };
}
