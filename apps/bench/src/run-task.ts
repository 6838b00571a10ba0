// Runs the tasks in real pi, by script or with a live model, and counts their tokens.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Pi, type PiOptions, readTree, type ToolCall, toolResults, workspace } from "@multiedit/testkit";
import { builtInCalls } from "./built-in-calls.ts";
import { BUILT_IN, CONTENDERS, type Contender, MULTIEDIT } from "./fixtures.ts";
import { ratio, type Table } from "./table.ts";
import { TASKS } from "./tasks/index.ts";
import { bash, type Task } from "./tasks/task.ts";
import { tokensOf } from "./tokenizer.ts";

export interface Tally {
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
  task: Task,
  { extensions }: Contender,
  work: (pi: Pi) => Promise<unknown>,
  options?: Partial<PiOptions>,
): Promise<Tally> {
  const cwd = workspace(task.before, { git: true });
  execFileSync("git", ["add", "."], { cwd });
  const watcher = join(import.meta.dirname, "watch-shell.ts");
  const pi = await Pi.start({ ...options, cwd, extensions: [...extensions, watcher] });
  await work(pi).finally(() => pi.close());
  const calls = pi.records
    .flatMap(({ type, message }) => (type === "message_end" && message?.role === "assistant" ? message.content : []))
    .filter(({ type }) => type === "toolCall");
  const sum = (texts: readonly string[]) => texts.reduce((total, text) => total + tokensOf(text), 0);
  return {
    calls: calls.length,
    sent: sum(calls.map((call) => JSON.stringify(call.arguments))),
    received: sum(toolResults(pi.records).map(({ text }) => text)),
    shellEdits: pi.records.filter((record) => record.method === "notify" && String(record.message) === "shell edit")
      .length,
    exact: isDeepStrictEqual(readTree(cwd), task.after),
  };
}

function withBuiltInTools({ before, after, moves = {} }: Task): ToolCall[] {
  const moved = Object.fromEntries(Object.entries(before).map(([path, text]) => [moves[path] ?? path, text]));
  return [...Object.entries(moves).map(([from, to]) => bash(`mv ${from} ${to}`)), ...builtInCalls(moved, after)];
}

/** Each way to do a task: who runs it, its look at the code, and the calls that follow. */
const SCRIPTS = {
  multiedit: (task) => [MULTIEDIT, task.look.ours, [["edit", { edits: task.steps }]]],
  tools: (task) => [BUILT_IN, task.look.builtIn, withBuiltInTools(task)],
  shell: (task) => [BUILT_IN, task.look.builtIn, [bash(task.shell)]],
} satisfies Record<string, (task: Task) => [Contender, readonly ToolCall[], ToolCall[]]>;

export function runScripted(task: Task, way: keyof typeof SCRIPTS): Promise<Tally> {
  const [contender, look, calls] = SCRIPTS[way](task);
  return tally(task, contender, async (pi) => {
    for (const { ok, text } of look.length > 0 ? await pi.calls(look) : []) assert(ok, text);
    await pi.calls(calls);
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
  const rows = [];
  const sums = [0, 0, 0];
  for (const task of TASKS) {
    const tallies = [];
    for (const way of ["tools", "shell", "multiedit"] as const) {
      const result = await runScripted(task, way);
      if (!result.exact) throw new Error(`"${task.name}" came out wrong with ${way}`);
      tallies.push(result);
    }
    const cells = tallies.map(({ calls, sent, received }) => `${calls} / ${sent} / ${received}`);
    const totals = tallies.map(({ sent, received }) => sent + received);
    for (const [n, total] of totals.entries()) sums[n] += total;
    rows.push([task.name, ...cells, ratio(totals[2], totals[0])]);
  }
  rows.push(["All six, sent and received", ...sums, ratio(sums[2], sums[0])]);
  return {
    title: "Scripted tasks: calls / tokens sent / tokens received",
    head: ["Task", "Built-in `edit`", "Built-in shell script", "multiedit", "Both ways, against built-in `edit`"],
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
