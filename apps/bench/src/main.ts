// The `bench` command: runs the chosen benchmarks, and prints their tables.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { removeWorkspaces } from "@multiedit/testkit";
import { importers } from "./importers.ts";
import { memory } from "./memory.ts";
import { moves } from "./moves.ts";
import { renames, replay } from "./names.ts";
import { outline } from "./outline.ts";
import { projectTools } from "./project-tools.ts";
import { liveTasks, scriptedTasks } from "./run-task.ts";
import { scale } from "./scale.ts";
import { search } from "./search.ts";
import { firstCall, speed } from "./speed.ts";
import { markdown, type Table } from "./table.ts";
import { tokens } from "./tokens.ts";
import { types } from "./types.ts";

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "35" }, model: { type: "string" } },
  allowPositionals: true,
});
const { model } = values;
const rounds = Number(values.rounds);

const SECTIONS = new Map<string, () => Promise<Table> | Table>([
  ["speed", () => speed(rounds)],
  ["first-call", firstCall],
  ["scale", scale],
  ["memory", memory],
  ["tokens", tokens],
  ["outline", outline],
  ["search", search],
  ["replay", replay],
  ["renames", renames],
  ["moves", moves],
  ["importers", importers],
  ["project-tools", projectTools],
  ["types", types],
  ["tasks", () => (model ? liveTasks(model) : scriptedTasks())],
]);

const byDefault = model ? ["tasks"] : [...SECTIONS.keys()];
const chosen = positionals.length > 0 ? positionals : byDefault;
const sections = chosen.flatMap((name) => SECTIONS.get(name) ?? []);
if (sections.length < chosen.length || !Number.isSafeInteger(rounds) || rounds < 1) {
  console.error(`Usage: pnpm bench [${[...SECTIONS.keys()].join(" | ")}]... [--rounds N] [--model PROVIDER/ID]`);
  process.exit(2);
}

const memorySize = Math.round(totalmem() / 1024 ** 3);
console.log(`${cpus().length} × ${cpus()[0].model}, ${memorySize} GiB, ${process.platform}, Node ${process.version}\n`);
for (const section of sections) {
  try {
    console.log(markdown(await section()));
  } finally {
    removeWorkspaces();
  }
}
