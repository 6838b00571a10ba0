// Offers files to other extensions' guards, as nested calls that do nothing.
import { resolve } from "node:path";
import type { ExtensionToolContext } from "@earendil-works/pi-coding-agent";

/**
 * Those of `paths` that a guard blocks, but for the one `offered` already. They are offered one at a time, since a
 * guard may ask the user. An edit ends at the first.
 */
export async function blockedAmong(
  context: ExtensionToolContext,
  tool: "edit" | "read",
  paths: readonly string[],
  offered?: string,
): Promise<{ path: string; reason: string }[]> {
  const blocks = [];
  // A guard that matches on spelling has not really seen a path given as `./a`, `a/../b` or `a//b`.
  const seen = offered && !/(^|\/)\.\.?\/|\/\//.test(offered) ? resolve(context.cwd, offered) : undefined;
  for (const path of paths.filter((candidate) => candidate !== seen)) {
    const { isError, result } = await context.executeTool(tool, tool === "edit" ? { path, edits: [] } : { path });
    const reason = result.content.map((part) => (part.type === "text" ? part.text : "")).join(" ");
    if (!isError) continue;
    blocks.push({ path, reason });
    if (tool === "edit") break;
  }
  return blocks;
}
