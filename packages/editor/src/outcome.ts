// The ways in which an edit or an undo ends, and what the conversation remembers of each.
import type { CommitResult } from "@multiedit/committer";
import { type Changed, type Shown, type Sight, versionOf } from "@multiedit/hashline";
import type { EditArguments } from "@multiedit/planner";
import { alignExactly, Doc, joinHunks, refineHunks, type Span } from "@multiedit/text";
import type { Call } from "./call.ts";
import { findWarnings, type Landing, warningsAmong } from "./checks/index.ts";
import { withoutFolders } from "./file-edit.ts";
import type { Refusal } from "./refusal.ts";
import { type BriefContext, briefReports } from "./report/brief.ts";
import { detailsOf } from "./report/details.ts";
import { encodingNotes } from "./report/encodings.ts";
import { layOutFiles } from "./report/files.ts";
import { fullReports } from "./report/full.ts";
import { removedCellNotes } from "./report/notebooks.ts";
import { describeStrays } from "./report/recovery.ts";
import { layOutRefusal } from "./report/refusal.ts";
import { landingsIn } from "./report/steps.ts";
import { Page, TEXT_BUDGET } from "./report/text.ts";
import { ofCall, warningLines } from "./report/warnings.ts";
import { retryHint, toKeep } from "./retry.ts";
import type { StagedChange } from "./staged-change.ts";
import type { Activity, FileEdit, Outcome, Target } from "./types.ts";

const NOTES_ROOM = 4500;
const SLOW_CHECK_MS = 500;
/** What has become of a change, in the words of a result's first line. */
const FATES = {
  written: "re-read from disk: identical",
  drafted: "drafted, not written",
  tried: "nothing was written",
};

/** What `retry` is to run after a call that wrote nothing: its request, or nothing. An undo changes nothing there. */
function keptAfter({ request, conversation, script }: Call, { isOpen }: { isOpen: boolean }) {
  const kept = request && isOpen ? toKeep(request, conversation.position(script)) : undefined;
  return kept ?? (request && conversation.keepsCall ? null : undefined);
}

/** Words a refusal. Its rows become views. */
export async function refuse(call: Call, refusal: Refusal): Promise<Outcome> {
  const { text, details, views } = layOutRefusal(refusal);
  // A syntax error is mended by one more step, so that its own need not be sent again either.
  const failed = refusal.failures
    .filter(({ code }) => code !== "E_SYNTAX" && code !== "E_UNSEEN")
    .map(({ step }) => step);
  const canRetry = call.request && !failed.includes(0) && refusal.failures.length > 0;
  const hint = canRetry && call.advice(retryHint(call.request as EditArguments, new Set(failed)));
  const activity = await call.recordViews(views, keptAfter(call, { isOpen: true }));
  return { ok: false, text: hint ? `${text}\n\n${hint}` : text, details, activity };
}

/** The outcome of a dry run, or of a change that changes nothing. Its rows are not on disk, so they make no views. */
export async function describeUnwritten(call: Call, change: StagedChange): Promise<Outcome> {
  const { refusal } = await change.checked;
  if (refusal) return refuse(call, refusal);
  const { isDryRun = false } = change;
  const { outcome, advice } = await wordUnwritten(call, change);
  const { text, details } = withAdvice(call, outcome, advice);
  await call.recordViews([], keptAfter(call, { isOpen: isDryRun }));
  const hint = isDryRun && call.request && call.advice(retryHint(call.request, "dry-run"));
  return {
    ok: true,
    text: hint ? `${text}\n\n${hint}` : text,
    details: { ...details, ...(isDryRun && { dryRun: true }) },
    activity: [],
  };
}

/** The words for a change that has passed its checks and is not committed. */
export async function wordUnwritten(call: Call, change: StagedChange): Promise<Pick<Wording, "outcome" | "advice">> {
  if (change.files.length === 0) return { outcome: unchanged(call, change), advice: [] };
  return word(call, change, "tried", Promise.resolve("unwritten"));
}

/** Adds the advice that the conversation has not had yet. A preview must not use that up: no model reads it. */
function withAdvice(call: Call, outcome: Outcome, advice: readonly string[]): Outcome {
  const news = advice.flatMap((sentence) => call.advice(sentence) ?? []);
  return { ...outcome, text: [outcome.text, ...news].join("\n") };
}

function unchanged(call: Call, { notes = [], warnings = [] }: StagedChange): Outcome {
  const summary = "No change: the files already read that way, so nothing needed writing.";
  const text = [summary, ...notes, ...warningLines(warnings)].join("\n");
  return { ok: true, text, details: detailsOf(call, [], { written: false, summary, warnings }), activity: [] };
}

/** A commit's outcome, and the views that it makes. */
export interface Wording {
  readonly outcome: Outcome;
  readonly events: readonly Shown[];
  /** The texts of those views, where the commit has not changed them. */
  readonly docs: readonly Doc[];
  /** What would let the checks run that did not. */
  readonly advice: readonly string[];
}

/** Words a change. It changes nothing, so it can start before the commit has ended. */
export async function word(
  call: Call,
  change: StagedChange,
  fate: keyof typeof FATES,
  landing: Promise<Landing>,
): Promise<Wording> {
  const files = withoutFolders(change.files);
  const { lead, notes = [], warnings: ofSteps = [], shownWhole, steps = [] } = change;
  const spread = new Set(steps.filter((step) => step.files > 1).map(({ step }) => step));
  const [{ summary: syntax, warnings: ofGate = [] }, hints] = await Promise.all([
    change.checked,
    findWarnings(call, change, landing),
  ]);
  const verdicts = [FATES[fate], syntax && `syntax: ${syntax}`, ...hints.map((hint) => hint.summary)];
  const summary = `${lead} ${files.length} file(s); ${verdicts.filter(Boolean).join("; ")}.`;
  const replanned = `A file changed while this call ran, so it was planned again (${change.replans} time(s)).`;
  const warnings = [
    ...(change.replans > 0 ? [ofCall("W_REPLANNED", replanned)] : []),
    ...ofGate,
    ...ofSteps,
    ...warningsAmong(hints),
  ];
  const page = new Page(NOTES_ROOM);
  page.add(summary);
  const remarks = [
    ...notes,
    ...encodingNotes(files.map(({ name, after }) => ({ name, doc: after }))),
    ...removedCellNotes(files),
    ...warningLines(warnings),
  ];
  for (const line of remarks) page.add(line);
  const room = TEXT_BUDGET - NOTES_ROOM + page.room;
  const report = layOutFiles(
    call.settings.results === "full"
      ? fullReports(files, room)
      : briefReports(files, room, { spread, wasSeen: seenIn(call) }),
  );
  const details = detailsOf(call, files, {
    written: fate === "written",
    summary,
    warnings: [...warnings, ...report.warnings],
  });

  const shownOf = ({ path, after }: FileEdit) =>
    shownWhole && after ? [{ from: 0, to: after.lineCount }] : (report.shown.get(path) ?? []);
  const activity = files.map((file) => ({ path: file.path, change: changeOf(file), shown: shownOf(file) }));
  const places = hints.flatMap(({ lines = [] }) => lines);
  const named = places.map(({ path, doc, line, isShown }) => ({
    ...numbered(path, doc, [`${line + 1}`]),
    lines: isShown ? [{ from: line, to: line + 1 }] : [],
  }));
  return {
    advice: hints.flatMap(({ advice }) => advice ?? []),
    docs: [...new Set(places.map(({ doc }) => doc))],
    outcome: { ok: true, text: [...page.lines, ...report.lines].join("\n"), details, activity },
    events: [...files.flatMap((file) => viewsOf(file, shownOf(file))), ...named],
  };
}

/** Whether the model has seen lines of a file as it was before the call. */
function seenIn({ views }: Call): BriefContext["wasSeen"] {
  const sights = new Map<FileEdit, Sight>();
  return (file, lines) => {
    const sight = sights.get(file) ?? views.sight(file.path, file.before ?? new Doc(""));
    sights.set(file, sight);
    return sight.unseenIn(lines, lines) === undefined;
  };
}

/** Remembers what a commit changed and showed, and adds the warnings that only the commit could give. */
export async function succeed(
  call: Call,
  { notices }: Target,
  { files, undoes }: StagedChange,
  { id, strays }: Extract<CommitResult, { status: "committed" }>,
  wording: Promise<Wording>,
): Promise<Outcome> {
  // `before` is needed too: it is the text that someone else's earlier change is aligned with.
  const docs = files.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()).filter(({ kind }) => !kind);
  const changes = withoutFolders(files).flatMap(changeEventOf);
  const commit = undoes ? undefined : id;
  // The edit is on disk. If its checks take long, it is recorded first, so that it can be undone even after a kill.
  const isSlow = await takesLongerThan(wording, SLOW_CHECK_MS);
  if (isSlow) await call.recordChange(changes, docs, commit);
  const { outcome: worded, advice, events, docs: named } = await wording;
  const outcome = withAdvice(call, worded, advice);
  if (isSlow) await call.recordChange(events, named, undefined);
  else await call.recordChange([...changes, ...events], [...docs, ...named], commit);
  const late = [
    ...call.conversation.takeNotices(notices).map((notice) => ofCall("W_STORE", notice)),
    ...describeStrays(call.cwd, strays).map((sentence) => ofCall("W_TEMPORARY_FILES", sentence)),
  ];
  if (late.length === 0) return outcome;
  const { text, details } = outcome;
  const warnings = [...(details.warnings ?? []), ...late];
  return { ...outcome, text: [text, "", ...warningLines(late)].join("\n"), details: { ...details, warnings } };
}

async function takesLongerThan(work: Promise<unknown>, timeMs: number): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const timer = setTimeout(() => resolve(true), timeMs);
  void Promise.allSettled([work]).then(() => resolve(false));
  return promise.finally(() => clearTimeout(timer));
}

const asText = (doc: Doc | undefined) => (doc?.kind ? undefined : doc);

/** How the lines of a changed text file have moved, which its views follow. */
function changeEventOf(file: FileEdit): Changed[] {
  const { path, touched, wasShifted } = file;
  const before = asText(file.before);
  const after = asText(file.after);
  if (!before && !after) return [];
  const version = versionOf(after);
  const compared = (doc: Doc) => (wasShifted ? new Doc(doc.text.replace(/[ \t]+(?=\S)/g, "")) : doc);
  // Not the displayed hunks: where those had to guess which of two equal lines was kept, an anchor must not follow.
  const hunks =
    before && after
      ? joinHunks(refineHunks(compared(before), touched, compared(after), alignExactly))
      : [{ aFrom: 0, aTo: before?.lineCount ?? 0, bFrom: 0, bTo: version.lineCount }];
  return [{ kind: "changed", path, before: versionOf(before), after: version, hunks }];
}

/** The lines of a changed file that the model has typed or been shown. */
function viewsOf(file: FileEdit, shown: readonly Span[]): Shown[] {
  const { path, typed } = file;
  const after = asText(file.after);
  if (!after) return [];
  const version = versionOf(after);
  const view = (lines: readonly Span[], how: Shown["how"]): Shown[] =>
    lines.length > 0 ? [{ kind: "shown", path, version, lines, how }] : [];
  // The numbers of the lines where a source landed can be used, though those lines have not been seen.
  const answers = landingsIn(file).flatMap(({ from, to }) => [`${from + 1}`, `${to}`]);
  const landed = answers.length > 0 ? [numbered(path, after, answers)] : [];
  return [...view(typed, "text"), ...view(shown, "offered"), ...landed];
}

/** The view that lets `from` take the numbers of some lines, which have not been shown. */
const numbered = (path: string, doc: Doc, answers: readonly string[]): Shown => ({
  kind: "shown",
  path,
  version: versionOf(doc),
  lines: [],
  how: "offered",
  answers,
});

/** A change as a host reports it to other tools. */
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
