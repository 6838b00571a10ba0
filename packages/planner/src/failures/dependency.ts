// Tells a step that is wrong from one that only lacks what an earlier, failed step was to make.
import { absolutePath, isInside } from "@multiedit/files";
import type { StepArguments } from "@multiedit/requests";
import { lastWordOf } from "@multiedit/text";
import type { Failure, StepFailure } from "./failure.ts";

const MAX_COMPARED = 25;

/** The number of the failed step that was to make the file or the text which `step` missed, if there is one. */
export function failedDependency(
  step: StepArguments,
  failure: StepFailure,
  earlier: readonly Failure[],
  { edits, cwd }: { edits: readonly StepArguments[]; cwd: string },
): number | undefined {
  const { reason } = failure;
  const isOfSource = reason === "missing-source" || (failure.path !== undefined && failure.path === step.source?.path);
  const selector = isOfSource ? (step.source ?? {}) : step;
  const spelled = (isOfSource ? step.source?.path : undefined) ?? step.path;
  const lacksFile = reason === "missing-file" || reason === "missing-source";
  const lacksText = reason === "no-match" || reason === "no-symbol" || reason === "json-missing";
  if (!lacksFile && !lacksText) return undefined;
  const resolved = (path: string) => (path.startsWith("file:") ? path : absolutePath(cwd, path));
  const path = spelled === undefined ? undefined : resolved(spelled);
  const wanted = selector.old ?? selector.from ?? (selector.symbol && lastWordOf(selector.symbol));

  const wasToMake = (other: StepArguments) => {
    const target = other.path === undefined ? undefined : resolved(other.path);
    if (other.action === "delete") return false;
    if (lacksFile) {
      const creates = [other.old, other.from, other.symbol, other.regex, other.ast, other.json].every(
        (field) => !field,
      );
      const isThere = target !== undefined && path !== undefined && (target === path || isInside(target, path));
      return isThere && creates && (other.action ?? "replace") === "replace";
    }
    if (target && path && target !== path) return false;
    if (selector.json) return other.json !== undefined && selector.json.startsWith(`${other.json}/`);
    const text = other.source?.symbol ?? other.new;
    return Boolean(wanted) && typeof text === "string" && text.includes(wanted as string);
  };
  return earlier.slice(-MAX_COMPARED).findLast(({ step: number }) => wasToMake(edits[number - 1]))?.step;
}
