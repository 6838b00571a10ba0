// The operation that applies a patch's hunks to one file, creates it from them, or deletes it by them.
import { type OperationOf, type PatchHunk, placeHunks, plainSide } from "@multiedit/requests";
import { Change, Doc, splicesBetween } from "@multiedit/text";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import { nearestText } from "../failures/nearest.ts";
import type { Query, Selected } from "../selectors/selection.ts";
import { selectWhole } from "../selectors/whole.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { selectIn } from "./select.ts";

const MAX_SHOWN = 6;

const textOf = (hunks: readonly PatchHunk[], side: "old" | "new") =>
  hunks.flatMap((hunk) => plainSide(hunk, side)).join("\n");

/** With `deletes`, the hunks must remove all of the file. */
export async function applyHunks(operation: OperationOf<"hunks">, context: StepContext): Outcome {
  const { target, hunks, deletes } = operation;
  const query = await openScope(target, context, deletes ? { vacates: "deleted" } : { mayBeNew: target.createOnly });
  if (isFailure(query)) return query;
  const selections = await selectIn(target, query, () => selectHunks(operation, query));
  if (isFailure(selections)) return selections;
  const [selection] = selections;
  const remarks = remarksOn(selections);
  applyAll(selections, context.step, remarks.includes("loose-characters") ? "sample" : undefined);
  selection.file.typed.add(textOf(hunks, "new"), selection.quoted);
  return { ...reportOf(target, query, selections), remarks };
}

function selectHunks({ target, hunks, printed, deletes }: OperationOf<"hunks">, query: Query): Selected {
  const [file] = query.files;
  const { matching, open } = query.context;
  const { doc } = file.content;
  if (target.createOnly && file.exists) return { reason: "would-overwrite" };
  const placed = placeHunks({ doc, present: file.result() }, hunks, { printed, allowsLoose: matching.allowFuzzy });
  if ("reason" in placed) return placed.reason === "unplaced" ? unplaced(file, hunks, placed.places) : placed;
  const { lines, splices, exact, isLoose } = placed;
  if (deletes) {
    const rest = { from: lines[0]?.from > 0 ? 0 : (lines.at(-1)?.to ?? 0), to: doc.lineCount };
    const isAll = lines.reduce((sum, { from, to }) => sum + to - from, 0) >= doc.lineCount;
    return isAll
      ? selectWhole({ ...query, action: "delete" }, new Doc(""))
      : { reason: "hunk-partial", excerpts: file.excerpt([rest]) };
  }
  const isProved = printed?.after !== undefined && exact?.isCertain;
  if (printed && !isProved && textOf(hunks, "new").includes("\ufffd") && !doc.text.includes("\ufffd"))
    return badRequest(
      "the diff holds U+FFFD, so it was not UTF-8 and has lost characters. Apply it with `multiedit patch`",
    );

  const remarks = isLoose ? (["loose-characters"] as const) : [];
  const common = { file, matches: [{ from: 0, to: doc.text.length }], quoted: textOf(hunks, "old"), remarks };
  if (exact) {
    const form = open.decode(file.path, exact.bytes);
    if (form.kind) return { reason: "not-text" };
    const onApplied = () => {
      file.hasOwnBytes = exact.isCertain;
    };
    if (!file.exists) return [{ ...common, splices: [], whole: { doc: form }, onApplied }];
    const text = form.isUnterminated ? `${form.text}\n` : form.text;
    const areRight = new Change(doc.text.length, splices).apply(doc.text) === text;
    return [{ ...common, splices: areRight ? splices : splicesBetween(doc.text, text), form, onApplied }];
  }
  const { oldLacksNewline, newLacksNewline } = hunks.find((hunk) => hunk.newLacksNewline !== undefined) ?? {};
  const last = splices.at(-1);
  if (newLacksNewline && last?.to === doc.text.length && last.insert.endsWith("\n"))
    splices[splices.length - 1] = { ...last, insert: last.insert.slice(0, -1) };
  return [{ ...common, splices, keepsNewline: oldLacksNewline && !newLacksNewline }];
}

/** The failure that names every hunk with no place or several. */
function unplaced(file: WorkingFile, hunks: readonly PatchHunk[], places: readonly number[][]): StepFailure {
  const failed = [...places.keys()].filter((n) => places[n].length !== 1);
  const excerpts = failed
    .slice(0, MAX_SHOWN)
    .flatMap((n) =>
      places[n].length === 0
        ? nearestText([file], textOf([hunks[n]], "old") || (hunks[n].after ?? []).join("\n"))
        : file.excerptAt(places[n].slice(0, MAX_SHOWN).map((line) => file.content.doc.startOf(line))),
    );
  const missing = failed.filter((n) => places[n].length === 0).map((n) => n + 1);
  const ambiguous = failed.filter((n) => places[n].length > 1).map((n) => n + 1);
  const hasMark = missing.some((number) => hunks[number - 1].after?.length);
  return {
    reason: places[failed[0]].length === 0 ? "hunk-missing" : "hunk-ambiguous",
    missing,
    ambiguous,
    hasMark,
    excerpts,
  };
}
