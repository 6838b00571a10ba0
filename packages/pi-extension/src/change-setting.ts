// Changes a setting for the user, from `/multiedit`.
import { type Scope, SETTINGS, type SettingKey } from "@multiedit/editor/settings";
import type { Host } from "./host.ts";
import { saveSetting } from "./libraries.ts";
import { changeProjectSetting } from "./project-settings.ts";

/** Saves a setting in one of pi's settings files, and makes it count at once. Throws if it cannot. */
export async function changeSetting(host: Host, scope: Scope, key: SettingKey, value: unknown): Promise<void> {
  const path = host.settingsFiles[scope];
  if (!path) throw new Error("this project is not trusted, so its settings are not read; save to global scope instead");
  if (scope === "project" && SETTINGS[key].isPersonal) throw new Error(`${key} can be saved to global scope only`);
  await saveSetting(path, key, value);
  if (scope === "project") changeProjectSetting(path, key, value);
  if (key === "withdrawWrite") host.pi.setActiveTools(host.pi.getActiveTools());
}
