// The folders that the MCP server works in.
import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Root,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { isWithin } from "@multiedit/files";

const TIME_LIMIT_MS = 5000;

/** The real path of a folder. Nothing for a place that is no folder on this machine. */
function realFolder(place: () => string): string[] {
  try {
    return statSync(place()).isDirectory() ? [realpathSync.native(place())] : [];
  } catch {
    return [];
  }
}

/** The working folder, unless it holds the home folder: some clients start every server there. */
export function defaultRoots(): string[] {
  const [home = homedir()] = realFolder(homedir);
  return realFolder(() => ".").filter((here) => here !== "/" && !isWithin([here], home));
}

const foldersOf = (roots: readonly Root[]) =>
  roots.length === 0 ? defaultRoots() : roots.flatMap(({ uri }) => realFolder(() => fileURLToPath(uri)));

/**
 * The roots that the client has now, else the default. They are asked for at each call, so no change is missed. From
 * the protocol's revision of 2026 on, the question is a result, and the client sends the call again with its answer.
 */
export async function clientRoots(server: Server, { mcpReq }: ServerContext): Promise<string[] | InputRequiredResult> {
  if (server.getClientCapabilities()?.roots && !mcpReq.envelope) {
    const listed = await server.listRoots(undefined, { timeout: TIME_LIMIT_MS }).catch(() => undefined);
    return listed ? foldersOf(listed.roots) : [];
  }
  const envelope = mcpReq.envelope as { [CLIENT_CAPABILITIES_META_KEY]?: { roots?: object } } | undefined;
  if (!envelope?.[CLIENT_CAPABILITIES_META_KEY]?.roots) return defaultRoots();
  if (!mcpReq.inputResponses) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
  const answer = inputResponse(mcpReq.inputResponses, "roots");
  return answer.kind === "roots" ? foldersOf(answer.roots) : [];
}
