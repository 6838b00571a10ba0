// A change between planning and committing.
import type { Call } from "./call.ts";
import { checkSyntax } from "./gate.ts";
import { checkOwnSettings } from "./own-settings.ts";
import { ABORTED, asRefusal, type Objection, type Refusal, refusalOfSteps } from "./refusal.ts";
import type { FileEdit, Warning } from "./types.ts";

/** Files that someone wants changed, and how to speak of that. It has not been checked yet. */
export interface Proposal {
  readonly ok: true;
  readonly files: readonly FileEdit[];
  /** The result's first words, such as `Applied 2 step(s) to`. */
  readonly lead: string;
  readonly stepCount?: number;
  /** The names that steps have renamed, each with its step. */
  readonly renamed?: ReadonlyMap<string, number>;
  /** The steps that had several matches. */
  readonly repeated?: ReadonlySet<number>;
  readonly allowSyntaxErrors?: boolean;
  /** A check of the proposer's own, which must pass as well as the syntax gate. */
  readonly gate?: Promise<{ readonly summary: string; readonly objection?: Objection }>;
  /** Lines for the result. */
  readonly notes?: readonly string[];
  readonly warnings?: readonly Warning[];
  /** The commit that this reverts. */
  readonly undoes?: string;
  /** Whether only the result is wanted, and no commit. */
  readonly isDryRun?: boolean;
  /** Whether the files count as shown whole. */
  readonly shownWhole?: boolean;
}

/** Works out a proposal from the files as they are now. It is called again after a conflict. */
export type Propose = () => Promise<Proposal | Refusal | Objection>;

/** What the checks said: words for the result's first line, and a refusal unless they passed. */
interface Checked {
  readonly summary?: string;
  readonly refusal?: Refusal;
  readonly warnings?: readonly Warning[];
}

/**
 * A proposal under check. Previews, dry runs, drafts and commits take nothing else, and making one starts the syntax
 * gate, so none of them can skip it. It changes nothing, not even a view.
 */
export class StagedChange {
  readonly ok = true;
  readonly proposal: Proposal;
  /** May still be running: a commit stages its files meanwhile. */
  readonly checked: Promise<Checked>;
  /** How often the change has been worked out again because a file had changed. */
  readonly replans: number;
  private readonly call: Call;
  private readonly propose: Propose;

  private constructor(call: Call, propose: Propose, proposal: Proposal, replans: number) {
    this.call = call;
    this.propose = propose;
    this.proposal = proposal;
    this.replans = replans;
    this.checked = unlessAborted(call.signal, () => check(call, proposal), { refusal: ABORTED });
    // A guard may end the call before anyone waits for this.
    void Promise.allSettled([this.checked]);
  }

  static async stage(call: Call, propose: Propose, replans = 0): Promise<StagedChange | Refusal> {
    const proposal = await unlessAborted(call.signal, propose, ABORTED);
    return proposal.ok ? new StagedChange(call, propose, proposal, replans) : asRefusal(proposal);
  }

  get files(): readonly FileEdit[] {
    return this.proposal.files;
  }

  /** The same change, worked out from the files as they are now. */
  restage(): Promise<StagedChange | Refusal> {
    return StagedChange.stage(this.call, this.propose, this.replans + 1);
  }
}

async function check(call: Call, { files, gate, undoes, allowSyntaxErrors, stepCount }: Proposal): Promise<Checked> {
  // An undo restores the bytes that were there, whatever they were.
  const [own, syntax] = await Promise.all([gate, undoes ? undefined : checkSyntax(call, files)]);
  if (own?.objection) return { refusal: asRefusal(own.objection) };
  const failures = [...(await checkOwnSettings(files)), ...(allowSyntaxErrors ? [] : (syntax?.failures ?? []))];
  return {
    warnings: syntax?.warnings,
    summary: own?.summary ?? syntax?.summary,
    refusal: failures.length > 0 ? refusalOfSteps(failures, stepCount) : undefined,
  };
}

/** What `work` gives, or `instead` as soon as `signal` is aborted. A parser that is still at work is not waited for. */
async function unlessAborted<T>(signal: AbortSignal | undefined, work: () => Promise<T>, instead: T): Promise<T> {
  if (!signal) return work();
  if (signal.aborted) return instead;
  const { promise, resolve } = Promise.withResolvers<T>();
  const stop = () => resolve(instead);
  signal.addEventListener("abort", stop);
  try {
    return await Promise.race([promise, work()]);
  } finally {
    signal.removeEventListener("abort", stop);
  }
}
