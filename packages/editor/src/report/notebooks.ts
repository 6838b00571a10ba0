// What a result says of notebooks. A removed cell takes its outputs and images along, which its lines do not show.
import { few, Notebook } from "@multiedit/text";
import type { FileEdit } from "../types.ts";

/** The line that counts the cells which each notebook has lost, if any has. */
export function removedCellNotes(files: readonly FileEdit[]): string[] {
  const losses: string[] = [];
  for (const { name, before, after } of files) {
    const count = before instanceof Notebook && after instanceof Notebook ? before.cellsMissingFrom(after) : 0;
    if (count > 0) losses.push(`${count} cell(s) removed from ${name}`);
  }
  return losses.length > 0 ? [few(losses)] : [];
}
