// Words for a change that was staged but not committed.
import type { CommitResult } from "@multiedit/committer";
import { displayPath } from "@multiedit/files";
import { clip, few } from "@multiedit/text";
import { ABORTED, type Refusal, type WordedFailure } from "../refusal.ts";
import type { FileEdit } from "../types.ts";
import { describeStrays } from "./recovery.ts";

/** The step and the name by which to blame a file. */
const placeOf = (cwd: string, files: readonly FileEdit[], path: string | undefined) => ({
  step: files.find((file) => file.path === path)?.lastStep ?? 0,
  path: path ? displayPath(cwd, path) : "",
});

/** A guard refused `path`. */
export function blocked(
  cwd: string,
  files: readonly FileEdit[],
  { path, reason }: { path: string; reason: string },
): Refusal {
  const failure: WordedFailure = {
    ...placeOf(cwd, files, path),
    code: "E_BLOCKED",
    cause: "guard",
    message: clip(reason, 1000),
  };
  return { ok: false, summary: "a guard stopped the call.", failures: [failure] };
}

/** The commit was aborted, met a conflict or failed. */
export function stopped(
  cwd: string,
  files: readonly FileEdit[],
  result: Exclude<CommitResult, { status: "committed" }>,
): Refusal {
  const except = (words: string, paths: readonly string[]) =>
    paths.length > 0 ? [`Except: ${words}: ${few(paths.map((path) => displayPath(cwd, path)))}.`] : [];
  const summaryAfter = (first: string) =>
    [
      first,
      ...except("someone else changed these after they were written, so they were left alone", result.leftAlone),
      ...except("these could not be restored yet, and may hold the change", result.unrestored),
      ...describeStrays(cwd, result.strays),
    ].join(" ");
  if (result.status === "aborted") return { ...ABORTED, summary: summaryAfter(ABORTED.summary) };
  const place = placeOf(cwd, files, result.path);
  const failure: WordedFailure =
    result.status === "conflict"
      ? {
          ...place,
          code: "E_CONFLICT",
          cause: "keeps-changing",
          message: "something else keeps changing this file. Retry when it has finished.",
        }
      : { ...place, code: "E_WRITE", cause: "write-failed", message: clip(result.cause, 600) };
  return { ok: false, summary: summaryAfter("the commit failed and was rolled back."), failures: [failure] };
}
