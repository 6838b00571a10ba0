// Code inside a file of another kind, as a text of its own in which every offset and line stays.
import type { Misfit, PatternSearch, Rewrite, Span } from "@multiedit/text";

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

/** A search in the `code` of a file, whose rewrite is refused where it would overwrite other text, such as a magic. */
export function keepingOtherText(found: PatternSearch, code: Embedded, text: string): PatternSearch {
  if (found.status !== "found") return found;
  const holdsOtherText = ({ from, to }: Span) => code.text.slice(from, to) !== text.slice(from, to);
  const rewrite = async (request: Rewrite) => {
    const rewritten = await found.rewrite?.(request);
    if (!rewritten) return undefined;
    const losses = rewritten.splices
      .filter(holdsOtherText)
      .map(({ from, to }): Misfit => ({ from, to, why: "unaccounted" }));
    return { ...rewritten, misfits: [...rewritten.misfits, ...losses] };
  };
  return Object.defineProperty({ ...found }, "rewrite", { value: rewrite });
}
