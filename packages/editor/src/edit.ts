// From the arguments of an `edit` call to the change that they ask for.
import { expandPatchIn, type PlanOptions, planSteps } from "@multiedit/planner";
import type { Syntax } from "@multiedit/syntax";
import type { Call } from "./call.ts";
import type { Proposal } from "./checks/check.ts";
import { loadFormatter } from "./load-formatter.ts";
import { type Refusal, refusalOfSteps } from "./refusal.ts";
import { describeSteps } from "./report/steps.ts";
import { merged } from "./retry.ts";
import { soundFormatter } from "./sound-formatter.ts";
import { repairEdit } from "./tools.ts";

/** The package that does it is loaded by the first call that moves something. */
function followMovesWith(syntax: Call["syntax"]): PlanOptions["followMoves"] {
  if (!syntax?.bindings) return undefined;
  return async (moves) => {
    const { followMoves } = await import("@multiedit/imports");
    // A configuration that cannot be read sorts nothing.
    const ruffImportSettings = (path: string) =>
      loadFormatter()
        .then((formatter) => formatter.ruffImportSettings(moves.cwd, path))
        .catch(() => undefined);
    return followMoves(moves, syntax as Syntax, { ruffImportSettings });
  };
}

function soundFormatters({ formatterFor, syntax, onProgress }: Call): PlanOptions["formatterFor"] {
  if (!formatterFor) return undefined;
  return async (path, options) => {
    const formatter = await formatterFor(path, options);
    return formatter && soundFormatter(formatter, syntax, onProgress);
  };
}

/** Plans the arguments of an `edit` call. */
export async function proposeEdit(call: Call, sent: unknown): Promise<Proposal | Refusal> {
  const { files, cwd, views, settings, signal, syntax, conversation, script } = call;
  const given = await expandPatchIn(repairEdit(sent), call);
  const request = given.retry && !given.invalid ? merged(given, conversation.keptCall(script)) : given;
  if ("ok" in request) return request;
  if (!request.retry) call.request = request;
  const { allowSyntaxErrors, dryRun, edits } = request;
  const plan = await planSteps(request, {
    files,
    cwd,
    views,
    signal,
    serverFor: call.serverFor,
    unseen: settings.unseen,
    encoding: call.encoding,
    matching: { allowFuzzy: settings.fuzzyMatch, fuzzyThreshold: settings.fuzzyThreshold },
    numbersAreLabels: settings.lineLabels === "numbers",
    search: syntax?.search.bind(syntax),
    followMoves: followMovesWith(syntax),
    formatterFor: soundFormatters(call),
    outline: syntax?.outline?.bind(syntax),
    structure: syntax?.structure?.bind(syntax),
  });
  if (!plan.ok)
    return refusalOfSteps(
      plan.failures.map((failure) => ({ ...failure, cause: failure.reason })),
      edits.length,
    );
  const lead = `${dryRun ? "Dry run: would apply" : "Applied"} ${edits.length} step(s) to`;
  return { ...plan, lead, allowSyntaxErrors, isDryRun: dryRun, ...describeSteps(plan) };
}
