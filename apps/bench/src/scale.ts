// Measures how time and memory grow with ten times the work.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { SCALE_CASES } from "./scale-cases.ts";
import type { Table } from "./table.ts";

function run(name: string, size: number): { ms: number; megabytes: number; remark?: string } {
  const script = join(import.meta.dirname, "scale-run.ts");
  return JSON.parse(execFileSync(process.execPath, [script, name, String(size)], { encoding: "utf8" }));
}

export function scale(): Table {
  const rows = Object.entries(SCALE_CASES).map(([name, [size]]) => {
    const tenth = run(name, size / 10);
    const whole = run(name, size);
    const growth = `${(whole.ms / tenth.ms).toFixed(1)}×`;
    const job = `${size.toLocaleString("en")} ${name}`;
    return [job, tenth.ms, whole.ms, growth, tenth.megabytes, whole.megabytes, whole.remark ?? ""];
  });
  return {
    title: "Scale",
    head: ["Job", "A tenth, ms", "Whole, ms", "Growth", "A tenth, MB", "Whole, MB", "Planner"],
    rows,
  };
}
