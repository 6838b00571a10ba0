import { Sight, type ViewSource } from "@multiedit/hashline";
import { Change, ChangeLog, Doc, firstIndex, type Side, type Span, type Splice } from "@multiedit/text";
import type { Excerpt } from "./failures.ts";
import { Finder } from "./finder.ts";

const EMPTY = new Doc("");

const newlineAfter = (length: number) => new Change(length, [{ from: length, to: length, insert: "\n" }]);
const terminated = (doc: Doc) => (doc.isUnterminated ? doc.apply(newlineAfter(doc.text.length)) : doc);

export interface OpenedFile {
  /** Real and absolute. */
  readonly path: string;
  readonly name: string;
  readonly original?: Doc;
  readonly mode?: number;
}

/** The mode that a file brings to its new name, and the file on disk whose other attributes it has. */
export interface Traits {
  readonly mode?: number;
  readonly from?: string;
}

/**
 * A file as the steps so far have left it. A last line without a newline is lent one, so that every line is alike;
 * `text` and `result` take it back. Splices are applied only when a step needs the whole text.
 */
export class WorkingFile {
  readonly path: string;
  readonly name: string;
  /** As it is on disk. */
  readonly original?: Doc;
  /** The original with its last line terminated: the text that `log` starts from. */
  readonly base: Doc;
  readonly log: ChangeLog;
  /** Lines that the model typed in `new`, trimmed. */
  readonly typed = new Set<string>();
  /** Lines that it typed in both `old` and `new`. */
  readonly quoted = new Set<string>();
  /** The spans of the original that steps with `matchOriginal` have matched, in order. */
  readonly claimed: Span[] = [];
  exists: boolean;
  /** As it is on disk. */
  readonly mode?: number;
  /** Set once another file has taken this name. */
  traits?: Traits;
  /** Whether a step has replaced, created or deleted the file as a whole. */
  replaced = false;
  /** What it was copied from: errors in that text are not new. */
  origin?: { readonly path: string; readonly doc: Doc };
  lastStep = 0;
  private readonly views?: ViewSource;
  private seen?: Sight;
  private inPresent?: Finder;
  private inOriginal?: Finder;
  private applied: Doc;
  private unapplied: ChangeLog;
  private lentNewline: boolean;

  constructor({ path, name, original, mode }: OpenedFile, views?: ViewSource) {
    this.path = path;
    this.name = name;
    this.original = original;
    this.mode = mode;
    this.views = views;
    this.exists = original !== undefined;
    this.base = this.applied = terminated(original ?? EMPTY);
    this.lentNewline = original?.isUnterminated ?? false;
    this.log = new ChangeLog(this.base.text.length);
    this.unapplied = new ChangeLog(this.base.text.length);
  }

  /** A file with the same past under another of its hard links. From here on, the two change apart. */
  fork(link: Pick<OpenedFile, "path" | "name">): WorkingFile {
    const { original, mode, lentNewline, exists, replaced, origin, lastStep } = this;
    const fork = new WorkingFile({ ...link, original, mode }, this.views);
    fork.log.push(this.log.total());
    fork.restart(this.doc);
    for (const line of this.typed) fork.typed.add(line);
    return Object.assign(fork, { lentNewline, exists, replaced, origin, lastStep });
  }

  get sight(): Sight {
    const { original = EMPTY } = this;
    this.seen ??= this.views?.sight(this.path, original) ?? new Sight(original);
    return this.seen;
  }

  /** The present text, with its last line terminated. */
  get doc(): Doc {
    if (!this.unapplied.isEmpty) this.restart(this.applied.apply(this.unapplied.total()));
    return this.applied;
  }

  get text(): string {
    return this.lentNewline ? this.doc.text.slice(0, -1) : this.doc.text;
  }

  /** Searches `doc`. */
  get finder(): Finder {
    this.inPresent ??= new Finder({
      length: () => this.length,
      whole: () => this.doc.text,
      slice: (from, to) => this.slice(from, to),
    });
    return this.inPresent;
  }

  /** Searches `base`. */
  get baseFinder(): Finder {
    const { text } = this.base;
    this.inOriginal ??= new Finder({ length: () => text.length, whole: () => text, slice: text.slice.bind(text) });
    return this.inOriginal;
  }

  /** The length of `doc`. */
  get length(): number {
    return this.log.newLength;
  }

  get hasLentNewline(): boolean {
    return this.lentNewline;
  }

  slice(from: number, to: number): string {
    return this.unapplied.slice(this.applied.text, from, to);
  }

  isLineStart(offset: number): boolean {
    return offset === 0 || this.slice(offset - 1, offset) === "\n";
  }

  /** A non-empty span, widened to the lines that it lies on. */
  wholeLines({ from, to }: Span): Span {
    for (let reach = 256; ; reach *= 8) {
      const start = Math.max(0, from - reach);
      const [above, below] = [this.slice(start, from).lastIndexOf("\n"), this.slice(to - 1, to + reach).indexOf("\n")];
      if ((above >= 0 || start === 0) && below >= 0) return { from: start + above + 1, to: to + below };
    }
  }

  claim(spans: readonly Span[]): void {
    const { claimed } = this;
    for (const span of spans)
      claimed.splice(
        firstIndex(claimed.length, (n) => claimed[n].from > span.from),
        0,
        span,
      );
  }

  /** With `keepsNewline`, a lent newline becomes real. */
  splice(splices: readonly Splice[], adjoin: Side = "right", keepsNewline = false): void {
    this.push(new Change(this.length, splices), adjoin);
    if (keepsNewline || this.length === 0) this.lentNewline = false;
    if (this.isLineStart(this.length)) return;
    this.push(newlineAfter(this.length), "left");
    this.lentNewline = true;
  }

  /** Gives the file a whole new content, or deletes it. */
  replace(doc: Doc | undefined): void {
    const next = terminated(doc ?? EMPTY);
    this.log.push(new Change(this.length, [{ from: 0, to: this.length, insert: next.text }]));
    this.restart(next);
    this.inPresent = undefined;
    this.lentNewline = doc?.isUnterminated ?? false;
    this.exists = doc !== undefined;
    this.replaced = true;
  }

  /** The present content as it would be written. */
  result(): Doc | undefined {
    if (!this.exists) return undefined;
    return this.lentNewline ? this.doc.apply(this.takeBack()) : this.doc;
  }

  /** From the original's text to the result's. */
  change(): Change {
    const { original = EMPTY } = this;
    const lent = original.isUnterminated
      ? newlineAfter(original.text.length).compose(this.log.total())
      : this.log.total();
    return this.lentNewline ? lent.compose(this.takeBack()) : lent;
  }

  /** The lines on disk that a span of the present text stands for. */
  linesOnDisk(span: Span): Span {
    return this.base.linesAt(this.log.origin(span));
  }

  /** Nothing for a file that is not on disk. */
  excerpt(lines: readonly Span[], more?: Pick<Excerpt, "answers" | "waives" | "confirms">): Excerpt[] {
    const { path, name, original: doc } = this;
    return doc ? [{ path, name, doc, lines, ...more }] : [];
  }

  private takeBack(): Change {
    return new Change(this.length, [{ from: this.length - 1, to: this.length, insert: "" }]);
  }

  private push(change: Change, adjoin: Side): void {
    this.log.push(change);
    this.inPresent?.follow(change);
    // Mixed endings depend on each splice's own neighbours, which composing would blur.
    if (this.applied.hasMixedEndings) this.restart(this.applied.apply(change, adjoin));
    else this.unapplied.push(change);
  }

  private restart(doc: Doc): void {
    this.applied = doc;
    this.unapplied = new ChangeLog(doc.text.length);
  }
}
