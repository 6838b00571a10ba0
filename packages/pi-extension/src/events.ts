// pi's events that the editor has to know of: other tools' results, and other extensions' requests.
import { realpathSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { ToolResultEvent, ToolResultEventResult } from "@earendil-works/pi-coding-agent";
import { type DraftHost, registry } from "@multiedit/drafts/registry";
import type { ProjectTools, Workspace } from "@multiedit/editor";
import type { Host } from "./host.ts";
import { loadRuntime } from "./lazy.ts";

/** A command with none of these, and with no numbered row in its output, shows no file. */
const MAY_SHOW_FILES = /\b(cat|head|tail|sed|nl|[ef]?grep|rg|od|xxd|hexdump)\b/;
const NUMBERED_ROW = /^ *\d+[-:|\s]|:\d+:/m;

/** Makes views of what bash and pi's grep showed, and anchors a pure view. */
export async function observeResult(
  host: Host,
  workspace: () => Promise<Workspace>,
  event: ToolResultEvent,
): Promise<ToolResultEventResult | undefined> {
  const { toolName, input, content, isError, details, structuredContent, parentToolCallId } = event;
  const [part] = content;
  if (parentToolCallId || content.length !== 1 || part.type !== "text" || part.text.startsWith("(no output)"))
    return undefined;
  if (toolName === "grep" && !isError)
    host.report(await (await workspace()).editor.observeGrep(String(input.path ?? "."), part.text));
  if (toolName !== "bash" || typeof input.command !== "string") return undefined;
  if (!MAY_SHOW_FILES.test(input.command) && !NUMBERED_ROW.test(part.text)) return undefined;
  const complete =
    !isError && !(details as { truncation?: { truncated?: boolean } } | undefined)?.truncation?.truncated;
  const { text, activity } = await (await workspace()).editor.observeShell({
    command: input.command,
    output: part.text,
    complete,
  });
  host.report(activity);
  return text === undefined ? undefined : { content: [{ type: "text" as const, text }], structuredContent };
}

/** Serves `multiedit:draft` and `anchored-view`, and lends the session to drafts. Returns how to stop. */
export function serveOtherExtensions(host: Host, workspace: () => Promise<Workspace>): () => void {
  const { events } = host.pi;
  const draftHost: DraftHost = {
    async open(cwd) {
      const {
        conversation,
        syntax,
        serverFor,
        formatterFor,
        checkerFor,
        cwd: sessionFolder,
      } = (await workspace()).editor.options;
      const { askTrust, Draft } = await loadRuntime();
      // A draft can outlive its session, whose context then throws.
      const isLive = () => registry.host === draftHost;
      const atOpening = host.settings;
      const fallback = (path: string) => {
        if (isLive()) conversation.follow();
        return conversation.history(path);
      };
      // The session's servers and formatters know only its own folder.
      const ask = async (question: string) => (isLive() ? askTrust(host.context, question) : undefined);
      const tools: ProjectTools =
        serverFor && realpathSync.native(cwd) === sessionFolder
          ? { formatterFor, checkerFor, serverFor: (path, options) => serverFor(path, { ...options, askTrust: ask }) }
          : {};
      return Draft.open(cwd, { ...tools, syntax, fallback, settings: () => (isLive() ? host.settings : atOpening) });
    },
    async apply(draft) {
      const outcome = await draft.apply((await workspace()).editor, {
        review: async (review) => (await loadRuntime()).askUser(host, host.context, review),
      });
      host.report(outcome.activity);
      return outcome;
    },
  };
  registry.host = draftHost;

  // Nobody waits for an event's handler, and a view counts only if it is recorded before the model's next message.
  let observing: Promise<unknown> = Promise.resolve();
  host.pi.on("turn_start", async () => {
    await observing;
  });

  const stops = [
    events.on("multiedit:draft", async (sent) => {
      const { reply, ...request } = (sent ?? {}) as { reply?: unknown; op?: unknown };
      if (typeof reply !== "function") return;
      const unloaded = (error: unknown) => ({ ok: false, error: `pi-multiedit failed to load: ${error}` });
      reply(await loadRuntime().then(({ answerDraftRequest }) => answerDraftRequest(request), unloaded));
    }),
    events.on("anchored-view", async (sent) => {
      const { path, text } = (sent ?? {}) as { path?: unknown; text?: unknown };
      if (typeof path !== "string" || !isAbsolute(path) || typeof text !== "string") return;
      const observed = workspace().then(({ editor }) => editor.observeFile(path, text));
      observing = Promise.allSettled([observed]);
      await observed;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    if (registry.host === draftHost) registry.host = undefined;
  };
}
