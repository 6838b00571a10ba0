// Why a call writes nothing, in words but not yet laid out.
import type { Excerpt } from "@multiedit/planner";
import type { ErrorCode } from "./types.ts";

/** One failure with its words. `step` is 0 when it is the whole call's. */
export interface WordedFailure {
  readonly step: number;
  readonly path: string;
  readonly code: ErrorCode;
  /** A finer kind than `code`. By default it is made from that. */
  readonly cause?: string;
  readonly message: string;
  readonly excerpts?: readonly Excerpt[];
  /** Rows that are not on disk, and so never become a view. */
  readonly draftRows?: readonly string[];
}

/** All the failures of a call. */
export interface Refusal {
  readonly ok: false;
  /** What follows `Nothing was written:`. */
  readonly summary: string;
  readonly failures: readonly WordedFailure[];
}

/** The refusal of a call whose signal was aborted. */
export const ABORTED: Refusal = { ok: false, summary: "the call was aborted.", failures: [] };

/** The refusal of a request that has `stepCount` steps. */
export function refusalOfSteps(failures: readonly WordedFailure[], stepCount = 0): Refusal {
  const failed = new Set(failures.map(({ step }) => step));
  const summary = failed.has(0) ? "the call was refused." : `${failed.size} of ${stepCount} step(s) failed.`;
  return { ok: false, summary, failures };
}
