// The record of all files, and how a planner asks it.
import type { Doc } from "@multiedit/text";
import type { History, Snapshots, ViewEvent } from "./events.ts";
import { Sight } from "./sight.ts";
import { Timeline } from "./timeline.ts";

const MAX_EVENTS_OF_FILE = 1000;
/** Events, spans and hunks in all: some tens of megabytes. */
const MAX_WEIGHT = 500_000;

const weightOf = (event: ViewEvent) => 4 + (event.kind === "shown" ? event.lines.length : event.hunks.length);

/** What a planner needs of views. */
export interface ViewSource {
  sight(path: string, present: Doc): Sight;
}

/** A sight over a file's history. Later histories serve only the anchors that earlier ones never showed. */
export const sightOf = (present: Doc, histories: readonly History[]): Sight =>
  new Sight(
    present,
    histories.map((history) => new Timeline(history, present)),
  );

/** What was shown of each file, and what the model's calls did to it. Bounded: the oldest events go first. */
export class Views implements ViewSource {
  private readonly snapshots: Snapshots;
  private readonly files = new Map<string, ViewEvent[]>();
  private readonly forgotten = new Map<string, ViewEvent>();
  private weight = 0;

  constructor(snapshots: Snapshots) {
    this.snapshots = snapshots;
  }

  add(event: ViewEvent): void {
    const events = this.files.get(event.path) ?? [];
    this.files.delete(event.path);
    this.files.set(event.path, events);
    events.push(event);
    this.weight += weightOf(event);
    // Many at once, so that what has been worked out from the rest holds for a while.
    if (events.length > MAX_EVENTS_OF_FILE)
      while (events.length > MAX_EVENTS_OF_FILE * 0.9) this.forgetOldest(event.path, events);
    if (this.weight <= MAX_WEIGHT) return;
    for (const [path, older] of this.files) {
      while (this.weight > MAX_WEIGHT && older.length > (path === event.path ? 2 : 0)) this.forgetOldest(path, older);
      if (this.weight <= MAX_WEIGHT) return;
    }
  }

  /** Drops a file's oldest event. A view leaves a marker behind, so that a bare number from it is refused and not misread. */
  private forgetOldest(path: string, events: ViewEvent[]): void {
    const [oldest] = events.splice(0, 1);
    this.weight -= weightOf(oldest);
    if (events.length === 0) this.files.delete(path);
    if (oldest.kind !== "shown" || oldest.how === "text") return;
    const marker = this.forgotten.get(path);
    const lineCount = Math.max(oldest.version.lineCount, marker?.kind === "shown" ? marker.version.lineCount : 0);
    const version = { digest: "forgotten", lineCount };
    const lines = [{ from: 0, to: lineCount }];
    this.forgotten.set(path, { kind: "shown", path, version, lines, how: "asked" });
  }

  history(path: string, noticed?: History["noticed"]): History {
    const marker = this.forgotten.get(path);
    const events = [...(marker ? [marker] : []), ...(this.files.get(path) ?? [])];
    return { events, snapshots: this.snapshots, noticed };
  }

  sight(path: string, present: Doc): Sight {
    return sightOf(present, [this.history(path)]);
  }
}
