import { type ExtensionCommandContext, getSettingsListTheme } from "@earendil-works/pi-coding-agent";
import { type SettingItem, SettingsList, truncateToWidth, visibleWidth } from "@earendil-works/pi-tui";
import { errorMessage } from "@multiedit/files";
import type { Host } from "../host.ts";
import { saveSetting } from "../save-setting.ts";
import { CHOICES, fromText, type Scope, SETTING_KEYS, type SettingKey } from "../settings.ts";

const ABOUT: Record<SettingKey, string> = {
  fuzzyMatch: "Let `old` match loosely when nothing matches exactly.",
  fuzzyThreshold: "How similar a near match must be.",
  unseen: "Whether text that the model has not seen may be replaced.",
  lineLabels: "How read labels lines: 12#AB: or 12:",
  syntaxCheck: "Refuse edits that add syntax errors.",
  selectionRange: "Name the enclosing blocks in a partial read.",
  bashView: "Anchor the output of cat, sed -n, grep and the like.",
  bashViewMaxFiles: "The most files in one anchored shell output.",
  bashViewMaxRows: "The most rows in one anchored shell output.",
  guardProbes: "Offer every file of an edit to other extensions' guards.",
  lens: "Tell pi-lens of reads and edits.",
  withdrawWrite: "Hide pi's write tool from the model.",
};
const NUMBERS: Partial<Record<SettingKey, readonly string[]>> = {
  fuzzyThreshold: ["0.85", "0.9", "0.95", "0.98"],
  bashViewMaxFiles: ["5", "10", "25", "50"],
  bashViewMaxRows: ["500", "1000", "2000"],
};

/** Shows each setting and where its value comes from. A change is saved at once, to the scope chosen on top. */
export function settingsOverlay(host: Host, context: ExtensionCommandContext): Promise<void> {
  const scopes = host.settingsFiles.project ? ["global", "project"] : ["global"];
  const scope: SettingItem = {
    id: "scope",
    label: "Save changes to",
    currentValue: "global",
    values: scopes,
    description: "The project's settings win over global ones, and the environment over both.",
  };
  const items = SETTING_KEYS.map(
    (key): SettingItem => ({
      id: key,
      label: key,
      currentValue: "",
      description: ABOUT[key],
      values: [...(CHOICES[key] ?? NUMBERS[key] ?? ["true", "false"])],
    }),
  );
  const refresh = () => {
    const { values, origins } = host.loadSettings();
    for (const [n, key] of SETTING_KEYS.entries())
      Object.assign(items[n], { label: `${key.padEnd(17)} ${origins[key]}`, currentValue: String(values[key]) });
    return origins;
  };
  refresh();

  return context.ui.custom<void>(
    (tui, theme, _keys, done) => {
      let message = "";
      let saving = Promise.resolve();
      const save = async (key: SettingKey, text: string, to: Scope) => {
        const failure = await saveSetting(host, to, key, fromText(key, text)).catch(errorMessage);
        const origin = refresh()[key];
        message = failure
          ? theme.fg("error", failure)
          : origin === to
            ? theme.fg("success", `Saved to ${to} settings.`)
            : theme.fg("warning", `Saved to ${to} settings, but the ${origin} value wins.`);
        tui.requestRender();
      };
      const onChange = (id: string, text: string) => {
        const to = scope.currentValue as Scope;
        if (id !== scope.id) saving = saving.then(() => save(id as SettingKey, text, to));
      };
      const list = new SettingsList([scope, ...items], items.length + 1, getSettingsListTheme(), onChange, () =>
        done(),
      );
      const edge = (text: string) => theme.fg("border", text);
      return {
        render(width) {
          const inner = Math.max(1, width - 4);
          const rows = [theme.bold("pi-multiedit settings"), "", ...list.render(inner), message].map((row) =>
            truncateToWidth(row, inner),
          );
          const boxed = rows.map((row) => `${edge("│")} ${row}${" ".repeat(inner - visibleWidth(row))} ${edge("│")}`);
          return [edge(`╭${"─".repeat(inner + 2)}╮`), ...boxed, edge(`╰${"─".repeat(inner + 2)}╯`)];
        },
        invalidate: () => list.invalidate(),
        handleInput(data) {
          list.handleInput(data);
          tui.requestRender();
        },
      };
    },
    { overlay: true, overlayOptions: { width: 72 } },
  );
}
