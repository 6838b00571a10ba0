// What every kind of read answers, and how much it may show.
import type { Doc } from "@multiedit/text";
import type { Activity, ErrorCode } from "../types.ts";

/** pi's own cap on a page. */
export const MAX_LINES = 2000;
/** The same in bytes. */
export const MAX_BYTES = 50 * 1024;

/** How lines are labelled: `12#AB:`, `12:` or not at all. */
export type Labels = "anchors" | "numbers" | "none";

/** Some lines of a read's text. With `code` they are lines of the file of that name; without, a heading or a note. */
export interface ReadBlock {
  readonly lineCount: number;
  readonly code?: { readonly name: string; readonly labels: Labels };
}

/** How a read ended. */
export type ReadOutcome =
  | {
      readonly ok: true;
      readonly text: string;
      /** The parts of `text`, in order, for a host that draws it. */
      readonly blocks: readonly ReadBlock[];
      /** For a read of one file with no `items`, the lines as they are on disk; a script gets all that it asked for. */
      readonly plain: string;
      /** For many files, the working folder, and an empty `doc`. */
      readonly path: string;
      readonly doc: Doc;
      readonly activity: readonly Activity[];
    }
  /** With `path`, the file is there but is not text that can be anchored: the host may show it its own way. */
  | { readonly ok: false; readonly text: string; readonly code: ErrorCode; readonly path?: string };
