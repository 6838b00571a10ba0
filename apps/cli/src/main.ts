#!/usr/bin/env node
// The `multiedit` command.
import { errorCode } from "@multiedit/files";
import { printable } from "@multiedit/text/printable";
import { HELP, parseCommand, UsageError, version } from "./arguments.ts";

// A reader such as `head` may leave early.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") throw error;
});

try {
  const command = parseCommand(process.argv.slice(2));
  if (command.name === "help") console.log(HELP);
  else if (command.name === "version") console.log(version());
  else if (command.name === "mcp") {
    const { serve } = await import("./mcp.ts");
    serve(command);
  } else {
    const { run } = await import("./run.ts");
    const isApplied = await run(command);
    process.exitCode = isApplied ? 0 : 1;
  }
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`multiedit: ${printable(error.message)}\nTry multiedit --help.`);
  process.exitCode = 2;
}
