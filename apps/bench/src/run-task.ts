// Runs the tasks in real pi, by script or with a live model, and counts their tokens.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Pi, type PiOptions, readTree, type ToolCall, toolResults, workspace } from "@multiedit/testkit";
import { CONTENDERS, type Contender, MULTIEDIT } from "./fixtures.ts";
import { ratio, type Table } from "./table.ts";
import { TASKS } from "./tasks/index.ts";
import { bash, type Task } from "./tasks/task.ts";
import { tokensOf } from "./tokenizer.ts";
import { definitionsOf } from "./tokens.ts";

export interface Tally {
  /** The model's messages that have calls. */
  readonly turns: number;
  readonly calls: number;
  /** Tokens of the calls' arguments, and of their results. */
  readonly sent: number;
  readonly received: number;
  readonly shellEdits: number;
  /** Whether the tree came out right, byte for byte. */
  readonly exact: boolean;
}

/** Lets `work` drive pi in a copy of the task's files, and counts what passed between model and tools. */
async function tally(
  task: Pick<Task, "before" | "after">,
  { extensions }: Contender,
  work: (pi: Pi) => Promise<unknown>,
  options?: Partial<PiOptions>,
): Promise<Tally> {
  const cwd = workspace(task.before, { git: true });
  execFileSync("git", ["add", "."], { cwd });
  const watcher = join(import.meta.dirname, "watch-shell.ts");
  const pi = await Pi.start({ ...options, cwd, extensions: [...extensions, watcher] });
  await work(pi).finally(() => pi.close());
  const callsByMessage = pi.records.map(({ type, message }) =>
    type === "message_end" && message?.role === "assistant"
      ? message.content.filter((part) => part.type === "toolCall")
      : [],
  );
  const calls = callsByMessage.flat();
  const sum = (texts: readonly string[]) => texts.reduce((total, text) => total + tokensOf(text), 0);
  return {
    turns: callsByMessage.filter(({ length }) => length > 0).length,
    calls: calls.length,
    sent: sum(calls.map((call) => JSON.stringify(call.arguments))),
    received: sum(toolResults(pi.records).map(({ text }) => text)),
    shellEdits: pi.records.filter((record) => record.method === "notify" && String(record.message) === "shell edit")
      .length,
    exact: isDeepStrictEqual(readTree(cwd), task.after),
  };
}

/** Does a task by its script. Either side sends all calls that need no earlier answer in one message. */
export function runScripted({ ourLook, steps, look, builtIn, ...task }: Task, contender: Contender): Promise<Tally> {
  const ours: (readonly ToolCall[])[] = [[["edit", { edits: steps }]]];
  if (ourLook) ours.unshift([ourLook]);
  const messages = contender === MULTIEDIT ? ours : [[bash(look)], builtIn];
  return tally(task, contender, async (pi) => {
    for (const calls of messages) for (const { ok, text } of await pi.calls(calls)) assert(ok, text);
  });
}

/** Gives the task's prompt to a model of the pi in `agentDir`, with none of the user's other extensions. */
export function runLive(task: Task, contender: Contender, model: string, agentDir?: string): Promise<Tally> {
  const env = {
    ...process.env,
    PI_CODING_AGENT_DIR: agentDir ?? process.env.PI_CODING_AGENT_DIR ?? join(homedir(), ".pi/agent"),
    PI_MULTIEDIT_STATE_DIR: workspace(),
  };
  const args = ["--no-extensions", "--no-skills", "--no-context-files", "--no-session"];
  return tally(task, contender, (pi) => pi.prompt(task.prompt), { model, env, args });
}

export async function scriptedTasks(): Promise<Table> {
  const definitions = await Promise.all(CONTENDERS.map(definitionsOf));
  const rows: (string | number)[][] = [];
  const sums = [0, 0];
  for (const task of TASKS) {
    const tallies = await Promise.all(CONTENDERS.map((contender) => runScripted(task, contender)));
    assert(
      tallies.every(({ exact }) => exact),
      `"${task.name}" came out wrong`,
    );
    for (const [n, { sent, received }] of tallies.entries()) sums[n] += sent + received;
    const [theirs, ours] = tallies.map(({ sent, received }) => sent + received);
    rows.push([
      task.name,
      ...tallies.map(({ turns, sent, received }) => `${turns} / ${sent} / ${received}`),
      ratio(ours, theirs),
    ]);
  }
  const withDefinitions = (times: number) => sums.map((sum, n) => sum + times * definitions[n]);
  const totals = {
    "All, sent and received": sums,
    "With the definitions, all in one conversation": withDefinitions(1),
    "With the definitions, each in its own": withDefinitions(TASKS.length),
  };
  for (const [name, [theirs, ours]] of Object.entries(totals)) rows.push([name, theirs, ours, ratio(ours, theirs)]);
  return {
    title: "Scripted tasks: turns / tokens sent / tokens received",
    head: ["Task", "Built-in", "multiedit", "Ratio"],
    rows,
  };
}

export async function liveTasks(model: string): Promise<Table> {
  const rows = [];
  for (const task of TASKS) {
    for (const contender of CONTENDERS) {
      const { calls, sent, received, shellEdits, exact } = await runLive(task, contender, model);
      rows.push([task.name, contender.name, calls, sent, received, shellEdits, exact ? "yes" : "no"]);
    }
  }
  return {
    title: `Tasks with ${model}`,
    head: ["Task", "Tools", "Calls", "Sent", "Received", "Shell edits", "Exact"],
    rows,
  };
}
