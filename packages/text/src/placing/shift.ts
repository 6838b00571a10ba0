// Moves lines left or right, and leaves alone those whose indentation is the content of a string.

import type { Span } from "../changes/change.ts";
import type { Language } from "../languages/index.ts";
import { indentOf, isBlank } from "../layout/indent.ts";

/** The lines of each string whose indentation follows that of its code. */
export const docstringsIn = (lines: readonly string[], language: Language): Span[] =>
  language.docstrings?.(lines) ?? [];

/** For each line, whether it starts inside a string. */
export function linesInStrings(lines: readonly string[], language: Language): boolean[] {
  if (language.layout.stringsShift) return lines.map(() => false);
  // Stripping removes a tab put before each line, except where it has become part of a string.
  return language.layout
    .strip(lines.join("\n\t"))
    .split("\n")
    .map((line, n) => n > 0 && line.startsWith("\t"));
}

/** `lines` with `unit` added `levels` times, or taken away. Undefined if a line of code would pass the margin. */
export function shiftLines(
  lines: readonly string[],
  fixed: readonly boolean[],
  unit: string,
  levels: number,
): string[] | undefined {
  const step = unit.repeat(Math.abs(levels));
  const stays = (line: string, n: number) => fixed[n] || isBlank(line);
  if (levels < 0 && lines.some((line, n) => !stays(line, n) && !line.startsWith(step))) return undefined;
  const shift = (line: string) => (levels < 0 ? line.slice(step.length) : step + line);
  return lines.map((line, n) => (stays(line, n) ? line : shift(line)));
}

/** `lines` moved so that the first starts at `margin`. With `units`, each level of one becomes a level of the other. */
export function atMargin(
  lines: readonly string[],
  fixed: readonly boolean[],
  margin: string,
  units?: { from: string; to: string },
): string[] {
  const oldMargin = indentOf(lines.find((line) => !isBlank(line)) ?? "");
  return lines.map((line, n) => {
    if (fixed[n] || isBlank(line) || !line.startsWith(oldMargin)) return line;
    const rest = line.slice(oldMargin.length);
    const deeper = indentOf(rest);
    return margin + (units ? deeper.replaceAll(units.from, units.to) : deeper) + rest.slice(deeper.length);
  });
}
