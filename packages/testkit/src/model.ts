// A model that answers with the tool calls that a test gives it.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { writeTree } from "./workspace.ts";

/** One call in a model's message. */
export type ToolCall = readonly [tool: string, args: unknown];

/** What pi sends to a model. */
export interface ModelRequest {
  messages: { role: string; content: unknown }[];
  tools: { function: { name: string; description: string; parameters: unknown } }[];
}

/** A model that is being served. */
export interface ScriptedModel {
  /** Each request is answered with the next batch of calls, or with plain text when none is left. */
  readonly script: (readonly ToolCall[])[];
  lastRequest?: ModelRequest;
  close(): void;
}

/** Serves a scripted model on loopback, and makes it `scripted/scripted` for the pi configured in `agentDir`. */
export async function serveModel(agentDir: string): Promise<ScriptedModel> {
  const server = createServer(async (request, response) => {
    model.lastRequest = (await json(request)) as ModelRequest;
    const calls = model.script.shift()?.map(([name, args], index) => ({
      index,
      id: `call_${crypto.randomUUID().slice(0, 13)}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
    const choices = [
      { delta: { role: "assistant", ...(calls ? { tool_calls: calls } : { content: "Done." }) } },
      { delta: {}, finish_reason: calls ? "tool_calls" : "stop" },
    ];
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const choice of choices) response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`);
    response.end("data: [DONE]\n\n");
  });
  const model: ScriptedModel = { script: [], close: () => server.close().closeAllConnections() };
  await once(server.listen(0, "127.0.0.1"), "listening");
  const scripted = {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    api: "openai-completions",
    apiKey: "unused",
    models: [{ id: "scripted", input: ["text", "image"], contextWindow: 1e9 }],
  };
  writeTree(agentDir, { "models.json": JSON.stringify({ providers: { scripted } }) });
  return model;
}
