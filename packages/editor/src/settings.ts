// The one table of settings, and how a value is found for each: in the environment, in settings files, or its default.
// Hosts load this at start-up, so it imports nothing of ours.
import { existsSync, readFileSync } from "node:fs";

/** A program and its arguments, for each language or extension. */
type Commands = Readonly<Record<string, readonly string[]>>;

/** The settings that the editor heeds. */
export interface EditorSettings {
  readonly fuzzyMatch: boolean;
  readonly fuzzyThreshold: number;
  readonly unseen: "refuse" | "allow";
  readonly lineLabels: "anchors" | "numbers";
  readonly results: "brief" | "full";
  readonly encoding: string;
  readonly syntaxCheck: boolean;
  readonly nameChecks: boolean;
  readonly format: boolean;
  readonly formatters: Commands;
  readonly typeCheck: boolean;
  readonly checkSeconds: number;
  readonly review: boolean;
  readonly runProjectCode: "ask" | "always" | "never";
  readonly languageServers: Commands;
  readonly selectionRange: boolean;
  readonly bashView: boolean;
  readonly bashViewMaxFiles: number;
  readonly bashViewMaxRows: number;
}

/** All settings: the editor's, and those that only hosts heed. */
export interface Settings extends EditorSettings {
  readonly guardProbes: boolean;
  readonly lens: "auto" | "on" | "off";
  readonly withdrawWrite: boolean;
  readonly applyPatch: boolean;
}

/** The name of a setting. */
export type SettingKey = keyof Settings;

/** One entry of the table. */
export interface Setting<Value = unknown> {
  readonly default: Value;
  /** One sentence for a person. */
  readonly about: string;
  /** Values to offer in a menu, as they are typed. */
  readonly offered: readonly string[];
  /** Set if only the user's own settings and environment may give it, and not a project's. */
  readonly isPersonal?: true;
  /** What a value must be, in words. */
  readonly expected: string;
  accepts(value: unknown): boolean;
  /** A value as it is typed in the environment or a command. Text that means none is given back as it is. */
  fromText(text: string): unknown;
}

const flag = (about: string): Setting<boolean> => ({
  default: true,
  about,
  offered: ["true", "false"],
  expected: "true or false",
  accepts: (value) => typeof value === "boolean",
  fromText(text) {
    if (/^(true|1|on)$/i.test(text)) return true;
    return /^(false|0|off)$/i.test(text) ? false : text;
  },
});

/** The first of `values` is the default. */
const choice = <const Value extends string>(values: readonly Value[], about: string): Setting<Value> => ({
  default: values[0],
  about,
  offered: values,
  expected: `one of ${values.join(", ")}`,
  accepts: (value) => values.includes(value as Value),
  fromText: (text) => text,
});

const count = (value: number, offered: readonly number[], about: string): Setting<number> => ({
  default: value,
  about,
  offered: offered.map(String),
  expected: "a positive whole number",
  accepts: (given) => Number.isSafeInteger(given) && (given as number) > 0,
  fromText: (text) => (/\d/.test(text) ? Number(text) : text),
});

const isCommand = (words: unknown) =>
  Array.isArray(words) && Boolean(words[0]) && words.every((word) => typeof word === "string" && !word.includes("\0"));

const commands = (example: string, about: string): Setting<Commands> => ({
  default: {},
  about,
  offered: [],
  expected: `an object of commands, such as ${example}`,
  accepts: (value) =>
    typeof value === "object" && value !== null && !Array.isArray(value) && Object.values(value).every(isCommand),
  fromText(text) {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  },
});

/** A value as people type it. */
export const asText = (value: unknown): string => (typeof value === "object" ? JSON.stringify(value) : String(value));

function isEncoding(label: unknown): boolean {
  try {
    return typeof label === "string" && !new TextDecoder(label).encoding.startsWith("utf-16");
  } catch {
    return false;
  }
}

type Table<Values> = { readonly [Key in keyof Values]: Setting<Values[Key]> };

const OF_EDITOR: Table<EditorSettings> = {
  fuzzyMatch: flag("Let `old` match loosely when nothing matches exactly."),
  fuzzyThreshold: {
    ...count(0.95, [0.85, 0.9, 0.95, 0.98], "How similar a near match must be."),
    expected: "a number above 0, up to 1",
    accepts: (value) => typeof value === "number" && value > 0 && value <= 1,
  },
  unseen: choice(["refuse", "allow"], "Whether text that the model has not seen may be replaced."),
  lineLabels: choice(["anchors", "numbers"], "How read labels lines: 12#AB: or 12:"),
  results: choice(["brief", "full"], "Whether a result leaves out what the model typed or has seen."),
  encoding: {
    ...choice<string>(
      ["unset", "windows-1252", "gbk", "shift_jis", "utf-8"],
      "The encoding of text files that are not UTF-8.",
    ),
    expected: "the name of an encoding other than UTF-16, such as gbk or windows-1251",
    accepts: (label) => label === "unset" || isEncoding(label),
  },
  syntaxCheck: flag("Refuse edits that add syntax errors."),
  nameChecks: flag("Warn of undefined names, unused imports and leftover mentions."),
  format: flag("Keep formatted files formatted, with the project's formatter."),
  formatters: commands('{"c": ["clang-format"]}', "The command that formats each language."),
  typeCheck: flag("Warn of the type errors that an edit brings."),
  checkSeconds: {
    ...count(20, [5, 20, 60, 180], "How long a call waits for its formatter, and for its type checker."),
    expected: "a number of seconds above 0, up to 3600",
    accepts: (value) => typeof value === "number" && value > 0 && value <= 3600,
  },
  review: { ...flag("Ask before each change is written."), default: false },
  runProjectCode: {
    ...choice(["ask", "always", "never"], "Whether programs that can run a project's code may start."),
    isPersonal: true,
  },
  languageServers: commands('{"go": ["gopls"]}', "The language server for each language."),
  selectionRange: flag("Name the enclosing blocks in a partial read."),
  bashView: { ...flag("Anchor the output of cat, sed -n, grep and the like."), default: false },
  bashViewMaxFiles: count(50, [10, 25, 50, 100], "The most files in a shell output that counts as a view."),
  bashViewMaxRows: count(2000, [500, 1000, 2000], "The most rows in a shell output that counts as a view."),
};

/** Every setting, by its key. */
export const SETTINGS: Table<Settings> = {
  ...OF_EDITOR,
  guardProbes: flag("Offer every file of an edit to other extensions' guards."),
  lens: choice(["auto", "on", "off"], "Tell pi-lens of reads and edits."),
  withdrawWrite: flag("Hide pi's write tool from the model."),
  applyPatch: { ...flag("Also give the model apply_patch, from the next start or /reload on."), default: false },
};

/** Their names, in the table's order. */
export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

/** The defaults of the editor's settings. */
export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(OF_EDITOR).map(([key, setting]) => [key, setting.default]),
) as unknown as EditorSettings;

/** A layer of settings files. The project's wins. */
export type Scope = "global" | "project";

/** The settings file of each layer that counts. */
export type SettingsFiles = Readonly<Partial<Record<Scope, string>>>;

/** Each setting's value and where it came from, with a sentence for each value that had to be ignored. */
export interface LoadedSettings {
  readonly values: Settings;
  readonly origins: Readonly<Record<SettingKey, Scope | "default" | "environment">>;
  readonly problems: readonly string[];
}

/** The keys of a settings file under which ours stand. In one file, the first wins. */
export const SECTIONS = ["edit", "piEdit"] as const;

/** The JSON in the bytes of a settings file. An empty one has no settings. */
export const parseSettings = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes).trim() || "{}");

/** The JSON of a settings file. One that is missing has no settings. */
export const readSettingsFile = (path: string) => (existsSync(path) ? parseSettings(readFileSync(path)) : {});

/** The environment variable that gives a setting. */
export const variableOf = (key: SettingKey): string => `PI_MULTIEDIT_${key.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

/** Finds every setting anew, in the files as `read` gives them. `PI_MULTIEDIT_*` in `env` wins over the files. */
export function loadSettings(
  files: SettingsFiles = {},
  env = process.env,
  read: (path: string, scope: Scope) => ReturnType<typeof readSettingsFile> = readSettingsFile,
): LoadedSettings {
  const problems: string[] = [];
  const given = new Map<string, { value: unknown; origin: Scope | "environment"; place: string }>();
  for (const origin of ["global", "project"] as const) {
    const place = files[origin];
    if (!place) continue;
    try {
      const content = read(place, origin);
      for (const section of SECTIONS.toReversed()) {
        for (const [key, value] of Object.entries(content?.[section] ?? {})) {
          if (origin === "project" && SETTINGS[key as SettingKey]?.isPersonal)
            problems.push(`${key} in ${place} is ignored: only your own settings can give it.`);
          else given.set(key, { value, origin, place });
        }
      }
    } catch (error) {
      problems.push(`${place} cannot be read (${(error as Error).message}), so its settings are ignored.`);
    }
  }
  const values: Record<string, unknown> = {};
  const origins = {} as Record<SettingKey, LoadedSettings["origins"][SettingKey]>;
  for (const key of SETTING_KEYS) {
    const setting = SETTINGS[key];
    const variable = variableOf(key);
    const text = env[variable];
    const entry = text
      ? { value: setting.fromText(text), origin: "environment" as const, place: variable }
      : given.get(key);
    const valid = entry && setting.accepts(entry.value) ? entry : undefined;
    if (entry && !valid)
      problems.push(
        `${key} in ${entry.place} must be ${setting.expected}, not ${JSON.stringify(text || entry.value)}; using ${asText(setting.default)}.`,
      );
    values[key] = valid ? valid.value : setting.default;
    origins[key] = valid?.origin ?? "default";
  }
  return { values: values as unknown as Settings, origins, problems };
}
