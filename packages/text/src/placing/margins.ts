// Fits lines to the margin and the levels of the place where they land.
import type { Doc } from "../documents/doc.ts";
import { languageOf } from "../languages/index.ts";
import { withDocstrings } from "../languages/python/docstrings.ts";
import { indentOf, indentUnit, isBlank } from "../layout/indent.ts";
import { atMargin, docstringsIn, linesInStrings, shiftLines } from "./shift.ts";

const UNIT_SAMPLE = 2000;

/** The file that text is fitted to. */
interface TextFile {
  readonly path: string;
  readonly content: { readonly doc: Doc };
}

/** Lines as text, each with its newline. */
export const terminated = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

/** The lines of a text whose last may or may not end in a newline. */
export const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

function unitIn(path: string, lines: readonly string[]): string | undefined {
  const fixed = linesInStrings(lines, languageOf(path));
  return indentUnit(lines.filter((line, n) => !fixed[n] && !/^\s*\*/.test(line)));
}

const sampleOf = (doc: Doc) => doc.lines(0, Math.min(doc.lineCount, UNIT_SAMPLE));

/** One level of a file's indentation. A file that has none takes it from `arriving` lines, or from its language's custom. */
export function unitOf({ path, content }: TextFile, arriving: readonly string[] = []): string {
  const custom = /(\.mk|makefile)$/i.test(path) ? "\t" : languageOf(path).indent;
  return unitIn(path, sampleOf(content.doc)) ?? unitIn(path, arriving) ?? custom;
}

/** Whether only the first line lacks its indentation, as when it was copied from its first character on. */
function lacksFirstIndent([first, ...others]: readonly string[], margin: string, unit: string): boolean {
  const rest = others.filter((line) => !isBlank(line));
  if (margin === "" || indentOf(first) !== "" || rest.length === 0) return false;
  const least = /^\s*([)\]}]|end\b)/.test(rest[rest.length - 1]) ? margin : margin + unit;
  return rest.every((line) => line.startsWith(least)) && rest.some((line) => indentOf(line) === least);
}

/** `lines` at `margin` in a file. Tabs become its spaces, or spaces its tabs. */
export function fitted(file: TextFile, lines: readonly string[], margin: string): string[] {
  const fixed = linesInStrings(lines, languageOf(file.path));
  const to = unitOf(file, lines);
  const codeLines = lines.filter((_, n) => !fixed[n]);
  if (lacksFirstIndent(codeLines, margin, to)) return [margin + lines[0], ...lines.slice(1)];
  const from = unitIn(file.path, atMargin(lines, fixed, ""));
  const swapsTabsAndSpaces = from !== undefined && (from === "\t") !== (to === "\t");
  const code = atMargin(lines, fixed, margin, swapsTabsAndSpaces ? { from, to } : undefined);
  return withDocstrings(lines, code, docstringsIn(lines, languageOf(file.path)));
}

/** `lines` with their least indented one at `margin`, and each of their levels as one of the file's. */
export function withMargin(file: TextFile, lines: readonly string[], margin: string): string[] {
  const fixed = linesInStrings(lines, languageOf(file.path));
  const [least = ""] = lines
    .filter((line, n) => !fixed[n] && !isBlank(line))
    .map(indentOf)
    .sort((a, b) => a.length - b.length);
  const from = unitIn(file.path, lines);
  const to = unitOf(file, lines);
  // `atMargin` goes by the first line, so one with the least indentation is put in front and taken off again.
  return atMargin([`${least}_`, ...lines], [false, ...fixed], margin, from ? { from, to } : undefined).slice(1);
}

/** `text` shifted by `levels` of the unit of `file`. Undefined if a line would pass the margin. */
export function shifted(file: TextFile, text: string, levels: number): string | undefined {
  const lines = text.split("\n");
  const language = languageOf(file.path);
  const code = shiftLines(lines, linesInStrings(lines, language), unitOf(file, lines), levels);
  return code && withDocstrings(lines, code, docstringsIn(lines, language)).join("\n");
}
