// Fits text to the place where it lands: its margin, its levels, and its gap from a file's other symbols.
import {
  atMargin,
  type Doc,
  docstringsIn,
  indentOf,
  indentUnit,
  isBlank,
  linesInStrings,
  shiftLines,
  withDocstrings,
} from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { StepContext } from "../context.ts";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import type { Query } from "../selectors/selection.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { symbolsOf } from "./find.ts";
import { gapBeside, usualGap } from "./gaps.ts";

const UNIT_SAMPLE = 2000;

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
export function unitOf({ path, content }: WorkingFile, arriving: readonly string[] = []): string {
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
export function fitted(file: WorkingFile, lines: readonly string[], margin: string): string[] {
  const fixed = linesInStrings(lines, languageOf(file.path));
  const to = unitOf(file, lines);
  if (
    lacksFirstIndent(
      lines.filter((_, n) => !fixed[n]),
      margin,
      to,
    )
  )
    return [margin + lines[0], ...lines.slice(1)];
  const from = unitIn(file.path, atMargin(lines, fixed, ""));
  const code = atMargin(lines, fixed, margin, from && (from === "\t") !== (to === "\t") ? { from, to } : undefined);
  return withDocstrings(lines, code, docstringsIn(lines, languageOf(file.path)));
}

/** `lines` with their least indented one at `margin`, and each of their levels as one of the file's. */
export function withMargin(file: WorkingFile, lines: readonly string[], margin: string): string[] {
  const fixed = linesInStrings(lines, languageOf(file.path));
  const [least = ""] = lines
    .filter((line, n) => !fixed[n] && !isBlank(line))
    .map(indentOf)
    .sort((a, b) => a.length - b.length);
  const [from, to] = [unitIn(file.path, lines), unitOf(file, lines)];
  return atMargin([`${least}_`, ...lines], [false, ...fixed], margin, from ? { from, to } : undefined).slice(1);
}

/** `text` shifted by `levels` of the unit of `file`. */
export function shifted(file: WorkingFile, text: string, levels: number): string | StepFailure {
  const lines = text.split("\n");
  const language = languageOf(file.path);
  const code = shiftLines(lines, linesInStrings(lines, language), unitOf(file, lines), levels);
  return code ? withDocstrings(lines, code, docstringsIn(lines, language)).join("\n") : { reason: "past-margin" };
}

/** A symbol's text for the margin of a whole file, with the gap that sets it off from what is there. */
export async function placedInFile(
  file: WorkingFile,
  text: string,
  { action, context }: Pick<Query, "action" | "context">,
): Promise<string> {
  const lines = fitted(file, linesOf(text), "");
  const { doc } = file.content;
  if (action === "replace" || isBlank(doc.text)) return terminated(lines);
  const side = action === "before" ? "before" : "after";
  const all = await symbolsOf(file, context);
  const top = isFailure(all) ? [] : all.filter(({ symbol }) => symbol.depth === 0);
  const neighbour = top.length > 1 ? top.at(side === "before" ? 0 : -1)?.symbol : undefined;
  const wanted = neighbour ? gapBeside(file.path, doc, neighbour, side, lines.length) : usualGap(file.path, "");
  let present = 0;
  while (isBlank(doc.line(side === "before" ? present : doc.lineCount - 1 - present))) present++;
  const gap = "\n".repeat(Math.max(0, wanted - present));
  // Appended text ends a last line that has no newline with its own first one.
  const ending = file.content.hasLentNewline ? "\n" : "";
  return side === "before" ? terminated(lines) + gap : ending + gap + terminated(lines);
}

/** The innermost symbol that the text at `offset` now lies in, as `function last`. */
export async function blockAt(file: WorkingFile, offset: number, context: StepContext): Promise<string | undefined> {
  const all = await symbolsOf(file, context);
  const around = isFailure(all) ? undefined : all.findLast(({ symbol, to }) => symbol.head < offset && offset < to);
  return around && `${around.symbol.kind} ${around.symbol.names.join(".")}`;
}
