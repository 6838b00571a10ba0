// From a proposal to its outcome: stage it, ask the guards, commit it under the locks, and stage it again after a conflict.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Commit, CommitResult } from "@multiedit/committer";
import type { Call } from "./call.ts";
import type { Landing } from "./checks/index.ts";
import { describeUnwritten, refuse, succeed, type Wording, word } from "./outcome.ts";
import { ABORTED, type Refusal } from "./refusal.ts";
import { blocked, stopped } from "./report/commit-failures.ts";
import { askPerson, essenceOf } from "./review.ts";
import { type Propose, type StagedChange, stage } from "./staged-change.ts";
import type { Hooks, Outcome, Target } from "./types.ts";

const MAX_REPLANS = 3;
/** From this many files on, a call takes long enough to report progress. */
const MANY_FILES = 50;
const WAITING = "waiting for another pi-multiedit process to finish its edit";

/** A change that has been committed. */
interface Committed {
  readonly change: StagedChange;
  readonly result: Extract<CommitResult, { status: "committed" }>;
  readonly wording: Promise<Wording>;
}

/** One call's way to the disk. */
export class Transaction {
  private readonly call: Call;
  private readonly target: Target;
  private readonly hooks: Hooks;
  /** The paths that the guards have let pass. */
  private readonly cleared = new Set<string>();

  /** What the person has accepted. */
  private accepted?: string;

  constructor(call: Call, target: Target, hooks: Hooks = {}) {
    this.call = call;
    this.target = target;
    this.hooks = hooks;
  }

  async run(propose: Propose): Promise<Outcome> {
    await this.target.history?.recover();
    return this.conclude(await stage(this.call, propose));
  }

  private async conclude(change: StagedChange | Refusal): Promise<Outcome> {
    const { call, target } = this;
    const unreadable = await this.askReadGuards(change);
    if (unreadable) return refuse(call, unreadable);
    if (!change.ok) return refuse(call, change);
    if (change.files.length === 0 || change.isDryRun) return describeUnwritten(call, change);
    const next = await call.conversation.inHostsHands(
      async () =>
        (await this.askGuards(change)) ??
        (await this.askForReview(change)) ??
        this.underLocks((commit) => this.commit(change, commit)),
    );
    // Anything but a commit is a refusal, or a change that now needs other locks or another review.
    return "result" in next ? succeed(call, target, next.change, next.result, next.wording) : this.conclude(next);
  }

  /** Offers as reads the files that a refusal or a dry run would show, and those that are copied from. */
  private async askReadGuards(change: StagedChange | Refusal): Promise<Refusal | undefined> {
    const files = change.ok ? change.files : [];
    const written = new Set(files.map(({ path }) => path));
    const sources = files.flatMap(({ sources = [], origin }) => (origin ? [...sources, origin] : sources));
    const shown = change.ok
      ? files.filter(({ before }) => before && change.isDryRun)
      : change.failures.flatMap(({ excerpts = [] }) => excerpts);
    const paths = [...shown, ...sources.filter(({ path }) => !written.has(path))].map(({ path }) => path);
    const [block] = await this.call.unreadableAmong(paths);
    return block && (this.call.signal?.aborted ? ABORTED : blocked(this.call.cwd, files, block));
  }

  /** Offers the guards each path that they have not seen. */
  private async askGuards(change: StagedChange): Promise<Refusal | undefined> {
    const paths = change.files.map(({ path }) => path).filter((path) => !this.cleared.has(path));
    if (paths.length >= MANY_FILES) this.hooks.onProgress?.(`checking ${paths.length} files`);
    const block = await this.hooks.beforeCommit?.(paths);
    if (block) return this.call.signal?.aborted ? ABORTED : blocked(this.call.cwd, change.files, block);
    for (const path of paths) this.cleared.add(path);
    return undefined;
  }

  private needsReview(change: StagedChange): boolean {
    return this.call.settings.review && !this.target.drafted && essenceOf(change) !== this.accepted;
  }

  private async askForReview(change: StagedChange): Promise<Refusal | undefined> {
    if (!this.needsReview(change)) return undefined;
    this.accepted = essenceOf(change);
    return askPerson(change, this.hooks, this.call.signal);
  }

  /** Takes the host's lock and then ours, for every cleared path. */
  private underLocks<T>(work: (commit: Commit) => Promise<T>): Promise<T> {
    const { commit, withLock = (_, locked) => locked() } = this.target;
    const { onProgress, onWaiting = onProgress } = this.hooks;
    const paths = [...this.cleared].sort();
    return withLock(paths, () => commit(work, this.call.signal, { paths, onWaiting: () => onWaiting?.(WAITING) }));
  }

  /** Commits under the locks. After a conflict it stages the change again, and commits that if the same locks cover it. */
  private async commit(change: StagedChange, commit: Commit): Promise<Committed | StagedChange | Refusal> {
    const { cwd, signal } = this.call;
    const clearance = change.checked.then(
      ({ refusal }) => !refusal,
      () => false,
    );
    if (!commit.heedsClearance && !(await clearance)) return (await change.checked).refusal ?? ABORTED;

    const landing = Promise.withResolvers<Landing>();
    const wording = this.wordMeanwhile(change, landing.promise);
    const onProgress = (done: number, total: number) => this.hooks.onProgress?.(`writing ${done} of ${total} files`);
    const result = await commit(change.files, { signal, undoes: change.undoes, onProgress, clearance });
    if (result.status === "committed") {
      landing.resolve(this.target.drafted ? "unwritten" : "written");
      return { change, result, wording };
    }
    landing.resolve("failed");

    // A file that was not restored may hold part of this change, and must not get it twice.
    const isUndone = result.leftAlone.length + result.unrestored.length === 0;
    if (result.status !== "conflict" || !isUndone || change.replans === MAX_REPLANS) {
      const unchecked = signal?.aborted || result.unrestored.length > 0;
      return (unchecked ? undefined : (await change.checked).refusal) ?? stopped(cwd, change.files, result);
    }
    const next = await change.restage();
    const isCovered = next.ok && next.files.length > 0 && next.files.every(({ path }) => this.cleared.has(path));
    return isCovered && !this.needsReview(next) ? this.commit(next, commit) : next;
  }

  /** Words the result while the commit waits for the disk. If the commit fails, no one waits for this. */
  private wordMeanwhile(change: StagedChange, landing: Promise<Landing>): Promise<Wording> {
    const fate = this.target.drafted ? "drafted" : "written";
    const wording = nextTurn().then(() => word(this.call, change, fate, landing));
    void Promise.allSettled([wording]);
    return wording;
  }
}
