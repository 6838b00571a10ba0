import { displayPath, errorCode, errorMessage, locate } from "@multiedit/files";
import { docOf } from "@multiedit/text";
import type { Call } from "./call.ts";
import { editBetween } from "./file-edit.ts";
import type { Refusal } from "./refusal.ts";
import { clip } from "./report/text.ts";
import type { Proposal } from "./staged-change.ts";
import type { Target } from "./types.ts";

/** The reverse of the latest edit that is not undone, or of the latest that touched `path`. */
export async function proposeUndo(
  { cwd, files, conversation }: Call,
  { history, notices = [] }: Target,
  path?: string,
): Promise<Proposal | Refusal> {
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
  if (plan.status === "stale") {
    const message = "changed since that edit, and undoing it would lose that work.";
    const failures = plan.paths.map((stale) => ({
      step: 0,
      path: displayPath(cwd, stale),
      code: "E_UNDO_STALE" as const,
      cause: "changed-since",
      message,
    }));
    return { ok: false, summary: `${failures.length} file(s) changed since the edit.`, failures };
  }
  const edits = plan.changes.map((change) =>
    editBetween(cwd, {
      ...change,
      before: change.before && docOf(change.before),
      after: change.after && docOf(change.after),
    }),
  );
  return { ok: true, files: edits, lead: "Undid the edit to", undoes: id };
}
