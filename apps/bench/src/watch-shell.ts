// A pi extension that marks the result of each bash call that changed the workspace.
import { isDeepStrictEqual } from "node:util";
import { createBashToolDefinition, type ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { readTree } from "@multiedit/testkit";

export default function (pi: ExtensionAPI): void {
  const bash = createBashToolDefinition(process.cwd());
  pi.registerTool({
    ...bash,
    // Alone, so that no other call's change is taken for the shell's.
    executionMode: "sequential",
    async execute(...execution) {
      const before = readTree(process.cwd());
      try {
        return await bash.execute(...execution);
      } finally {
        if (!isDeepStrictEqual(before, readTree(process.cwd()))) execution[4].ui.notify("shell edit");
      }
    },
  });
}
