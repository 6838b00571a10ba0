// The symbols that a parser finds in a file, and how a name picks among them.
import type { Span } from "./change.ts";
import type { SymbolKind } from "./symbol-rules.ts";
import { editDistance } from "./words.ts";

const MAX_ALIKE = 8;
const MAX_COMPARED = 100;

/** One symbol of a file. Its span is whole zero-based lines, with its comment and decorators. */
export interface Declaration extends Span {
  /** Its own name last, after those of what holds it. */
  readonly names: readonly string[];
  readonly kind: SymbolKind;
  /** How many symbols hold it, and whether one of them is a function. */
  readonly depth: number;
  readonly isLocal: boolean;
  /** The line that names it. */
  readonly nameLine: number;
  /** The first line after its comment. */
  readonly codeLine: number;
  /** The offset at which the declaration itself starts, after its decorators. */
  readonly head: number;
  /** Why its lines cannot be taken as a whole, if so. */
  readonly flaw?: "shares-line" | "broken";
}

/** The symbols of a file in order, or why they are not known. `install` is the command that adds a grammar. */
export type Outline =
  | { readonly status: "found"; readonly symbols: readonly Declaration[]; readonly hasErrors: boolean }
  | { readonly status: "no-grammar" | "parser-failed"; readonly install?: string };

/** A symbol's name with those of what holds it, as in `Cart.total`. */
export const fullName = ({ names }: Declaration): string => names.join(".");

/** The symbols that `wanted` means: those whose full name it is, or else those whose name ends in it. */
export function symbolsNamed(symbols: readonly Declaration[], wanted: string): Declaration[] {
  const spellings = [wanted, wanted.replaceAll("::", ".")];
  const whole = symbols.filter((symbol) => spellings.includes(fullName(symbol)));
  if (whole.length > 0) return whole;
  return symbols.filter(({ names }) => names.some((_, n) => spellings.includes(names.slice(n).join("."))));
}

/** The last word of a symbol's name, which the text of any file that declares it holds. */
export const lastWordOf = (name: string): string => name.match(/[\p{L}\p{N}_]+/gu)?.at(-1) ?? "";

/** The full names that are most like `wanted`, best first. */
export function namesLike(symbols: readonly Declaration[], wanted: string): string[] {
  const typed = wanted.replaceAll("::", ".").toLowerCase().slice(0, MAX_COMPARED);
  const distanceOf = ({ names }: Declaration) => {
    const tails = names.map((_, n) => names.slice(n).join(".").toLowerCase().slice(0, MAX_COMPARED));
    const isOwnName = typed.endsWith(`.${tails.at(-1)}`);
    return Math.min(...tails.map((tail) => (isOwnName || tail.includes(typed) ? 1 : editDistance(tail, typed))));
  };
  const ranked = symbols
    .map((symbol) => ({ symbol, distance: distanceOf(symbol) }))
    .sort((a, b) => a.distance - b.distance);
  return [...new Set(ranked.map(({ symbol }) => fullName(symbol)))].slice(0, MAX_ALIKE);
}
