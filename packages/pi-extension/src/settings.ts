import { existsSync, readFileSync } from "node:fs";
import { DEFAULT_SETTINGS, type EditorSettings } from "@multiedit/editor/settings";

export interface Settings extends EditorSettings {
  readonly guardProbes: boolean;
  readonly lens: "auto" | "on" | "off";
  readonly withdrawWrite: boolean;
}

export type SettingKey = keyof Settings;
export type Scope = "global" | "project";

/** The settings file of each layer. An untrusted project has none. */
export type SettingsFiles = Readonly<Partial<Record<Scope, string>>>;

export interface LoadedSettings {
  readonly values: Settings;
  readonly origins: Readonly<Record<SettingKey, Scope | "default" | "environment">>;
  readonly problems: readonly string[];
}

const DEFAULTS: Settings = { ...DEFAULT_SETTINGS, guardProbes: true, lens: "auto", withdrawWrite: true };
export const SETTING_KEYS = Object.keys(DEFAULTS) as SettingKey[];
/** In one file, the first wins. */
export const SECTIONS = ["edit", "piEdit"] as const;

export const CHOICES: Partial<Record<SettingKey, readonly string[]>> = {
  unseen: ["refuse", "allow"],
  lineLabels: ["anchors", "numbers"],
  lens: ["auto", "on", "off"],
};

const WORDS = new Map([
  ...["true", "1", "on"].map((word) => [word, true] as const),
  ...["false", "0", "off"].map((word) => [word, false] as const),
]);

/** A value as it is typed in the environment or a command. */
export function fromText(key: SettingKey, text: string): unknown {
  const type = typeof DEFAULTS[key];
  return type === "boolean"
    ? (WORDS.get(text.toLowerCase()) ?? text)
    : type === "number" && /\d/.test(text)
      ? Number(text)
      : text;
}

/** What `key` must be, if `value` is not that. */
export function expectation(key: SettingKey, value: unknown): string | undefined {
  const choices = CHOICES[key];
  if (choices) return choices.includes(value as string) ? undefined : `one of ${choices.join(", ")}`;
  if (typeof DEFAULTS[key] === "boolean") return typeof value === "boolean" ? undefined : "true or false";
  if (key === "fuzzyThreshold")
    return typeof value === "number" && value > 0 && value <= 1 ? undefined : "a number above 0, up to 1";
  return Number.isSafeInteger(value) && (value as number) > 0 ? undefined : "a positive whole number";
}

export const readSettingsFile = (path: string) =>
  existsSync(path) ? JSON.parse(new TextDecoder().decode(readFileSync(path)).trim() || "{}") : {};

/** Reads the files itself, because `pi.getSettings()` has merged the layers and lost which one a key came from. */
export function loadSettings(files: SettingsFiles, env = process.env): LoadedSettings {
  const problems: string[] = [];
  const given = new Map<string, { value: unknown; origin: Scope | "environment"; place: string }>();
  for (const origin of ["global", "project"] as const) {
    const place = files[origin];
    if (!place) continue;
    try {
      const content = readSettingsFile(place);
      for (const section of SECTIONS.toReversed()) {
        for (const [key, value] of Object.entries(content?.[section] ?? {})) given.set(key, { value, origin, place });
      }
    } catch (error) {
      problems.push(`${place} cannot be read (${(error as Error).message}), so its settings are ignored.`);
    }
  }
  const values: Record<string, unknown> = { ...DEFAULTS };
  const origins = {} as Record<SettingKey, LoadedSettings["origins"][SettingKey]>;
  for (const key of SETTING_KEYS) {
    const variable = `PI_MULTIEDIT_${key.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    const text = env[variable];
    const entry = text
      ? { value: fromText(key, text), origin: "environment" as const, place: variable }
      : given.get(key);
    const expected = entry && expectation(key, entry.value);
    if (expected)
      problems.push(
        `${key} in ${entry.place} must be ${expected}, not ${JSON.stringify(text || entry.value)}; using ${DEFAULTS[key]}.`,
      );
    else if (entry) values[key] = entry.value;
    origins[key] = entry && !expected ? entry.origin : "default";
  }
  return { values: values as unknown as Settings, origins, problems };
}
