// Checks a shell script with bash, which reads it and does not run it.
import { Queue, runProgram, systemProgram } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import type { ParseError } from "../../types.ts";

const ARGUMENTS = ["--norc", "-O", "extglob", "-n"];
/** No other variable is passed: `BASH_ENV` would name a file to run. */
const OPTIONS = { cwd: "/", env: { LC_ALL: "C" }, timeLimitMs: 30_000 };

/** A call may change thousands of scripts. */
const checks = new Queue();

/** The first error in a script. Undefined where there is no bash, or it fails. */
export async function bashErrors(text: string): Promise<ParseError[] | undefined> {
  const bash = systemProgram("bash");
  const result = bash && checks.run(() => runProgram(bash, ARGUMENTS, { ...OPTIONS, input: text }));
  const { status = null, stderr = "" } = (await result?.catch(() => undefined)) ?? {};
  if (status === null) return undefined;
  const [, line = "1", message = "syntax error"] = /line (\d+): (?!warning)(.*)/.exec(stderr) ?? [];
  const from = new Doc(text).startOf(Number(line) - 1);
  return status === 0 ? [] : [{ from, to: from, message, isFatal: true }];
}
