// Applies checked selections to their files, in memory.
import type { Remark, Selection } from "../selectors/selection.ts";
import { joinBatch } from "../symbols/batches.ts";
import { MAX_SHOWN_STEPS, type Place, placeOf, samplesOf } from "../workspace/places.ts";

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

/** Changes the selections' files. With a `role`, their places are kept for the result. */
export function applyAll(
  selections: readonly Selection[],
  step: number,
  role?: Place["role"],
  source?: Place["source"],
): void {
  const samples = role === "sample" && step <= MAX_SHOWN_STEPS ? samplesOf(selections) : undefined;
  for (const selection of selections) {
    const { file, splices, whole } = selection;
    const isShown = role === "landed" ? splices.length <= MAX_SHOWN_STEPS : role === "range" && step <= MAX_SHOWN_STEPS;
    const spans = samples?.get(selection) ?? (isShown ? splices : []);
    const places = spans.map((lines) => placeOf(selection, lines, step, role as Place["role"]));
    apply(selection, step);
    if (whole && isShown) places.push({ from: 0, to: file.content.length, step, role: "landed", was: "" });
    file.content.places.push(...places.map((place) => ({ ...place, source })));
  }
}

function apply(selection: Selection, step: number): void {
  const { file, splices, whole, form, symbols } = selection;
  file.steps.push(step);
  if (whole) {
    file.wasCarried = false;
    file.origin = undefined;
    file.replace(whole.doc);
    if (whole.doc) file.wholeTextStep = step;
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
