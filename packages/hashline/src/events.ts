// The two things that can be on record of a file: lines were shown, or one of the model's calls changed it.
import { type Doc, type Hunk, Notebook, type Span, UTF8 } from "@multiedit/text";

/** One state of a file, named by its content. */
export interface Version {
  readonly digest: string;
  readonly lineCount: number;
  /** Absent for UTF-8. */
  readonly encoding?: string;
}

/** Starts the digest of a notebook that is read as cells, which is another text than its JSON. */
export const AS_CELLS = "cells:";

/** The version of a file that does not exist. */
export const ABSENT: Version = { digest: "", lineCount: 0 };

/** The version that a text is; of no text, `ABSENT`. */
export const versionOf = (doc: Doc | undefined): Version =>
  doc
    ? {
        digest: (doc instanceof Notebook ? AS_CELLS : "") + doc.digest,
        lineCount: doc.lineCount,
        ...(doc.encoding !== UTF8 && { encoding: doc.encoding }),
      }
    : ABSENT;

/** Lines of one version reached the model. Plain data: it is stored as JSON. */
export interface Shown {
  readonly kind: "shown";
  readonly path: string;
  readonly version: Version;
  readonly lines: readonly Span[];
  /**
   * `asked`: numbered rows that the model requested, which supersede older views. `offered`: numbered rows of a
   * result or refusal. `text`: seen or typed, without numbers.
   */
  readonly how: "asked" | "offered" | "text";
  /** References that a refusal showed these rows for. From now on each means its row here, whatever it meant before. */
  readonly answers?: readonly string[];
  /** Ranges that were refused and shown as far as the cap allowed. The same range passes next time. */
  readonly waived?: readonly Span[];
  /** Names a step that was refused with these rows, and that passes if it is sent again. */
  readonly confirms?: string;
}

/** One of the model's own calls changed a file. */
export interface Changed {
  readonly kind: "changed";
  readonly path: string;
  readonly before: Version;
  readonly after: Version;
  readonly hunks: readonly Hunk[];
}

/** One entry in a file's record. */
export type ViewEvent = Shown | Changed;

/** Where the texts of versions are kept. It may forget: references into a forgotten text are then refused. */
export interface Snapshots {
  get(digest: string, encoding?: string): Doc | undefined;
}

/** One file's events and where to find their texts. */
export interface History {
  readonly events: readonly ViewEvent[];
  readonly snapshots: Snapshots;
  /** Leaves out what the model has not had yet. */
  readonly noticed?: (event: ViewEvent) => boolean;
  /** Where an event stands in its conversation, for `Sight.resolve`'s `asOf`. */
  readonly positionOf?: (event: ViewEvent) => number;
  /** The position up to which the conversation has been compacted. Anchors from there hold, but their text is gone. */
  readonly compacted?: number;
}
