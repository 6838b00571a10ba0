// Finds runs of lines in a file, for the hunks of a patch.
import type { PatchHunk } from "../arguments/types.ts";

/** A hunk's lines as the file has them before it, or after it, each without its sign. */
export const sideOf = ({ lines }: PatchHunk, side: "old" | "new"): string[] =>
  lines.filter((line) => line[0] !== (side === "old" ? "+" : "-")).map((line) => line.slice(1));

/** A file's lines under one reading, with the numbers at which each stands. */
export class LineIndex {
  readonly lines: readonly string[];
  private readonly places: Map<string, number[]>;
  private readonly read: (line: string) => string;

  constructor(lines: readonly string[], read = (line: string) => line) {
    this.read = read;
    this.lines = lines.map(read);
    this.places = Map.groupBy(this.lines.keys(), (n) => this.lines[n]);
  }

  /** Whether `given` stands at `start`. */
  has(given: readonly string[], start: number): boolean {
    return (
      start >= 0 && start <= this.lines.length && given.every((line, n) => this.lines[start + n] === this.read(line))
    );
  }

  /** The lines at which `given` starts, in order. */
  find(given: readonly string[]): number[] {
    const wanted = given.map(this.read);
    const placesOf = (n: number) => this.places.get(wanted[n]) ?? [];
    const rarest = wanted.reduce((best, _, n) => (placesOf(n).length < placesOf(best).length ? n : best), 0);
    return placesOf(rarest)
      .map((line) => line - rarest)
      .filter((start) => wanted.every((line, n) => this.lines[start + n] === line));
  }

  /** Whether what a hunk would make, from `old` at `start`, is there already. */
  hasResultOf({ line, newLine }: PatchHunk, old: readonly string[], made: readonly string[], start: number): boolean {
    if (made.length === 0) return false;
    if (newLine !== undefined && start !== line && this.has(made, newLine)) return true;
    return (
      made.length > old.length && this.find(made).some((at) => at <= start && start + old.length <= at + made.length)
    );
  }
}
