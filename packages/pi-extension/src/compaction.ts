import type { SessionBeforeCompactEvent } from "@earendil-works/pi-coding-agent";
import type { EditDetails } from "@multiedit/editor";
import { repairEdit } from "@multiedit/planner/arguments";

/** pi lists a summary's files from each call's `path` argument, which our calls mostly lack. */
export function listEditedFiles({ preparation }: SessionBeforeCompactEvent): void {
  const { edited } = preparation.fileOps;
  const changed: string[] = [];
  for (const message of [...preparation.messagesToSummarize, ...preparation.turnPrefixMessages]) {
    if (message.role !== "toolResult") continue;
    const nested = message.nestedCalls?.calls.filter(({ name }) => name === "edit") ?? [];
    if (message.toolName === "edit" || message.toolName === "undo_last_edit") {
      // These were guard probes. pi has listed them, under a second spelling and even if the call was blocked.
      for (const probe of nested) edited.delete(String(probe.arguments?.path));
      changed.push(...((message.details as Partial<EditDetails> | undefined)?.files ?? []).map(({ path }) => path));
    } else {
      const steps = nested.flatMap((call) => (call.status === "ok" ? repairEdit(call.arguments).edits : []));
      changed.push(...steps.flatMap(({ path }) => path ?? []));
    }
  }
  for (const path of changed) edited.add(path);
}
