import type { CommitResult } from "@multiedit/committer";
import { type Changed, type Shown, type ViewEvent, versionOf } from "@multiedit/hashline";
import { alignExactly, joinHunks, refineHunks, type Span } from "@multiedit/text";
import { recordViews } from "./listing.ts";
import { ChangeReport } from "./report/changes.ts";
import { detailsOf } from "./report/details.ts";
import { describeStrays } from "./report/recovery.ts";
import { type Complaint, refusal } from "./report/refusal.ts";
import { Page, TEXT_BUDGET } from "./report/text.ts";
import type { Activity, Call, FileEdit, Outcome } from "./types.ts";

const NOTES_ROOM = 3000;

/** Files that are ready to be committed, and how to speak of them. */
export interface Proposal {
  readonly ok: true;
  readonly files: readonly FileEdit[];
  /** The result's first words, such as `Applied 2 step(s) to`. */
  readonly lead: string;
  /** The syntax check, which may still be running. Nothing is replaced until it has passed. */
  readonly gate?: Promise<{ readonly summary: string; readonly objection?: Objection }>;
  readonly notes?: readonly string[];
  readonly undoes?: string;
  /** Whether only the result is wanted, and no commit. */
  readonly isDryRun?: boolean;
  /** Whether the files count as shown whole. */
  readonly shownWhole?: boolean;
}

export interface Objection {
  readonly ok: false;
  /** What follows `Nothing was written:`. */
  readonly summary: string;
  readonly complaints: readonly Complaint[];
}

/** Words a refusal. Its rows become views. */
export async function refuse(call: Call, { summary, complaints }: Objection): Promise<Outcome> {
  const { text, details, views } = refusal(summary, complaints);
  return { ok: false, text, details, activity: await recordViews(call, views) };
}

export function unchanged(call: Call, { notes = [], isDryRun }: Proposal): Outcome {
  const text = ["No change: the files already read that way, so nothing needed writing.", ...notes].join("\n");
  return {
    ok: true,
    text,
    details: { ...detailsOf(call, [], { written: false }), ...(isDryRun && { dryRun: true }) },
    activity: [],
  };
}

/** A commit's outcome, and the views that it makes. */
export interface Wording {
  readonly outcome: Outcome;
  readonly events: readonly ViewEvent[];
}

/** Words a commit. It changes nothing, so it can run before the commit has ended. */
export async function word(call: Call, proposal: Proposal, replans: number): Promise<Wording> {
  const { files, lead, notes = [], isDryRun } = proposal;
  const details = detailsOf(call, files, { written: !call.drafted && !isDryRun });
  const syntax = (await proposal.gate)?.summary;
  const verified = isDryRun
    ? "nothing was written"
    : call.drafted
      ? "drafted, not written"
      : "re-read from disk: identical";
  const page = new Page(NOTES_ROOM);
  page.add(`${lead} ${files.length} file(s); ${verified}${syntax ? `; syntax: ${syntax}` : ""}.`);
  const replanned =
    replans > 0 ? [`A file changed while this call ran, so it was planned again (${replans} time(s)).`] : [];
  const remarks = [...replanned, ...notes];
  if (remarks.length > 0) page.add("");
  for (const remark of remarks) page.add(remark);
  const report = new ChangeReport(files, TEXT_BUDGET - NOTES_ROOM + page.room);

  const text = [...page.lines, ...report.lines].join("\n");
  // The rows of a dry run are of a text that is not on disk, so they make no views.
  if (isDryRun) return { outcome: { ok: true, text, details: { ...details, dryRun: true }, activity: [] }, events: [] };
  const shownOf = ({ path, after }: FileEdit) =>
    proposal.shownWhole && after ? [{ from: 0, to: after.lineCount }] : (report.shown.get(path) ?? []);
  const activity = files.map((file) => ({ path: file.path, change: changeOf(file), shown: shownOf(file) }));
  return {
    outcome: { ok: true, text, details, activity },
    events: files.flatMap((file) => eventsOf(file, shownOf(file))),
  };
}

/** Remembers what a commit changed and what its rows show. */
export async function succeed(
  { conversation, script, cwd, notices }: Call,
  { files, undoes }: Proposal,
  { id, strays }: Extract<CommitResult, { status: "committed" }>,
  { outcome, events }: Wording,
): Promise<Outcome> {
  // `before` is needed too: it is the text that someone else's earlier change is aligned with.
  const docs = files.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  await conversation.record({ events, commit: undoes ? undefined : id, script, workspace: cwd }, docs);
  const closing = [...conversation.takeNotices(notices), ...describeStrays(cwd, strays)];
  return closing.length > 0 ? { ...outcome, text: [outcome.text, "", ...closing].join("\n") } : outcome;
}

function eventsOf({ path, before, after, touched, typed }: FileEdit, shown: readonly Span[]): ViewEvent[] {
  const version = versionOf(after);
  // Not the displayed hunks: where those had to guess which of two equal lines was kept, an anchor must not follow.
  const hunks =
    before && after
      ? joinHunks(refineHunks(before, touched, after, alignExactly))
      : [{ aFrom: 0, aTo: before?.lineCount ?? 0, bFrom: 0, bTo: version.lineCount }];
  const changed: Changed = { kind: "changed", path, before: versionOf(before), after: version, hunks };
  const view = (lines: readonly Span[], how: Shown["how"]): Shown[] =>
    lines.length > 0 ? [{ kind: "shown", path, version, lines, how }] : [];
  return [changed, ...view(typed, "text"), ...view(shown, "offered")];
}

function changeOf({ before, after, replaced, hunks }: FileEdit): Activity["change"] {
  if (!after) return { kind: "delete" };
  if (!before || replaced) return { kind: "write" };
  // Removed lines are marked on the line that now stands there.
  const lines = hunks.map(({ bFrom, bTo }) => {
    const from = Math.max(0, Math.min(bFrom, after.lineCount - 1));
    return { from, to: Math.max(bTo, from + 1) };
  });
  return { kind: "edit", lines };
}
