// With the setting `review`, a person sees each change before it is written.
import { clip, digestOf } from "@multiedit/text";
import { statusOf, withoutFolders } from "./file-edit.ts";
import { ABORTED, type Refusal } from "./refusal.ts";
import { displayDiff } from "./report/details.ts";
import { describeWhole } from "./report/files.ts";
import type { StagedChange } from "./staged-change.ts";
import type { FileEdit, Hooks, Review } from "./types.ts";

/** Equal for changes that add and remove the same lines in the same files, wherever in them those now stand. */
export function essenceOf({ files }: StagedChange): string {
  const essence = files.map(({ path, before, after, hunks, mode }) => [
    path,
    mode,
    [before, after].map((doc) => doc && (doc.kind ? doc.digest : [doc.bom, doc.hasMixedEndings || doc.crlf])),
    hunks.map(({ aFrom, aTo, bFrom, bTo }) => [before?.lines(aFrom, aTo), after?.lines(bFrom, bTo)]),
  ]);
  return digestOf(Buffer.from(JSON.stringify(essence)));
}

function reviewOf(all: readonly FileEdit[], syntax: string | undefined): Review {
  const listed = withoutFolders(all);
  const files = (listed.length > 0 ? listed : all).map((file) => ({
    path: file.name,
    status: statusOf(file),
    diff: displayDiff(file) || describeWhole(file),
  }));
  return { summary: `Change ${files.length} file(s)?${syntax ? ` Syntax: ${syntax}.` : ""}`, files };
}

/** Asks the person, once the gate has passed. Gives the refusal unless they accept. */
export async function askPerson(
  change: StagedChange,
  { review }: Hooks,
  signal?: AbortSignal,
): Promise<Refusal | undefined> {
  const { refusal, summary } = await change.checked;
  if (refusal) return refusal;
  const answer = await review?.(reviewOf(change.files, summary));
  if (signal?.aborted) return ABORTED;
  if (answer?.isAccepted) return undefined;
  const message = !answer
    ? "the setting `review` is on, and there is no one here to ask."
    : `the user rejected this change${answer.reason ? `: ${clip(answer.reason, 2000)}` : "."}`;
  return {
    ok: false,
    summary: "it did not pass review.",
    failures: [{ step: 0, path: "", code: "E_BLOCKED", cause: "review", message }],
  };
}
