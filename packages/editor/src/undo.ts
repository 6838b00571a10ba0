import type { Content } from "@multiedit/committer";
import { displayPath, errorCode, errorMessage, locate } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import { editBetween } from "./file-edit.ts";
import type { Objection, Proposal } from "./outcome.ts";
import { clip } from "./report/text.ts";
import type { Call } from "./types.ts";

const docOf = (content: Content | undefined) => content && Doc.fromBytes(content.bytes);

export async function proposeUndo(
  { cwd, files, conversation, history, notices = [] }: Call,
  path?: string,
): Promise<Proposal | Objection> {
  const impossible = (message: string): Objection => ({
    ok: false,
    summary: "there is nothing to undo.",
    complaints: [{ step: 0, path: path ?? "", code: "E_NOT_FOUND", message }],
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
    const complaints = plan.paths.map((stale) => ({
      step: 0,
      path: displayPath(cwd, stale),
      code: "E_UNDO_STALE" as const,
      message,
    }));
    return { ok: false, summary: `${complaints.length} file(s) changed since the edit.`, complaints };
  }
  const edits = plan.changes.map((change) =>
    editBetween(cwd, { ...change, before: docOf(change.before), after: docOf(change.after) }),
  );
  return { ok: true, files: edits, lead: "Undid the edit to", undoes: id };
}
