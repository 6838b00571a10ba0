// Which lines of a file may be shifted, and the splices that shift them.
import type { Span, Splice } from "../changes/change.ts";
import type { Doc } from "../documents/doc.ts";
import { languageOf } from "../languages/index.ts";
import { withDocstrings } from "../languages/python/docstrings.ts";
import { indentOf } from "../layout/indent.ts";
import type { Structure } from "../ports.ts";
import { possibleStrings } from "./doubts.ts";
import { docstringsIn, linesInStrings, shiftLines } from "./shift.ts";

/** What is known of each line of a file. Shifting lines changes none of it. */
export interface Indentation {
  /** The lines that start inside a string. */
  readonly fixed: readonly boolean[];
  /** The lines that may do so, in a file that no parser could read. */
  readonly doubtful: readonly boolean[];
  /** The lines of the strings that shift with their code. */
  readonly docstrings: readonly Span[];
}

/** For each line, whether it starts inside one of some spans. */
function linesStartingIn(doc: Doc, spans: readonly Span[]): boolean[] {
  const flags = new Array<boolean>(doc.lineCount).fill(false);
  let done = 0;
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const end = Math.min(doc.lineAt(to - 1) + 1, doc.lineCount);
    flags.fill(true, Math.max(done, doc.lineAt(from) + 1), end);
    done = Math.max(done, end);
  }
  return flags;
}

/** The indentation of a file, by its `structure` if a parser has given one. `path` names its language. */
export function indentationOf(path: string, doc: Doc, structure?: Structure): Indentation {
  const language = languageOf(path);
  const lines = doc.lines();
  const docstrings = docstringsIn(lines, language);
  if (!structure || structure.hasErrors) {
    const doubtful = language.layout.stringsShift ? [] : linesStartingIn(doc, possibleStrings(doc.text, language));
    return { fixed: linesInStrings(lines, language), doubtful, docstrings };
  }
  const lastLinesOfOpenings = new Set(structure.openings.map(({ to }) => doc.lineAt(to - 1)));
  return {
    fixed: linesStartingIn(doc, structure.strings),
    doubtful: [],
    docstrings: docstrings.filter(({ to }) => lastLinesOfOpenings.has(to - 1)),
  };
}

/** The splices that shift some lines by `levels` of `unit`. Undefined if one would pass the margin. */
export function shiftingOf(
  doc: Doc,
  { fixed, docstrings }: Indentation,
  { from, to }: Span,
  { unit, levels }: { unit: string; levels: number },
): Splice[] | undefined {
  const lines = doc.lines(from, to);
  const shiftedCode = shiftLines(lines, fixed.slice(from, to), unit, levels);
  if (!shiftedCode) return undefined;
  const docstringsInside = docstrings
    .filter((docstring) => from <= docstring.from && docstring.to <= to)
    .map((docstring) => ({ from: docstring.from - from, to: docstring.to - from }));
  const splices: Splice[] = [];
  for (const [index, line] of withDocstrings(lines, shiftedCode, docstringsInside).entries()) {
    if (line === lines[index]) continue;
    const start = doc.startOf(from + index);
    splices.push({ from: start, to: start + indentOf(lines[index]).length, insert: indentOf(line) });
  }
  return splices;
}
