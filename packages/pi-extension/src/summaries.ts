// pi lists a summary's modified files from each call's `path` argument, which our calls mostly lack.
import type { SessionBeforeCompactEvent, SessionBeforeTreeEvent } from "@earendil-works/pi-coding-agent";
import type { EditDetails } from "@multiedit/editor";
import { repairEdit } from "@multiedit/editor/tools";

type Message = SessionBeforeCompactEvent["preparation"]["messagesToSummarize"][number];

const isOurs = (toolName: string) => ["edit", "undo_last_edit", "apply_patch"].includes(toolName);

const nestedEdits = (message: Message) =>
  (message.role === "toolResult" && message.nestedCalls?.calls.filter(({ name }) => name === "edit")) || [];

/** The files that a tool's result says it changed, or that its script's edits named. */
function filesEditedBy(message: Message): string[] {
  if (message.role !== "toolResult") return [];
  if (isOurs(message.toolName)) {
    const { written, files = [] } = (message.details ?? {}) as Partial<EditDetails>;
    return written ? files.map(({ path }) => path) : [];
  }
  const steps = nestedEdits(message).flatMap((call) => (call.status === "ok" ? repairEdit(call.arguments).edits : []));
  return steps.flatMap(({ path }) => path ?? []);
}

/** Completes the list of a compaction. */
export function listEditedFiles({ preparation }: SessionBeforeCompactEvent): void {
  const { edited } = preparation.fileOps;
  const messages = [...preparation.messagesToSummarize, ...preparation.turnPrefixMessages];
  // The edits nested in our own were guard probes. pi has listed them, under a second spelling and even if blocked.
  const own = messages.filter((message) => message.role === "toolResult" && isOurs(message.toolName));
  for (const probe of own.flatMap(nestedEdits)) edited.delete(String(probe.arguments?.path));
  for (const path of messages.flatMap(filesEditedBy)) edited.add(path);
}

/**
 * Completes the list of a `/tree` summary. pi offers no list to add to here, but takes over those of earlier summaries
 * among the entries. So an empty summary is put before them, which is not saved in the session.
 */
export function listEditedFilesOfBranch({ preparation }: SessionBeforeTreeEvent): void {
  const entries = preparation.entriesToSummarize;
  const modifiedFiles = entries.flatMap((entry) => (entry.type === "message" ? filesEditedBy(entry.message) : []));
  if (!preparation.userWantsSummary || modifiedFiles.length === 0) return;
  const { id, parentId, timestamp } = entries[0];
  const place = { id: `${id}-files`, parentId, timestamp, fromId: id };
  entries.unshift({ type: "branch_summary", ...place, summary: "", details: { readFiles: [], modifiedFiles } });
}
