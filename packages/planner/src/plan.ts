// The planner's entry. It runs a request's steps in memory, amends their change, and lists every failure.
import { type EditArguments, expandPatchIn, parseStep } from "@multiedit/requests";
import { repairEdit } from "@multiedit/requests/arguments";
import type { Amendment } from "@multiedit/text";
import type { Formatting } from "./amenders/amender.ts";
import { amend, amendBefore } from "./amenders/index.ts";
import type { PlanOptions } from "./context.ts";
import { failedDependency } from "./failures/dependency.ts";
import { badRequest, type Failure, failureOf, isFailure, type StepFailure } from "./failures/failure.ts";
import { LIMITS } from "./limits.ts";
import { runOperation } from "./operations/index.ts";
import type { StepReport } from "./operations/report.ts";
import { changeOf, type PlannedFile, plannedFile } from "./planned-file.ts";
import { breakBatch, endBatches, type LateFailure } from "./symbols/batches.ts";
import { settle } from "./workspace/notebooks.ts";
import { OpenFiles } from "./workspace/open-files.ts";

const MAX_SUGGESTIONS = 25;
/** The steps that may be planned again, in all, to learn which of them a proof's failure is due to. */
const MAX_REPLANNED = 200;

/** What a request would do, when every step can run. */
export interface Plan {
  readonly ok: true;
  /** Only those that change. */
  readonly files: readonly PlannedFile[];
  readonly steps: readonly StepReport[];
  /** What was added to the steps' own change, and what could not be. */
  readonly amendments: readonly Amendment[];
  /** For each changed file that has a formatter, what became of it. */
  readonly formatting: readonly Formatting[];
  /** Unknown keys that were dropped from the request. */
  readonly ignored: readonly string[];
}

/** Every step that cannot run. */
export interface Refusal {
  readonly ok: false;
  readonly failures: readonly Failure[];
}

const refusal = (failure: StepFailure, step = 0): Refusal => ({ ok: false, failures: [failureOf(failure, step)] });

/** What `request`, the arguments of the edit tool, would do to the files; or every step that cannot run. Writes nothing. */
export const planEdit = async (request: unknown, options: PlanOptions): Promise<Plan | Refusal> =>
  planSteps(await expandPatchIn(repairEdit(request), options), options);

/** As `planEdit`, for a request that has been repaired and has no `patch`. */
export async function planSteps(request: EditArguments, options: PlanOptions): Promise<Plan | Refusal> {
  const { edits, invalid, retry, ignored = [] } = request;
  if (invalid) return refusal(badRequest(invalid));
  if (retry) return refusal(badRequest("`retry` needs an editor, which keeps the last call"));
  if (edits.length > LIMITS.steps) return refusal({ reason: "limit", limit: "steps" });

  const { open, steps, failures, amendments } = await runSteps(request, options);
  const amended = await amend(await changeOf(open), { request, options, open }, { hasFailed: failures.length > 0 });
  failures.push(...amended.failures);
  if (failures.length > 0) return { ok: false, failures: failures.sort((a, b) => a.step - b.step) };

  const files: PlannedFile[] = [];
  let bytes = 0;
  for (const changed of amended.change.files) {
    await open.budget.yieldIfDue();
    const file = plannedFile(open, changed);
    if (open.isProtected(file.path)) return refusal({ reason: "protected", path: file.name }, file.lastStep);
    const size = file.after?.bytes.length ?? 0;
    bytes += size;
    if (size > LIMITS.fileBytes)
      return refusal({ reason: "limit", limit: "fileBytes", path: file.name }, file.lastStep);
    if (bytes > LIMITS.callBytes) return refusal({ reason: "limit", limit: "callBytes" });
    files.push(file);
    if (files.length > LIMITS.files) return refusal({ reason: "limit", limit: "files" });
  }
  const { formatting } = amended;
  return { ok: true, files, steps, ignored, formatting, amendments: [...amendments, ...amended.amendments] };
}

/**
 * Runs each step on what those before it left. When a proof of several steps has failed, the steps are run again with
 * `known`: each is then proved alone, and those in `known` are left out as failed.
 */
async function runSteps(
  request: EditArguments,
  options: PlanOptions,
  known?: readonly LateFailure[],
): Promise<{ open: OpenFiles; steps: StepReport[]; failures: Failure[]; amendments: Amendment[] }> {
  const { edits, literal, allowSyntaxErrors } = request;
  const open = new OpenFiles(options.files, await options.files.realPath(options.cwd ?? "/"), options);
  const { allowFuzzy = true, fuzzyThreshold = 0.95 } = options.matching ?? {};
  const allowUnseen = !options.views || options.unseen === "allow";
  const { budget } = open;
  const common = { ...options, open, budget, literal, allowSyntaxErrors, allowUnseen };
  const steps: StepReport[] = [];
  const failures: Failure[] = [];
  const amendments: Amendment[] = [];
  for (const [index, given] of edits.entries()) {
    await budget.yieldIfDue();
    const step = index + 1;
    const suggest = failures.length < MAX_SUGGESTIONS;
    const context = { ...common, matching: { allowFuzzy, fuzzyThreshold }, step, suggest, asOf: given.asOf };
    const operation = parseStep(given);
    if (typeof operation !== "string" && failures.length === 0) {
      const prepared = await amendBefore(operation, { request, options, open });
      amendments.push(...prepared.amendments);
      failures.push(...prepared.failures);
    }
    const result =
      known?.find((failure) => failure.step === step) ??
      (typeof operation === "string" ? badRequest(operation) : await runOperation(operation, context));
    if (known) for (const file of open.opened) breakBatch(file);
    if (isFailure(result)) {
      const dependsOn = failedDependency(given, result, failures, { edits, cwd: open.cwd });
      failures.push(failureOf(dependsOn ? { ...result, dependsOn, excerpts: [] } : result, step, given));
    } else steps.push(result);
  }
  const late = (await Promise.all(Array.from(open.opened, endBatches))).flat().sort((a, b) => a.step - b.step);
  // A proof of several steps does not say which was at fault, and those after it are to be judged without that one.
  const isUnsettled = late.length > 0 && edits.length > 1 && (!known || late[0].step < edits.length);
  if (isUnsettled && edits.length * ((known?.length ?? 0) + 1) <= MAX_REPLANNED)
    return runSteps(request, options, known ? [...known, late[0]] : []);
  for (const failure of late)
    if (!failures.some(({ step }) => step === failure.step)) failures.push(failureOf(failure, failure.step));
  for (const file of open.opened) if (file.lastStep > 0) settle(file);
  return { open, steps, failures, amendments };
}
