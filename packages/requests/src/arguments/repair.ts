// Repair of a whole call: what models send in place of the declared syntax.
import { isStepField, repairRetryStep, repairStep } from "./repair-step.ts";
import type { EditArguments } from "./types.ts";
import { asksDryRun, isDryRunKey, narrowingError, wouldNarrow } from "./unknown-keys.ts";
import { isFields, isFiller, isTrue, named, pathIn, unwrap } from "./values.ts";

/**
 * Brings what a model sent into the declared syntax, without changing its text. It never throws: what cannot be
 * repaired safely is marked `invalid`, for the planner to refuse with the other failures. Repairing twice changes nothing.
 */
export function repairEdit(sent: unknown): EditArguments {
  const given = unwrap(sent);
  if (!isFields(given)) return { path: "", edits: [], invalid: "the arguments must be an object with `edits`" };
  const {
    edits,
    allowSyntaxErrors,
    literal,
    isPatch,
    retry: again,
    patch,
    mode,
    ignored: earlier,
    invalid,
    ...loose
  } = given;
  const path = pathIn(loose);
  const retry = isTrue(again) ? { retry: true } : undefined;
  const refuse = (why: string): EditArguments => ({ path: path ?? "", edits: [], invalid: why, ...retry });
  if (typeof invalid === "string") return refuse(invalid);
  if (!isFiller(mode) && mode !== "literal") loose.mode = mode;

  const switches = {
    ...(isTrue(allowSyntaxErrors) && { allowSyntaxErrors: true }),
    ...((isTrue(literal) || mode === "literal") && { literal: true }),
    ...(isPatch === true && { isPatch }),
  };
  if (!isFiller(patch)) {
    if (typeof patch !== "string") return refuse("`patch` must be text");
    if (retry || String(edits ?? "") !== "") return refuse("`patch` stands in place of `edits` and `retry`");
    const narrowing = Object.keys(loose).filter((key) => !isDryRunKey(key) && wouldNarrow(key, loose[key]));
    if (narrowing.length > 0) return refuse(narrowingError(narrowing));
    return { path: "", edits: [], patch, ...switches, ...(asksDryRun(given) && { dryRun: true }) };
  }

  const ignored = new Set(Array.isArray(earlier) ? earlier.map(String) : []);
  const list = unwrap(edits);
  let steps: unknown[];
  const hasStep = Object.entries(loose).some(
    ([key, value]) => !isFiller(value) && (isStepField(key) || key === "step"),
  );
  if (isFiller(edits)) steps = retry && !hasStep ? [] : [loose];
  else if (Array.isArray(list) || isFields(list)) {
    steps = Array.isArray(list) ? list : [list];
    const used = Object.keys(loose).filter(
      (key) =>
        !isFiller(loose[key]) && !["path", "file_path", "file", "glob", "exclude"].includes(key) && !isDryRunKey(key),
    );
    const narrowing = used.filter((key) => !isStepField(key) && wouldNarrow(key, loose[key]));
    if (narrowing.length > 0) return refuse(narrowingError(narrowing));
    if (!isFiller(loose.exclude) && String(loose.exclude) !== "")
      return refuse("`exclude` belongs inside a step of `edits`, beside its `glob`");
    const stepFields = used.filter((key) => isStepField(key) && loose[key] !== false);
    if (stepFields.length === 0) for (const key of used) ignored.add(key);
    else if (stepFields.some((key) => key.startsWith("old"))) steps = [...steps, loose];
    else return refuse(`${named(stepFields)} belongs inside a step of \`edits\``);
  } else
    return refuse(
      typeof list === "string"
        ? "`edits` is text that is not complete JSON; send the whole array"
        : "`edits` must be an array",
    );
  if (steps.length === 0 && !path && !retry) return refuse("`edits` is empty");

  const scope = typeof loose.glob === "string" && loose.glob && !path ? { glob: loose.glob } : { path };
  const repaired = steps.map((step) => (retry ? repairRetryStep : repairStep)(step, scope, ignored));
  const first = repaired.find((step) => step.path) ?? repaired.find((step) => step.glob);
  return {
    path: first?.path ?? first?.glob ?? path ?? "",
    edits: repaired,
    ...retry,
    ...switches,
    ...([given, ...steps.map(unwrap)].some((fields) => isFields(fields) && asksDryRun(fields)) && { dryRun: true }),
    ...(ignored.size > 0 && { ignored: [...ignored] }),
  };
}
