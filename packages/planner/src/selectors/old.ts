// The `old` selector: exact text, and three looser readings of it.
import {
  type Doc,
  diffLines,
  foldedMatches,
  type Hunk,
  type IndentPair,
  indentOf,
  indentUnit,
  inFormOfFile,
  isBlank,
  likelyParts,
  lineSplices,
  mayBeNear,
  nearMatch,
  reindent,
  type Span,
  type Splice,
  toLf,
} from "@multiedit/text";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import { LIMITS } from "../limits.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { respectsCells } from "./cell-sources.ts";
import { place, type Query, type Remark, type Selection } from "./selection.ts";

/** A file and the text of it that is searched. */
interface Haystack {
  readonly file: WorkingFile;
  readonly path: string;
  readonly text: string;
  /** Whether a match lies in the part that the step is narrowed to. */
  allows(span: Span): boolean;
  find(needle: string, options: { overlapping: boolean }): Span[];
  /** The parts of `text` in which `old` may be found loosely. See `likelyParts`. */
  likely(old: string, certain: string): { start: number; text: string }[];
}

interface Found {
  readonly in: Haystack;
  readonly spans: readonly Span[];
  /** The lines of `new`, where they had to be re-indented. */
  readonly lines?: readonly string[];
  readonly remark?: Remark;
}

/** The step's own change: from the lines of `old` to the lines of `new`. */
interface Edit {
  readonly old: string;
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly hunks: readonly Hunk[];
}

const UNIT_SAMPLE = 10_000;
const MAX_SHOWN = 200;

function haystackOf(file: WorkingFile, original: Doc | undefined, within: Span | undefined): Haystack {
  const end = original ? original.text.length : file.content.length - Number(file.content.hasLentNewline);
  const from = within?.from ?? 0;
  const to = Math.min(end, within?.to ?? end);
  const isInCell = respectsCells(file, () => (original ?? file.content).text);
  return {
    file,
    path: file.path,
    // Only the loose tiers need it built.
    get text() {
      return (original ?? file.content).text;
    },
    likely(old, certain) {
      const isCurrent = !original || file.content.log.isEmpty;
      const parts = isCurrent ? likelyParts(file.content, old, certain) : undefined;
      const partAt = (part: Span) => ({
        start: part.from,
        text: file.content.slice(part.from, Math.min(part.to, end)),
      });
      return parts?.map(partAt) ?? [{ start: 0, text: (original ?? file.content).text }];
    },
    allows: (span) => isInCell(span) && (!within || (from <= span.from && span.to <= to)),
    find(needle, { overlapping }) {
      const finder = original ? file.content.baseFinder : file.content.finder;
      return finder.find(needle, { overlapping, limit: LIMITS.matches, from, to }).filter(isInCell);
    },
  };
}

/** Finds the text exactly, or loosely if no file has it exactly. */
export function select(query: Query, { old: given }: { old: string }): Selection[] | StepFailure {
  const { matchOriginal } = query;
  const { matching } = query.context;
  const old = toLf(given).replace(/^\ufeff(?=.)/s, "");
  const from = old.split("\n");
  const to = query.text.split("\n");
  const byLine = query.action === "replace" && from.length + to.length > 2;
  const hunks = byLine ? diffLines(from, to) : [{ aFrom: 0, aTo: from.length, bFrom: 0, bTo: to.length }];
  const edit = { old, from, to, hunks };
  const haystacks = query.files.map((file) =>
    haystackOf(file, matchOriginal ? file.original : undefined, query.within?.get(file)),
  );

  let found: Found[] = haystacks
    // With one match expected, a second that overlaps the first is a second reading.
    .map((haystack) => ({ in: haystack, spans: haystack.find(old, { overlapping: query.count === 1 }) }))
    .filter(({ spans }) => spans.length > 0);
  if (found.length === 0 && matching.allowFuzzy) {
    const loose = findLoosely(query, haystacks, edit, matching.fuzzyThreshold);
    if (isFailure(loose)) return loose;
    found = loose;
  }

  const overlapping = found.find(({ spans }) => spans.length > 1 && spans[1].from < spans[0].to);
  // No `count` takes both of two matches that overlap.
  if (overlapping) return several(found);

  const selections: Selection[] = [];
  for (const match of found) {
    const carried = matchOriginal && match.in.file.original ? fromOriginal(match) : match;
    if (isFailure(carried)) return carried;
    const onApplied = () => match.in.file.matchedSpans.add(carried === match ? [] : match.spans);
    selections.push({ ...selectionOf(query, carried, edit), quoted: given, onApplied });
  }
  return selections;
}

function several(found: readonly Found[]): StepFailure {
  const places = found.flatMap(({ in: { file }, spans }) => spans.map((span) => ({ file, span })));
  const excerpts = [...Map.groupBy(places.slice(0, MAX_SHOWN), ({ file }) => file)].flatMap(([file, placesInFile]) =>
    file.excerptOf(placesInFile.map(({ span }) => span)),
  );
  return { reason: "several", field: "old", found: places.length, excerpts };
}

function findLoosely(
  query: Query,
  haystacks: readonly Haystack[],
  edit: Edit,
  threshold: number,
): Found[] | StepFailure {
  const spansIn = (haystack: Haystack, options?: { ignoreIndent: boolean }) =>
    haystack
      .likely(edit.old, edit.old)
      .flatMap(({ start, text }) =>
        foldedMatches(haystack.file, text, edit.old, options).map(({ from, to }) => ({
          from: start + from,
          to: start + to,
        })),
      )
      .filter(haystack.allows);
  const folded = haystacks
    .map((haystack): Found => ({ in: haystack, spans: spansIn(haystack), remark: "loose-characters" }))
    .filter(({ spans }) => spans.length > 0)
    .map((found) =>
      query.count === 1
        ? found
        : { ...found, spans: found.spans.filter((span, n) => n !== 1 || span.from >= found.spans[0].to) },
    );
  if (folded.length > 0) return folded;

  const shifted = haystacks.flatMap((haystack) =>
    spansIn(haystack, { ignoreIndent: true }).flatMap((span) => underOtherIndent(haystack, span, edit, query) ?? []),
  );
  if (shifted.length > 1) return several(shifted);
  if (shifted.length === 1 || query.action !== "replace") return shifted;

  // The lines that the step rewrites must be there as they are.
  const rewritten = edit.hunks.flatMap(({ aFrom, aTo }) => edit.from.slice(aFrom, aTo)).join("\n");
  const parts = haystacks.flatMap(({ path, likely }) =>
    likely(edit.old, rewritten).map(({ text }) => ({ path, text })),
  );
  const near = mayBeNear(parts, { ...edit, threshold }) ? nearMatch(haystacks, { ...edit, threshold }) : undefined;
  return near?.in.allows(near.span) ? [{ in: near.in, spans: [near.span], remark: "near-match" }] : [];
}

/** The match with its first line's indent, if one change of indentation leads from `old` to it. */
function underOtherIndent(haystack: Haystack, span: Span, edit: Edit, { copied }: Query): Found | undefined {
  const { text } = haystack;
  const lineStart = span.from === 0 ? 0 : text.lastIndexOf("\n", span.from - 1) + 1;
  const startsLine = !isBlank(edit.from[0]) && isBlank(text.slice(lineStart, span.from));
  if (!startsLine && !isBlank(edit.from[0]) && indentOf(edit.from[0])) return undefined;
  const from = startsLine ? lineStart : span.from;
  const skipped = startsLine ? 0 : 1;
  const pairs = text
    .slice(from, span.to)
    .split("\n")
    .flatMap((line, n): IndentPair[] =>
      n < skipped || isBlank(line) ? [] : [[indentOf(edit.from[n]), indentOf(line)]],
    );
  const around = text.slice(Math.max(0, from - UNIT_SAMPLE), span.to + UNIT_SAMPLE).split("\n");
  const units = { from: indentUnit([...edit.from, ...edit.to]), to: indentUnit(around) };
  const lines = reindent(copied ? [] : edit.to.slice(skipped), pairs, units);
  if (!lines) return undefined;
  return {
    in: haystack,
    spans: [{ from, to: span.to }],
    lines: copied ? edit.to : [...edit.to.slice(0, skipped), ...lines],
    remark: "loose-indentation",
  };
}

function selectionOf(
  { action, matchOriginal }: Query,
  { in: { file }, spans, lines, remark }: Found,
  edit: Edit,
): Selection {
  const next = lines ?? edit.to;
  const remarks = remark ? [remark] : [];
  const insert = next.join("\n");
  /** The lines of `new` for one match, whose own lines are `found`. */
  const nextFor = (found: readonly string[]) => (remark ? inFormOfFile(found, edit.from, next, edit.hunks) : next);
  if (action !== "replace" || edit.from.length + next.length === 2) {
    const textFor = ({ from, to }: Span) =>
      remark && action === "replace" ? nextFor([file.content.slice(from, to)])[0] : insert;
    return {
      file,
      matches: spans,
      splices: spans.map((span) => place(action, span, textFor(span))),
      remarks,
      adjoin: action === "after" ? "left" : "right",
    };
  }
  const splices = spans.flatMap(({ from, to }) => {
    const found = file.content.slice(from, to).split("\n");
    return lineSplices(found, from, edit.hunks, nextFor(found));
  });
  const last = splices.at(-1);
  const endsAtLineEnd = last?.to === spans[spans.length - 1].to && file.content.slice(last.to, last.to + 1) === "\n";
  if (!matchOriginal && endsAtLineEnd) splices[splices.length - 1] = pastNewline(last, file);
  return { file, matches: spans, splices, remarks, adjoin: last && last.from > spans[0].from ? "left" : "right" };
}

/** Lines added or removed at the end of a line, as whole lines after it: the line itself then stays untouched. */
function pastNewline(splice: Splice, file: WorkingFile): Splice {
  const { from, to, insert } = splice;
  const wholeLines =
    from === to ? insert.startsWith("\n") : insert === "" && file.content.slice(from, from + 1) === "\n";
  return wholeLines ? { from: from + 1, to: to + 1, insert: insert && `${insert.slice(1)}\n` } : splice;
}

/** Carries matches in the original text through earlier steps, none of which may have matched there too. */
function fromOriginal(found: Found): Found | StepFailure {
  const { file } = found.in;
  const spans: Span[] = [];
  for (const span of found.spans) {
    const carried = file.content.log.carry(span);
    if (!carried || file.matchedSpans.overlaps(span)) {
      return { reason: "overlap", path: file.name, excerpts: file.excerpt([file.content.base.linesAt(span)]) };
    }
    spans.push(carried);
  }
  return { ...found, spans };
}
