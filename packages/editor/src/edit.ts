import { expandPatchIn, planEdit } from "@multiedit/planner";
import type { Call } from "./call.ts";
import { type Refusal, refusalOfSteps } from "./refusal.ts";
import { explain } from "./report/explain.ts";
import { describeSteps } from "./report/steps.ts";
import { merged } from "./retry.ts";
import type { Proposal } from "./staged-change.ts";
import { repairEdit } from "./tools.ts";

/** Plans the arguments of an `edit` call. */
export async function proposeEdit(call: Call, sent: unknown): Promise<Proposal | Refusal> {
  const { files, cwd, views, settings, signal, syntax, conversation, script } = call;
  const given = await expandPatchIn(repairEdit(sent), call);
  const request = given.retry && !given.invalid ? merged(given, conversation.keptCall(script)) : given;
  if ("ok" in request) return request;
  if (!request.retry) call.request = request;
  const { allowSyntaxErrors, dryRun, edits } = request;
  const plan = await planEdit(request, {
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
    outline: syntax?.outline?.bind(syntax),
  });
  if (!plan.ok) {
    const failures = plan.failures.map((failure) => ({ ...failure, cause: failure.reason, message: explain(failure) }));
    return refusalOfSteps(failures, edits.length);
  }
  const lead = `${dryRun ? "Dry run: would apply" : "Applied"} ${edits.length} step(s) to`;
  return {
    ok: true,
    files: plan.files,
    lead,
    stepCount: edits.length,
    allowSyntaxErrors,
    isDryRun: dryRun,
    ...describeSteps(plan, settings),
    renamed: new Map(plan.steps.flatMap(({ renamed, step }) => (renamed ? [[renamed, step]] : []))),
    repeated: new Set(plan.steps.filter(({ matches }) => matches > 1).map(({ step }) => step)),
  };
}
