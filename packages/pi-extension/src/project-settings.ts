// A project's settings file as it was when pi started. An edit may write that file, and must not be obeyed for it.
import { readSettingsFile, SECTIONS, type SettingKey } from "@multiedit/editor/settings";

// On `globalThis`, so that it outlasts `/reload` and a new session.
const KEY = Symbol.for("pi-multiedit:project-settings");
const holder = globalThis as { [KEY]?: Map<string, ReturnType<typeof readSettingsFile> | Error> };
holder[KEY] ??= new Map();
const firstRead = holder[KEY];

/** Reads the file, unless this process has done so already. */
export function keepProjectSettings(path: string): void {
  try {
    if (!firstRead.has(path)) firstRead.set(path, readSettingsFile(path));
  } catch (error) {
    firstRead.set(path, error);
  }
}

/** What was kept of the file. Throws what reading it threw. */
export function keptProjectSettings(path: string): ReturnType<typeof readSettingsFile> {
  keepProjectSettings(path);
  const content = firstRead.get(path);
  if (content instanceof Error) throw content;
  return content;
}

/** Takes over one value that the user has just saved there, and nothing else that the file may hold by now. */
export function changeProjectSetting(path: string, key: SettingKey, value: unknown): void {
  const content = firstRead.get(path);
  const [section] = SECTIONS;
  firstRead.set(path, { ...content, [section]: { ...content?.[section], [key]: value } });
}
