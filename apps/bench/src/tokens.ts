// Measures the tokens of the tools' definitions and of typical results.
import assert from "node:assert/strict";
import { Pi, workspace } from "@multiedit/testkit";
import { builtInCalls } from "./built-in-calls.ts";
import { BUILT_IN, type Contender, MULTIEDIT } from "./fixtures.ts";
import type { Table } from "./table.ts";
import { calling } from "./tasks/typescript-change.ts";
import { tokensOf } from "./tokenizer.ts";

/** Tokens of the file tools as pi declares them to the provider, and of the results of renaming 84 lines in 21 files. */
export async function contextCost(contender: Contender): Promise<{ definitions: number; rename: number }> {
  const files = calling("find");
  const pi = await Pi.start({ cwd: workspace(files, { git: true }), extensions: contender.extensions });
  try {
    const tools = (await pi.request()).tools.filter((tool) => tool.function.name !== "bash");
    const definitions = tokensOf(JSON.stringify(tools.map((tool) => tool.function)));
    const results = await pi.calls(
      contender === MULTIEDIT
        ? contender.replace("src/**/*.ts", Object.keys(files), "repo.find(", "repo.get(")
        : builtInCalls(files, calling("get")),
    );
    for (const { ok, text } of results) assert(ok, text);
    return { definitions, rename: results.reduce((sum, { text }) => sum + tokensOf(text), 0) };
  } finally {
    await pi.close();
  }
}

export async function tokens(): Promise<Table> {
  const [theirs, ours] = [await contextCost(BUILT_IN), await contextCost(MULTIEDIT)];
  return {
    title: "Tokens",
    head: ["What", "Built-in", "multiedit", "Ceiling"],
    rows: [
      ["Definitions of the file tools", theirs.definitions, ours.definitions, 1100],
      ["Results of renaming 84 lines in 21 files", theirs.rename, ours.rename, 300],
    ],
  };
}
