// The public surface for fitting lines to a place: their margin, their comment, and the gaps around them.
export { aboveEpilogue, gapBeside, usualGap, withGap, withGaps } from "./gaps.ts";
export {
  fitted,
  type Indentation,
  indentationOf,
  linesOf,
  shifted,
  shiftingOf,
  terminated,
  unitOf,
  withMargin,
} from "./margins.ts";
export { commentHeight, DECORATOR, onlyDecorates } from "./preamble.ts";
