// Finds the lines between `from` and `to`, and refuses them if the model cannot know what they hold.
import {
  type Doubt,
  parseReference,
  type Reference,
  type Resolved,
  spellReference,
  type Unresolved,
} from "@multiedit/hashline";
import { indentOf, type Span, toLf } from "@multiedit/text";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Range, Use } from "./selection.ts";

const CONTEXT = 2;
const MAX_CANDIDATES = 100_000;

/** The two ends of a range as they were typed, and what the range is for. */
export interface RangeQuery {
  readonly from: string;
  readonly to?: string;
  readonly action: Use["action"];
  readonly allowUnseen: boolean;
  readonly asOf?: number;
}

/** The lines between two ends. Undefined when `from` is text that the file lacks. */
export function findRange(file: WorkingFile, query: RangeQuery): Range | StepFailure | undefined {
  const references = [query.from, query.to ?? query.from].map(parseReference);
  const resolved = resolveEnds(file, references, query);
  if (isFailure(resolved) && resolved.reason === "unshown") return withTextEnd(file, references, query, resolved);
  if (isFailure(resolved)) return resolved;
  const [first, end] = resolved;
  const last = end && { ...end, line: end.lastLine ?? end.line };
  const ends = resolved.filter((found) => found !== undefined);
  const span = first && last ? betweenReferences(file, first, last, query.action) : withText(file, query, first, last);
  if (!span || isFailure(span)) return span;
  const lines = first && last ? { from: first.line, to: last.line + 1 } : file.inheritedLines(span);
  return (lines && checkRangeSeen(file, query, lines, ends)) ?? { ...span, ends };
}

/** The failure of a reference that was never shown. If the other end is text, it shows the lines between them too. */
function withTextEnd(
  file: WorkingFile,
  references: readonly (Reference | undefined)[],
  query: RangeQuery,
  failure: StepFailure,
): StepFailure {
  const excerpt = failure.excerpts?.[0];
  const [first, last] = references.map((reference) => reference && { line: reference.line });
  if (!excerpt || (first && last) || ((first ?? last)?.line ?? 0) >= excerpt.doc.lineCount) return failure;
  const span = withText(file, query, first, last);
  const lines = span && !isFailure(span) ? file.inheritedLines(span) : undefined;
  const widened = lines && { ...excerpt, lines: [...excerpt.lines, lines], waives: lines };
  return widened ? { ...failure, excerpts: [widened] } : failure;
}

function resolveEnds(
  file: WorkingFile,
  references: readonly (Reference | undefined)[],
  { allowUnseen, asOf, action, to }: RangeQuery,
): (Resolved | undefined)[] | StepFailure {
  const given = references.filter((reference) => reference !== undefined);
  if (given.length === 0) return [undefined, undefined];
  if (!file.original) return { reason: "unshown", reference: spellReference(given[0]) };
  const side = to === undefined && (action === "before" ? "start" : action === "after" && "end");
  const trustHash = allowUnseen || action === "copy";
  const results = references.map((reference, n) => {
    if (!reference) return undefined;
    const found = file.sight.resolve(reference, trustHash, { asOf, edge: side || (n === 0 ? "start" : "end") });
    // A copy destroys nothing, so a number that no view has given a meaning is that line of the file.
    const isPlain = action === "copy" && "why" in found && found.why === "unshown" && !found.isExpired;
    return isPlain && reference.line >= 0 && reference.line < file.content.base.lineCount
      ? { line: reference.line }
      : found;
  });
  const failed = results.findIndex((result) => result && "why" in result);
  if (failed < 0) return file.replaced ? { reason: "overlap" } : (results as (Resolved | undefined)[]);

  const { why, isExpired } = results[failed] as Unresolved;
  const reference = spellReference(references[failed] as Reference);
  const resolved = results.filter((result) => result !== undefined);
  const places = resolved.flatMap((result) => ("why" in result ? result.near : lineSpan(result.line)));
  const hull = { from: Math.min(...places.map(({ from }) => from)), to: Math.max(...places.map(({ to }) => to)) };
  const around = places.map(({ from, to }) => ({ from: from - CONTEXT, to: to + CONTEXT }));
  // Where the numbers themselves were in doubt, their present rows settle what they mean from now on.
  const settles = why === "unshown" || why === "renumbered" || why === "two-readings";
  const literal = settles ? given.map(({ line }) => lineSpan(line)) : [];
  const asked = { from: given[0].line, to: given[given.length - 1].line + 1 };
  const excerpts = file.excerpt(
    [...literal, ...places, ...(given.length > 1 && given[0].line !== given[1].line ? [hull] : []), ...around],
    {
      answers: settles ? given.map(spellReference) : undefined,
      waives: why === "unshown" && given.length > 1 ? asked : undefined,
    },
  );
  return why === "unshown"
    ? { reason: "unshown", reference, excerpts, isExpired }
    : { reason: "stale-reference", reference, why, excerpts };
}

const lineSpan = (line: number): Span => ({ from: line, to: line + 1 });

function betweenReferences(
  file: WorkingFile,
  first: Resolved,
  last: Resolved,
  action: RangeQuery["action"],
): Span | StepFailure {
  const { base, log } = file.content;
  if (last.line < first.line)
    return { reason: "reversed", excerpts: file.excerpt([lineSpan(first.line), lineSpan(last.line)]) };
  const span = { from: base.startOf(first.line), to: base.startOf(last.line + 1) };
  const carried = log.carry(span);
  if (carried && file.content.isLineStart(carried.from)) return carried;
  const around = action === "look" || file.wasShifted ? linesNow(file, span) : undefined;
  if (around) {
    const unindented = (text: string) => text.replace(/^[ \t]+/gm, "");
    const wasOnlyShifted = () =>
      unindented(file.content.slice(around.from, around.to)) === unindented(base.text.slice(span.from, span.to));
    if (action === "look" || wasOnlyShifted()) return around;
  }

  // An insertion overwrites nothing. It may stand beside lines that were rewritten, but not ones that are gone.
  let edge: number | undefined;
  if (action === "before") edge = log.map(span.from, "right");
  if (action === "after") edge = log.map(span.to, "left");
  if (edge !== undefined && file.content.isLineStart(edge)) {
    const beside = action === "before" ? { from: edge, to: edge + 1 } : { from: edge - 1, to: edge };
    const origin = beside.from >= 0 && beside.to <= file.content.length ? log.origin(beside) : undefined;
    if (origin && origin.from < span.to && span.from < origin.to) return beside;
  }
  return { reason: "overlap", excerpts: file.excerpt([{ from: first.line, to: last.line + 1 }]) };
}

/** The whole lines that now stand between the ends of `span`, whatever earlier steps did there. */
function linesNow({ content }: WorkingFile, span: Span): Span | undefined {
  const from = content.log.map(span.from, "right");
  const to = content.log.map(span.to, "left");
  return from === undefined || to === undefined || from >= to ? undefined : content.wholeLines({ from, to });
}

function withText(
  file: WorkingFile,
  query: RangeQuery,
  first?: Resolved,
  last?: Resolved,
): Span | StepFailure | undefined {
  const start = first ? betweenReferences(file, first, first, "move") : findStart(file, toLf(query.from));
  if (!start || isFailure(start) || query.to === undefined) return start;
  const end = last ? betweenReferences(file, last, last, "move") : findEnd(file, toLf(query.to), start);
  if (isFailure(end)) return end;
  const excerpts = (...spans: Span[]) => file.excerptOf(spans);
  if (end.from < start.from) return { reason: "reversed", excerpts: excerpts(start, end) };
  const span = { from: start.from, to: Math.max(start.to, end.to) };
  if (!first && !last) return span;
  // An anchored range means the lines that were shown, so an earlier step's work inside it would be lost.
  const untouched = file.content.log.carry(file.content.log.origin(span));
  const overwrites = query.action === "replace" || query.action === "delete";
  return !overwrites || (untouched?.from === span.from && untouched.to === span.to)
    ? span
    : { reason: "overlap", excerpts: excerpts(span) };
}

/** The whole lines that hold `needle` from `start` on, each once. */
function linesHolding(file: WorkingFile, needle: string, start = 0): Span[] {
  const lines: Span[] = [];
  for (const span of file.content.finder.find(needle, { overlapping: true, limit: MAX_CANDIDATES, from: start })) {
    if (span.to > (lines.at(-1)?.to ?? 0)) lines.push(file.content.wholeLines(span));
  }
  return lines;
}

const several = (file: WorkingFile, field: string, lines: readonly Span[]): StepFailure => ({
  reason: "several",
  field,
  found: lines.length,
  excerpts: file.excerptOf(lines),
});

function findStart(file: WorkingFile, needle: string): Span | StepFailure | undefined {
  const lines = linesHolding(file, needle);
  return lines.length > 1 ? several(file, "from", lines) : lines[0];
}

function findEnd(file: WorkingFile, needle: string, start: Span): Span | StepFailure {
  const lines = linesHolding(file, needle, start.from);
  if (lines.length === 1) return lines[0];
  if (lines.length === 0) {
    const above = linesHolding(file, needle).at(-1);
    const { from } = file.linesOnDisk(start);
    return above ?? { reason: "no-match", field: "to", files: 1, excerpts: file.excerpt([{ from, to: from + 12 }]) };
  }
  const textOf = ({ from, to }: Span) => file.content.slice(from, to);
  const indent = indentOf(textOf(start));
  const closing = lines.find((line) => indentOf(textOf(line)) === indent);
  return closing && textOf(closing).trim() === needle.trim() ? closing : several(file, "to", lines);
}

const REASONS = { changed: "changed-range", rewritten: "rewritten-range", unseen: "unseen-range" } as const;

function checkRangeSeen(
  file: WorkingFile,
  { action, allowUnseen }: RangeQuery,
  lines: Span,
  ends: readonly Resolved[],
): StepFailure | undefined {
  const inserts = action === "before" || action === "after";
  if (inserts && ends.length === 0) return undefined;
  const doubt = file.sight.doubtRange(lines, ends);
  const counts: Record<Doubt["why"], boolean> = {
    changed: true,
    rewritten: !inserts && action !== "look" && action !== "copy",
    unseen: (action === "replace" || action === "delete") && !allowUnseen,
  };
  if (!doubt || !counts[doubt.why]) return undefined;
  const shown = [lineSpan(lines.from), lineSpan(lines.to - 1), ...doubt.lines, lines];
  return { reason: REASONS[doubt.why], excerpts: file.excerpt(shown, { waives: lines }) };
}
