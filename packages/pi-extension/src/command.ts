// The `/multiedit` command.
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { Workspace } from "@multiedit/editor";
import { asText, SETTING_KEYS, SETTINGS, type SettingKey } from "@multiedit/editor/settings";
import { changeSetting } from "./change-setting.ts";
import type { Host } from "./host.ts";
import { errorMessage } from "./libraries.ts";
import { settingsOverlay } from "./render/settings-overlay.ts";

const USAGE =
  "Usage: /multiedit [status | trust [revoke] | undo | forget | bash-view [on|off] [project|global] | lens [auto|on|off] [project|global]]";

function describe(host: Host, keys: readonly SettingKey[] = SETTING_KEYS): string {
  const { values, origins } = host.loadSettings();
  return keys.map((key) => `${key}: ${asText(values[key])} (${origins[key]})`).join("\n");
}

function status(host: Host, { stateFolder, notices, trust }: Workspace): string {
  const state = [
    ...(stateFolder ? [`Undo and crash recovery are on; state is in ${stateFolder}.`] : []),
    ...notices,
    trust().text,
  ].join("\n");
  return `pi-multiedit\n${state}\npi-lens is ${host.lens ? "loaded" : "not loaded"}.\n${describe(host)}`;
}

async function change(
  host: Host,
  key: SettingKey,
  [text, scope = "global", ...rest]: readonly string[],
): Promise<void> {
  if (text === undefined) return host.tell(describe(host, [key]));
  const value = SETTINGS[key].fromText(text);
  if (!SETTINGS[key].accepts(value) || (scope !== "global" && scope !== "project") || rest.length > 0)
    return host.tell(USAGE, "error");
  await changeSetting(host, scope, key, value);
  const origin = host.loadSettings().origins[key];
  host.tell(
    `Saved to ${scope} settings${origin === scope ? "" : `, but the ${origin} value wins`}. ${describe(host, [key])}`,
  );
}

async function undo(host: Host, { editor }: Workspace, context: ExtensionCommandContext): Promise<void> {
  if (!host.canEdit) return host.tell("Nothing was written: undo is unavailable while `edit` is.", "error");
  await context.waitForIdle();
  const { ok, text, details, activity } = await editor.undo(undefined, { review: async () => ({ isAccepted: true }) });
  host.report(activity);
  if (!ok) return host.tell(text, "error");
  const names = details.files.slice(0, 10).map(({ path }) => path);
  host.tell(`Undid the last edit: ${names.join(", ")}${details.files.length > 10 ? ", …" : ""}`);
  // The result's rows are views now, and the model must not go on believing in its edit.
  host.pi.sendMessage({
    customType: "multiedit-undo",
    content: `The user undid your last edit.\n${text}`,
    display: false,
  });
}

const tellOutcome = (host: Host, { ok, text }: { ok: boolean; text: string }) => host.tell(text, ok ? "info" : "error");

async function forget(host: Host, workspace: Workspace, context: ExtensionCommandContext): Promise<void> {
  await context.waitForIdle();
  tellOutcome(host, await workspace.forget());
}

/** `/multiedit` and its subcommands. */
export async function runCommand(
  args: string,
  host: Host,
  workspace: Workspace,
  context: ExtensionCommandContext,
): Promise<void> {
  const [name, ...rest] = args.trim().split(/\s+/);
  try {
    if (name === "" && context.mode === "tui") await settingsOverlay(host, context);
    else if (name === "") host.tell(describe(host));
    else if (name === "status") host.tell(status(host, workspace));
    else if (name === "trust" && ["", "revoke"].includes(rest.join(" ")))
      tellOutcome(host, workspace.trust(rest.length === 0));
    else if (name === "undo") await undo(host, workspace, context);
    else if (name === "forget") await forget(host, workspace, context);
    else if (name === "bash-view" || name === "lens") await change(host, name === "lens" ? name : "bashView", rest);
    else host.tell(USAGE, "error");
  } catch (error) {
    host.tell(`pi-multiedit: ${errorMessage(error)}`, "error");
  }
}
