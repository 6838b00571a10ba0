// A step's `source`: text that it takes from a file, and perhaps removes there.

import type { OperationOf } from "@multiedit/requests";
import { type Declaration, Doc, type Span, type Splice } from "@multiedit/text";
import { linesTakenAlong } from "@multiedit/text/markdown";
import { terminated } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import { nearestText } from "../failures/nearest.ts";
import { locate } from "../selectors/index.ts";
import type { Selection } from "../selectors/selection.ts";
import { joinBatch } from "../symbols/batches.ts";
import { showCells } from "../workspace/notebooks.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

/** Text that a step takes from a file. Without `removal` it is the whole file. */
export interface Source {
  readonly file: WorkingFile;
  /** Where the text is in the file. */
  readonly span?: Span;
  /** What a move does to the file. */
  readonly removal?: Splice;
  readonly symbol?: Declaration;
  readonly doc: Doc;
  readonly move: boolean;
}

/** Finds the text that a source names. Nothing is removed yet. */
export async function openSource(
  { kind, source: { path, selector }, target: { scope } }: OperationOf<"move" | "copy">,
  context: StepContext,
): Promise<Source | StepFailure> {
  const { open: files } = context;
  const move = kind === "move";
  const named = await files.open(path);
  if (isFailure(named)) return { ...named, path };
  const { file, isLink } = named;
  if (!file.exists) return { reason: "missing-source", path };
  if (file.notText && (selector || file.opaque?.kind !== "binary")) return file.notText;
  showCells(file);
  if (!selector) {
    if (move && isLink) return { reason: "link", path };
    return { file: move ? files.vacate(named) : file, doc: file.result() as Doc, move };
  }
  const { name, fields } = selector;
  const span = await locate(selector, file, { action: kind, context });
  if (!span)
    return { reason: "no-match", field: `source.${name}`, files: 1, path, excerpts: nearestText([file], fields[name]) };
  if (isFailure(span)) return { ...span, path };
  const { from, to, symbol, leaving: removal = { from, to, insert: "" } } = span;
  const target = symbol?.definitions && "path" in scope ? await files.open(scope.path) : undefined;
  const isSameFile = target !== undefined && !isFailure(target) && target.file === file;
  const text = symbol?.definitions
    ? terminated(linesTakenAlong(file.content.doc, symbol, { isSameFile }))
    : file.content.slice(from, to);
  const doc = new Doc(text, false, file.content.base.crlf === true);
  return { file, span: { from, to }, removal, symbol, doc, move };
}

/** The origin, mode and attributes that `file` gets from the whole file that lands on it. A copy leaves a file its own mode. */
export function inheritance(file: WorkingFile, { file: from, move }: Pick<Source, "file" | "move">) {
  const origin = from.origin ?? (from.original && { path: from.path, doc: from.original });
  if (!move && file.exists) return { origin };
  const traits = from.traits ?? { mode: from.mode, from: from.original && from.path };
  // As with `cp`, a copy does not get the set-id bits.
  return { origin, traits: move || traits.mode === undefined ? traits : { ...traits, mode: traits.mode & 0o777 } };
}

/** Whether a move's target lies inside the text that it moves. */
export function movesIntoItself({ file, removal, move }: Source, selections: readonly Selection[]): boolean {
  const inSourceFile = selections.find((selection) => selection.file === file);
  if (!move || !inSourceFile) return false;
  if (!removal || inSourceFile.whole) return true;
  // What holds the source, as a class holds its member, may be the neighbour that it goes to.
  const isInside = ({ from, to }: Pick<Splice, "from" | "to">) => removal.from <= from && to <= removal.to && from < to;
  return (
    inSourceFile.matches.some(isInside) ||
    inSourceFile.splices.some(({ from, to }) => from < removal.to && removal.from < to)
  );
}

/** Removes a moved source, after `selections` have been applied. */
export function removeSource(
  { file, removal: span, symbol }: Source,
  selections: readonly Selection[],
  step: number,
): void {
  file.lastStep = step;
  if (!span) {
    file.carry();
    file.replace(undefined);
    return;
  }
  const splices = selections.find((selection) => selection.file === file)?.splices ?? [];
  const shift = splices
    .filter(({ to }) => to <= span.from)
    .reduce((sum, { from, to, insert }) => sum + insert.length - (to - from), 0);
  const removal = [{ from: span.from + shift, to: span.to + shift, insert: span.insert }];
  const onApplied = symbol && joinBatch(file, removal, step);
  file.content.splice(removal);
  onApplied?.();
}
