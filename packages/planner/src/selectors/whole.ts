// What a step with no selector does: create, overwrite, add to or delete the whole file.
import type { Target } from "@multiedit/requests";
import { Change, Doc, Notebook, type Span, splicesBetween, UTF8 } from "@multiedit/text";
import { type StepFailure, together } from "../failures/failure.ts";
import { overwritten } from "../workspace/notebooks.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Query, Selection } from "./selection.ts";

type Caution = Pick<Target, "createOnly" | "needsRepeat" | "needsReplace">;

/** Selects each file of the scope. `given` is its text with its own BOM and endings, which a new file takes as they are. */
export function selectWhole(query: Query, given: Doc, caution: Caution = {}): Selection[] | StepFailure {
  return together(query.files.map((file) => selectIn(file, query, given, caution)));
}

function selectIn(
  file: WorkingFile,
  query: Query,
  given: Doc,
  { createOnly, needsRepeat, needsReplace }: Caution,
): Selection | StepFailure {
  const { action } = query;
  if (action === "before" && file.exists)
    return { file, matches: [{ from: 0, to: 0 }], splices: [{ from: 0, to: 0, insert: given.text }] };
  if (action === "after" && file.exists) return append(file, given.text);
  if (file.holdsMoved) return { reason: "holds-moved", path: file.name };
  if (file.exists && createOnly) return { reason: "would-overwrite" };
  if (file.exists && needsReplace) return { reason: "needs-replace", path: file.name };
  if (file.wholeTextStep && action !== "delete") return { reason: "written-twice", earlierStep: file.wholeTextStep };
  let doc: Doc | undefined;
  if (action !== "delete") doc = file.exists ? inStyleOf(file.result() as Doc, given) : given;
  const same = doc !== undefined && doc.text === file.original?.text;
  const doubt = same
    ? undefined
    : checkSeenWhole(file, { allowUnseen: action === "delete" || query.context.allowUnseen });
  const unconfirmed = needsRepeat && !same ? askToRepeat(file, `${action} ${given.digest}`, doubt) : undefined;
  return unconfirmed ?? doubt ?? { file, matches: [{ from: 0, to: file.content.length }], splices: [], whole: { doc } };
}

/** A step whose selectors are all empty may have lost one. It passes the second time, and `doubt` is answered with it. */
function askToRepeat(file: WorkingFile, confirms: string, doubt: StepFailure | undefined): StepFailure | undefined {
  if (!file.original || file.replaced || file.sight.wasConfirmed(confirms)) return undefined;
  const [{ lines = [{ from: 0, to: 1 }], waives } = {}] = doubt?.excerpts ?? [];
  return { reason: "unconfirmed", excerpts: file.excerpt(lines, { waives, confirms }) };
}

function append(file: WorkingFile, text: string): Selection {
  const end = file.content.length;
  const matches = [{ from: end, to: end }];
  if (text === "" || !file.content.hasLentNewline)
    return { file, matches, splices: [{ from: end, to: end, insert: text }] };
  // The lent newline ends the last line, unless that line is not really there.
  const splice = file.content.isLineStart(end - 1)
    ? { from: end - 1, to: end, insert: text }
    : { from: end, to: end, insert: text.replace(/^\n/, "") };
  return { file, matches, splices: [splice], keepsNewline: true };
}

function inStyleOf(present: Doc, given: Doc): Doc {
  if (present instanceof Notebook) return overwritten(present, given);
  if (given instanceof Notebook) return given;
  const { crlf } = present.hasMixedEndings
    ? present.apply(new Change(present.text.length, splicesBetween(present.text, given.text)))
    : present;
  const bom = present.bom || (given.bom && present.encoding === UTF8 && given.encoding === UTF8);
  return new Doc(given.text, bom, crlf || given.crlf, present.encoding);
}

/** Whether the file on disk holds something that the model would destroy without having seen it. */
function checkSeenWhole(file: WorkingFile, { allowUnseen }: { allowUnseen: boolean }): StepFailure | undefined {
  if (!file.original || file.replaced) return undefined;
  const doubt = file.sight.doubtWhole();
  if (!doubt || (doubt.why === "unseen" && allowUnseen)) return undefined;
  const waives: Span = { from: 0, to: file.original.lineCount };
  if (doubt.why === "unseen") return { reason: "unseen-file", excerpts: file.excerpt(doubt.lines, { waives }) };
  const context = doubt.lines.map(({ from, to }) => ({ from: from - 1, to: to + 1 }));
  return {
    reason: "changed-file",
    vanished: file.sight.vanished(),
    excerpts: file.excerpt([...doubt.lines, ...context], { waives }),
  };
}
