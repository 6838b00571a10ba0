// Runs one operation: it changes the open files, or changes nothing and says why.
import type { Operation } from "@multiedit/requests";
import type { StepContext } from "../context.ts";
import { isFailure, orFailure } from "../failures/failure.ts";
import { convert } from "./convert.ts";
import { applyHunks } from "./hunks.ts";
import { indent } from "./indent.ts";
import { pruneAbove } from "./prune.ts";
import { rename } from "./rename.ts";
import type { Outcome } from "./report.ts";
import { transferEach } from "./transfer-each.ts";
import { wrap } from "./wrap.ts";
import { remove, write } from "./write.ts";

const OPERATIONS = {
  write,
  delete: remove,
  move: transferEach,
  copy: transferEach,
  indent,
  wrap,
  rename,
  hunks: applyHunks,
  convert,
};

/** Applies `operation`, and reports what it did. */
export async function runOperation(operation: Operation, context: StepContext): Outcome {
  const { scope } = operation.target;
  const targetPath = "path" in scope && scope.path;
  const sourcePath = operation.kind === "move" && operation.source.path;
  for (const path of [targetPath, sourcePath])
    if (path && (await context.open.leadsToProtected(path))) return { reason: "protected", path };
  const run = OPERATIONS[operation.kind] as (operation: Operation, context: StepContext) => Outcome;
  const report = await orFailure(run(operation, context));
  const vacated = "prunes" in operation && operation.prunes && (sourcePath || targetPath);
  if (vacated && !isFailure(report)) await pruneAbove(context.open, vacated, context.step);
  return report;
}
