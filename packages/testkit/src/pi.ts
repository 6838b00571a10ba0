// Runs the real pi, and talks to it over RPC.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type ModelRequest, type ScriptedModel, serveModel, type ToolCall } from "./model.ts";
import { workspace } from "./workspace.ts";

/** The root of this checkout. */
export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
/** The folder of the pi that is installed for tests. */
export const PI_PACKAGE = fileURLToPath(new URL("../node_modules/@earendil-works/pi-coding-agent", import.meta.url));
/** `PI_BIN` names another pi to test with. */
export const PI_BIN = process.env.PI_BIN ?? join(PI_PACKAGE, "dist/bundle/cli.js");

interface Part {
  type: string;
  text?: string;
  /** Of a tool call. */
  arguments?: unknown;
}

/** One line of pi's RPC output. */
export interface PiRecord {
  type: string;
  id?: string;
  data?: unknown;
  message?: { role: string; content: Part[]; isError?: boolean; details?: unknown };
  [field: string]: unknown;
}

/** A tool's result as the model gets it. */
export interface ToolResult {
  ok: boolean;
  text: string;
  content: Part[];
  details: unknown;
}

/** Options of `Pi.start`. */
export interface PiOptions {
  cwd: string;
  /** This repository's extension by default. */
  extensions?: readonly string[];
  /** Holds all configuration and state. Pass the same one with `-c` to resume. */
  home?: string;
  args?: readonly string[];
  env?: Record<string, string | undefined>;
  /** The executable; `PI_BIN` by default. */
  bin?: string;
  /** A live model, in place of the scripted one. */
  model?: string;
}

/** An environment in which pi sees nothing of the user's own. */
export const isolatedEnv = (home: string) => ({
  PATH: process.env.PATH,
  LANG: "C.UTF-8",
  HOME: home,
  XDG_STATE_HOME: join(home, "state"),
  PI_CODING_AGENT_DIR: join(home, ".pi/agent"),
});

/** The real pi CLI in RPC mode. */
export class Pi {
  readonly home: string;
  readonly records: PiRecord[] = [];
  readonly model: ScriptedModel;
  readonly process: ChildProcessWithoutNullStreams;
  stderr = "";
  /** Answers each `confirm` dialog, as in `{confirmed: true}`. */
  answer?: (dialog: PiRecord) => object;
  private readonly exited: Promise<unknown>;
  private readonly listeners = new Set<(record: PiRecord) => void>();

  private constructor(home: string, model: ScriptedModel, options: PiOptions) {
    const { cwd, extensions = [REPOSITORY], args = [], env } = options;
    const flags = ["--mode", "rpc", "--offline", "--approve", "--model", options.model ?? "scripted/scripted"];
    this.home = home;
    this.model = model;
    this.process = spawn(options.bin ?? PI_BIN, [...flags, ...extensions.flatMap((path) => ["-e", path]), ...args], {
      cwd,
      env: { ...isolatedEnv(home), ...env },
    });
    this.exited = once(this.process, "close").finally(() => model.close());
    this.process.stdin.on("error", (error) => (this.stderr += error.message));
    this.process.stderr.on("data", (data) => (this.stderr += data));
    let partial = "";
    this.process.stdout.setEncoding("utf8").on("data", (data: string) => {
      const lines = data.split("\n");
      lines[0] = partial + lines[0];
      partial = lines.pop() ?? "";
      for (const line of lines.filter((text) => text.startsWith("{"))) {
        const record = JSON.parse(line);
        this.records.push(record);
        const answer = record.method === "confirm" && this.answer?.(record);
        if (answer)
          this.process.stdin.write(`${JSON.stringify({ type: "extension_ui_response", id: record.id, ...answer })}\n`);
        for (const listener of this.listeners) listener(record);
      }
    });
  }

  static async start(options: PiOptions): Promise<Pi> {
    const home = options.home ?? workspace();
    const pi = new Pi(home, await serveModel(join(home, ".pi/agent")), options);
    await pi.rpc({ type: "get_state" });
    return pi;
  }

  /** Sends a command, and resolves to the records up to the one that `isLast` accepts. */
  private exchange(command: object, isLast: (record: PiRecord) => boolean): Promise<PiRecord[]> {
    const first = this.records.length;
    return new Promise((resolve, reject) => {
      const listener = (record: PiRecord) => {
        if (!isLast(record)) return;
        this.listeners.delete(listener);
        resolve(this.records.slice(first));
      };
      this.listeners.add(listener);
      this.exited.then(() => reject(new Error(`pi exited: ${this.stderr}`)), reject);
      this.process.stdin.write(`${JSON.stringify(command)}\n`);
    });
  }

  async rpc(command: object): Promise<PiRecord> {
    const id = crypto.randomUUID();
    const records = await this.exchange({ id, ...command }, (record) => record.type === "response" && record.id === id);
    return records[records.length - 1];
  }

  prompt(message: string): Promise<PiRecord[]> {
    return this.exchange({ type: "prompt", message }, (record) => record.type === "agent_settled");
  }

  /** Runs the calls as one assistant message. */
  async calls(batch: readonly ToolCall[]): Promise<ToolResult[]> {
    this.model.script.push(batch);
    return toolResults(await this.prompt("go"));
  }

  async call(tool: string, args: unknown): Promise<ToolResult> {
    return (await this.calls([[tool, args]]))[0];
  }

  /** What a model would be sent now. */
  async request(): Promise<ModelRequest> {
    await this.prompt("go");
    return this.model.lastRequest as ModelRequest;
  }

  async close(signal?: NodeJS.Signals): Promise<void> {
    if (signal) this.process.kill(signal);
    else this.process.stdin.end();
    await this.exited;
  }
}

/** The tool results among pi's records. */
export function toolResults(records: readonly PiRecord[]): ToolResult[] {
  return records.flatMap(({ type, message }) => {
    if (type !== "message_end" || message?.role !== "toolResult") return [];
    const text = message.content.flatMap((part) => part.text ?? []).join("\n");
    return [{ ok: !message.isError, text, content: message.content, details: message.details }];
  });
}
