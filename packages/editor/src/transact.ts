import { setImmediate as nextTurn } from "node:timers/promises";
import type { Commit, CommitResult } from "@multiedit/committer";
import { displayPath } from "@multiedit/files";
import { type Objection, type Proposal, refuse, succeed, unchanged, type Wording, word } from "./outcome.ts";
import { describeStrays } from "./report/recovery.ts";
import type { Complaint } from "./report/refusal.ts";
import { clip, few } from "./report/text.ts";
import type { Call, Outcome } from "./types.ts";

const MAX_REPLANS = 3;
/** From this many files on, a call takes long enough to report progress. */
const MANY_FILES = 50;
const WAITING = "waiting for another pi-multiedit process to finish its edit";
const ABORTED: Objection = { ok: false, summary: "the call was aborted.", complaints: [] };

/** Works out the change from the files as they are now. Called again after a conflict. */
export type Propose = () => Promise<Proposal | Objection>;

type Stopped = Exclude<CommitResult, { status: "committed" }>;
type Committed = Extract<CommitResult, { status: "committed" }> & { readonly wording: Promise<Wording> };

/** Proposes, asks the guards, and commits under the locks; after a conflict, proposes again while holding them. */
export async function transact(call: Call, propose: Propose): Promise<Outcome> {
  const { signal, withLock = (_, work) => work() } = call;
  const attempt: Propose = () =>
    signal?.aborted
      ? Promise.resolve(ABORTED)
      : propose().catch((error) => (signal?.aborted ? ABORTED : Promise.reject(error)));
  const cleared = new Set<string>();
  let replans = 0;
  await call.history?.recover();
  let proposal = await attempt();

  /** Undefined when the new proposal is not one to commit under these locks. */
  const commitOrReplan = async (commit: Commit): Promise<Committed | Stopped | undefined> => {
    while (proposal.ok && proposal.files.length > 0 && proposal.files.every(({ path }) => cleared.has(path))) {
      const onProgress = (done: number, total: number) => call.onProgress?.(`writing ${done} of ${total} files`);
      const clearance = proposal.gate?.then(
        ({ objection }) => !objection,
        () => false,
      );
      if (!commit.heedsClearance && (await clearance) === false)
        return { status: "aborted", leftAlone: [], unrestored: [] };
      const wording = wordMeanwhile(call, proposal, replans);
      const result = await commit(proposal.files, { signal, undoes: proposal.undoes, onProgress, clearance });
      if (result.status === "committed") return { ...result, wording };
      // A file that was left alone may hold part of this change, and must not get it twice.
      if (
        result.status !== "conflict" ||
        replans === MAX_REPLANS ||
        result.leftAlone.length + result.unrestored.length > 0
      )
        return result;
      replans++;
      proposal = await attempt();
    }
    return undefined;
  };

  for (;;) {
    if (!proposal.ok) return refuse(call, proposal);
    if (proposal.files.length === 0) return unchanged(call, proposal);
    if (proposal.isDryRun) {
      const objection = (await proposal.gate)?.objection;
      return objection ? refuse(call, objection) : (await word(call, proposal, 0)).outcome;
    }
    const paths = proposal.files.map(({ path }) => path).filter((path) => !cleared.has(path));
    if (paths.length >= MANY_FILES) call.onProgress?.(`checking ${paths.length} files`);
    const block = await call.beforeCommit?.(paths);
    if (block) return refuse(call, signal?.aborted ? ABORTED : blocked(call, proposal, block));
    for (const path of paths) cleared.add(path);
    const intent = { paths: [...cleared].sort(), onWaiting: () => (call.onWaiting ?? call.onProgress)?.(WAITING) };
    const result = await withLock(intent.paths, () => call.commit(commitOrReplan, signal, intent));
    if (!result || !proposal.ok) continue;
    if (result.status === "committed") return succeed(call, proposal, result, await result.wording);
    const objection = signal?.aborted || result.unrestored.length > 0 ? undefined : (await proposal.gate)?.objection;
    return refuse(call, objection ?? failed(call, proposal, result));
  }
}

/** Starts once the commit is waiting for the disk. If that fails, no one awaits this. */
function wordMeanwhile(call: Call, proposal: Proposal, replans: number): Promise<Wording> {
  const wording = nextTurn().then(() => word(call, proposal, replans));
  void Promise.allSettled([wording]);
  return wording;
}

function complaint(
  { cwd }: Call,
  { files }: Proposal,
  path: string | undefined,
  code: Complaint["code"],
  message: string,
): Complaint[] {
  return [
    {
      step: files.find((file) => file.path === path)?.lastStep ?? 0,
      path: path ? displayPath(cwd, path) : "",
      code,
      message,
    },
  ];
}

function blocked(call: Call, proposal: Proposal, { path, reason }: { path: string; reason: string }): Objection {
  return {
    ok: false,
    summary: "a guard stopped the call.",
    complaints: complaint(call, proposal, path, "E_BLOCKED", clip(reason, 1000)),
  };
}

function failed(call: Call, proposal: Proposal, result: Stopped): Objection {
  const names = (paths: readonly string[]) => few(paths.map((path) => displayPath(call.cwd, path)));
  const exceptions = [
    result.leftAlone.length > 0
      ? ` Except: someone else changed these after they were written, so they were left alone: ${names(result.leftAlone)}.`
      : "",
    result.unrestored.length > 0
      ? ` Except: these could not be restored yet, and may hold the change: ${names(result.unrestored)}.`
      : "",
    ...describeStrays(call.cwd, result.strays).map((sentence) => ` ${sentence}`),
  ].join("");
  if (result.status === "aborted") return { ...ABORTED, summary: ABORTED.summary + exceptions };
  const complaints =
    result.status === "conflict"
      ? complaint(
          call,
          proposal,
          result.path,
          "E_CONFLICT",
          "something else keeps changing this file. Retry when it has finished.",
        )
      : complaint(call, proposal, result.path, "E_WRITE", clip(result.cause, 600));
  return { ok: false, summary: `the commit failed and was rolled back.${exceptions}`, complaints };
}
