import {
  type Change,
  Doc,
  type Hunk,
  joinHunks,
  refineHunks,
  type Span,
  spansOfLines,
  touchedLines,
} from "@multiedit/text";
import type { Traits, WorkingFile } from "./working-file.ts";

/** What a call would do to one file. */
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
  /** Lines of `after` that the request spelled out whole. */
  readonly typed: readonly Span[];
  /** Whether a step wrote it as a whole. */
  readonly replaced: boolean;
  /** The file that it is a copy of, as that was before the call. */
  readonly copyOf?: Doc;
  /** That file's path. */
  readonly copiedFrom?: string;
  readonly lastStep: number;
}

const EMPTY = new Doc("");

/** Undefined when the file comes out as it was. */
export function plannedFile(file: WorkingFile): PlannedFile | undefined {
  const { path, name, original: before, replaced, origin, lastStep } = file;
  if (lastStep === 0) return undefined;
  const after = file.result();
  const traits = after && file.traits;
  const mode = traits?.mode ?? file.mode;
  if (before?.text === after?.text && before?.raw === after?.raw && mode === file.mode) return undefined;
  const [a, b] = [before ?? EMPTY, after ?? EMPTY];
  const change = file.change();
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
    typed: typedLines(file, b, touched),
    replaced,
    copyOf: origin?.doc,
    ...(origin && { copiedFrom: origin.path }),
    lastStep,
  };
}

function typedLines({ typed, quoted }: WorkingFile, after: Doc, touched: readonly Hunk[]): Span[] {
  const lines = new Set<number>();
  const isContext = (line: number) => {
    const text = after.line(line).trim();
    return line >= 0 && line < after.lineCount && !lines.has(line) && quoted.has(text) && typed.has(text);
  };
  for (const { bFrom, bTo } of typed.size > 0 ? touched : []) {
    for (let line = bFrom; line < bTo; line++) if (typed.has(after.line(line).trim())) lines.add(line);
    if (quoted.size < 2) continue;
    for (let line = bFrom - 1; line >= bFrom - quoted.size && isContext(line); line--) lines.add(line);
    for (let line = bTo; line < bTo + quoted.size && isContext(line); line++) lines.add(line);
  }
  return spansOfLines([...lines]);
}
