// Finds line labels and paging notes that a model has pasted into new text.
import { anchorOf, parseLabel, spellReference } from "@multiedit/hashline";
import type { StepFailure } from "../failures/failure.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

const PAGING_NOTE =
  /^\[(?:.* \(lines \d+[^\n]* of \d+ total[^\n]*\)|Encoding [\w-]+: .*|Line \d+ is \d+KB, .*|Lines [\d-]+ are image data\.|Use offset=\d+ to continue\.)\]$|\[\d+ characters of image data\]/m;

/** Whether `text` holds rows or notes that came from a view of one of `files`, and not from the file itself. */
export function findPasted(
  text: string,
  files: readonly WorkingFile[],
  { numbersAreLabels }: { numbersAreLabels?: boolean },
): StepFailure | undefined {
  const isNew = (line: string) => !files.some((file) => file.content.base.text.includes(line));
  const note = text.includes("]") ? PAGING_NOTE.exec(text)?.[0] : undefined;
  if (note && isNew(note)) return { reason: "pasted-note" };
  for (const row of text.split("\n")) {
    const label = parseLabel(row);
    if (!label || (!label.hash && !numbersAreLabels)) continue;
    const isOf = ({ content: { base }, sight }: WorkingFile) =>
      sight.showed(label) ||
      (label.line < base.lineCount && anchorOf(label.line, base.line(label.line)) === spellReference(label));
    if (files.some(isOf) && isNew(row)) return { reason: "pasted-label" };
  }
  return undefined;
}
