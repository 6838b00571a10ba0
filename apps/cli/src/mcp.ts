// `multiedit mcp`: the tools over standard input and output. A connection is one conversation.
import { realpathSync } from "node:fs";
import { Server, type Tool } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { CallOptions, Editor, Workspace } from "@multiedit/editor";
import { loadSettings } from "@multiedit/editor/settings";
import { APPLY_PATCH_TOOL, EDIT_TOOL, patchRequest, READ_TOOL, UNDO_TOOL } from "@multiedit/editor/tools";
import { isWithin } from "@multiedit/files";
import { version } from "./arguments.ts";

/** Clients cut a longer reply, and lines that were cut would still count as seen. */
const MAX_REPLY = 20_000;
/** What the rows of a page may take of that. The rest is for the notes below them. */
const PAGE_BYTES = 17_000;

type Run = (
  editor: Editor,
  args: Record<string, unknown>,
  options: CallOptions,
) => Promise<{ ok: boolean; text: string }>;

const TOOLS = new Map<{ name: string; description: string; parameters: object }, Run>([
  [READ_TOOL, (editor, args, options) => editor.read(args, options)],
  [EDIT_TOOL, (editor, args, options) => editor.edit(args, options)],
  [UNDO_TOOL, (editor, { path }, options) => editor.undo(path ? String(path) : undefined, options)],
  [APPLY_PATCH_TOOL, (editor, args, options) => editor.edit(patchRequest(args), options)],
]);

const capped = (text: string) =>
  Buffer.byteLength(text) < MAX_REPLY ? text : `${Buffer.from(text).subarray(0, MAX_REPLY - 10)}…`;

/** Serves until standard input ends. The working folder is this process's if that is inside a root, else the first root. */
export function serve(roots: readonly string[]): void {
  const here = realpathSync.native(".");
  const tools = [...TOOLS].filter(([tool]) => tool !== APPLY_PATCH_TOOL || loadSettings().values.applyPatch);
  const stopping = new AbortController();
  let opened: Promise<Workspace> | undefined;
  // The editor is loaded after the client has had its first answers.
  const workspace = () => {
    opened ??= import("@multiedit/editor").then(({ openWorkspace }) =>
      openWorkspace(isWithin(roots, here) ? here : roots[0], { roots, pageBytes: PAGE_BYTES }),
    );
    return opened;
  };

  const connection = serveStdio(() => {
    // Not `McpServer`, which would refuse the arguments that our repair takes.
    const server = new Server({ name: "multiedit", version: version() }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => {
      setTimeout(() => stopping.signal.aborted || Promise.allSettled([workspace()]), 50).unref();
      const declared = tools.map(([{ name, description, parameters }]) => ({
        name,
        description,
        inputSchema: parameters as Tool["inputSchema"],
        annotations: { readOnlyHint: name === READ_TOOL.name, openWorldHint: false },
      }));
      return { tools: declared };
    });
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
      const [, run] = tools.find(([{ name }]) => name === params.name) ?? [];
      const signal = AbortSignal.any([mcpReq.signal, stopping.signal]);
      const { ok, text } = run
        ? await run((await workspace()).editor, params.arguments ?? {}, { signal })
        : { ok: false, text: `There is no tool named ${params.name}.` };
      return { content: [{ type: "text", text: capped(text) }], isError: !ok };
    });
    return server;
  });

  // An edit that is running is rolled back, and not left to the next start.
  const stop = async () => {
    stopping.abort();
    await Promise.allSettled([opened?.then(({ close }) => close()), connection.close()]);
    process.stdin.destroy();
  };
  process.stdin.once("end", stop);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);
}
