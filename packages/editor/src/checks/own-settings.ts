// Refuses an edit of the user's own pi settings that would change what may run, or who is asked before a write.
import { homedir } from "node:os";
import { join } from "node:path";
import { nodeFiles } from "@multiedit/files";
import type { Doc } from "@multiedit/text";
import { loadSettings, parseSettings } from "../settings.ts";
import type { Check } from "./check.ts";

const GUARDED = ["runProjectCode", "languageServers", "formatters", "guardProbes", "review"] as const;

/** The folder of pi's own settings and packages. */
export const agentFolder = (): string => process.env.PI_CODING_AGENT_DIR ?? join(homedir(), ".pi/agent");

const valuesIn = (doc: Doc | undefined) =>
  loadSettings({ global: "settings.json" }, {}, () => parseSettings(doc?.bytes ?? new Uint8Array())).values;

/** The failure of a change that does so. A link in the file's place could bring any settings. */
export const checkOwnSettings: Check = async (_, { files }) => {
  const settingsPath = await nodeFiles.realPath(join(agentFolder(), "settings.json")).catch(() => undefined);
  const file = files.find(
    ({ path, after }) => path === settingsPath || (after?.kind === "link" && settingsPath?.startsWith(path)),
  );
  if (!file) return [];
  const before = valuesIn(file.before);
  const after = valuesIn(file.after);
  const changed = GUARDED.filter(
    (key) => file.after?.kind === "link" || JSON.stringify(before[key]) !== JSON.stringify(after[key]),
  );
  const message = `only the user may change ${changed.join(", ")} in their settings.`;
  const step = file.lastStep ?? 0;
  return changed.length > 0
    ? [{ failure: { step, path: file.name, code: "E_BLOCKED", cause: "own-settings", message } }]
    : [];
};
