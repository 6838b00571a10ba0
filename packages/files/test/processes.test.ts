import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runProgram, systemProgram } from "../src/index.ts";

const isRunning = (pid) => existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
/** Ignores its input and every signal that it can, and prints the id of a process of its own. */
const STUBBORN = "trap '' TERM HUP PIPE; sleep 600 & echo $!; wait";

test.runIf(process.platform === "linux")("a time limit ends a program, and what it started", async () => {
  const options = { cwd: "/", input: "", timeLimitMs: 1500 };
  const { status, stdout } = await runProgram(systemProgram("sh"), ["-c", STUBBORN], options);
  expect([status, stdout]).toEqual([null, expect.stringMatching(/^\d+\n$/)]);
  await expect.poll(() => isRunning(Number(stdout))).toBe(false);
});

test.runIf(process.platform === "linux").each(["SIGKILL", "SIGTERM"])(
  "a program ends with its host: %s",
  async (signal) => {
    const script = `
    import { Process, systemProgram } from ${JSON.stringify(import.meta.resolve("../src/index.ts"))};
    new Process(systemProgram("sh"), ["-c", ${JSON.stringify(STUBBORN)}], { cwd: "/" }).inBackground().child.stdout.pipe(process.stdout);
    process.stdin.resume();`;
    const host = spawn(process.execPath, ["--input-type=module", "-e", script]);
    const pid = Number(await once(host.stdout, "data"));
    expect(isRunning(pid)).toBe(true);
    host.kill(signal);
    await expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);
  },
);
