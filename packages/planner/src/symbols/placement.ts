// Where a symbol lands in a file: the gap that sets it off from the others, and the block that it is in.
import { isBlank, type Span } from "@multiedit/text";
import { fitted, gapBeside, linesOf, terminated, usualGap } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { isFailure } from "../failures/failure.ts";
import type { Query } from "../selectors/selection.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { isInBatch } from "./batches.ts";
import { symbolsOf } from "./find.ts";

/** The lines of a file's first or last symbol, if it has more than one. One that has just landed there takes no parse to find. */
async function outermostSymbol(
  file: WorkingFile,
  side: "before" | "after",
  context: StepContext,
): Promise<Span | undefined> {
  const { doc, places } = file.content;
  const last = places.at(-1);
  const isAtEdge = side === "before" ? last?.from === 0 : last?.to === doc.text.length;
  const hasOthers = last && last.to - last.from < doc.text.length;
  if (isInBatch(file) && hasOthers && last.role === "landed" && (isAtEdge || last.step === context.step)) {
    let { from, to } = doc.linesAt(last);
    while (from < to - 1 && isBlank(doc.line(from))) from++;
    while (from < to - 1 && isBlank(doc.line(to - 1))) to--;
    return { from, to };
  }
  const all = await symbolsOf(file, context);
  const top = isFailure(all) ? [] : all.filter(({ symbol }) => symbol.depth === 0);
  return top.length > 1 ? top.at(side === "before" ? 0 : -1)?.symbol : undefined;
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
  const neighbour = await outermostSymbol(file, side, context);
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
