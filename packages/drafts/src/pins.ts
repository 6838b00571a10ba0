// Keeps the views of a drafted call for its replay.
import { type History, type Shown, sightOf, type ViewSource, versionOf } from "@multiedit/hashline";
import type { Doc } from "@multiedit/text";

/** The views in which one call resolved its anchors. They are kept so that a replay gives each anchor the same meaning. */
export class Pins implements ViewSource {
  private readonly historiesOf: (path: string) => History[];
  private readonly pinned = new Map<string, { doc: Doc; histories: History[] }>();

  constructor(historiesOf: (path: string) => History[]) {
    this.historiesOf = historiesOf;
  }

  sight(path: string, doc: Doc) {
    const histories = this.historiesOf(path);
    this.pinned.set(path, { doc, histories });
    return sightOf(doc, histories);
  }

  /** Leads each reference to the line that it meant then, and from there by alignment to the text of the replay. */
  readonly replay: ViewSource = {
    sight: (path, present) => {
      const { doc, histories } = this.pinned.get(path) ?? {};
      if (!doc || !histories) return sightOf(present, [{ events: [], snapshots: { get: () => undefined } }]);
      const whole = (how: Shown["how"]): Shown => ({
        kind: "shown",
        path,
        version: versionOf(doc),
        lines: [{ from: 0, to: doc.lineCount }],
        how,
      });
      const endingInDoc = (history: History, how: Shown["how"]): History => ({
        ...history,
        events: [...history.events, whole(how)],
        snapshots: {
          get: (digest, encoding) => (digest === versionOf(doc).digest ? doc : history.snapshots.get(digest, encoding)),
        },
      });
      // The last one serves anchors that were taken on their hash alone.
      const byHash = endingInDoc({ ...histories[0], events: [] }, "asked");
      return sightOf(present, [...histories.map((history) => endingInDoc(history, "text")), byHash]);
    },
  };
}
