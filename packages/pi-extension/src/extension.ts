// The entry point that pi loads. It registers tools, events and the command, and leaves all else to first use.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { defaultStateFolder, mayNeedRecovery } from "@multiedit/committer/state-folder";
import type { Workspace } from "@multiedit/editor";
import { skipCallsAfterRefusal } from "./call-order.ts";
import { observeResult, serveOtherExtensions } from "./events.ts";
import { Host } from "./host.ts";
import { lazyRenderers, loadRenderers, loadRuntime } from "./lazy.ts";
import { applyPatchTool, type Backend, type EditToolDefinition, editTool, readTool, undoTool } from "./tools.ts";

/** Long enough for pi to finish starting, and too short for anyone to have typed a prompt. */
const WARM_UP_DELAY_MS = 400;
const USE_EDIT =
  'Nothing was written: `write` is withdrawn. Call `edit` with {"edits":[{"path":"…","new":"the whole content"}]}.';
const SUBCOMMANDS = [
  "status",
  "trust",
  "trust revoke",
  "undo",
  "forget",
  "bash-view on",
  "bash-view off",
  "lens auto",
  "lens on",
  "lens off",
];

/** Called by pi once for each session. */
export default function multiedit(pi: ExtensionAPI): void {
  const host = new Host(pi);
  let opened: Promise<Workspace> | undefined;
  const workspace = () => {
    opened ??= loadRuntime().then(({ openForSession }) => openForSession(host));
    return opened;
  };
  const closeWorkspace = async () => {
    const closing = opened;
    opened = undefined;
    await Promise.allSettled([closing?.then((ready) => ready.close())]);
  };
  registerTools(host, workspace);
  skipCallsAfterRefusal(pi);
  const stopServing = serveOtherExtensions(host, workspace);

  let warmUp: Promise<unknown> | undefined;
  let timer: NodeJS.Timeout | undefined;
  // Loads the editor ahead of its first use. If that fails, the first call fails the same way and reports it.
  const warm = () => {
    warmUp ??= Promise.allSettled([
      workspace().then((ready) => ready.warmUp()),
      host.context?.mode === "tui" && loadRenderers(),
    ]);
  };

  pi.on("session_start", async (_event, context) => {
    host.context = context;
    // A draft may have opened a workspace already, before the session's folder was known.
    await closeWorkspace();
    // The project's settings are known only now, and may want another loadout.
    if (host.loadSettings().origins.withdrawWrite === "project") pi.setActiveTools(pi.getActiveTools());
    if (mayNeedRecovery(defaultStateFolder())) await workspace();
    timer = setTimeout(warm, WARM_UP_DELAY_MS).unref();
    // Announced a second time, for extensions that were loaded after this one.
    pi.events.emit("multiedit:draft-ready", { version: 1 });
  });
  // Loading starts once the first request is on its way, so that it overlaps the wait for the model.
  pi.on("after_provider_response", warm);
  pi.on("tool_result", (event) => observeResult(host, workspace, event));
  pi.on("session_before_compact", async (event) => (await loadRuntime()).listEditedFiles(event));
  pi.on("session_before_tree", async (event) => (await loadRuntime()).listEditedFilesOfBranch(event));
  pi.on("session_shutdown", async () => {
    clearTimeout(timer);
    stopServing();
    await warmUp;
    await closeWorkspace();
  });

  pi.registerCommand("multiedit", {
    description: "pi-multiedit: settings, status, trust, undo, forget, bash-view, lens",
    getArgumentCompletions: (prefix) =>
      SUBCOMMANDS.filter((value) => value.startsWith(prefix)).map((value) => ({ value, label: value })),
    handler: async (args, context) => (await loadRuntime()).runCommand(args, host, await workspace(), context),
  });
  pi.events.emit("multiedit:draft-ready", { version: 1 });
}

function registerTools(host: Host, workspace: () => Promise<Workspace>): void {
  const { pi } = host;
  /** For each call made by another tool, the model's own call that it descends from. */
  const scripts = new Map<string, string>();
  /** Our own calls that are offering files to the guards, and the nested reads by which they do. */
  const probing = new Set<string>();
  const probes = new Set<string>();
  const backend: Backend = {
    isProbe: (id) => probes.delete(id),
    editor: async () => (await workspace()).editor,
    callOptions: (id, context, offered, signal) => ({
      review: async (review) => (await loadRuntime()).askUser(host, context, review, signal),
      script: scripts.get(id),
      askTrust: async (question) => (await loadRuntime()).askTrust(context, question, signal),
      ...(host.settings.guardProbes && {
        beforeCommit: async (paths) => (await (await loadRuntime()).blockedAmong(context, "edit", paths, offered))[0],
        async beforeRead(paths) {
          if (!pi.getActiveTools().includes("read")) return [];
          probing.add(id);
          return (await loadRuntime()).blockedAmong(context, "read", paths);
        },
      }),
    }),
    renderers: lazyRenderers,
    report: (activity) => host.report(activity),
    readOptions: () => ({ autoResizeImages: pi.getSettings().images?.autoResize }),
  };

  // These two replace pi's own, and are active only where those would be.
  pi.registerTool({ ...readTool(backend, host.cwd), defaultActive: false });
  pi.registerTool({
    ...editTool(backend),
    defaultActive: false,
    prepareLoadout: () => ({ hiddenDeclarations: host.settings.withdrawWrite ? ["write"] : [] }),
  });
  // These two go with `edit`.
  const besideEdit = (tool: EditToolDefinition) =>
    pi.registerTool({
      ...tool,
      prepareLoadout: ({ declared }) => ({
        hiddenDeclarations: declared.some(({ name }) => name === "edit") ? [] : [tool.name],
      }),
    });
  besideEdit(undoTool(backend));
  pi.on("session_start", (_event, context) => {
    host.context = context;
    host.acceptsAll = false;
    if (host.settings.applyPatch) besideEdit(applyPatchTool(backend));
  });

  pi.on("tool_call", ({ toolName, toolCallId, parentToolCallId }) => {
    host.beginCall();
    if (parentToolCallId) scripts.set(toolCallId, scripts.get(parentToolCallId) ?? parentToolCallId);
    if (toolName === "read" && probing.has(parentToolCallId ?? "")) probes.add(toolCallId);
    if (toolName === "write" && !parentToolCallId && host.canEdit && host.settings.withdrawWrite)
      return { block: true, reason: USE_EDIT };
    if (toolName === "undo_last_edit" && !host.canEdit)
      return { block: true, reason: "Nothing was written: undo is unavailable while `edit` is." };
    if (toolName === "apply_patch" && host.settings.applyPatch && !host.canEdit)
      return { block: true, reason: "Nothing was written: `apply_patch` is unavailable while `edit` is." };
    return undefined;
  });
  const endCalls = () => {
    host.runningTools = false;
    for (const ids of [scripts, probing, probes]) ids.clear();
  };
  // Not `turn_end`: if anything listens to that, pi builds the whole context once more in every turn.
  pi.on("turn_start", endCalls);
  pi.on("agent_end", endCalls);
}
