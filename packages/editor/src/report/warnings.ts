// Turns warnings into lines of a result.
import { few } from "@multiedit/text";
import type { Warning, WarningCode } from "../types.ts";

/** Codes that the model is told too, because the manual names them. The other warnings speak for themselves. */
const SPELLED_OUT: readonly WarningCode[] = [
  "W_REPEATED_LINE",
  "W_KEPT",
  "W_NOT_UPDATED",
  "W_SYNTAX",
  "W_TYPE",
  "W_UNDEFINED",
  "W_UNUSED_IMPORT",
  "W_STILL_MENTIONED",
];

/** A warning about the call as a whole. */
export const ofCall = (code: WarningCode, message: string): Warning => ({ code, step: 0, path: "", message });

/** Warnings as lines of a result. Those that say the same share one, which names their steps. */
export const warningLines = (warnings: readonly Warning[]): string[] =>
  Array.from(
    Map.groupBy(warnings, ({ message }) => message),
    ([message, alike]) => {
      const steps = alike.map(({ step }) => step).filter((step) => step > 0);
      const code = SPELLED_OUT.includes(alike[0].code) ? `[${alike[0].code}] ` : "";
      return `${steps.length > 0 ? `step ${few(steps, 12)}: ` : ""}${code}${message}`;
    },
  );
