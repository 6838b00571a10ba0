export { alignExactly, alignLines } from "./align.ts";
export { Change, type Side, type Span, type Splice } from "./change.ts";
export { ChangeLog } from "./change-log.ts";
export {
  type Arrival,
  type Declaration,
  distinctName,
  fullName,
  lastWordOf,
  namesInList,
  namesLike,
  type Outline,
  type SideEffect,
  symbolsNamed,
} from "./declaration.ts";
export { declaredEncoding } from "./declared-encoding.ts";
export { countNewlines, Doc, digestOf, type OpaqueKind, toLf } from "./doc.ts";
export { docstringsIn, withDocstrings } from "./docstrings.ts";
export { ASSUMED_ENCODING, encodingByBom, UTF8, unencodable } from "./encodings.ts";
export {
  diffLines,
  forEachKept,
  type Hunk,
  joinHunks,
  type LineDiff,
  mapLine,
  mergeSpans,
  refineHunks,
  spansOfLines,
  touchedLines,
} from "./hunks.ts";
export { type IndentPair, indentOf, indentUnit, isBlank, reindent } from "./indent.ts";
export { docOf, Opaque } from "./opaque.ts";
export { type LinePair, pairLines } from "./pairing.ts";
export { groupHunks, type PatchedFile, unifiedPatch } from "./patch.ts";
export { printable } from "./printable.ts";
export { type AlignedHunk, alignReformatted } from "./reformat.ts";
export { firstIndex } from "./search.ts";
export { atMargin, linesInStrings, shiftLines } from "./shift.ts";
export { wholeWords } from "./whole-words.ts";
export { diffWords, editDistance, type WordPart, wordSplices } from "./words.ts";
