// From the undo history to the change that reverts an edit.
import type { Content } from "@multiedit/committer";
import { displayPath, errorCode, errorMessage, locate, OUTSIDE } from "@multiedit/files";
import { clip, type Doc, few, isNotebookPath, Notebook, stored } from "@multiedit/text";
import type { Call } from "./call.ts";
import type { Proposal } from "./checks/check.ts";
import { editBetween } from "./file-edit.ts";
import { type Refusal, refusalOfSteps } from "./refusal.ts";
import type { FileEdit, Target } from "./types.ts";
import { revertWithin } from "./undo-merge.ts";

/** The reverse of the latest edit that is not undone, or of the latest that touched `path`. */
export async function proposeUndo(
  call: Call,
  { history, notices = [] }: Target,
  path?: string,
): Promise<Proposal | Refusal> {
  const { cwd, files, conversation } = call;
  const impossible = (message: string): Refusal => ({
    ok: false,
    summary: "there is nothing to undo.",
    failures: [{ step: 0, path: path ?? "", code: "E_NOT_FOUND", cause: "nothing-to-undo", message }],
  });
  if (!history) return impossible(notices.join(" ") || "No undo history is kept here.");
  let real: string | undefined;
  try {
    real = path ? await files.realPath(await locate(files, cwd, path)) : undefined;
  } catch (error) {
    return impossible(`This path cannot be opened: ${errorCode(error) ?? clip(errorMessage(error), 200)}.`);
  }
  const id = conversation.lastCommit(real);
  if (!id)
    return impossible(
      [`This conversation has no edit${path ? " of this file" : ""} left to undo.`, ...notices].join(" "),
    );
  const plan = history.planUndo(id);
  if (plan.status === "expired")
    return impossible("That edit's history is gone: it was pruned, forgotten or lost with a damaged store.");
  for (const { path: changed } of plan.changes) {
    // The workspace may have had other roots when the edit was made.
    const error = await files.stat(changed).catch((thrown) => thrown);
    if (errorCode(error) === OUTSIDE)
      return refusalOfSteps([{ step: 0, path: changed, code: "E_BLOCKED", message: `${errorMessage(error)}.` }]);
  }
  const asDoc = (at: string, content: Content | undefined) => content && call.decode(at, content);
  const changes = plan.changes.map((change) => ({
    ...change,
    before: asDoc(change.path, change.before),
    after: asDoc(change.path, change.after),
  }));
  const stale = new Set(plan.status === "stale" ? plan.paths : []);
  const merged: string[] = [];
  for (const change of changes) {
    const written = plan.status === "stale" ? asDoc(change.path, plan.written.get(change.path)) : undefined;
    const reverted = written && (await revertedIfSound(call, change, written));
    if (!reverted) continue;
    change.after = reverted;
    stale.delete(change.path);
    merged.push(displayPath(cwd, change.path));
  }
  if (stale.size > 0) {
    const message = "changed since that edit, and undoing it would lose that work.";
    const failures = [...stale].map((changed) => ({
      step: 0,
      path: displayPath(cwd, changed),
      code: "E_UNDO_STALE" as const,
      cause: "changed-since",
      message,
    }));
    return { ok: false, summary: `${failures.length} file(s) changed since the edit.`, failures };
  }
  const notes = merged.length > 0 ? [`Kept later changes in ${few(merged)}.`] : [];
  const edits = changes.map((change) => editBetween(cwd, change));
  return { ok: true, files: edits, lead: "Undid the edit to", undoes: id, notes };
}

/** A file without the edit and with the changes since, unless the two touch or together give a new syntax error. */
async function revertedIfSound(
  { syntax, settings }: Call,
  { path, before: present, after: original }: Pick<FileEdit, "path" | "before" | "after">,
  written: Doc,
): Promise<Doc | undefined> {
  const reverted = original && present && revertWithin(stored(original), stored(written), stored(present));
  if (!reverted) return undefined;
  const checks = [original, present].map(
    (doc) => settings.syntaxCheck && syntax?.check(path, stored(doc).text, reverted.text),
  );
  if ((await Promise.all(checks)).every((verdict) => verdict && verdict.status === "broken")) return undefined;
  return isNotebookPath(path) ? Notebook.orJson(reverted) : reverted;
}
