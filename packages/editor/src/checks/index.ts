// The table of checks. Every change meets them, whether it is previewed, tried, drafted or committed.
import type { Call } from "../call.ts";
import type { Warning } from "../types.ts";
import type { Check, Finding, Proposal } from "./check.ts";
import { checkFormat } from "./format.ts";
import { checkGoImports } from "./go-imports.ts";
import { checkMentions } from "./mentions.ts";
import { checkOwnSettings } from "./own-settings.ts";
import { checkSyntax } from "./syntax.ts";
import { findingsOf, typeReportOn } from "./types.ts";
import { checkUndefinedNames } from "./undefined-names.ts";

/** Nothing is written until these have found no failure. */
const GATES: readonly Check[] = [checkOwnSettings, checkSyntax];
/** These only warn. They run beside the commit, and one that fails or is slow is passed over. */
const HINTS: readonly Check[] = [checkFormat, checkUndefinedNames, checkGoImports, checkMentions];

/** What has become of a change on the disk. */
export type Landing = "written" | "unwritten" | "failed";

/** A result waits this long for the hints. */
const PATIENCE_MS = 3000;
/** Of each code. */
const MAX_WARNINGS = 6;

/** What the gates find. An undo restores the bytes that were there, whatever they were, and meets no check. */
export const runGates = async (call: Call, proposal: Proposal): Promise<Finding[]> =>
  proposal.undoes ? [] : (await Promise.all(GATES.map((check) => check(call, proposal)))).flat();

/** What the hints find. */
async function runHints(call: Call, proposal: Proposal): Promise<Finding[]> {
  const { promise: late, resolve } = Promise.withResolvers<Finding[]>();
  const giveUp = () => resolve([]);
  const timer = setTimeout(giveUp, PATIENCE_MS);
  call.signal?.addEventListener("abort", giveUp);
  const found = await Promise.all(HINTS.map((check) => Promise.race([check(call, proposal).catch(() => []), late])));
  clearTimeout(timer);
  call.signal?.removeEventListener("abort", giveUp);
  return found.flat();
}

/**
 * What the hints and the type checkers find. A checker reads the disk, so it starts only once `landing` says what has
 * become of the change there.
 */
export async function findWarnings(call: Call, proposal: Proposal, landing: Promise<Landing>): Promise<Finding[]> {
  if (proposal.undoes) return [];
  const typeReport = landing.then((fate) =>
    fate === "failed" ? undefined : typeReportOn(call, proposal, fate === "written"),
  );
  const [hints, report] = await Promise.all([runHints(call, proposal), typeReport]);
  return report ? [...hints, ...(await findingsOf(call, proposal, report, hints))] : hints;
}

/** The warnings among some findings, as many as a result has room for. */
export function warningsAmong(findings: readonly Finding[]): Warning[] {
  const warnings = findings.flatMap(({ warning }) => warning ?? []);
  return [...Map.groupBy(warnings, ({ code }) => code).values()].flatMap((alike) => {
    const last = alike[MAX_WARNINGS - 1];
    const more = alike.length - MAX_WARNINGS;
    return more > 0
      ? [...alike.slice(0, MAX_WARNINGS - 1), { ...last, message: `${last.message} (and ${more} more such)` }]
      : alike;
  });
}
