// The calls of one message run in order, and those that count on an edit do not run once that edit is refused.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

const WRITING_TOOLS = new Set(["edit", "apply_patch", "undo_last_edit", "write"]);
/** A command would test the old code, and an undo would revert an earlier edit than the one meant. */
const DEPENDENT_TOOLS = new Set(["bash", "powershell", "undo_last_edit"]);

/** The line of the prompt that tells the model of this. */
export const CALL_ORDER_GUIDELINE =
  "Calls in one message run in order, and bash is skipped after a refused edit: send an edit and its tests together.";

/** Blocks commands and undos from a refused write until the end of its message. */
export function skipCallsAfterRefusal(pi: ExtensionAPI): void {
  let refusedTool: string | undefined;
  pi.on("turn_start", () => {
    refusedTool = undefined;
  });
  pi.on("agent_end", () => {
    refusedTool = undefined;
  });
  // Unlike `tool_result`, this also comes for a call that a guard has blocked or that had invalid arguments.
  pi.on("tool_execution_end", ({ toolName, isError, parentToolCallId }) => {
    // A script sees the failures of its own calls, and decides for itself.
    if (isError && !parentToolCallId && WRITING_TOOLS.has(toolName)) refusedTool = toolName;
  });
  pi.on("tool_call", ({ toolName }) => {
    if (!refusedTool || !DEPENDENT_TOOLS.has(toolName)) return undefined;
    return { block: true, reason: `Not run: the ${refusedTool} before it in this message was refused.` };
  });
}
