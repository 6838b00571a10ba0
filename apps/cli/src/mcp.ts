// `multiedit mcp`: the tools over standard input and output. A connection is one conversation.
import { randomUUID } from "node:crypto";
import { ProtocolError, ProtocolErrorCode, Server, type Tool } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { CallOptions, Editor, Workspace } from "@multiedit/editor";
import { loadSettings } from "@multiedit/editor/settings";
import { APPLY_PATCH_TOOL, EDIT_TOOL, patchRequest, READ_TOOL, repairUndo, UNDO_TOOL } from "@multiedit/editor/tools";
import { isWithin, Queue } from "@multiedit/files";
import { type Service, version } from "./arguments.ts";
import { clientRoots, defaultRoots } from "./roots.ts";

/** What a page's rows leave of a reply, for its heading and the notes below it. A row that was cut would count as seen. */
const NOTES_ROOM = 1200;
const NO_ROOT =
  "[E_BLOCKED] This server has no folder to work in: the client names none, and the home folder is not taken for one. The user must start it with --root DIR.";

type Run = (
  editor: Editor,
  args: Record<string, unknown>,
  options: CallOptions,
) => Promise<{ ok: boolean; text: string }>;

const undo: Run = async (editor, args, options) => {
  const request = repairUndo(args);
  return typeof request === "string" ? { ok: false, text: request } : editor.undo(request.path, options);
};

const TOOLS = new Map<{ name: string; description: string; parameters: object }, Run>([
  [READ_TOOL, (editor, args, options) => editor.read(args, options)],
  [EDIT_TOOL, (editor, args, options) => editor.edit(args, options)],
  [UNDO_TOOL, undo],
  [APPLY_PATCH_TOOL, (editor, args, options) => editor.edit(patchRequest(args), options)],
]);

/** Serves until standard input ends. The working folder is this process's if that is inside a root, else the first root. */
export function serve({ roots: given, maxReply, env }: Service): void {
  const tools = [...TOOLS].filter(([tool]) => tool !== APPLY_PATCH_TOOL || loadSettings({}, env).values.applyPatch);
  const stopping = new AbortController();
  const openings = new Queue();
  const conversation = { name: randomUUID() };
  let opened: { readonly roots: string; readonly workspace: Workspace } | undefined;
  /** The editor is loaded after the client has had its first answers. Under new roots, the conversation goes on. */
  const editorIn = (roots: readonly string[]) =>
    openings.run(async () => {
      if (opened?.roots === roots.join("\0")) return opened.workspace.editor;
      const { openWorkspace } = await import("@multiedit/editor");
      await opened?.workspace.close();
      opened = undefined;
      const cwd = isWithin(roots, process.cwd()) ? process.cwd() : roots[0];
      const workspace = await openWorkspace(cwd, { roots, env, conversation, pageBytes: maxReply - NOTES_ROOM });
      opened = { roots: roots.join("\0"), workspace };
      return workspace.editor;
    });
  const reply = ({ ok, text }: { ok: boolean; text: string }) => {
    const kept = Buffer.byteLength(text) <= maxReply ? text : `${Buffer.from(text).subarray(0, maxReply - 10)}…`;
    return { content: [{ type: "text" as const, text: kept }], isError: !ok };
  };

  const connection = serveStdio(() => {
    // Not `McpServer`, which would refuse the arguments that our repair takes.
    const server = new Server({ name: "multiedit", version: version() }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => {
      const likely = given ?? defaultRoots();
      const warmUp = () => (likely.length > 0 && !opened ? editorIn(likely) : import("@multiedit/editor"));
      setTimeout(() => {
        if (!stopping.signal.aborted) void Promise.allSettled([warmUp()]);
      }, 50).unref();
      const declared = tools.map(([{ name, description, parameters }]) => ({
        name,
        description,
        inputSchema: parameters as Tool["inputSchema"],
        annotations: { readOnlyHint: name === READ_TOOL.name, openWorldHint: false },
      }));
      return { tools: declared };
    });
    server.setRequestHandler("tools/call", async ({ params }, context) => {
      const [, run] = tools.find(([{ name }]) => name === params.name) ?? [];
      if (!run) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool named ${params.name}.`);
      const roots = given ?? (await clientRoots(server, context));
      if ("resultType" in roots) return roots;
      if (roots.length === 0) return reply({ ok: false, text: NO_ROOT });
      const signal = AbortSignal.any([context.mcpReq.signal, stopping.signal]);
      return reply(await run(await editorIn(roots), params.arguments ?? {}, { signal }));
    });
    return server;
  });

  // An edit that is running is rolled back, and not left to the next start.
  const stop = async () => {
    stopping.abort();
    await Promise.allSettled([openings.run(() => opened?.workspace.close()), connection.close()]);
    process.stdin.destroy();
  };
  process.stdin.once("end", stop);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);
}
