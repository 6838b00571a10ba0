// `retry`: a refused call or a dry run is kept, and run again with some of its steps exchanged.
import type { EditArguments, StepArguments } from "@multiedit/planner";
import { SELECTOR_NAMES } from "@multiedit/planner/arguments";
import type { Refusal } from "./refusal.ts";

/** Resending fewer characters than this costs less than being told of `retry`. */
const WORTH_KEEPING = 400;

/** A step with one of these stands on its own. */
const OWN_STEP_FIELDS = [...SELECTOR_NAMES, "new", "source", "hunks", "eol", "invalid"];

const refused = (cause: string, message: string): Refusal => ({
  ok: false,
  summary: "the call was refused.",
  failures: [{ step: 0, path: "", code: "E_BAD_REQUEST", cause, message }],
});

/** A call as it is kept. Its references go on meaning what they did when the conversation had `notes` notes. */
export function toKeep(
  { edits, allowSyntaxErrors, literal, isPatch }: EditArguments,
  notes: number,
): EditArguments | undefined {
  const steps = edits.map((step) => ({ asOf: notes, ...step }));
  return steps.length > 0 ? { edits: steps, allowSyntaxErrors, literal, isPatch } : undefined;
}

/** The whole call that a `retry` request stands for. */
export function merged(request: EditArguments, kept: EditArguments | undefined): EditArguments | Refusal {
  if (!kept)
    return refused(
      "nothing-to-retry",
      "`retry` has no call to run: the last one was applied, or there was none. Send the whole call without it.",
    );
  const steps: (StepArguments | undefined)[] = [...kept.edits];
  const named = new Set<number>();
  for (const { step: number, ...step } of request.edits) {
    if (number === undefined) {
      steps.push(step);
      continue;
    }
    if (number > kept.edits.length)
      return refused("no-such-step", `\`step\` ${number} is not in the kept call, which has ${kept.edits.length}.`);
    if (named.has(number)) return refused("no-such-step", `\`step\` ${number} is given twice.`);
    named.add(number);
    steps[number - 1] = Object.keys(step).length > 0 ? replacing(kept.edits[number - 1], step) : undefined;
  }
  const edits = steps.filter((step) => step !== undefined);
  if (edits.length === 0) return refused("no-such-step", "`retry` would drop every step.");
  const { retry: _, path: __, ...rest } = request;
  const { allowSyntaxErrors = kept.allowSyntaxErrors, literal = kept.literal } = request;
  return { ...rest, edits, allowSyntaxErrors, literal, isPatch: kept.isPatch };
}

/** What a kept step becomes. One that is sent with no selector or text of its own changes only the fields that it gives. */
function replacing(kept: StepArguments, sent: StepArguments): StepArguments {
  const { path, glob, ...keptFields } = kept;
  const keptScope = path ? { path } : { glob };
  const scope = sent.path || sent.glob ? {} : keptScope;
  if (OWN_STEP_FIELDS.some((field) => field in sent)) return { ...scope, ...sent };

  // These two say that a step may have lost its selector, which this one takes from the kept step.
  const { createOnly: _createOnly, needsRepeat: _needsRepeat, ...changes } = sent;
  const step = { ...scope, ...keptFields, ...changes };
  if (sent.action === "delete") {
    delete step.new;
    delete step.source;
  }
  // A new end of the range is an anchor from the latest views.
  if (sent.to) delete step.asOf;
  return step;
}

/** The line that offers `retry`, if the steps that it would spare are long. `failed` are those to be sent anew. */
export function retryHint({ edits }: EditArguments, failed: ReadonlySet<number> | "dry-run"): string | undefined {
  const spared = failed === "dry-run" ? edits : edits.filter((_, n) => !failed.has(n + 1));
  if (JSON.stringify(spared).length < WORTH_KEEPING) return undefined;
  return failed === "dry-run"
    ? 'To apply it, send {"retry":true,"edits":[]}.'
    : "The call is kept. Send `retry: true` and only what changes: a step with `step: N` replaces step N, or alone drops it; others run last.";
}
