// Works out which of a file's present lines the model has seen.
import { forEachKept, type Hunk, type Span, spansOfLines } from "@multiedit/text";
import { ABSENT, type Shown, type ViewEvent } from "./events.ts";
import type { Timeline } from "./timeline.ts";

// What the model knows of a line. Above these flags is the moment at which someone else last changed it.
const SEEN = 1;
/** It has seen an earlier form of the line. */
const OUTDATED = 2;
/** One of its own calls wrote the line, and it has not seen the outcome. */
const REWRITTEN = 4;
/** Someone else removed lines that it had seen, just above. */
const GAP_ABOVE = 8;
/** Someone else changed something here, if only the layout. */
const DISTURBED = 16;
/** It has seen the line, and no compaction has taken that out of the conversation since. */
const IN_CONTEXT = 32;
const FLAG_BITS = 6;
const KNOWN = SEEN | IN_CONTEXT;

/** Why lines may not be replaced yet, and which ones. */
export interface Doubt {
  readonly why: "changed" | "rewritten" | "unseen";
  readonly lines: readonly Span[];
}

/** What the model knows of each present line of a file. */
export class Knowledge {
  /** One entry for each line, and one for the end of the file. */
  private readonly states: Int32Array;
  private readonly waived: readonly Span[];
  private readonly everShown: boolean;

  constructor(timeline: Timeline) {
    this.states = presentStates(timeline);
    const presentViews = timeline.moments.at(-1)?.shown ?? [];
    this.waived = presentViews.filter((view) => timeline.isInContext(view)).flatMap((view) => view.waived ?? []);
    this.everShown = timeline.moments.some((moment) => moment.shown.length > 0);
  }

  /** Why a range with an anchored end, which was shown at moment `since`, may not be replaced, if there is a reason. */
  ofAnchored(span: Span, since: number): Doubt | undefined {
    return (
      this.find(span, "changed", (state, inner) => isStale(state, inner) || (inner && state >> FLAG_BITS > since)) ??
      this.find(span, "rewritten", (state) => (state & REWRITTEN) !== 0) ??
      this.find(span, "unseen", (state) => !(state & SEEN))
    );
  }

  /** The same for a range named by text alone. Only lines that were seen and then changed count against it. */
  ofNamed(span: Span): Doubt | undefined {
    return this.find(span, "changed", isStale) ?? this.find(span, "rewritten", (state) => (state & OUTDATED) !== 0);
  }

  /** The lines of `span` that were not seen, unless a refusal has waived `whole`. */
  unseenIn(span: Span, whole: Span): readonly Span[] | undefined {
    return this.isWaived(whole) ? undefined : this.find(span, "unseen", (state) => !(state & IN_CONTEXT))?.lines;
  }

  /** The same as `ofAnchored` for overwriting or deleting the whole file. */
  ofWhole(): Doubt | undefined {
    const lines = { from: 0, to: this.states.length - 1 };
    if (this.isWaived(lines)) return undefined;
    const withEnd = { from: 0, to: this.states.length };
    const changed = this.everShown && this.find(withEnd, "changed", (state) => (state & DISTURBED) !== 0);
    return changed || this.find(lines, "unseen", (state) => !(state & IN_CONTEXT));
  }

  private isWaived(span: Span): boolean {
    return this.waived.some(({ from, to }) => from === span.from && to === span.to);
  }

  private find(span: Span, why: Doubt["why"], test: (state: number, inner: boolean) => boolean): Doubt | undefined {
    if (this.isWaived(span)) return undefined;
    const lines: number[] = [];
    for (let line = span.from; line < span.to; line++) if (test(this.states[line], line > span.from)) lines.push(line);
    return lines.length > 0 ? { why, lines: spansOfLines(lines) } : undefined;
  }
}

const isStale = (state: number, inner: boolean) =>
  (state & (OUTDATED | DISTURBED)) === (OUTDATED | DISTURBED) || (inner && (state & GAP_ABOVE) !== 0);

/** The states at one moment of a file, and how to know that a later timeline has the same past. */
interface Checkpoint {
  readonly at: number;
  readonly event: ViewEvent;
  readonly views: number;
  readonly compacted: number;
  readonly states: Int32Array;
}

/** By a file's first event. With it, a call late in a conversation works through only what is new. */
const checkpoints = new WeakMap<ViewEvent, Checkpoint>();

/** The moments that the present states follow from, oldest first. Those that an undo made void are skipped. */
function trailOf({ moments }: Timeline, known: number | undefined): number[] {
  const firstShown = moments.findIndex((moment) => moment.shown.length > 0);
  const latest = new Map<string, number>();
  const earlier = moments.map(({ digest }, at) => {
    const same = latest.get(digest) ?? -1;
    latest.set(digest, at);
    return same;
  });
  // It starts at the latest moment at which the whole file was shown, or at the first at which any of it was.
  const trail = [moments.length - 1];
  let at = trail[0];
  while (firstShown >= 0 && at > firstShown && at !== known) {
    const { lineCount, byModel, shown } = moments[at];
    if (shown.some(({ lines }) => lines[0]?.from === 0 && lines[0].to >= lineCount)) break;
    const restored = byModel ? earlier[at] : -1;
    if (restored < 0 && moments[at - 1].digest === ABSENT.digest) break;
    at = restored >= 0 ? restored : at - 1;
    trail.push(at);
  }
  return trail.reverse();
}

function presentStates(timeline: Timeline): Int32Array {
  const { moments } = timeline;
  const [{ event: first }] = moments;
  const viewsUpTo = (at: number) => moments.reduce((sum, { shown }, n) => sum + (n <= at ? shown.length : 0), 0);
  const { compacted } = timeline;
  const saved = first && checkpoints.get(first)?.compacted === compacted ? checkpoints.get(first) : undefined;
  const known =
    saved && moments[saved.at]?.event === saved.event && viewsUpTo(saved.at) === saved.views ? saved : undefined;
  const trail = trailOf(timeline, known?.at);
  let states: Int32Array | undefined;
  let digest: string | undefined;
  for (const at of trail) {
    const moment = moments[at];
    if (!states) states = known?.at === at ? known.states.slice() : new Int32Array(moment.lineCount + 1);
    else if (moment.digest !== digest) {
      states = moment.byModel
        ? afterOwn(states, moment.byModel.hunks, moment.lineCount)
        : afterOther(states, timeline, at);
    }
    for (const view of moment.shown) markSeen(states, view, timeline.isInContext(view) ? KNOWN : SEEN);
    digest = moment.digest;
    // The last moment may still gain views.
    if (first && moment.event && at === trail.at(-2))
      checkpoints.set(first, { at, event: moment.event, views: viewsUpTo(at), compacted, states: states.slice() });
  }
  return states as Int32Array;
}

/** The states after some hunks, with only those of the kept lines filled in. */
function keep(states: Int32Array, hunks: readonly Hunk[], lineCount: number): Int32Array {
  const next = new Int32Array(lineCount + 1);
  forEachKept(hunks, states.length, (a, b, length) => next.set(states.subarray(a, a + length), b));
  return next;
}

const wasKnown = (state: number | undefined) => ((state ?? 0) & (SEEN | OUTDATED)) !== 0;

/** The states after a change that the model made. */
function afterOwn(states: Int32Array, hunks: readonly Hunk[], lineCount: number): Int32Array {
  const next = keep(states, hunks, lineCount);
  for (const { aFrom, aTo, bFrom, bTo } of hunks) {
    const replaced = states.subarray(aFrom, aTo);
    const disturbed = replaced.some((state) => state & DISTURBED) ? DISTURBED : 0;
    next.fill(REWRITTEN | disturbed | (replaced.some(wasKnown) ? OUTDATED : 0), bFrom, bTo);
    if (states[aFrom] & GAP_ABOVE) next[bFrom] |= GAP_ABOVE | DISTURBED;
  }
  return next;
}

/** The state of lines that hold the same code as lines in these states did. */
function joined(states: Iterable<number>): number {
  let flags = DISTURBED;
  let stamp = 0;
  let ofAll = KNOWN;
  for (const state of states) {
    flags |= state & ((1 << FLAG_BITS) - 1);
    stamp = Math.max(stamp, state >> FLAG_BITS);
    ofAll &= state;
  }
  return (flags & ~KNOWN) | ofAll | (stamp << FLAG_BITS);
}

/** The states after a change that someone else made. */
function afterOther(states: Int32Array, timeline: Timeline, at: number): Int32Array {
  const { hunks, respaced } = timeline.drift(at);
  const next = keep(states, hunks, timeline.moments[at].lineCount);
  const stamp = DISTURBED | (at << FLAG_BITS);
  for (const line of respaced) next[line] |= DISTURBED;
  for (const { aFrom, aTo, bFrom, bTo, layout } of hunks) {
    if (layout) {
      next.fill(joined(aFrom < aTo ? states.subarray(aFrom, aTo) : [states[aFrom] & KNOWN]), bFrom, bTo);
      if (bFrom === bTo) next[bTo] |= DISTURBED | (states[aFrom] & GAP_ABOVE);
      continue;
    }
    const known =
      aFrom === aTo ? wasKnown(states[aFrom - 1]) && wasKnown(states[aTo]) : states.subarray(aFrom, aTo).some(wasKnown);
    if (bFrom < bTo) next.fill(stamp | (known ? OUTDATED : 0), bFrom, bTo);
    else next[bTo] = (next[bTo] & ((1 << FLAG_BITS) - 1)) | stamp | (known ? GAP_ABOVE : 0);
  }
  return next;
}

function markSeen(states: Int32Array, { lines }: Shown, state: number): void {
  for (const { from, to } of lines) {
    // That lines were removed above the first one shown stays unknown, since the line before it was not shown.
    const gap = from > 0 && states[from] & GAP_ABOVE ? GAP_ABOVE | DISTURBED : 0;
    states.fill(state, from, to === states.length - 1 ? to + 1 : to);
    states[from] |= gap;
  }
}
