// The package's public surface.
export { clip, codePoint, few, head, tail } from "./abbreviate.ts";
export { alignExactly, alignLines } from "./alignment/align.ts";
export { type AlignedHunk, alignReformatted } from "./alignment/reformat.ts";
export { firstIndex } from "./binary-search.ts";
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
export { lineSplices, splicesBetween } from "./line-splices.ts";
export { cellsOfText, markerLinesOf } from "./notebook/cells.ts";
export { isNotebookPath, Notebook, stored } from "./notebook/notebook.ts";
export { docOf, Opaque } from "./opaque.ts";
export { type LinePair, pairLines } from "./pairing.ts";
export { groupHunks, type PatchedFile, unifiedPatch } from "./patch.ts";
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
export { printable } from "./printable.ts";
export { fold, foldedMatches } from "./search/folding.ts";
export { likelyParts } from "./search/likely-parts.ts";
export { inFormOfFile } from "./search/loose-merge.ts";
export { mayBeNear, nearMatch } from "./search/near-match.ts";
export { nearestLines } from "./search/nearest.ts";
export { wholeWords } from "./search/whole-words.ts";
export { diffWords, editDistance, type WordPart, wordSplices } from "./words.ts";
export { WorkingText } from "./working-text.ts";
export { type FileChange, type FileVersion, spliced, WorkspaceChange } from "./workspace-change.ts";
