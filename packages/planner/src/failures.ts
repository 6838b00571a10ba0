// Why a step cannot run, as data. The editor puts it into words.
import { errorMessage, OUTSIDE } from "@multiedit/files";
import type { Unresolved } from "@multiedit/hashline";
import type { Doc, SideEffect, Span } from "@multiedit/text";
import type { LIMITS } from "./limits.ts";

/** Why a step cannot run, as data. */
export type Reason =
  | {
      readonly reason: "bad-request" | "bad-pattern" | "unreadable" | "outside" | "json-missing" | "json-broken";
      readonly detail: string;
      /** For `json-broken`, the file's format if it is not JSON. */
      readonly format?: string;
    }
  | {
      readonly reason:
        | "missing-file"
        | "missing-source"
        | "no-files"
        | "not-a-file"
        | "not-text"
        | "read-only"
        | "occupied"
        | "protected-folder"
        | "protected"
        | "link";
    }
  | {
      readonly reason:
        | "would-overwrite"
        | "unconfirmed"
        | "parser-failed"
        | "reversed"
        | "indentation"
        | "past-margin"
        | "needs-multiline";
    }
  | { readonly reason: "no-grammar" | "no-symbols"; readonly install?: string }
  | { readonly reason: "no-symbol"; readonly name: string; readonly candidates: readonly string[] }
  | { readonly reason: "symbol-tie"; readonly found: number; readonly candidates: readonly string[] }
  | { readonly reason: "symbol-broken" | "symbol-shares-line"; readonly name: string }
  | ({ readonly reason: "side-effect" } & Omit<SideEffect, "at">)
  | { readonly reason: "go-group"; readonly why: "leans" | "other-kind"; readonly name: string }
  | { readonly reason: "unencodable" | "assumed-encoding"; readonly character: string; readonly encoding: string }
  | { readonly reason: "redeclared"; readonly encoding: string }
  | {
      readonly reason: "no-server" | "untrusted";
      readonly detail: string;
      /** The rename that was asked for, to be shown as a `regex` step. */
      readonly byText?: { readonly path: string; readonly name: string; readonly newName: string };
    }
  | { readonly reason: "server-declined" | "name-taken"; readonly detail: string }
  | { readonly reason: "server-wrong" | "hunk-partial" | "patch-applied" | "patch-incomplete" }
  /** The numbers of a file's hunks that have no place, and of those that have several. */
  | {
      readonly reason: "hunk-missing" | "hunk-ambiguous";
      readonly missing: readonly number[];
      readonly ambiguous: readonly number[];
      /** Whether one that is missing has an `@@` text. */
      readonly hasMark?: boolean;
    }
  | { readonly reason: "several-meanings"; readonly name: string }
  | { readonly reason: "placeholder"; readonly text: string }
  | { readonly reason: "unaccounted"; readonly found: number; readonly text: string }
  | { readonly reason: "overlap" | "holds-moved" | "into-itself" | "pasted-label" | "pasted-note" }
  | { readonly reason: "no-match"; readonly field: string; readonly files: number; readonly isNarrowed?: boolean }
  | {
      readonly reason: "drops-comment" | "regroups" | "unparsable" | "leaves-hole" | "folder-count";
      readonly found: number;
    }
  | { readonly reason: "count"; readonly found: number; readonly expected: number }
  | { readonly reason: "several"; readonly field: string; readonly found: number }
  | { readonly reason: "unshown"; readonly reference: string; readonly isExpired?: boolean }
  | {
      readonly reason: "stale-reference";
      readonly reference: string;
      readonly why: Exclude<Unresolved["why"], "unshown">;
    }
  | { readonly reason: "changed-range" | "rewritten-range" | "unseen-range" | "unseen-file" }
  | { readonly reason: "changed-file"; readonly vanished: readonly string[] }
  | { readonly reason: "limit"; readonly limit: keyof typeof LIMITS };

const CODES = {
  E_BAD_REQUEST: [
    "bad-request",
    "bad-pattern",
    "would-overwrite",
    "unconfirmed",
    "no-grammar",
    "no-symbols",
    "symbol-shares-line",
    "patch-incomplete",
    "side-effect",
    "go-group",
    "past-margin",
    "drops-comment",
    "unaccounted",
    "regroups",
    "leaves-hole",
    "reversed",
    "link",
    "occupied",
    "server-declined",
    "name-taken",
    "protected-folder",
  ],
  E_NO_FILE: ["missing-file", "missing-source", "no-files", "not-a-file", "unreadable"],
  E_NOT_TEXT: ["not-text", "unencodable", "assumed-encoding", "redeclared"],
  E_NOT_FOUND: [
    "no-match",
    "no-symbol",
    "needs-multiline",
    "json-missing",
    "hunk-missing",
    "hunk-partial",
    "patch-applied",
  ],
  E_COUNT: ["count", "several", "symbol-tie", "folder-count", "several-meanings", "hunk-ambiguous"],
  E_STALE: ["stale-reference", "changed-range", "rewritten-range", "changed-file", "indentation"],
  E_UNSEEN: ["unshown", "unseen-range", "unseen-file"],
  E_OVERLAP: ["overlap", "holds-moved", "into-itself"],
  E_PASTED_ANCHORS: ["pasted-label", "pasted-note"],
  E_PLACEHOLDER: ["placeholder"],
  E_SYNTAX: ["json-broken", "symbol-broken", "unparsable"],
  E_WRITE: ["read-only"],
  E_NO_SERVER: ["no-server", "server-wrong"],
  E_UNTRUSTED: ["untrusted"],
  E_BLOCKED: ["outside", "protected"],
  E_LIMIT: ["limit", "parser-failed"],
} as const satisfies Record<string, readonly Reason["reason"][]>;

/** The kind of a failure, such as `E_STALE`. */
export type FailureCode = keyof typeof CODES;

/** The code that a reason falls under. */
export const codeOf = ({ reason }: Reason): FailureCode =>
  (Object.keys(CODES) as FailureCode[]).find((code) =>
    (CODES[code] as readonly string[]).includes(reason),
  ) as FailureCode;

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

/** Something that a glob covers and the step passed over. */
export interface Skipped {
  readonly name: string;
  readonly why: "not-text" | "outside" | "no-grammar" | "no-symbols" | "repository" | "unused-exclude";
}

/** `path` is the file concerned, where that is not simply the step's scope. */
export type StepFailure = Reason & {
  readonly path?: string;
  readonly excerpts?: readonly Excerpt[];
  readonly skipped?: readonly Skipped[];
  /** The failed step that was to make what this one misses. */
  readonly follows?: number;
  /** Set if the step looks for carriage returns, which selectors do not see. */
  readonly wantsEol?: boolean;
};

/** `step` counts from 1, and is 0 for the call as a whole. */
export type Failure = StepFailure & { readonly step: number; readonly path: string; readonly code: FailureCode };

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

/** A system's refusal is the step's failure. Any other error is a bug, and goes on. */
export async function orFailure<T>(work: Promise<T>): Promise<T | StepFailure> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Error && "code" in error) || error.name === "AbortError") throw error;
    if (error.code === OUTSIDE) return { reason: "outside", detail: error.message };
    if (error.code === "ERR_SERVER") return { reason: "no-server", detail: error.message };
    if (error.code === "ERR_BAD_GLOB") return badRequest(error.message);
    return { reason: "unreadable", detail: errorMessage(error) };
  }
}
