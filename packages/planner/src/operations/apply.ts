// Applies checked selections to their files, in memory.
import type { Remark, Selection } from "../selectors/selection.ts";
import { joinBatch } from "../symbols/batches.ts";
import { type Mark, mark } from "../workspace/marks.ts";

function changesNothing({ file, splices, whole, form }: Selection): boolean {
  if (form) return form.raw === file.result()?.raw && form.encoding === file.result()?.encoding;
  if (whole) return whole.doc?.raw === file.result()?.raw && !whole.doc?.kind && !file.opaque;
  return splices.every(
    ({ from, to, insert }) => insert.length === to - from && insert === file.content.slice(from, to),
  );
}

/** The remarks on selections that have yet to be applied. `typed` is the step's new text. */
export function remarksOn(selections: readonly Selection[], typed = ""): Remark[] {
  const remarks = [...new Set(selections.flatMap((selection) => selection.remarks ?? []))];
  if (selections.length === 0 || !selections.every(changesNothing)) return remarks;
  const isOfEndings = ({ file, whole, quoted }: Selection) =>
    whole ? file.content.doc.crlf !== false : /^\r?\n$/.test(quoted ?? typed);
  return [...remarks, selections.some(isOfEndings) ? "wants-eol" : "no-change"];
}

/** Changes a selection's file, and notes for later steps and for the result what `step` did there. */
export function apply(selection: Selection, step: number, role: Mark["role"]): void {
  const { file, splices, whole, form, symbols } = selection;
  mark(file, step, role, whole ? selection.matches : splices);
  if (whole) {
    file.wasCarried = false;
    file.origin = undefined;
    file.replace(whole.doc);
  } else {
    const follow = symbols && joinBatch(file, splices, step, symbols.arrival);
    file.content.splice(splices, selection);
    follow?.();
  }
  if (form) file.content.adopt(form);
  if (whole || splices.length > 0) file.hasOwnBytes = false;
  file.lastStep = step;
  selection.onApplied?.();
}
