// The public surface for fitting lines to a place: their margin, their comment, and the gaps around them.
export { continuedWords, possibleStrings } from "./doubts.ts";
export { aboveEpilogue, gapBeside, usualGap, withGap, withGaps } from "./gaps.ts";
export { type Indentation, indentationOf, shiftingOf } from "./indentation.ts";
export { fitted, linesOf, shifted, terminated, unitOf, withMargin } from "./margins.ts";
export { commentHeight, DECORATOR, onlyDecorates } from "./preamble.ts";
export { atMargin, linesInStrings, shiftLines } from "./shift.ts";
