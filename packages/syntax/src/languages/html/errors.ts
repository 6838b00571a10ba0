// Broken tags in HTML.
import { markerErrors } from "../../conflicts.ts";
import { grammarErrors } from "../../helper/tree.ts";
import type { ParseError } from "../../types.ts";

/** The grammar trips over valid text, such as a bare `&` or `1 < 2`, so that is masked. */
export function errorsIn(text: string): ParseError[] {
  const masked = text.replace(/&|<(?![a-z/!])/gi, "_");
  const errors = grammarErrors("Html", masked).filter(({ from, to }) => to > from && masked[from] === "<");
  return [...markerErrors(text), ...errors];
}
