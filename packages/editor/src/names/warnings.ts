// What a change newly did to names. These are hints: whatever goes wrong in finding them fails no call.
import type { Call } from "../call.ts";
import type { Proposal } from "../staged-change.ts";
import type { Warning } from "../types.ts";
import { importWarnings } from "./imports.ts";
import { mentionWarnings } from "./mentions.ts";

/** A result waits this long for them. */
const PATIENCE_MS = 3000;
/** Of each kind. */
const MAX_WARNINGS = 6;

/** The warnings about names for a change. */
export async function nameWarnings(call: Call, { files, undoes, renamed = new Map() }: Proposal): Promise<Warning[]> {
  if (undoes || !call.settings.nameChecks) return [];
  const { promise: late, resolve } = Promise.withResolvers<Warning[]>();
  const giveUp = () => resolve([]);
  const timer = setTimeout(giveUp, PATIENCE_MS);
  call.signal?.addEventListener("abort", giveUp);
  const checks = [importWarnings(call, files), mentionWarnings(call, files, renamed)];
  const found = (await Promise.all(checks.map((check) => Promise.race([check.catch(() => []), late])))).flat();
  clearTimeout(timer);
  call.signal?.removeEventListener("abort", giveUp);
  return [...Map.groupBy(found, ({ code }) => code).values()].flatMap((own) => {
    const more = own.length > MAX_WARNINGS ? ` (and ${own.length - MAX_WARNINGS} more such)` : "";
    return own
      .slice(0, MAX_WARNINGS)
      .map((warning, n) => (n === MAX_WARNINGS - 1 ? { ...warning, message: warning.message + more } : warning));
  });
}
