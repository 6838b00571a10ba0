import { type Change, Doc, type Hunk, joinHunks, refineHunks, type Span, touchedLines } from "@multiedit/text";
import type { Mark } from "./marks.ts";
import { hasFileMode, type Traits, type WorkingFile } from "./working-file.ts";

/** What a call would do to one file. For a binary file, a link or a folder, `before` or `after` is an `Opaque`. */
export interface PlannedFile {
  /** Real and absolute. */
  readonly path: string;
  /** Relative to the working folder, if it is inside it. */
  readonly name: string;
  /** Absent for a file that is created. */
  readonly before?: Doc;
  /** Absent for a file that is deleted. */
  readonly after?: Doc;
  readonly mode?: number;
  /** Set when `after` is a file that was moved or copied here, and not `before` edited. */
  readonly traits?: Traits;
  /** From `before`'s text to `after`'s. */
  readonly change: Change;
  /** The lines that steps wrote on. */
  readonly touched: readonly Hunk[];
  /** The lines that came out different. */
  readonly hunks: readonly Hunk[];
  /** Set after an `indent` step. Anchors then hold on lines that differ only in their indentation. */
  readonly wasShifted?: true;
  /** Set on a file that came in a folder in which globs did not see it. */
  readonly isIgnored?: true;
  /** Lines of `after` that the request spelled out whole. */
  readonly typed: readonly Span[];
  /** The other files from which steps took lines into it, as they were before the call. */
  readonly sources?: readonly { readonly path: string; readonly doc: Doc }[];
  /** Where each step wrote, in the order of the steps. */
  readonly marks?: readonly Mark[];
  /** Set if a step moved, copied or deleted it whole, as a source or with its folder. */
  readonly wasCarried?: true;
  /** Whether a step wrote it as a whole. */
  readonly replaced: boolean;
  /** The file that it is a copy of, as that was before the call. */
  readonly copyOf?: Doc;
  /** That file's path. */
  readonly copiedFrom?: string;
  readonly lastStep: number;
}

const EMPTY = new Doc("");

/** What the steps have done to a file, or undefined if it comes out as it was. */
export function plannedFile(file: WorkingFile): PlannedFile | undefined {
  const { path, name, original: before, replaced, origin, lastStep } = file;
  if (lastStep === 0) return undefined;
  const after = file.result();
  const traits = after && file.traits;
  const mode = traits?.mode ?? (after && !hasFileMode(before) ? undefined : file.mode);
  const isSame = before?.kind
    ? before.kind === after?.kind && before.digest === after.digest
    : !after?.kind &&
      before?.text === after?.text &&
      before?.raw === after?.raw &&
      before?.encoding === after?.encoding;
  const keepsMode =
    mode === file.mode || before?.kind === "link" || (before?.kind === "folder" && traits?.mode === undefined);
  if (isSame && keepsMode) return undefined;
  const [a, b] = [before ?? EMPTY, after ?? EMPTY];
  const change = file.content.change();
  const touched = touchedLines(a, change, b);
  const hunks = joinHunks(refineHunks(a, touched, b));
  return {
    path,
    name,
    before,
    after,
    mode,
    ...(traits && { traits }),
    change,
    touched,
    hunks,
    ...(file.wasShifted && { wasShifted: true }),
    ...(file.isIgnored && { isIgnored: true }),
    typed: file.typed.linesIn(b, touched),
    marks: file.marks,
    sources: [...file.sources].flatMap((source) =>
      source.original ? { path: source.path, doc: source.original } : [],
    ),
    ...(file.wasCarried && { wasCarried: true }),
    replaced,
    copyOf: origin?.doc,
    ...(origin && { copiedFrom: origin.path }),
    lastStep,
  };
}
