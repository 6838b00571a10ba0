// Turns the files that steps have worked on into a `WorkspaceChange`, and that into the files of a plan.
import { displayPath, foldersAbove } from "@multiedit/files";
import {
  Doc,
  type FileChange,
  type FileVersion,
  type Hunk,
  joinHunks,
  refineHunks,
  type Span,
  touchedLines,
  WorkspaceChange,
} from "@multiedit/text";
import type { OpenFiles } from "./workspace/open-files.ts";
import type { Place } from "./workspace/places.ts";
import type { TypedLines } from "./workspace/typed-lines.ts";
import { hasFileMode, type WorkingFile } from "./workspace/working-file.ts";

/** A file's change, with how the steps brought it about. An amender's change to a file of its own has none of this. */
export interface SteppedChange
  extends FileChange,
    Partial<Pick<WorkingFile, "lastStep" | "replaced" | "wasShifted" | "wasCarried" | "isIgnored" | "hasOwnBytes">> {
  /** The steps that wrote to it, and the places in `after` that a result should speak of. */
  readonly steps?: readonly number[];
  readonly places?: readonly Place[];
  /** The other files from which steps took lines into it, as they were before the call. */
  readonly sources?: readonly FileVersion[];
  readonly typedLines?: TypedLines;
}

/** What a call would do to one file. */
export interface PlannedFile extends Omit<SteppedChange, "typedLines"> {
  /** Relative to the working folder, if it is inside it. */
  readonly name: string;
  /** The lines that steps wrote on. */
  readonly touched: readonly Hunk[];
  /** The lines that came out different. */
  readonly hunks: readonly Hunk[];
  /** Lines of `after` that the request spelled out whole. */
  readonly typed: readonly Span[];
}

const EMPTY = new Doc("");

/** What the steps have done to a file, or undefined if it comes out as it was. */
function fileChangeOf(file: WorkingFile): SteppedChange | undefined {
  const { path, original: before, origin, steps, lastStep, replaced, wasShifted, wasCarried, isIgnored } = file;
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
  const sources = [...file.sources].flatMap(({ path: from, original: doc }) => (doc ? { path: from, doc } : []));
  return {
    path,
    before,
    after,
    change: file.content.change(),
    mode,
    modeBefore: file.mode,
    traits,
    origin,
    steps,
    places: file.content.places,
    sources,
    lastStep,
    replaced,
    wasShifted,
    wasCarried,
    hasOwnBytes: file.hasOwnBytes,
    typedLines: file.typed,
    ...(isIgnored && { isIgnored }),
  };
}

/** All that the steps have changed. */
export async function changeOf(open: OpenFiles): Promise<WorkspaceChange<SteppedChange>> {
  const files: SteppedChange[] = [];
  const inUse = new Set([...open.opened].flatMap(({ path, exists }) => (exists ? foldersAbove(path) : [])));
  for (const working of open.opened) {
    await open.budget.yieldIfDue();
    const file = working.lastStep > 0 ? fileChangeOf(working) : undefined;
    // A folder that was emptied may have been filled again.
    const isRefilled = file?.before?.kind === "folder" && !file.after && inUse.has(file.path);
    if (file && !isRefilled) files.push(file);
  }
  return new WorkspaceChange(files);
}

/** A file's change with its lines. */
export function plannedFile({ cwd }: OpenFiles, { typedLines, ...file }: SteppedChange): PlannedFile {
  const { path, before = EMPTY, after = EMPTY, change } = file;
  const touched = touchedLines(before, change, after);
  const hunks = joinHunks(refineHunks(before, touched, after));
  return { ...file, name: displayPath(cwd, path), touched, hunks, typed: typedLines?.linesIn(after, touched) ?? [] };
}
