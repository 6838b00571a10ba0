// A change between planning and committing.
import type { Call } from "./call.ts";
import type { Proposal } from "./checks/check.ts";
import { runGates } from "./checks/index.ts";
import { ABORTED, type Refusal, refusalOfSteps } from "./refusal.ts";
import type { Warning } from "./types.ts";

/** Works out a proposal from the files as they are now. It is called again after a conflict. */
export type Propose = () => Promise<Proposal | Refusal>;

/** What the gates said: words for the result's first line, and a refusal unless they passed. */
interface Checked {
  readonly summary?: string;
  readonly refusal?: Refusal;
  readonly warnings?: readonly Warning[];
}

/** A proposal whose gates are running. Previews, dry runs, drafts and commits take nothing else, so none can skip them. */
export interface StagedChange extends Proposal {
  /** May still be running: a commit stages its files meanwhile. */
  readonly checked: Promise<Checked>;
  /** How often the change has been worked out again because a file had changed. */
  readonly replans: number;
  /** The same change, worked out from the files as they are now. */
  restage(): Promise<StagedChange | Refusal>;
}

/** Works out a proposal, and starts its gates. */
export async function stage(call: Call, propose: Propose, replans = 0): Promise<StagedChange | Refusal> {
  const proposal = await unlessAborted(call.signal, propose, ABORTED);
  if (!proposal.ok) return proposal;
  const checked = unlessAborted(call.signal, () => check(call, proposal), { refusal: ABORTED });
  // A guard may end the call before anyone waits for this.
  void Promise.allSettled([checked]);
  return { ...proposal, checked, replans, restage: () => stage(call, propose, replans + 1) };
}

async function check(call: Call, proposal: Proposal): Promise<Checked> {
  const findings = await runGates(call, proposal);
  const failures = findings.flatMap(({ failure }) => failure ?? []);
  return {
    warnings: findings.flatMap(({ warning }) => warning ?? []),
    summary: findings.flatMap(({ summary }) => summary ?? []).join("; "),
    refusal: failures.length > 0 ? refusalOfSteps(failures, proposal.steps?.length) : undefined,
  };
}

/** What `work` gives, or `instead` as soon as `signal` is aborted. A parser that is still at work is not waited for. */
async function unlessAborted<T>(signal: AbortSignal | undefined, work: () => Promise<T>, instead: T): Promise<T> {
  if (signal?.aborted) return instead;
  const { promise, resolve } = Promise.withResolvers<T>();
  const stop = () => resolve(instead);
  signal?.addEventListener("abort", stop);
  try {
    return await Promise.race([promise, work()]);
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
