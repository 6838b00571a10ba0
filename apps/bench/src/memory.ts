// Measures the memory that pi takes after many edits.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Pi, toolResults, workspace } from "@multiedit/testkit";
import { CONTENDERS, type Contender, moduleOf, rank, times } from "./fixtures.ts";
import { median, type Table } from "./table.ts";

const CALLS = 1000;
const FILES = 20;
/** Garbage comes and goes by tens of megabytes, so the figure is the median over some more short turns. */
const SAMPLES = 11;
const CALLS_A_SAMPLE = 5;

/** A field of Linux's account of a process. */
const megabytes = (pid: unknown, field: "VmRSS" | "RssAnon") =>
  Number(readFileSync(`/proc/${pid}/status`, "utf8").split(`${field}:`)[1].trim().split(" ")[0]) / 1024;

/** The children's file-backed pages are Node's executable, which pi has in memory already. */
function ofChildren(pid: unknown): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  return children.reduce((sum, child) => sum + megabytes(child, "RssAnon"), 0);
}

async function afterEdits(contender: Contender) {
  const files = times(FILES, (n) => [`${n}.ts`, `${moduleOf(1000)}// ${n}\n`]);
  const pi = await Pi.start({ cwd: workspace(Object.fromEntries(files)), extensions: contender.extensions });
  const { pid } = pi.process;
  let made = 0;
  const edit = async (calls: number) => {
    for (const n of times(calls, () => made++)) {
      pi.model.script.push(contender.replace("", [`${n % FILES}.ts`], rank(Math.floor(n / FILES)), "  return entry;"));
    }
    assert.equal(toolResults(await pi.prompt("go")).filter(({ ok }) => ok).length, calls);
    return megabytes(pid, "VmRSS");
  };
  try {
    const before = megabytes(pid, "VmRSS");
    const samples = [await edit(CALLS)];
    while (samples.length < SAMPLES) samples.push(await edit(CALLS_A_SAMPLE));
    return { before, after: median(samples), helpers: ofChildren(pid) };
  } finally {
    await pi.close();
  }
}

export async function memory(): Promise<Table> {
  const rows = [];
  if (process.platform === "linux") {
    for (const contender of CONTENDERS) {
      const { before, after, helpers } = await afterEdits(contender);
      rows.push([contender.name, before, after, helpers, after + helpers - before]);
    }
  }
  return {
    title: "Memory after 1,000 edit calls (Linux only)",
    head: ["Tools", "pi at start, MB", "pi after, MB", "Parser process, MB", "Growth, MB"],
    rows,
  };
}
