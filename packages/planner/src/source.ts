import { Doc, type Span } from "@multiedit/text";
import type { SourceArguments } from "./arguments/index.ts";
import { isProblem, type Problem } from "./failures.ts";
import { nearestText } from "./nearest.ts";
import type { Selection } from "./selection.ts";
import { findRange } from "./selectors/range.ts";
import type { WorkingFile } from "./working-file.ts";
import type { Workspace } from "./workspace.ts";

/** Text that a step takes from a file. Without `span` it is the whole file. */
export interface Source {
  readonly file: WorkingFile;
  readonly span?: Span;
  readonly doc: Doc;
  readonly move: boolean;
}

export async function openSource(
  workspace: Workspace,
  given: SourceArguments & { path: string },
  allowUnseen: boolean,
): Promise<Source | Problem> {
  const { path, from, to, move = false } = given;
  const named = await workspace.open(path);
  if (isProblem(named)) return { ...named, path };
  const { file, isLink } = named;
  if (!file.exists) return { reason: "missing-source", path };
  if (from === undefined) {
    if (move && isLink) return { reason: "link", path };
    return { file: move ? workspace.vacate(named) : file, doc: file.result() as Doc, move };
  }
  const span = findRange(file, { from, to, action: "take", allowUnseen });
  if (!span) return { reason: "no-match", field: "source.from", files: 1, path, excerpts: nearestText([file], from) };
  if (isProblem(span)) return { ...span, path };
  return { file, span, doc: new Doc(file.slice(span.from, span.to), false, file.base.crlf === true), move };
}

/** Gives `file` the mode and attributes of the whole file that lands on it. A copy onto a file leaves it its own. */
export function takeTraits(file: WorkingFile, { file: origin, move }: Source): void {
  if (!move && file.exists) return;
  const { mode, from } = origin.traits ?? { mode: origin.mode, from: origin.original && origin.path };
  // As with `cp`, a copy does not get the set-id bits.
  file.traits = { mode: move || mode === undefined ? mode : mode & 0o777, from };
}

export function movesIntoItself({ file, span, move }: Source, selections: readonly Selection[]): boolean {
  const own = selections.find((selection) => selection.file === file);
  if (!move || !own) return false;
  return !span || own.matches.some(({ from, to }) => from < span.to && span.from < to);
}

/** Removes a moved source, after `selections` have been applied. */
export function removeSource({ file, span }: Source, selections: readonly Selection[]): void {
  if (!span) {
    file.replace(undefined);
    return;
  }
  const splices = selections.find((selection) => selection.file === file)?.splices ?? [];
  const shift = splices
    .filter(({ to }) => to <= span.from)
    .reduce((sum, { from, to, insert }) => sum + insert.length - (to - from), 0);
  file.splice([{ from: span.from + shift, to: span.to + shift, insert: "" }]);
}
