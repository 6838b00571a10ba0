// A search and a symbol's lookup by `read`, beside ripgrep's search of the same files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { openWorkspace } from "@multiedit/editor";
import { workspace } from "@multiedit/testkit";
import { moduleOf, times } from "./fixtures.ts";
import { median, type Table, timed } from "./table.ts";

const ROUNDS = 15;
/** So many files have a match, whatever the size of the project. */
const MATCHING = 10;

/** A repository of files of 100 lines, a hundred to a folder. */
function projectOf(count: number): string {
  const body = moduleOf(100);
  const files = times(count, (n) => {
    const hasMatch = n % (count / MATCHING) === 0;
    return [
      `src/${Math.floor(n / 100)}/m${n}.ts`,
      hasMatch ? `${body}export function needle${n}() {\n  return 1;\n}\n` : body,
    ];
  });
  const cwd = workspace(Object.fromEntries(files), { git: true });
  execFileSync("git", ["add", "."], { cwd });
  return cwd;
}

/** The median time of each job. They take turns, so that a busy moment slows them all. The first round is not timed. */
async function mediansOf(jobs: readonly (() => unknown)[]): Promise<number[]> {
  for (const job of jobs) await job();
  const timesByJob = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [n, job] of jobs.entries()) timesByJob[n].push(await timed(job));
  }
  return timesByJob.map(median);
}

export async function search(): Promise<Table> {
  const rows = [];
  for (const count of [5000, 50_000]) {
    const cwd = projectOf(count);
    const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace() });
    let peak = 0;
    const watcher = setInterval(() => {
      peak = Math.max(peak, process.memoryUsage.rss());
    }, 10);
    const read = async (item: object) => assert.match((await editor.read({ items: [item] })).text, /function needle0/);

    const [ripgrep, parsing, find, symbol] = await mediansOf([
      () => execFileSync("rg", ["-n", "needle\\d+\\(", "."], { cwd }),
      () => Promise.all(times(MATCHING, (n) => editor.options.syntax?.outline?.(`${n}.ts`, moduleOf(100)))),
      () => read({ find: "needle\\d+\\(" }),
      () => read({ symbol: "needle0" }),
    ]);
    clearInterval(watcher);
    await close();
    rows.push([count, ripgrep, parsing, find, symbol, peak / 1024 ** 2]);
  }
  const head = ["Files", "ripgrep, ms", "Parsing, ms", "`find`, ms", "`symbol`, ms", "Peak of the process, MB"];
  return { title: "Search", head, rows };
}
