// The places of hunks that a model wrote: a diff whose numbers may be off, or Codex's chunks. Line endings do not count.

import { firstIndex, fold } from "@multiedit/text";
import type { PatchHunk } from "../arguments/types.ts";
import { LineIndex, sideOf } from "./line-index.ts";

/** A side of a hunk as selectors see text. */
export const plainSide = (hunk: PatchHunk, side: "old" | "new"): string[] =>
  sideOf(hunk, side).map((line) => line.replace(/^\ufeff|\r$/g, ""));

/** The readings of a line, in the order in which Codex tries them. */
const READINGS: Record<string, (line: string) => string> = {
  exact: (line) => line,
  trailing: (line) => line.trimEnd(),
  indentation: (line) => line.trim(),
  characters: (line) => fold(line),
  both: (line) => fold(line).trim(),
};

/** The searches for one file's hunks. */
export class Search {
  isLoose = false;
  private readonly all: readonly string[];
  private readonly allowsLoose: boolean;
  private readonly indexes = new Map<string, LineIndex>();

  constructor(lines: readonly string[], { allowsLoose }: { allowsLoose: boolean }) {
    this.all = lines;
    this.allowsLoose = allowsLoose;
  }

  index(reading = "exact"): LineIndex {
    const index = this.indexes.get(reading) ?? new LineIndex(this.all, READINGS[reading]);
    this.indexes.set(reading, index);
    return index;
  }

  /** The lines at which each hunk could start. One that is certain has one. */
  placesOf(hunks: readonly PatchHunk[]): number[][] {
    let cursor = 0;
    let drift = 0;
    return hunks.map((hunk, n) => {
      const height = sideOf(hunk, "old").length;
      let places = this.places(hunk, hunk.follows ? cursor : 0);
      if (places.length > 1 && hunk.line !== undefined) places = byNumber(places, hunk.line, drift);
      // Chunks come in order, so a place after which the next has none is no place.
      const next = places.length > 1 && hunks[n + 1]?.follows ? this.places(hunks[n + 1], cursor).at(-1) : undefined;
      if (next !== undefined && places[0] + height <= next) places = places.filter((start) => start + height <= next);
      if (places.length === 1) {
        if (height > 0) cursor = places[0] + height;
        drift = places[0] - (hunk.line ?? places[0]);
      }
      return places;
    });
  }

  /** The lines from `cursor` on at which a hunk could start. */
  private places(hunk: PatchHunk, cursor: number): number[] {
    const old = plainSide(hunk, "old");
    const marks = this.marksOf(hunk.after ?? [], cursor);
    const starts = (lines: readonly string[]) => this.starts(hunk, lines, cursor, marks);
    // Codex takes blank lines at a chunk's end for context where the file has them, and else drops them.
    const { blanks = "" } = hunk;
    const withBlanks = blanks ? starts([...old, ...Array.from(blanks, () => "")]) : [];
    if (withBlanks.length > 0 && !blanks.includes("\n")) return withBlanks;
    return [...new Set([...starts(old), ...withBlanks])].sort((a, b) => a - b);
  }

  private starts(hunk: PatchHunk, old: readonly string[], cursor: number, marks: number[] | undefined): number[] {
    const { length } = this.all;
    if (old.length === 0) {
      if (hunk.line !== undefined && !hunk.atEnd) return hunk.line <= length ? [hunk.line] : [];
      // Codex adds lines with no context at the end, above a last blank line, whatever their `@@` names.
      const end = hunk.follows && this.all.at(-1) === "" ? length - 1 : length;
      return marks?.length === 0
        ? []
        : [...new Set([...(marks && !hunk.atEnd ? marks.map((line) => line + 1) : []), end])];
    }
    const readings = [
      "exact",
      ...(this.allowsLoose ? ["trailing", ...(hunk.follows ? ["indentation"] : []), "characters"] : []),
    ];
    for (const reading of readings) {
      const all = this.index(reading)
        .find(old)
        .filter((line) => line >= cursor && (!hunk.atEnd || line + old.length === length));
      const firstFrom = (line: number) => all[firstIndex(all.length, (n) => all[n] >= line)] ?? [];
      // The line that `@@` names may be given again as context.
      const found = marks ? [...new Set(marks.flatMap((mark) => [firstFrom(mark), firstFrom(mark + 1)].flat()))] : all;
      if (found.length === 0) continue;
      // Codex would land it there with the chunk's own indentation, which cannot be right.
      if (reading === "indentation") return [];
      this.isLoose ||= reading !== "exact";
      return found;
    }
    return [];
  }

  /** The lines that a chunk's `@@` texts can lead to. Each text after the first takes the next line that has it. */
  private marksOf([first, ...inner]: readonly string[], cursor: number): number[] | undefined {
    const linesOf = (text: string, from: number) => {
      for (const reading of ["exact", "trailing", "indentation", "both"]) {
        const lines = this.index(reading)
          .find([text])
          .filter((line) => line >= from);
        if (lines.length > 0) return lines;
      }
      return [];
    };
    if (first === undefined) return undefined;
    return inner.reduce(
      (lines, text) => [...new Set(lines.flatMap((line) => linesOf(text, line + 1).slice(0, 1)))],
      linesOf(first, cursor),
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
