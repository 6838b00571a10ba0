// The operations that put typed text in place of what is selected or beside it, or delete it.
import type { OperationOf, Target } from "@multiedit/requests";
import { Doc, toLf } from "@multiedit/text";
import type { StepContext } from "../context.ts";
import { isFailure } from "../failures/failure.ts";
import { select } from "../selectors/index.ts";
import type { Query } from "../selectors/selection.ts";
import { selectWhole } from "../selectors/whole.ts";
import { applyAll, remarksOn } from "./apply.ts";
import { deleteFolder } from "./folder.ts";
import { findPasted } from "./pasted.ts";
import { findPlaceholder } from "./placeholder.ts";
import { type Outcome, reportOf } from "./report.ts";
import { openScope } from "./scope.ts";
import { selectIn } from "./select.ts";

/** Replaces or inserts. With no selector, `replace` creates a file that is not there. */
export async function write({ target, action, text, value }: OperationOf<"write">, context: StepContext): Outcome {
  const query = await openScope(target, context, { mayBeNew: !target.selector && action === "replace" });
  if (isFailure(query)) return query;
  const pasted = context.literal ? undefined : findPasted(text, query.files, context);
  return pasted ?? change(target, { ...query, action, text: toLf(text), value }, text);
}

/** Deletes text, a file or a folder. */
export async function remove({ target }: OperationOf<"delete">, context: StepContext): Outcome {
  const { scope, selector } = target;
  const folder = !selector && "path" in scope ? await context.open.folderAt(scope.path) : undefined;
  if (folder) return deleteFolder(folder, target, context);
  const query = await openScope(target, context, selector ? {} : { mayBeBinary: true, vacates: "deleted" });
  return isFailure(query) ? query : change(target, { ...query, action: "delete" }, "");
}

/** `typed` is the new text with its own line endings, which a new file takes. */
async function change(target: Target, query: Query, typed: string): Outcome {
  const { selector } = target;
  const { literal, step } = query.context;
  const selections = await selectIn(target, query, (narrowed) =>
    selector ? select(selector, narrowed) : selectWhole(narrowed, Doc.of(typed), target),
  );
  if (isFailure(selections)) return selections;
  const placeholder = query.action === "replace" && !literal ? findPlaceholder(query.text, selections) : undefined;
  if (placeholder) return placeholder;
  const remarks = remarksOn(selections, typed);
  const report = { ...reportOf(target, query, selections), remarks };
  const isLoose = remarks.some((remark) => remark.startsWith("loose") || remark === "near-match");
  const isSampled = report.matches > 1 || selector?.takes === "template" || isLoose;
  const roleOfRange = selector?.name === "from" ? "range" : undefined;
  applyAll(selections, step, isSampled ? "sample" : roleOfRange);
  for (const { file, quoted } of selections) file.typed.add(typed, quoted);
  if (query.action === "delete" && selector?.name === "symbol")
    for (const { file } of selections) query.context.open.pruned.push({ step, path: file.path });
  return report;
}
