// Measures the tokens of the tools' definitions and of typical results.
import assert from "node:assert/strict";
import { Pi, workspace } from "@multiedit/testkit";
import { BUILT_IN, type Contender, MULTIEDIT } from "./fixtures.ts";
import type { Table } from "./table.ts";
import { calling } from "./tasks/typescript-change.ts";
import { tokensOf } from "./tokenizer.ts";

const SERVICES = Object.entries(calling("find"));
const REPO = { "src/repo.ts": "export const repo = {};\n" };

/** Each result: its ceiling, its files and its step. */
const RESULTS = {
  "a typed edit": [45, SERVICES, { path: SERVICES[0][0], old: '"Forbidden"', new: '"Not yours"' }],
  "a rewrite of 84 lines in 21 files": [
    100,
    SERVICES,
    { glob: "src/**/*.ts", old: "repo.find(", new: "repo.get(", count: "all" },
  ],
  "a rename in 12 files": [
    70,
    SERVICES.slice(0, 11),
    { path: "src/repo.ts", symbol: "repo", action: "rename", new: "db" },
  ],
} as const;

/** Tokens of the file tools as pi declares them to the provider. */
export async function definitionsOf({ extensions }: Contender): Promise<number> {
  const pi = await Pi.start({ cwd: workspace(), extensions });
  const { tools } = await pi.request().finally(() => pi.close());
  return tokensOf(JSON.stringify(tools.map((tool) => tool.function).filter(({ name }) => name !== "bash")));
}

/** Rows of what is counted, its tokens, and the most that it may take. */
export async function tokens(): Promise<Table> {
  const rows = [
    ["Definitions of pi's own file tools", await definitionsOf(BUILT_IN), ""],
    ["Definitions of ours", await definitionsOf(MULTIEDIT), 999],
  ];
  for (const [name, [ceiling, files, step]] of Object.entries(RESULTS)) {
    const cwd = workspace({ ...REPO, ...Object.fromEntries(files) }, { git: true });
    const pi = await Pi.start({ cwd, extensions: MULTIEDIT.extensions });
    const { ok, text } = await pi.call("edit", { edits: [step] }).finally(() => pi.close());
    assert(ok, text);
    rows.push([`The result of ${name}`, tokensOf(text), ceiling]);
  }
  return { title: "Tokens", head: ["What", "Tokens", "Ceiling"], rows };
}
