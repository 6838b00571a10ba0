// Why a step cannot run, as a value. Only a bug throws.
import { errorMessage, OUTSIDE } from "@multiedit/files";
import type { StepArguments } from "@multiedit/requests";
import type { Doc, Span } from "@multiedit/text";
import { codeOf, type FailureCode, type Reason, wordsFor } from "./reasons.ts";
import { describeSkipped, type Skipped, USE_EOL } from "./words.ts";

/** Lines of a file as it is on disk that help with the retry, most useful first. */
export interface Excerpt {
  readonly path: string;
  readonly name: string;
  readonly doc: Doc;
  readonly lines: readonly Span[];
  /** Offsets to show, of lines that are too long to be shown whole. */
  readonly focus?: readonly number[];
  /** References that mean these rows from now on, if their rows are shown. */
  readonly answers?: readonly string[];
  /** A range that passes next time, once it has been shown as far as there is room. */
  readonly waives?: Span;
  /** Names a step that passes if it is sent again while the file is unchanged. */
  readonly confirms?: string;
}

/** A reason, with what a retry needs. `path` is the file concerned, where that is not simply the step's scope. */
export type StepFailure = Reason & {
  readonly path?: string;
  readonly excerpts?: readonly Excerpt[];
  readonly skipped?: readonly Skipped[];
  /** The failed step that was to make what this one misses. */
  readonly dependsOn?: number;
};

/** A failure as a refusal lists it. `step` counts from 1, and is 0 for the call as a whole. */
export type Failure = StepFailure & {
  readonly step: number;
  readonly path: string;
  readonly code: FailureCode;
  readonly message: string;
};

/** Gives a failure its step, its code and its words. `given` are the step's arguments. */
export function failureOf(failure: StepFailure, step = 0, given: StepArguments = {}): Failure {
  const { old = "", regex = "", path = given.glob ?? "" } = given;
  // A step that speaks of carriage returns may be trying to change line endings.
  const wantsEol = /\r|\\r|\\x0d/i.test(regex) || /^\r\n?$/.test(old) || given.new === "\r\n";
  const asides = [...describeSkipped(failure.skipped ?? []), ...(wantsEol ? [USE_EOL] : [])];
  // The reason comes last: it may end in a colon, with rows below it.
  const words = [...asides.map((note) => `(${note})`), wordsFor(failure)].join(" ");
  const message = failure.dependsOn ? `needs what step ${failure.dependsOn} makes.` : words;
  return { ...failure, step, path: failure.path ?? path, code: codeOf(failure), message };
}

/** Tells a failure from the result that was asked for. */
export const isFailure = (value: unknown): value is StepFailure =>
  typeof value === "object" && value !== null && "reason" in value;

/** All results; or the first failure among them, with the rows of every other of its code, so that one retry is enough. */
export function together<T>(results: readonly (T | StepFailure)[]): T[] | StepFailure {
  const [first, ...others] = results.filter(isFailure);
  if (!first) return results as T[];
  const alike = others.filter((other) => codeOf(other) === codeOf(first));
  return alike.length > 0 ? { ...first, excerpts: [first, ...alike].flatMap(({ excerpts = [] }) => excerpts) } : first;
}

/** A failure of the request itself. `detail` says what is wrong with it. */
export const badRequest = (detail: string): StepFailure => ({ reason: "bad-request", detail });

/** A system's refusal is the step's failure, and so is an error whose `cause` is one. Any other is a bug, and goes on. */
export async function orFailure<T>(work: Promise<T>): Promise<T | StepFailure> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Error && isFailure(error.cause)) return error.cause;
    if (!(error instanceof Error && "code" in error) || error.name === "AbortError") throw error;
    if (error.code === OUTSIDE) return { reason: "outside", detail: error.message };
    if (error.code === "ERR_SERVER") return { reason: "no-server", detail: error.message };
    if (error.code === "ERR_BAD_GLOB") return badRequest(error.message);
    return { reason: "unreadable", detail: errorMessage(error) };
  }
}
