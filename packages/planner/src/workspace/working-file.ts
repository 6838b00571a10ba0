// One file as the steps of a call have left it so far.
import { Sight, type ViewSource } from "@multiedit/hashline";
import { Doc, type FileChange, type Span, WorkingText } from "@multiedit/text";
import type { Excerpt, StepFailure } from "../failures/failure.ts";
import type { Place } from "./places.ts";
import { SpanSet } from "./span-set.ts";
import { TypedLines } from "./typed-lines.ts";

/** A file as it is on disk. One that does not exist has no `original`. */
interface OnDisk {
  /** Real and absolute. */
  readonly path: string;
  readonly name: string;
  readonly original?: Doc;
  readonly mode?: number;
}

/** False for a folder and a link, whose modes are nothing for a file that takes their name. */
export const hasFileMode = (doc: Doc | undefined): boolean => doc?.kind !== "folder" && doc?.kind !== "link";

/** One file during a call: what is on disk under its name, and what the steps so far have made of that. */
export class WorkingFile implements OnDisk {
  readonly path: string;
  readonly name: string;
  readonly original?: Doc;
  readonly mode?: number;
  readonly content: WorkingText<Place>;
  readonly typed: TypedLines;
  /** What steps have matched in its original text. Two such steps may not share a span. */
  readonly matchedSpans = new SpanSet();
  /** The steps that wrote to it. */
  readonly steps: number[] = [];
  /** The other files from which steps took lines into it. */
  readonly sources = new Set<WorkingFile>();
  /** Whether a step moved, copied or deleted it whole, as a source or with its folder. */
  wasCarried = false;
  /** Whether a step has moved text into it, which may then be nowhere else. */
  holdsMoved = false;
  /** Whether a patch has given its very bytes, so that no encoding has a say. */
  hasOwnBytes = false;
  exists: boolean;
  /** What it now is, if that is not text. `content` is then empty. */
  opaque?: Doc;
  /** Whether it came in a folder in which globs did not see it. They then pass over it here too. */
  isIgnored = false;
  /** Whether a step has replaced, created or deleted the file as a whole. */
  replaced = false;
  /** The step that gave its whole present text, if one did. */
  wholeTextStep?: number;
  /** Whether an `indent` step has shifted lines in it. */
  wasShifted = false;
  /** Set once another file has taken this name. */
  traits: FileChange["traits"];
  /** What it was copied from: errors in that text are not new. */
  origin: FileChange["origin"];
  /** The last step that wrote to it, or 0. */
  lastStep = 0;
  private readonly views?: ViewSource;
  private seen?: Sight;

  /** With `twin`, it starts as that hard link of it now is. */
  constructor({ path, name, original, mode }: OnDisk, views?: ViewSource, twin?: WorkingFile) {
    this.path = path;
    this.name = name;
    this.original = original;
    this.mode = mode;
    this.views = views;
    this.content = twin?.content.copy() ?? new WorkingText(original);
    this.typed = new TypedLines(twin?.typed);
    this.exists = twin?.exists ?? original !== undefined;
    this.opaque = twin ? twin.opaque : original?.kind && original;
    if (twin) {
      this.replaced = twin.replaced;
      this.origin = twin.origin;
      this.lastStep = twin.lastStep;
      this.holdsMoved = twin.holdsMoved;
    }
  }

  /** What the model has been shown of the file on disk. */
  get sight(): Sight {
    const original = !this.original || this.original.kind ? new Doc("") : this.original;
    this.seen ??= this.views?.sight(this.path, original) ?? new Sight(original);
    return this.seen;
  }

  /** Why a step cannot work on its text, if it has none. */
  get notText(): StepFailure | undefined {
    const { opaque, name: path } = this;
    return opaque && { reason: opaque.kind === "binary" ? "not-text" : "not-a-file", path };
  }

  /** Gives the file a whole new content, or deletes it. */
  replace(doc: Doc | undefined): void {
    if (!doc && !hasFileMode(this.opaque)) this.traits = undefined;
    this.opaque = doc?.kind && doc;
    this.content.replace(this.opaque ? undefined : doc);
    this.exists = doc !== undefined;
    this.replaced = true;
    this.wholeTextStep = undefined;
  }

  /** Notes that a step has moved, copied or deleted it whole, and gives it what it `inherits` of another file. */
  carry(inherits: Partial<Pick<WorkingFile, "origin" | "traits">> = {}): void {
    Object.assign(this, inherits);
    this.wasCarried = true;
    this.holdsMoved = false;
  }

  /** Lets all who can read the file run it, or no one. */
  setExecutable(isExecutable: boolean): void {
    const { mode = 0o644, from = this.original && this.path } = this.traits ?? { mode: this.mode };
    this.traits = { mode: isExecutable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111, from };
  }

  /** The present content as it would be written, unless the file is not to exist. */
  result(): Doc | undefined {
    return this.exists ? (this.opaque ?? this.content.result()) : undefined;
  }

  /** The lines on disk that a span of the present text stands for. */
  linesOnDisk(span: Span): Span {
    return this.content.base.linesAt(this.content.log.origin(span));
  }

  /** As `linesOnDisk`, but undefined if this call wrote all of the span. */
  inheritedLines(span: Span): Span | undefined {
    const origin = this.content.log.origin(span);
    return this.replaced || origin.from === origin.to ? undefined : this.content.base.linesAt(origin);
  }

  /** The `excerpt` for spans of the present text. */
  excerptOf(spans: readonly Span[], more?: Pick<Excerpt, "focus">): Excerpt[] {
    return this.excerpt(
      spans.map((span) => this.linesOnDisk(span)),
      more,
    );
  }

  /** The same for offsets. */
  excerptAt(offsets: readonly number[], more?: Pick<Excerpt, "focus">): Excerpt[] {
    return this.excerptOf(
      offsets.map((from) => ({ from, to: from + 1 })),
      more,
    );
  }

  /** Lines on disk to show in a refusal. Nothing for a file that is not on disk. */
  excerpt(lines: readonly Span[], more?: Pick<Excerpt, "answers" | "waives" | "confirms" | "focus">): Excerpt[] {
    const { path, name, original: doc } = this;
    return doc && !doc.kind ? [{ path, name, doc, lines, ...more }] : [];
  }
}
