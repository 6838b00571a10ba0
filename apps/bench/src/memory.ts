import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Pi, toolResults, workspace } from "@multiedit/testkit";
import { CONTENDERS, type Contender, moduleOf, rank, times } from "./fixtures.ts";
import type { Table } from "./table.ts";

const CALLS = 1000;
const FILES = 20;

/** The resident megabytes of a process, and of its children together. */
function resident({ process: { pid } }: Pi): { own: number; helpers: number } {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" });
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const sum = (column: number) => rows.reduce((total, row) => total + (row[column] === pid ? row[2] / 1024 : 0), 0);
  return { own: sum(0), helpers: sum(1) };
}

async function afterEdits(contender: Contender) {
  const files = times(FILES, (n) => [`${n}.ts`, `${moduleOf(1000)}// ${n}\n`]);
  const pi = await Pi.start({ cwd: workspace(Object.fromEntries(files)), extensions: contender.extensions });
  try {
    const before = resident(pi);
    for (let n = 0; n < CALLS; n++) {
      pi.model.script.push(contender.replace("", [`${n % FILES}.ts`], rank(Math.floor(n / FILES)), "  return entry;"));
    }
    assert.equal(toolResults(await pi.prompt("go")).filter(({ ok }) => ok).length, CALLS);
    return { before: before.own, ...resident(pi) };
  } finally {
    await pi.close();
  }
}

export async function memory(): Promise<Table> {
  const rows = [];
  for (const contender of CONTENDERS) {
    const { before, own, helpers } = await afterEdits(contender);
    rows.push([contender.name, before, own, helpers, own + helpers - before]);
  }
  return {
    title: "Memory after 1,000 edit calls",
    head: ["Tools", "pi at start, MB", "pi after, MB", "Parser process, MB", "Growth, MB"],
    rows,
  };
}
