import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { Committer } from "@multiedit/committer";
import { nodeFiles, planEdit } from "@multiedit/planner";
import type { Host } from "./host.ts";
import { readSettingsFile, type Scope, SECTIONS, type SettingKey } from "./settings.ts";

/** Sets one key with our own JSON selector, so that the rest of the file keeps its layout. Throws if it cannot. */
export async function saveSetting(host: Host, scope: Scope, key: SettingKey, value: unknown): Promise<void> {
  const path = host.settingsFiles[scope];
  if (!path) throw new Error("this project is not trusted, so its settings are not read; save to global scope instead");
  const content = readSettingsFile(path);
  const section = SECTIONS.find((name) => content[name]?.[key] !== undefined) ?? SECTIONS.find((name) => content[name]);
  const step = section
    ? { json: `/${section}/${key}`, new: value }
    : existsSync(path) && Object.keys(content).length > 0
      ? { json: "/edit", new: { [key]: value } }
      : { new: `${JSON.stringify({ edit: { [key]: value } }, null, 2)}\n` };
  const plan = await planEdit({ edits: [{ path, ...step }] }, { files: nodeFiles });
  const outcome = plan.ok
    ? (await new Committer({ workspace: dirname(path) }).commit(plan.files)).status
    : plan.failures[0].code;
  if (outcome !== "committed") throw new Error(`${path} could not be changed (${outcome})`);
  if (key === "withdrawWrite") host.pi.setActiveTools(host.pi.getActiveTools());
}
