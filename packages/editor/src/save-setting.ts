// Writes a setting to a settings file.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { Committer } from "@multiedit/committer";
import { nodeFiles, planEdit } from "@multiedit/planner";
import { readSettingsFile, SECTIONS, type SettingKey } from "./settings.ts";

/** Sets one key in the settings file at `path`, and leaves the rest of the file as it is. Throws if it cannot. */
export async function saveSetting(path: string, key: SettingKey, value: unknown): Promise<void> {
  const content = readSettingsFile(path);
  const section = SECTIONS.find((name) => content[name]?.[key] !== undefined) ?? SECTIONS.find((name) => content[name]);
  let step: object = { new: `${JSON.stringify({ edit: { [key]: value } }, null, 2)}\n` };
  if (section) step = { json: `/${section}/${key}`, new: value };
  else if (existsSync(path) && Object.keys(content).length > 0) step = { json: "/edit", new: { [key]: value } };
  const plan = await planEdit({ edits: [{ path, ...step }] }, { files: nodeFiles });
  const outcome = plan.ok
    ? (await new Committer({ workspace: dirname(path) }).commit(plan.files)).status
    : plan.failures[0].code;
  if (outcome !== "committed") throw new Error(`${path} could not be changed (${outcome})`);
}
