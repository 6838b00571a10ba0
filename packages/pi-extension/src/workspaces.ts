// Opens workspaces for pi: one for its session, and some for tools made through its SDK.
import { join, resolve } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import type { Editor as AnyEditor, Workspace, WorkspaceOptions } from "@multiedit/editor";
import { loadSettings } from "@multiedit/editor/settings";
import type { Host } from "./host.ts";
import { Editor, openWorkspace, operationFiles } from "./libraries.ts";
import { withPiQueue } from "./queue.ts";
import type { ReadAccess, ToolOptions } from "./sdk-options.ts";

const MAX_OPEN_FOR_SDK = 32;
const LOCAL = {};

/** The environment is left out: a session reads it with its settings files, and SDK tools have their options. */
const inPi = (): WorkspaceOptions => ({ withLock: withPiQueue, grammarPrefix: join(getAgentDir(), "npm"), env: {} });

/** The workspace of a pi session. Its views follow the session's active branch. */
export async function openForSession(host: Host): Promise<Workspace> {
  const workspace = await openWorkspace(host.cwd, {
    ...inPi(),
    conversation: {
      name: host.context?.sessionManager.getSessionId(),
      branch: () => host.branch(),
      onNote: (id) => host.linkNote(id),
    },
    settings: () => host.settings,
    onNotice: (message) => host.tell(message, "warning"),
  });
  host.notices = workspace.notices;
  return workspace;
}

/** SDK tools are made by separate calls and never closed, so they meet here, and the least recently used goes. */
const forSdk = new WeakMap<object, Map<string, Promise<Workspace>>>();

/** The one setting that SDK tools take from the user. */
const ownTrust = () => ({
  runProjectCode: loadSettings({ global: join(getAgentDir(), "settings.json") }).values.runProjectCode,
});

/** An editor for one call of an SDK tool. */
export async function openForSdk(
  folder: string,
  { operations, matching, conversation }: ToolOptions<ReadAccess>,
): Promise<AnyEditor> {
  const open = forSdk.get(operations ?? LOCAL) ?? new Map<string, Promise<Workspace>>();
  forSdk.set(operations ?? LOCAL, open);
  const key = `${resolve(folder)}\0${conversation}`;
  const files = operations && operationFiles(operations);
  const workspace =
    open.get(key) ??
    openWorkspace(resolve(folder), { ...inPi(), files, conversation: "in-memory", settings: ownTrust });
  open.delete(key);
  open.set(key, workspace);
  if (open.size > MAX_OPEN_FOR_SDK) {
    const [[oldestKey, oldest]] = open;
    open.delete(oldestKey);
    void Promise.allSettled([oldest.then(({ close }) => close())]);
  }

  const { allowFuzzy: fuzzyMatch = true, fuzzyThreshold = 0.95 } = matching ?? {};
  // The model may have seen files through other tools, of which these know nothing.
  const settings = () => ({ unseen: "allow" as const, fuzzyMatch, fuzzyThreshold });
  return new Editor({ ...(await workspace).editor.options, settings });
}
