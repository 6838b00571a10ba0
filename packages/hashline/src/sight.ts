// Turns a model's references into present lines, or into the reason why that is not safe.
import {
  type Doc,
  diffLines,
  firstIndex,
  type IndentPair,
  indentOf,
  indentUnit,
  isBlank,
  reindent,
  type Span,
} from "@multiedit/text";
import { lineHash, type Reference, spellReference, textAgrees } from "./anchor.ts";
import { type Shown, versionOf } from "./events.ts";
import { type Doubt, Knowledge } from "./knowledge.ts";
import type { Carried, Timeline } from "./timeline.ts";

/** A reference's line in the present text, and the view that it came from, if any. */
export interface Resolved {
  readonly line: number;
  /** The last of the lines that a formatter has made of it, if it has made several. */
  readonly lastLine?: number;
  readonly origin?: { readonly timeline: Timeline; readonly moment: number; readonly line: number };
}

/** Why a reference has no certain line in the present text. */
export interface Unresolved {
  readonly why: "unshown" | "changed" | "rewritten" | "renumbered" | "two-readings" | "other-text" | "other-hash";
  /** The present lines where the target was, or may be. */
  readonly near: readonly Span[];
  /** For `unshown`: set if a view that may have shown it has been dropped. */
  readonly isExpired?: boolean;
}

/** How to resolve a reference. */
export interface Resolving {
  /** Views from this position on count only for a reference that had no certain meaning by then. */
  readonly asOf?: number;
  /** Which edge of the line is needed, if not both. A formatter may have joined the other to its neighbour. */
  readonly edge?: "start" | "end";
}

interface Reading extends Carried {
  readonly moment: number;
}

const UNIT_SAMPLE = 2000;

function shows({ lines }: Shown, line: number): boolean {
  const span = lines[firstIndex(lines.length, (index) => lines[index].to > line)];
  return span !== undefined && span.from <= line;
}

/** What the model has been shown of one file, held against the file's present text. */
export class Sight {
  private readonly present: Doc;
  private readonly timelines: readonly Timeline[];
  private readonly knowledge = new Map<Timeline, Knowledge>();
  private readonly units = new Map<Doc, string | undefined>();

  /** The first timeline is the model's own. The others serve anchors that it lacks, and never bare numbers. */
  constructor(present: Doc, timelines: readonly Timeline[] = []) {
    this.present = present;
    this.timelines = timelines;
  }

  /** The present line that a reference means, or why there is none. With `trustHash`, an anchor that no view showed is checked by its hash alone. */
  resolve(reference: Reference, trustHash = false, options: Resolving = {}): Resolved | Unresolved {
    const found = this.resolveAsOf(reference, trustHash, options);
    const wasOpen = "why" in found && (found.why === "unshown" || found.why === "two-readings");
    return wasOpen && options.asOf !== undefined
      ? this.resolveAsOf(reference, trustHash, { edge: options.edge })
      : found;
  }

  private resolveAsOf(reference: Reference, trustHash: boolean, { asOf, edge }: Resolving): Resolved | Unresolved {
    const { line, hash } = reference;
    const here = [{ from: line, to: line + 1 }];
    const timelines = hash ? this.timelines : this.timelines.slice(0, 1);
    for (const timeline of timelines) {
      const views = [...this.viewsOf(timeline, reference, { asOf })];
      if (views.length === 0) continue;
      const agreeing = views.filter(({ text }) => text === undefined || textAgrees(reference, text));
      if (agreeing.length === 0) return { why: "other-text", near: [timeline.carry(views[0].moment, line)] };
      const readings = agreeing.map(
        ({ moment, text }): Reading =>
          // A view whose text is forgotten could have meant any line.
          text === undefined
            ? { moment, from: line, to: line, lostTo: "other", renumbered: false }
            : { moment, ...timeline.carry(moment, line) },
      );
      const isJoined = ({ joinedAbove, joinedBelow }: Reading) =>
        (joinedAbove && edge !== "end") || (joinedBelow && edge !== "start");
      const usable = readings.map(
        (reading): Reading => (isJoined(reading) ? { ...reading, lostTo: reading.lostTo ?? "other" } : reading),
      );
      return choose(timeline, reference, usable);
    }
    if (!hash || !trustHash) return { why: "unshown", near: here, ...(this.hasDropped(line) && { isExpired: true }) };
    const text = this.present.line(line);
    if (line >= this.present.lineCount || lineHash(line, text) !== hash) return { why: "other-hash", near: here };
    return textAgrees(reference, text) ? { line } : { why: "other-text", near: here };
  }

  /** Whether a line was in a view whose text is no longer kept. */
  private hasDropped(line: number): boolean {
    const [timeline] = this.timelines;
    const first = timeline?.moments.findIndex(({ shown }) =>
      shown.some((view) => view.how !== "text" && shows(view, line)),
    );
    return first >= 0 && timeline.text(first) === undefined;
  }

  /** Whether anyone else has changed the file since these ends were shown. */
  hasDrifted(ends: readonly Resolved[]): boolean {
    return ends.some(({ origin }) => origin?.timeline.driftedSince(origin.moment));
  }

  /** The views that showed `reference`, newest first, as far back as one that supersedes the rest. */
  private *viewsOf(timeline: Timeline, reference: Reference, { all = false, asOf = Number.POSITIVE_INFINITY } = {}) {
    const { line, hash } = reference;
    const spelled = spellReference(reference);
    for (let moment = timeline.moments.length - 1; moment >= 0; moment--) {
      const views = timeline.moments[moment].shown.filter(
        (view) =>
          view.how !== "text" &&
          timeline.positionOf(view) < asOf &&
          (shows(view, line) || view.answers?.includes(spelled)),
      );
      if (views.length === 0) continue;
      const text = timeline.text(moment)?.line(line);
      if (hash && (text === undefined || lineHash(line, text) !== hash)) continue;
      yield { moment, text };
      if (!all && views.some((view) => view.how === "asked" || view.answers?.includes(spelled))) return;
    }
  }

  /** Whether a row with this label was shown: an anchor by its hash, a bare number by its text. */
  showed(label: Reference): boolean {
    return this.timelines.some((timeline) =>
      [...this.viewsOf(timeline, label, { all: true })].some(
        ({ text }) => label.hash || (label.text && text === label.text),
      ),
    );
  }

  /** Why `span` may not be replaced yet, if there is a reason. `ends` are those of its ends that were references. */
  doubtRange(span: Span, ends: readonly Resolved[]): Doubt | undefined {
    const origins = ends.flatMap((end) => end.origin ?? []);
    const timeline = origins[0]?.timeline ?? this.timelines[0];
    if (!timeline) return undefined;
    if (origins.length === 0) return this.knowledgeOf(timeline).ofNamed(span);
    const since = Math.min(...origins.filter((origin) => origin.timeline === timeline).map(({ moment }) => moment));
    return this.knowledgeOf(timeline).ofAnchored(span, since);
  }

  /** The lines of `span` that were never shown as they are, if any. A refusal that waived `whole` has answered for them. */
  unseenIn(span: Span, whole: Span): readonly Span[] | undefined {
    return this.timelines[0] && this.knowledgeOf(this.timelines[0]).unseenIn(span, whole);
  }

  /** Why the file may not be overwritten or deleted yet, if there is a reason. */
  doubtWhole(): Doubt | undefined {
    return this.timelines[0] && this.knowledgeOf(this.timelines[0]).ofWhole();
  }

  /** Whether a refusal of the present text has named this step as one to repeat. */
  wasConfirmed(step: string): boolean {
    return this.timelines[0]?.moments.at(-1)?.shown.some(({ confirms }) => confirms === step) ?? false;
  }

  /** The text of lines that were in the latest view of another version, and are gone now. */
  vanished(): string[] {
    const [timeline] = this.timelines;
    const moment =
      timeline?.moments.findLastIndex(
        ({ shown, digest }) => shown.length > 0 && digest !== versionOf(this.present).digest,
      ) ?? -1;
    const lines = moment < 0 ? [] : (timeline.text(moment)?.lines() ?? []);
    return diffLines(lines, this.present.lines()).flatMap(({ aFrom, aTo }) => lines.slice(aFrom, aTo));
  }

  private knowledgeOf(timeline: Timeline): Knowledge {
    const knowledge = this.knowledge.get(timeline) ?? new Knowledge(timeline);
    this.knowledge.set(timeline, knowledge);
    return knowledge;
  }

  /** `lines`, indented the way the target between `ends` has been since it was shown. Undefined if no rule fits. */
  followIndentation(lines: readonly string[], ends: readonly Resolved[]): readonly string[] | undefined {
    const origins = ends.flatMap((end) => end.origin ?? []);
    const [first] = origins;
    const shown = first?.timeline.driftedSince(first.moment) && first.timeline.text(first.moment);
    if (!shown) return lines;
    const last = origins.findLast((origin) => origin.timeline === first.timeline && origin.moment === first.moment);
    const pairs: IndentPair[] = [];
    // A blank target has no indent of its own: the next line with text speaks for it.
    for (let line = first.line; line < shown.lineCount && (line <= (last ?? first).line || !pairs.length); line++) {
      const carried = first.timeline.carry(first.moment, line);
      if (carried.lostTo || carried.joinedAbove || isBlank(shown.line(line))) continue;
      pairs.push([indentOf(shown.line(line)), indentOf(this.present.line(carried.from))]);
    }
    const units = { from: this.unitOf(shown), to: this.unitOf(this.present) };
    // A target at the margin does not move when a file changes its unit, but lines nested under it must.
    if (units.from && units.to && units.from !== units.to && indentUnit(lines) === units.from) {
      const converted = reindent(lines, [...pairs, [units.from, units.to]], units);
      if (converted) return converted;
    }
    return reindent(lines, pairs, units);
  }

  private unitOf(doc: Doc): string | undefined {
    if (!this.units.has(doc)) this.units.set(doc, indentUnit(doc.lines(0, Math.min(doc.lineCount, UNIT_SAMPLE))));
    return this.units.get(doc);
  }
}

function choose(timeline: Timeline, { line, hash }: Reference, readings: readonly Reading[]): Resolved | Unresolved {
  const intact = readings.find((reading) => !reading.lostTo);
  if (!intact) return { why: readings[0].lostTo === "own" ? "rewritten" : "changed", near: [readings[0]] };
  const near = [...readings, { from: line, to: line + 1 }];
  // An older view whose line was rewritten agrees with a newer one that shows what it became.
  if (readings.some(({ from, to }) => intact.from < from || intact.from >= to)) return { why: "two-readings", near };
  if (!hash && intact.renumbered) return { why: "renumbered", near };
  const lastLine = intact.to - intact.from > 1 && { lastLine: intact.to - 1 };
  return { line: intact.from, ...lastLine, origin: { timeline, moment: intact.moment, line } };
}
