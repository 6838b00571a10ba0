// pi lists a summary's modified files from each call's `path` argument, which our calls mostly lack.
import type { SessionBeforeCompactEvent, SessionBeforeTreeEvent } from "@earendil-works/pi-coding-agent";
import type { EditDetails } from "@multiedit/editor";
import { repairEdit } from "@multiedit/editor/tools";

type Message = SessionBeforeCompactEvent["preparation"]["messagesToSummarize"][number];

const isOurs = (toolName: string) => ["edit", "undo_last_edit", "apply_patch"].includes(toolName);

const nestedCalls = (message: Message, tool: string) =>
  (message.role === "toolResult" && message.nestedCalls?.calls.filter(({ name }) => name === tool)) || [];

/** The files that a tool's result says it changed, or that its script's edits named. */
function filesEditedBy(message: Message): string[] {
  if (message.role !== "toolResult") return [];
  if (isOurs(message.toolName)) {
    const { written, files = [] } = (message.details ?? {}) as Partial<EditDetails>;
    return written ? files.map(({ path }) => path) : [];
  }
  const steps = nestedCalls(message, "edit").flatMap((call) =>
    call.status === "ok" ? repairEdit(call.arguments).edits : [],
  );
  return steps.flatMap(({ path }) => path ?? []);
}

/** Completes the list of a compaction. */
export function listEditedFiles({ preparation }: SessionBeforeCompactEvent): void {
  const { edited, read } = preparation.fileOps;
  const messages = [...preparation.messagesToSummarize, ...preparation.turnPrefixMessages];
  // The calls nested in our own were guard probes. pi has listed them, under a second spelling and even if blocked.
  for (const message of messages) {
    if (message.role !== "toolResult" || !(isOurs(message.toolName) || message.toolName === "read")) continue;
    for (const probe of nestedCalls(message, "edit")) edited.delete(String(probe.arguments?.path));
    for (const probe of nestedCalls(message, "read")) read.delete(String(probe.arguments?.path));
  }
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
