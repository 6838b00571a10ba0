import { resolve } from "node:path";
import type { ExtensionToolContext } from "@earendil-works/pi-coding-agent";

/** Offers each path but the one `offered` already to other extensions' guards, as an edit with no steps. */
export async function probeGuards(context: ExtensionToolContext, paths: readonly string[], offered?: string) {
  // A guard that matches on spelling has not really seen a path given as `./a`, `a/../b` or `a//b`.
  const seen = offered && !/(^|\/)\.\.?\/|\/\//.test(offered) ? resolve(context.cwd, offered) : undefined;
  // One at a time: a guard may ask the user.
  for (const path of paths.filter((candidate) => candidate !== seen)) {
    const { isError, result } = await context.executeTool("edit", { path, edits: [] });
    if (isError)
      return { path, reason: result.content.map((part) => (part.type === "text" ? part.text : "")).join(" ") };
  }
  return undefined;
}
