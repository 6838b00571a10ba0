// One file's record, arranged as the versions that it went through.
import { type AlignedHunk, type Doc, firstIndex, type Hunk, mapLine, type Span } from "@multiedit/text";
import { type Drift, driftBetween, knownDrift } from "./drift.ts";
import { type History, type Shown, type Snapshots, type Version, type ViewEvent, versionOf } from "./events.ts";

/** A version of the file, how it came from the one before, and what was shown of it. */
export interface Moment extends Version {
  /** Present when one of the model's calls made it. `noticed` is false until the model has had that call's result. */
  readonly byModel?: { readonly hunks: readonly Hunk[]; readonly noticed: boolean };
  readonly shown: Shown[];
  /** The first event that names it. */
  readonly event?: ViewEvent;
}

/** Where a line is now. A formatter may have made several of it. If it was lost, the span is what took its place. */
export interface Carried extends Span {
  readonly lostTo?: "own" | "other";
  /** Whether calls that the model has had the results of changed its number. */
  readonly renumbered: boolean;
  /** Set if a formatter has joined the line to the one above it, so that it no longer starts a line. */
  readonly joinedAbove?: boolean;
  /** The same for the line below. */
  readonly joinedBelow?: boolean;
}

/** Every known version of one file in order, ending in the present one. */
export class Timeline {
  readonly moments: Moment[] = [];
  readonly positionOf: (event: ViewEvent) => number;
  readonly compacted: number;
  private readonly path?: string;
  private readonly present: Doc;
  private readonly snapshots: Snapshots;
  private readonly latest = new Map<string, number>();
  private readonly drifts = new Map<number, Drift>();

  constructor(
    { events, snapshots, noticed = () => true, positionOf = () => -1, compacted = 0 }: History,
    present: Doc,
  ) {
    this.compacted = compacted;
    this.positionOf = positionOf;
    this.path = events[0]?.path;
    this.present = present;
    this.snapshots = snapshots;
    for (const event of events) {
      if (event.kind === "changed") {
        this.reach(event.before, event);
        this.moments.push({
          ...event.after,
          byModel: { hunks: event.hunks, noticed: noticed(event) },
          shown: [],
          event,
        });
      } else if (noticed(event)) this.reach(event.version, event).shown.push(event);
    }
    this.reach(versionOf(present));
    for (const [index, { digest }] of this.moments.entries()) this.latest.set(digest, index);
  }

  private reach(version: Version, event?: ViewEvent): Moment {
    if (this.moments.at(-1)?.digest !== version.digest) this.moments.push({ ...version, shown: [], event });
    return this.moments[this.moments.length - 1];
  }

  /** Whether the model still has a view's text before it. */
  isInContext(view: Shown): boolean {
    const position = this.positionOf(view);
    return position < 0 || position >= this.compacted;
  }

  text(index: number): Doc | undefined {
    const { digest, encoding } = this.moments[index];
    return digest === versionOf(this.present).digest ? this.present : this.snapshots.get(digest, encoding);
  }

  /** The outside change that led to moment `index`. With either text forgotten, every line counts as changed. */
  drift(index: number): Drift {
    let drift =
      this.drifts.get(index) ?? knownDrift(this.moments[index - 1].digest, this.moments[index].digest, this.path);
    if (!drift) {
      const before = this.text(index - 1);
      const after = this.text(index);
      const whole = { aFrom: 0, aTo: this.moments[index - 1].lineCount, bFrom: 0, bTo: this.moments[index].lineCount };
      drift = before && after ? driftBetween(before, after, this.path) : { hunks: [whole], respaced: [] };
      this.drifts.set(index, drift);
    }
    return drift;
  }

  /** Whether anyone else has changed the file since moment `index`. */
  driftedSince(index: number): boolean {
    return this.moments.some((moment, at) => at > index && !moment.byModel);
  }

  /** Carries a line of moment `index` to the present. */
  carry(index: number, line: number): Carried {
    let from = line;
    let to = line + 1;
    let shift = 0;
    let lostTo: Carried["lostTo"];
    let joinedAbove = false;
    let joinedBelow = false;
    // When a text comes back, as after an undo, all that happened in between is void.
    const next = (at: number) => (this.latest.get(this.moments[at].digest) ?? at) + 1;
    for (let at = next(index); at < this.moments.length; at = next(at)) {
      const { byModel } = this.moments[at];
      const hunks: readonly AlignedHunk[] = byModel?.hunks ?? this.drift(at).hunks;
      const first = mapLine(hunks, from);
      const start = firstIndex(hunks.length, (n) => hunks[n].aTo > from);
      for (let n = start; !lostTo && hunks[n]?.aFrom < to; n++) {
        const { aFrom, aTo, layout } = hunks[n];
        if (!layout || (layout === "gap" && to - from === 1)) lostTo = byModel ? "own" : "other";
        joinedAbove ||= aFrom < from;
        joinedBelow ||= aTo > to;
      }
      if (byModel?.noticed) shift += first.from - from;
      to = to === from ? first.from : mapLine(hunks, to - 1).to;
      from = first.from;
    }
    return { from, to, lostTo, renumbered: shift !== 0, joinedAbove, joinedBelow };
  }
}
