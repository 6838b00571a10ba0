// Applies a checked selection to its file, in memory.
import { languageOf } from "@multiedit/text/languages";
import { type Mark, mark } from "./marks.ts";
import type { Selection } from "./selection.ts";
import { inherit, type Source } from "./source.ts";
import type { Step } from "./step.ts";
import { joinRun } from "./symbol-runs.ts";

function roleOf({ shifts, quoted }: Selection, { chosen, source, isRename }: Step): Mark["role"] {
  if (isRename) return "derived";
  if (source) return "landed";
  if (shifts) return "shifted";
  return quoted ? "quoted" : chosen?.selector.takes === "template" ? "derived" : "typed";
}

/** Whether applying a selection would leave its file as it is. */
export function changesNothing({ file, splices, whole, form, executable }: Selection): boolean {
  if (executable !== undefined) return false;
  if (form) return form.raw === file.result()?.raw && form.encoding === file.result()?.encoding;
  if (whole) return whole.doc?.raw === file.result()?.raw && !whole.doc?.kind && !file.opaque;
  return splices.every(
    ({ from, to, insert }) => insert.length === to - from && insert === file.content.slice(from, to),
  );
}

/** The name that a source's symbol must still be declared by in `path`. A variable may become a local, which is no symbol. */
function arrivalOf({ symbol, file }: Source, path: string): string | undefined {
  const language = languageOf(file.path);
  const isVariable = symbol?.kind === "variable" || (symbol?.kind === "field" && language.gate !== "script");
  return isVariable || languageOf(path) !== language ? undefined : symbol?.names.at(-1);
}

/** Changes the selection's file, and notes what later steps and the result need to know of that. */
export function apply(selection: Selection, step: Step, number: number, source: Source | undefined): void {
  const { file, splices, whole, claims = [], quoted } = selection;
  const isCarried = whole !== undefined && source !== undefined && !source.removal;
  if (isCarried) file.marks.length = 0;
  else mark(file, number, roleOf(selection, step), whole ? selection.matches : splices);
  if (whole) {
    file.wasCarried = isCarried;
    file.origin = undefined;
    if (isCarried) inherit(file, source);
    file.replace(whole.doc);
  } else {
    const isOfSymbols = selection.movesSymbols || source?.symbol;
    const follow = isOfSymbols ? joinRun(file, splices, number, source && arrivalOf(source, file.path)) : undefined;
    file.content.splice(splices, selection);
    follow?.();
  }
  if (source?.move) file.holdsMoved = true;
  if (selection.form) file.content.adopt(selection.form);
  if (whole || splices.length > 0) file.hasOwnBytes = selection.hasOwnBytes ?? false;
  if (selection.executable !== undefined) file.setExecutable(selection.executable);
  selection.onApplied?.();
  if (selection.shifts) file.wasShifted = true;
  if (source && !isCarried && source.file !== file) file.sources.add(source.file);
  file.lastStep = number;
  file.claims.add(claims);
  file.typed.add(selection.typed ?? step.text, quoted);
}
