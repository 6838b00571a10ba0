// Finds the matches of a regular expression without holding up the host for long.
import { createContext, Script } from "node:vm";
import type { StepFailure } from "../failures.ts";
import { LIMITS } from "../limits.ts";
import type { Pace } from "../pace.ts";
import type { Match } from "./regex-process.ts";

/** The longest that one search may block this thread. One that needs more is run in a process of its own. */
const BLOCKING_MS = 120;
const SLICE_MS = 30;
/** Starting a search takes about as long as searching this many characters is allowed to. */
const STARTING = 5000;

let sandbox: { script: Script; context: { run?: () => void } } | undefined;

let apart: Promise<typeof import("./regex-process.ts")> | undefined;

/** Ends the process that slow regular expressions run in, if there is one. The next such search starts it again. */
export const endRegexProcess = async (): Promise<void> => (await apart)?.endSearcher();

/** Whether `run` ends in time. It runs as a script, since only a script's time-out can stop a regular expression. */
function withinTime(run: () => void): boolean {
  sandbox ??= { script: new Script("run()"), context: createContext({}) };
  sandbox.context.run = run;
  try {
    sandbox.script.runInContext(sandbox.context, { timeout: BLOCKING_MS });
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" || error instanceof RangeError)
      return false;
    throw error;
  } finally {
    sandbox.context.run = undefined;
  }
}

/** Calls `visit` for each match of the global `regex`, with the number of its text, unless a limit is passed. */
export async function scan(
  regex: RegExp,
  texts: readonly string[],
  pace: Pace,
  visit: (text: number, match: Match) => void,
): Promise<StepFailure | undefined> {
  const size = texts.reduce((sum, { length }) => sum + length, STARTING);
  /** The text that is being searched, its matches so far, and those of all texts. */
  let [next, own, total] = [0, 0, 0];
  let matches = texts[0]?.matchAll(regex);
  let found: [number, Match][] = [];
  const searchSome = () => {
    for (const end = performance.now() + SLICE_MS; next < texts.length && performance.now() < end; ) {
      const { value: parts } = matches.next();
      if (parts) found.push([next, { index: parts.index, parts, groups: parts.groups }]);
      else matches = texts[++next]?.matchAll(regex);
    }
  };
  for (let left = pace.allow(size); !process.versions.bun && left > 0; left = pace.allow(0)) {
    const [start, first] = [performance.now(), next];
    const isInTime = withinTime(searchSome);
    if (!isInTime) [next, found] = [first, []];
    // Making matches is work in proportion to the job. Only looking for them can run away.
    pace.spend(start + found.length / 100);
    if (!isInTime) break;
    if (next > first) own = 0;
    for (const [text, match] of found.splice(0)) {
      visit(text, match);
      total++;
      if (text === next) own++;
    }
    if (total > LIMITS.matches) return { reason: "limit", limit: "matches" };
    if (next === texts.length) return undefined;
    await pace.breathe();
  }
  apart ??= import("./regex-process.ts");
  const { searchApart } = await apart;
  const rest = pace.allow(0) > 0 ? await searchApart(regex, texts.slice(next), pace) : undefined;
  if (!rest) return { reason: "limit", limit: "regexMs" };
  if (rest.reduce((sum, { length }) => sum + length, total - own) > LIMITS.matches)
    return { reason: "limit", limit: "matches" };
  for (const [n, all] of rest.entries()) for (const match of all.slice(n === 0 ? own : 0)) visit(next + n, match);
  return undefined;
}
