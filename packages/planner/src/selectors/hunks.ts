// Finds the places of a patch's hunks in one file. Lines of context keep the file's own bytes.
import { Doc, firstIndex, type Span, type Splice } from "@multiedit/text";
import type { PatchHunk } from "../arguments/types.ts";
import { isFailure, type StepFailure } from "../failures.ts";
import { nearestText } from "../nearest.ts";
import type { Query, Selection } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";
import { fold } from "./folding.ts";
import { selectWhole } from "./whole.ts";

const MAX_SHOWN = 6;

const textOf = (line: string) => line.slice(1).replace(/^\ufeff|\r$/g, "");
const oldLinesOf = ({ lines }: PatchHunk) => lines.filter((line) => line[0] !== "+").map(textOf);

/** A file's lines under one reading, with the numbers at which each stands. */
class Lines {
  private readonly lines: readonly string[];
  private readonly places: Map<string, number[]>;
  private readonly read: (line: string) => string;

  constructor(lines: readonly string[], read: (line: string) => string) {
    this.read = read;
    this.lines = lines.map(read);
    this.places = Map.groupBy(this.lines.keys(), (n) => this.lines[n]);
  }

  /** The lines at which `wanted` starts, in order. */
  find(given: readonly string[]): number[] {
    const wanted = given.map(this.read);
    const placesOf = (n: number) => this.places.get(wanted[n]) ?? [];
    const rarest = wanted.reduce((best, _, n) => (placesOf(n).length < placesOf(best).length ? n : best), 0);
    return placesOf(rarest)
      .map((line) => line - rarest)
      .filter((start) => wanted.every((line, n) => this.lines[start + n] === line));
  }
}

/** The searches for one file's hunks. */
class Search {
  isLoose = false;
  private readonly all: readonly string[];
  private readonly exact: Lines;
  private readonly allowsLoose: boolean;
  private folded?: Lines;

  constructor(doc: Doc, allowsLoose: boolean) {
    this.all = doc.lines();
    this.exact = new Lines(this.all, (line) => line);
    this.allowsLoose = allowsLoose;
  }

  /** The lines from `cursor` on at which a hunk could start. */
  places(hunk: PatchHunk, cursor: number): number[] {
    const old = oldLinesOf(hunk);
    const marks = this.marksOf(hunk.after ?? [], cursor);
    if (old.length === 0) {
      const isNumbered = hunk.line !== undefined && !hunk.atEnd;
      return (
        marks?.map((line) => line + 1) ??
        (isNumbered ? [hunk.line as number].filter((line) => line <= this.all.length) : [this.all.length])
      );
    }
    const among = (lines: Lines) => {
      const starts = lines
        .find(old)
        .filter((line) => line >= cursor && (!hunk.atEnd || line + old.length === this.all.length));
      // The line that `@@` names may be given again as context.
      const firstFrom = (mark: number) => starts[firstIndex(starts.length, (n) => starts[n] >= mark)] ?? [];
      return marks
        ? [...new Set(marks.flatMap((mark) => firstFrom(mark + Number(old[0] !== this.all[mark]))))]
        : starts;
    };
    const exact = among(this.exact);
    if (exact.length > 0 || !this.allowsLoose) return exact;
    this.folded ??= new Lines(this.all, (line) => fold(line));
    const loose = among(this.folded);
    this.isLoose ||= loose.length > 0;
    return loose;
  }

  /** The lines that a chunk's `@@` texts can lead to. Each text after the first takes the next line that has it. */
  private marksOf([first, ...inner]: readonly string[], cursor: number): number[] | undefined {
    if (first === undefined) return undefined;
    const holding = (text: string, from: number) => {
      const lines = [...this.all.keys()].filter((n) => n >= from && this.all[n].includes(text));
      const whole = lines.filter((n) => this.all[n].trim() === text);
      return whole.length > 0 ? whole : lines;
    };
    // Chunks in one function all name it, though the search has passed its first line.
    const outer = holding(first, cursor);
    const marks =
      outer.length > 0
        ? outer
        : holding(first, 0)
            .slice(-1)
            .map((line) => Math.max(line, cursor - 1));
    return inner.reduce(
      (lines, text) => [...new Set(lines.flatMap((line) => holding(text, line + 1).slice(0, 1)))],
      marks,
    );
  }
}

/** Of several places, the one at a diff's line number, or else one that is far nearer to it than any other. */
function byNumber(places: readonly number[], line: number, drift: number): number[] {
  const exact = [line + drift, line].find((place) => places.includes(place));
  if (exact !== undefined) return [exact];
  const distance = (place: number) => Math.abs(place - line - drift);
  const [best, second] = places.toSorted((a, b) => distance(a) - distance(b));
  return distance(second) > 4 * distance(best) + 4 ? [best] : [...places];
}

/** The line at which each hunk starts, or a failure that names all that have no place or several. */
function place(file: WorkingFile, hunks: readonly PatchHunk[], search: Search): number[] | StepFailure {
  const starts: number[] = [];
  const failed: { hunk: number; places: number[] }[] = [];
  let [cursor, drift] = [0, 0];
  for (const [n, hunk] of hunks.entries()) {
    const height = oldLinesOf(hunk).length;
    let places = search.places(hunk, hunk.follows ? cursor : 0);
    if (places.length > 1 && hunk.line !== undefined) places = byNumber(places, hunk.line, drift);
    // Chunks come in order, so a place after which the next has none is no place.
    const next = places.length > 1 && hunks[n + 1]?.follows ? search.places(hunks[n + 1], cursor).at(-1) : undefined;
    if (next !== undefined && places[0] + height <= next) places = places.filter((start) => start + height <= next);
    if (places.length !== 1) failed.push({ hunk: n, places });
    else
      [cursor, drift] = [
        height > 0 || hunk.after?.length ? places[0] + height : cursor,
        places[0] - (hunk.line ?? places[0]),
      ];
    starts.push(places[0]);
  }
  if (failed.length === 0) return starts;
  const { doc } = file.content;
  const excerpts = failed
    .slice(0, MAX_SHOWN)
    .flatMap(({ hunk, places }) =>
      places.length === 0
        ? nearestText([file], oldLinesOf(hunks[hunk]).join("\n") || (hunks[hunk].after ?? []).join("\n"))
        : file.excerpt(
            places
              .slice(0, MAX_SHOWN)
              .map((line) => file.linesOnDisk({ from: doc.startOf(line), to: doc.startOf(line + 1) })),
          ),
    );
  const numbers = (isMissing: boolean) =>
    failed.filter(({ places }) => (places.length === 0) === isMissing).map(({ hunk }) => hunk + 1);
  return {
    reason: failed[0].places.length === 0 ? "hunk-missing" : "hunk-ambiguous",
    missing: numbers(true),
    ambiguous: numbers(false),
    excerpts,
  };
}

function splicesOf(doc: Doc, { lines }: PatchHunk, start: number): Splice[] {
  const splices: { from: number; to: number; insert: string }[] = [];
  let line = start;
  for (const [n, own] of lines.entries()) {
    if (own[0] !== " " && (n === 0 || lines[n - 1][0] === " "))
      splices.push({ from: doc.startOf(line), to: doc.startOf(line), insert: "" });
    if (own[0] === "+") splices[splices.length - 1].insert += `${textOf(own)}\n`;
    else line++;
    if (own[0] === "-") splices[splices.length - 1].to = doc.startOf(line);
  }
  return splices;
}

/** Applies hunks to the step's file. With the action `delete` they must remove all of it, and then it goes. */
export function selectHunks(query: Query, hunks: readonly PatchHunk[]): Selection[] | StepFailure {
  const [file] = query.files;
  const { doc } = file.content;
  const search = new Search(doc, query.rules.matching.allowFuzzy);
  const starts = place(file, hunks, search);
  if (isFailure(starts)) return starts;
  const splices = hunks
    .flatMap((hunk, n) => splicesOf(doc, hunk, starts[n]))
    .sort((a, b) => a.from - b.from || a.to - b.to);
  if (splices.some(({ from }, n) => from < (splices[n - 1]?.to ?? 0)))
    return { reason: "bad-request", detail: "two hunks change the same lines" };
  if (query.action === "delete") {
    const rest: Span = { from: splices[0]?.from > 0 ? 0 : doc.lineAt(splices.at(-1)?.to ?? 0), to: doc.lineCount };
    const isAll = splices.reduce((sum, { from, to }) => sum + to - from, 0) === doc.text.length;
    return isAll ? selectWhole(query, new Doc(""), {}) : { reason: "hunk-partial", excerpts: file.excerpt([rest]) };
  }
  const finalNewline = hunks.find((hunk) => hunk.finalNewline !== undefined)?.finalNewline;
  const last = splices.at(-1);
  if (finalNewline === false && last?.to === doc.text.length && last.insert.endsWith("\n"))
    splices[splices.length - 1] = { ...last, insert: last.insert.slice(0, -1) };
  const quoted = hunks.flatMap(oldLinesOf).join("\n");
  const typed = hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== "-").map(textOf)).join("\n");
  const matches = [{ from: 0, to: doc.text.length }];
  return [
    {
      file,
      matches,
      splices,
      quoted,
      typed,
      keepsNewline: finalNewline,
      remarks: search.isLoose ? ["loose-characters"] : [],
    },
  ];
}
