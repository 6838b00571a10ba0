// The warnings about names and the renames, tried on this repository's own history and code.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { openWorkspace } from "@multiedit/editor";
import { REPOSITORY, workspace } from "@multiedit/testkit";
import { median, type Table } from "./table.ts";

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
const linesOf = (text: string) => text.split("\n").filter(Boolean);

function clone(): string {
  const cwd = workspace();
  run(cwd, "git", "clone", "-q", REPOSITORY, ".");
  return cwd;
}

/** Applies each commit to its parent as a patch, and lists the warnings about imports. Every commit is taken to be sound. */
export async function replay(): Promise<Table> {
  const cwd = clone();
  const commits = linesOf(run(cwd, "git", "rev-list", "--min-parents=1", "--max-parents=1", "HEAD"));
  const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace(), conversation: "in-memory" });
  const rows: string[][] = [];
  for (const commit of commits) {
    run(cwd, "git", "checkout", "-qf", `${commit}^`);
    const patch = run(cwd, "git", "diff", `${commit}^`, commit);
    const { ok, text, details } = await editor.edit({ patch, dryRun: true, allowSyntaxErrors: true });
    assert(ok, `${commit}: ${text}`);
    const warnings = (details.warnings ?? []).filter(
      ({ code }) => code === "W_UNDEFINED" || code === "W_UNUSED_IMPORT",
    );
    if (warnings.length > 0) rows.push([commit.slice(0, 7), warnings.map(({ message }) => message).join("; ")]);
  }
  await close();
  return {
    title: `Commits that draw a warning: ${rows.length} of ${commits.length}`,
    head: ["Commit", "Warnings"],
    rows,
  };
}

/** Steps that move `fileCount` files, after others that rename twice as many exported symbols. All are spread evenly. */
function renameSteps(cwd: string, fileCount: number) {
  const evenly = (all: string[], count: number) =>
    Array.from({ length: count }, (_, n) => all[Math.floor(((n + 0.5) * all.length) / count)]);
  const exported = linesOf(
    run(cwd, "git", "grep", "-oE", "^export (async )?(function|class|const|interface|type) \\w+", "packages/*/src/*"),
  );
  const symbols = evenly(exported, 2 * fileCount).map((row) => {
    const path = row.split(":")[0];
    const symbol = row.split(" ").at(-1);
    return { path, symbol, action: "rename", new: `${symbol}Renamed` };
  });
  // A file that a manifest or a path in code names has more than importers.
  const isOnlyImported = (path: string) => /\/src\/.+\//.test(path) && !/index|main/.test(path);
  const files = evenly(linesOf(run(cwd, "git", "ls-files", "packages/*/src/*")).filter(isOnlyImported), fileCount);
  const moves = files.map((path) => ({ path, action: "rename", new: path.replace(/[^/]*$/, "moved/$&") }));
  return [...symbols, ...moves];
}

/** Makes each step a call in a new clone. `between` them tsc runs, or so many milliseconds pass. */
async function timeRenames(fileCount: number, between: "tsc" | number) {
  const cwd = clone();
  run(cwd, "pnpm", "install", "--frozen-lockfile", "--prefer-offline");
  const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace() });
  const projects = between === "tsc" ? linesOf(run(cwd, "git", "ls-files", "*/tsconfig.json")) : [];
  const times: number[] = [];
  const failed: string[][] = [];
  for (const step of renameSteps(cwd, fileCount)) {
    const start = performance.now();
    const { ok, text } = await editor.edit({ edits: [step] });
    times.push(performance.now() - start);
    if (between !== "tsc") await setTimeout(between);
    try {
      assert(ok, text);
      for (const project of projects)
        await promisify(execFile)(join(cwd, "node_modules/.bin/tsc"), ["--noEmit", "-p", project], { cwd });
    } catch (error) {
      failed.push([step.new, String((error as { stdout?: string }).stdout ?? error).slice(0, 300)]);
      if (ok) await editor.undo();
    }
  }
  await close();
  const [first, ...later] = times;
  return { count: times.length, first, later, failed };
}

export async function renames(): Promise<Table> {
  const runs = [await timeRenames(10, "tsc"), await timeRenames(10, 0), await timeRenames(50, 2000)];
  const [{ count, failed }] = runs;
  const rows = [
    ["Calls after which tsc is clean", `${count - failed.length} of ${count}`, "", ""],
    ["First, ms", ...runs.map(({ first }) => first)],
    ["Later, median ms", ...runs.map(({ later }) => median(later))],
    ["Later, over 500 ms", ...runs.map(({ later }) => later.filter((ms) => ms > 500).length)],
    ["Later, slowest ms", ...runs.map(({ later }) => Math.max(...later))],
  ];
  const head = ["What", "30 calls, tsc between", "30, no pause", "150, 2 s between"];
  return { title: "Renames", head, rows: [...rows, ...runs.flatMap(({ failed }) => failed)] };
}
