// Puts statements of the old file beside the text that has moved, in the order that they had there.
import type { Statement } from "@multiedit/syntax";
import type { Landed, Span } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Context } from "../language.ts";
import type { SourceFile } from "../project/source-file.ts";
import type { Transfer } from "../relocations.ts";
import { insertion, removalsOf } from "../writing/lines.ts";
import { filledLinesOf, type LinesOf, topLevelLines } from "./top-level.ts";

/** Some lines of the old file, and where they stood in it before the call. */
interface Cargo {
  readonly lines: Span;
  readonly origin: number;
}

/** The text of some runs of lines, with the gaps that they had or that the language puts between symbols. */
function textOf({ doc, path }: SourceFile, runs: readonly Span[]): string {
  const gapBeside = ({ from, to }: Span) => (to - from > 1 ? languageOf(path).gap : 1);
  const texts = runs.map((lines, index) => {
    const previous = runs[index - 1];
    const gap = !previous || previous.to === lines.from ? 0 : Math.max(gapBeside(previous), gapBeside(lines));
    return `${"\n".repeat(gap)}${doc.lines(lines.from, lines.to).join("\n")}\n`;
  });
  return texts.join("");
}

/** Where a statement stood before the call. One that a step has written counts as the first. */
function originOf(original: SourceFile, source: SourceFile, statement: Statement): number {
  const name = source.declaredIn(statement).at(0)?.name;
  return name ? (original.declarationsOf(name).at(0)?.from ?? 0) : original.text.indexOf(source.slice(statement));
}

/** The lines of the top-level statements that hold a piece. */
function linesAround(target: SourceFile, linesOf: LinesOf, piece: Landed): Span {
  const lines = filledLinesOf(target, piece);
  const holder = target.statementAt(target.doc.startOf(lines.from));
  const outer = holder && linesOf(holder);
  return outer ? { from: Math.min(outer.from, lines.from), to: Math.max(outer.to, lines.to) } : lines;
}

/** Adds `statements` of `source` to a transfer. False if there are none, or one cannot be taken by whole lines. */
export async function carry(
  { project }: Pick<Context, "project">,
  transfer: Transfer,
  source: SourceFile,
  statements: readonly Statement[],
  { leavesSource }: { leavesSource: boolean },
): Promise<boolean> {
  if (statements.length === 0) return false;
  const original = await project.original(transfer.from);
  const linesInSource = await topLevelLines(project, source);
  const cargo: Cargo[] = [];
  for (const statement of statements) {
    const lines = linesInSource(statement);
    if (!lines) return false;
    // Overloads are several statements, and one symbol.
    if (lines.from !== cargo.at(-1)?.lines.from) cargo.push({ lines, origin: originOf(original, source, statement) });
  }

  const target = await project.parsed(transfer.to);
  const linesInTarget = await topLevelLines(project, target);
  const pieces = transfer.pieces.toSorted((a, b) => a.from - b.from);
  const gap = "\n".repeat(languageOf(transfer.to).gap);
  const byNextPiece = Map.groupBy(cargo, ({ origin }) =>
    pieces.find((piece) => (piece.source.span?.from ?? Number.POSITIVE_INFINITY) > origin),
  );
  const loads = Array.from(byNextPiece, ([next, group]) => {
    const neighbour = next ?? pieces[pieces.length - 1];
    const lines = linesAround(target, linesInTarget, neighbour);
    const text = textOf(
      source,
      group.map(({ lines }) => lines),
    );
    const offset = target.doc.startOf(next ? lines.from : lines.to);
    const lead = next ? "" : `${target.text[offset - 1] === "\n" ? "" : "\n"}${gap}`;
    return { neighbour, origin: group[0].origin, splice: insertion(offset, next ? text + gap : lead + text) };
  });
  loads.sort((a, b) => a.splice.from - b.splice.from);

  const change = await project.splice(
    transfer.to,
    loads.map(({ splice }) => splice),
  );
  for (const [index, { neighbour, origin, splice }] of loads.entries()) {
    const from = change.starts[index];
    // The span in the old file is empty: it only tells later companions where this one stood.
    const taken = { path: transfer.from, isMove: leavesSource, span: { from: origin, to: origin } };
    const piece = { ...neighbour, from, to: from + splice.insert.length, source: taken };
    transfer.pieces.push(piece);
    project.landed.push(piece);
  }
  if (leavesSource)
    await project.splice(
      transfer.from,
      removalsOf(
        source.doc,
        cargo.map(({ lines }) => lines),
      ),
    );
  return true;
}
