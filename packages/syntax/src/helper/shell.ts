import { spawnSync } from "node:child_process";
import { Doc } from "@multiedit/text";
import type { Fault } from "../types.ts";

/** What bash finds in a script, which it reads and does not run. Undefined where there is no bash. */
export function shellFaults(text: string): Fault[] | undefined {
  // No other variable is passed: `BASH_ENV` would name a file to run.
  const env = { PATH: process.env.PATH, LC_ALL: "C" };
  const { status, stderr, error } = spawnSync("bash", ["--norc", "-O", "extglob", "-n"], {
    input: text,
    env,
    encoding: "utf8",
  });
  if (status === null || (error && status === 0)) return undefined;
  const [, line = "1", message = "syntax error"] = /line (\d+): (?!warning)(.*)/.exec(stderr) ?? [];
  const from = new Doc(text).startOf(Number(line) - 1);
  return status === 0 ? [] : [{ from, to: from, message, isFatal: true }];
}
