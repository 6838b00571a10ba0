// The terminal's dialog for the settings.
import { type ExtensionCommandContext, getSettingsListTheme } from "@earendil-works/pi-coding-agent";
import { type SettingItem, SettingsList, truncateToWidth, visibleWidth } from "@earendil-works/pi-tui";
import { asText, type Scope, SETTING_KEYS, SETTINGS, type SettingKey } from "@multiedit/editor/settings";
import { changeSetting } from "../change-setting.ts";
import type { Host } from "../host.ts";
import { errorMessage } from "../libraries.ts";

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
      description: SETTINGS[key].about,
      values: SETTINGS[key].offered.length > 0 ? [...SETTINGS[key].offered] : undefined,
    }),
  );
  const refresh = () => {
    const { values, origins } = host.loadSettings();
    for (const [n, key] of SETTING_KEYS.entries())
      Object.assign(items[n], { label: `${key.padEnd(17)} ${origins[key]}`, currentValue: asText(values[key]) });
    return origins;
  };
  refresh();

  return context.ui.custom<void>(
    (tui, theme, _keys, done) => {
      let message = "";
      let saving = Promise.resolve();
      const save = async (key: SettingKey, text: string, to: Scope) => {
        const failure = await changeSetting(host, to, key, SETTINGS[key].fromText(text)).catch(errorMessage);
        const origin = refresh()[key];
        if (failure) message = theme.fg("error", failure);
        else if (origin === to) message = theme.fg("success", `Saved to ${to} settings.`);
        else message = theme.fg("warning", `Saved to ${to} settings, but the ${origin} value wins.`);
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
