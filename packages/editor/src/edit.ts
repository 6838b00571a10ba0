import { planEdit } from "@multiedit/planner";
import { repairEdit } from "@multiedit/planner/arguments";
import { checkSyntax } from "./gate.ts";
import type { Objection, Proposal } from "./outcome.ts";
import { explain } from "./report/explain.ts";
import type { Complaint } from "./report/refusal.ts";
import { stepNotes } from "./report/steps.ts";
import type { Call } from "./types.ts";

/** Plans a request and starts checking the result's syntax. It changes nothing, not even a view. */
export async function proposeEdit(call: Call, sent: unknown): Promise<Proposal | Objection> {
  const { files, cwd, views, settings, signal, syntax } = call;
  const request = repairEdit(sent);
  const objection = (complaints: readonly Complaint[]): Objection => {
    const failed = new Set(complaints.map(({ step }) => step));
    return {
      ok: false,
      summary: failed.has(0) ? "the call was refused." : `${failed.size} of ${request.edits.length} step(s) failed.`,
      complaints,
    };
  };
  const plan = await planEdit(request, {
    files,
    cwd,
    views,
    signal,
    unseen: settings.unseen,
    matching: { allowFuzzy: settings.fuzzyMatch, fuzzyThreshold: settings.fuzzyThreshold },
    numbersAreLabels: settings.lineLabels === "numbers",
    search: syntax?.search.bind(syntax),
  });
  if (!plan.ok) return objection(plan.failures.map((failure) => ({ ...failure, message: explain(failure) })));

  const gate = checkSyntax(call, plan.files).then(({ summary, complaints }) => ({
    summary,
    objection: complaints.length > 0 && !request.allowSyntaxErrors ? objection(complaints) : undefined,
  }));
  // A guard may end the call before anyone awaits the gate.
  void Promise.allSettled([gate]);
  return {
    ok: true,
    files: plan.files,
    lead: `${request.dryRun ? "Dry run: would apply" : "Applied"} ${request.edits.length} step(s) to`,
    isDryRun: request.dryRun,
    gate,
    notes: stepNotes(plan),
  };
}
