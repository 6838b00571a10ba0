// The package's public surface.

export { alignExactly, alignLines } from "./alignment/align.ts";
export { type AlignedHunk, alignReformatted } from "./alignment/reformat.ts";
export { firstIndex } from "./binary-search.ts";
export { Change, type Side, type Span, type Splice } from "./changes/change.ts";
export { ChangeLog } from "./changes/change-log.ts";
export { lineSplices, splicesBetween } from "./changes/line-splices.ts";
export { WorkingText } from "./changes/working-text.ts";
export { type FileChange, type FileVersion, spliced, WorkspaceChange } from "./changes/workspace-change.ts";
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
} from "./diff/hunks.ts";
export { type LinePair, pairLines } from "./diff/pairing.ts";
export { groupHunks, type PatchedFile, unifiedPatch } from "./diff/patch.ts";
export { diffWords, editDistance, type WordPart, wordSplices } from "./diff/words.ts";
export { clip, codePoint, few, head, tail } from "./display/abbreviate.ts";
export { printable } from "./display/printable.ts";
export { declaredEncoding } from "./documents/declared-encoding.ts";
export { countNewlines, Doc, digestOf, type OpaqueKind, toLf } from "./documents/doc.ts";
export { ASSUMED_ENCODING, encodingByBom, UTF8, unencodable } from "./documents/encodings.ts";
export { docOf, Opaque } from "./documents/opaque.ts";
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
} from "./languages/declaration.ts";
export { type IndentPair, indentOf, indentUnit, isBlank, reindent } from "./layout/indent.ts";
export { cellsOfText, markerLinesOf } from "./notebook/cells.ts";
export { isNotebookPath, Notebook, stored } from "./notebook/notebook.ts";
export type {
  Amendment,
  Followed,
  Formatted,
  Formatter,
  Landed,
  Misfit,
  Moves,
  NoServer,
  PatternSearch,
  PendingTexts,
  ProjectTexts,
  Renamed,
  Renamer,
  RenameTarget,
  Rewrite,
  Rewritten,
  Structure,
  Wrapping,
} from "./ports.ts";
export { NEEDS_TRUST } from "./ports.ts";
export { fold, foldedMatches } from "./search/folding.ts";
export { likelyParts } from "./search/likely-parts.ts";
export { inFormOfFile } from "./search/loose-merge.ts";
export { mayBeNear, nearMatch } from "./search/near-match.ts";
export { nearestLines } from "./search/nearest.ts";
export { wholeWords } from "./search/whole-words.ts";
