// The ways in which a commit stops short, shared by both kinds of commit.
import { errorMessage } from "@multiedit/files";
import type { CommitResult, Content, Leftovers } from "./types.ts";

/** A target no longer holds what the change was planned on. */
export class Conflict extends Error {}

/** The caller's `clearance` gave false. */
export class Withheld extends Error {}

/** Whether a file has the expected bytes, or is missing as expected. */
export const holds = (found: Uint8Array | undefined, expected: Content | undefined): boolean =>
  found && expected ? Buffer.compare(found, expected.bytes) === 0 : !found && !expected;

/** The result of a commit that `error` stopped while it worked on `path`. */
export function stopped(
  error: unknown,
  path: string | undefined,
  signal: AbortSignal | undefined,
  left: Leftovers,
): CommitResult {
  if (signal?.aborted || error instanceof Withheld) return { status: "aborted", ...left };
  if (error instanceof Conflict && path) return { status: "conflict", path, ...left };
  return { status: "failed", path, cause: errorMessage(error), ...left };
}

/** For tidying whose failure does no harm, and must not hide the outcome of the work before it. */
export async function ifPossible(tidy: () => unknown): Promise<void> {
  await Promise.allSettled([Promise.resolve().then(tidy)]);
}
