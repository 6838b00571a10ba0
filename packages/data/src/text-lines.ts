// Lines around an offset, in a text whose last line ends in a newline and whose comments start with `#`.
import { indentOf, isBlank, type Span } from "@multiedit/text";

/** Where the line that holds `offset` starts. */
export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;

/** Where that line's newline is. */
export const lineEnd = (text: string, offset: number): number => text.indexOf("\n", offset);

/** That line's indentation. */
export const indentAt = (text: string, offset: number): string =>
  indentOf(text.slice(lineStart(text, offset), lineEnd(text, offset)));

/** Whether only indentation comes before `offset` on its line. */
export const startsLine = (text: string, offset: number): boolean =>
  isBlank(text.slice(lineStart(text, offset), offset));

/** The start of the lines directly above the one at `offset` that pass `test`. */
export function above(text: string, offset: number, test: (line: string) => boolean): number {
  let at = lineStart(text, offset);
  while (at > 0 && test(text.slice(lineStart(text, at - 1), at - 1))) at = lineStart(text, at - 1);
  return at;
}

/** The end of the lines directly below the one at `offset` that pass `test`. */
export function below(text: string, offset: number, test: (line: string) => boolean): number {
  let at = lineEnd(text, offset) + 1;
  while (at < text.length && test(text.slice(at, lineEnd(text, at)))) at = lineEnd(text, at) + 1;
  return at;
}

/** Whether a line is a comment. */
export const isComment = (line: string): boolean => /^\s*#/.test(line);

/** The whole lines of `span`, with one gap if they would leave two together, or one at the text's edge. */
export function linesToRemove(text: string, { from, to }: Span): Span {
  const lines = { from: lineStart(text, from), to: lineEnd(text, to) + 1 };
  const wide = { from: above(text, from, isBlank), to: below(text, to, isBlank) };
  if (wide.from === 0) return { from: lines.from, to: wide.to };
  return wide.to > lines.to || wide.to === text.length ? { from: wide.from, to: lines.to } : lines;
}
