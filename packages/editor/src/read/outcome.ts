// What every kind of read answers, and how much it may show.
import type { Doc } from "@multiedit/text";
import type { Activity, ErrorCode } from "../types.ts";

/** pi's own cap on a page. */
export const MAX_LINES = 2000;
/** The same in bytes. */
export const MAX_BYTES = 50 * 1024;

/** How a read ended. */
export type ReadOutcome =
  | {
      readonly ok: true;
      readonly text: string;
      /** The lines as they are on disk. For a script, all that it asked for, whatever the caps. */
      readonly plain: string;
      /** For a glob, the working folder, and an empty `doc`. */
      readonly path: string;
      readonly doc: Doc;
      readonly activity: readonly Activity[];
    }
  /** With `path`, the file is there but is not text that can be anchored: the host may show it its own way. */
  | { readonly ok: false; readonly text: string; readonly code: ErrorCode; readonly path?: string };

/** A read that failed. */
export const failure = (code: ErrorCode, message: string, path?: string): ReadOutcome => ({
  ok: false,
  code,
  text: `[${code}] ${message}`,
  path,
});
