// Ties one pi session to a workspace.
import { join } from "node:path";
import {
  CONFIG_DIR_NAME,
  type ExtensionAPI,
  type ExtensionContext,
  getAgentDir,
} from "@earendil-works/pi-coding-agent";
import type { Activity, Branch } from "@multiedit/editor";
import {
  type LoadedSettings,
  loadSettings,
  readSettingsFile,
  type Settings,
  type SettingsFiles,
} from "@multiedit/editor/settings";
import { printable } from "@multiedit/text/printable";
import { keepProjectSettings, keptProjectSettings } from "./project-settings.ts";

/** The custom entry that ties a note in our store to its place in the session's tree. */
const NOTE_ENTRY = "multiedit-note";

interface LensBridge {
  readonly version: number;
  record(entry: object): unknown;
}

/** One pi session, as the rest of the extension needs it. */
export class Host {
  readonly pi: ExtensionAPI;
  /** Absent until the session has started. */
  context?: ExtensionContext;
  /** Whether the latest assistant message's calls are running, so that the model has had none of their results. */
  runningTools = false;
  /** Whether the user has accepted all further changes of this conversation. */
  acceptsAll = false;
  /** What has gone wrong with the store. The list grows. */
  notices: readonly string[] = [];
  private latest?: Settings;
  private readonly said = new Set<string>();

  constructor(pi: ExtensionAPI) {
    this.pi = pi;
  }

  get cwd(): string {
    return this.context?.cwd ?? process.cwd();
  }

  get canEdit(): boolean {
    return this.pi.getActiveTools().includes("edit");
  }

  get settingsFiles(): SettingsFiles {
    const global = join(getAgentDir(), "settings.json");
    const project = join(this.cwd, CONFIG_DIR_NAME, "settings.json");
    keepProjectSettings(project);
    return { global, project: this.context?.isProjectTrusted() ? project : undefined };
  }

  /** The user's are read anew each time, so that a change counts at once. `pi.getSettings()` loses where a key came from. */
  loadSettings(): LoadedSettings {
    const loaded = loadSettings(this.settingsFiles, process.env, (path, scope) =>
      scope === "project" ? keptProjectSettings(path) : readSettingsFile(path),
    );
    this.latest = loaded.values;
    if (this.context) for (const problem of loaded.problems) this.warnOnce(`pi-multiedit: ${problem}`);
    return loaded;
  }

  /** While tools run, those that were read for the latest call. */
  get settings(): Settings {
    return (this.runningTools && this.latest) || this.loadSettings().values;
  }

  /** Notes that a tool is about to run. */
  beginCall(): void {
    this.runningTools = true;
    this.latest = undefined;
  }

  tell(message: string, type: "info" | "warning" | "error" = "info"): void {
    try {
      if (this.context?.hasUI) this.context.ui.notify(printable(message), type);
      else console.error(printable(message));
    } catch {
      // The context of a session that has ended throws, and this may run where nothing would catch that.
      console.error(printable(message));
    }
  }

  branch(): Branch {
    const ids: string[] = [];
    const entries = this.context?.sessionManager.getBranch() ?? [];
    const compaction = entries.findLast((entry) => entry.type === "compaction");
    let beforeAssistant = 0;
    let compacted: number | undefined;
    for (const entry of entries) {
      if (entry === compaction || entry.id === compaction?.firstKeptEntryId) compacted ??= ids.length;
      if (entry.type === "custom" && entry.customType === NOTE_ENTRY) ids.push(entry.data as string);
      else if (entry.type === "message" && entry.message.role === "assistant") beforeAssistant = ids.length;
    }
    return { ids, compacted, noticed: this.runningTools ? beforeAssistant : undefined };
  }

  linkNote(id: string): void {
    if (this.context) this.pi.appendEntry(NOTE_ENTRY, id);
  }

  get lens(): LensBridge | undefined {
    const bridge = Reflect.get(globalThis, Symbol.for("pi-lens:io-bridge"));
    return bridge?.version === 2 ? bridge : undefined;
  }

  /** After each call: tells the user of the store's troubles, and pi-lens, whose failure fails nothing, of the activity. */
  report(activity: readonly Activity[]): void {
    for (const notice of this.notices) this.warnOnce(`pi-multiedit: ${notice}`);
    const mode = activity.length > 0 ? this.settings.lens : "off";
    if (mode === "on" && !this.lens)
      this.warnOnce('pi-multiedit: lens is "on", but pi-lens (bridge version 2) is not loaded.');
    const bridge = mode === "off" ? undefined : this.lens;
    if (!bridge) return;
    const ranges = (spans: Activity["shown"]) => spans.map(({ from, to }) => [from + 1, to]);
    const record = async (filePath: string, facet: object) =>
      bridge.record({ filePath, consumer: "pi-multiedit", ...facet });
    const failed = (error: unknown) => this.warnOnce(`pi-multiedit: pi-lens failed to record a change (${error}).`);
    for (const { path, change, shown } of activity) {
      if (change)
        record(path, {
          mutate: change.kind === "edit" ? { kind: "edit", ranges: ranges(change.lines) } : change,
        }).catch(failed);
      if (shown.length > 0) record(path, { read: { ranges: ranges(shown), evidence: "disk" } }).catch(failed);
    }
  }

  private warnOnce(message: string): void {
    if (!this.said.has(message)) this.tell(message, "warning");
    this.said.add(message);
  }
}
