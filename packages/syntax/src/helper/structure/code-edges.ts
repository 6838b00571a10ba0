// Finds the code beside an offset. Spaces and comments are no code, nor is a semicolon, which may belong to either side.
import type { Measured } from "../symbols/outline.ts";
import { spanAt } from "../symbols/side-effects.ts";

const FILLER = /[\s;]/;

/** Where the first code at or after `offset` starts, or else the text's end. */
export function codeAfter({ text, comments }: Measured, offset: number): number {
  let at = offset;
  while (at < text.length) {
    const comment = spanAt(comments, at);
    if (!comment && !FILLER.test(text[at])) break;
    at = comment ? comment.to : at + 1;
  }
  return at;
}

/** Where the last code before `offset` ends, or else 0. */
export function codeBefore({ text, comments }: Measured, offset: number): number {
  let at = offset;
  while (at > 0) {
    const comment = spanAt(comments, at - 1);
    if (!comment && !FILLER.test(text[at - 1])) break;
    at = comment ? comment.from : at - 1;
  }
  return at;
}
