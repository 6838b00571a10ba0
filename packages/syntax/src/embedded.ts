// Code inside a file of another kind, as a text of its own in which every offset and line stays.
import type { Span } from "@multiedit/text";

/** The code of a file, and a path whose ending names its language. */
export interface Embedded {
  readonly path: string;
  readonly text: string;
}

/** Spaces in place of all but line ends. */
export const blanked = (text: string): string => text.replace(/[^\n]/g, " ");

/** `text` with only some spans left, which are in order. Each may bring other text of its length. */
export function keeping(text: string, spans: readonly (Span & { code?: string })[]): string {
  const parts = spans.map(
    ({ from, to, code }, n) => blanked(text.slice(spans[n - 1]?.to ?? 0, from)) + (code ?? text.slice(from, to)),
  );
  return parts.join("") + blanked(text.slice(spans.at(-1)?.to ?? 0));
}
