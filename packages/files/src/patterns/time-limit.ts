// Stops a regular expression that runs away. Under Bun nothing can, but there the engine gives up by itself.
import { createContext, Script } from "node:vm";

let sandbox: { script: Script; context: { run?: () => void } } | undefined;

/** Whether `run` ends within `timeMs`. It runs as a script, since only a script's time-out interrupts a match. */
export function endsWithin(timeMs: number, run: () => void): boolean {
  sandbox ??= { script: new Script("run()"), context: createContext({}) };
  sandbox.context.run = run;
  try {
    sandbox.script.runInContext(sandbox.context, { timeout: timeMs });
    return true;
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" || error instanceof RangeError)
      return false;
    throw error;
  } finally {
    sandbox.context.run = undefined;
  }
}
