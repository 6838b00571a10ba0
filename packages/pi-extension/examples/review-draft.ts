// A pi extension that holds the model's edits in a draft, and writes them only after the user has seen the diff.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { EDIT_TOOL } from "@multiedit/editor/tools";
import { applyDraft, discardDraft, draftEdit, draftSummary, openDraft } from "pi-multiedit/src/draft.ts";

export default function (pi: ExtensionAPI) {
  pi.registerTool({
    name: "propose_edit",
    label: "propose edit",
    description: "Like edit, but the user reviews the change before it is written.",
    parameters: EDIT_TOOL.parameters,
    async execute(_id, params, _signal, _onUpdate, context) {
      const draft = await openDraft(context.cwd);
      try {
        await draftEdit(draft, params);
        const { files, insertions, deletions } = draftSummary(draft);
        const diff = files.map((file) => `${file.path}\n${file.diff}`).join("\n\n");
        // The diff is file text: keep its control codes off the terminal.
        const approved = await context.ui.confirm(
          `Apply +${insertions} -${deletions}?`,
          diff.replace(/[^\P{Cc}\n\t]/gu, "?"),
        );
        if (!approved) throw new Error("The user declined the change. Nothing was written.");
        return await applyDraft(draft);
      } finally {
        discardDraft(draft);
      }
    },
  });
}
