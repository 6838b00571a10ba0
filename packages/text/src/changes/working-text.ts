// A file's text as steps splice it, with the way back to its original.

import { Doc } from "../documents/doc.ts";
import { Finder } from "../search/finder.ts";
import { Change, type Side, type Span, type Splice } from "./change.ts";
import { ChangeLog } from "./change-log.ts";

const newlineAfter = (length: number) => new Change(length, [{ from: length, to: length, insert: "\n" }]);
/** A letter with an accent is no danger: folded, it has its mark after it, and so is not the plain letter. */
const foldsToLetters = (text: string) =>
  [...new Set(text.match(/\P{ASCII}/gu))].some((char) => /[A-Za-z\d](?!\p{M})/u.test(char.normalize("NFKD")));
const terminated = (doc: Doc) => (doc.isUnterminated ? doc.apply(newlineAfter(doc.text.length)) : doc);

/**
 * A file's text as the steps so far have left it. If the last line has no newline it is lent one, so that steps can
 * treat all lines alike; `text` and `result` take it off again. Splices are applied only when the whole text is needed.
 */
export class WorkingText<Tracked extends Span = Span> {
  /** The original with its last line terminated: the text that `log` starts from. */
  readonly base: Doc;
  readonly log: ChangeLog;
  /** Goes up with every change, so that what was worked out from the text can tell whether it still holds. */
  version = 0;
  /** Spans of `doc` that follow every splice. */
  places: Tracked[] = [];
  private readonly original: Doc;
  private foldingLetters?: boolean;
  private inPresent?: Finder;
  private inOriginal?: Finder;
  private applied: Doc;
  private unapplied: ChangeLog;
  private lentNewline: boolean;

  constructor(original = new Doc("")) {
    this.original = original;
    this.base = this.applied = terminated(original);
    this.lentNewline = original.isUnterminated;
    this.log = new ChangeLog(this.base.text.length);
    this.unapplied = new ChangeLog(this.base.text.length);
  }

  /** A text with the same past, that changes apart from this one. */
  copy(): WorkingText<Tracked> {
    const copy = new WorkingText<Tracked>(this.original);
    copy.log.push(this.log.total());
    copy.restart(this.doc);
    copy.lentNewline = this.lentNewline;
    return copy;
  }

  /** The present text, with its last line terminated. */
  get doc(): Doc {
    if (!this.unapplied.isEmpty) this.restart(this.applied.apply(this.unapplied.total()));
    return this.applied;
  }

  /** The present text as it is. */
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

  /** Whether the text has ever held a character other than an ASCII letter or digit that NFKD turns into one. */
  get hasFoldingLetters(): boolean {
    this.foldingLetters ??= foldsToLetters(this.doc.text);
    return this.foldingLetters;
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
      const above = this.slice(start, from).lastIndexOf("\n");
      const below = this.slice(to - 1, to + reach).indexOf("\n");
      if ((above >= 0 || start === 0) && below >= 0) return { from: start + above + 1, to: to + below };
    }
  }

  /** Applies splices to the present text. With `keepsNewline`, a lent newline becomes real. */
  splice(
    splices: readonly Splice[],
    { adjoin = "right", keepsNewline }: { adjoin?: Side; keepsNewline?: boolean } = {},
  ): void {
    this.push(new Change(this.length, splices), adjoin);
    if (keepsNewline || this.length === 0) this.lentNewline = false;
    if (this.isLineStart(this.length)) return;
    this.push(newlineAfter(this.length), "left");
    this.lentNewline = true;
  }

  /** Puts another text in place of all of this one, with its own BOM and line endings. */
  replace(doc = new Doc("")): void {
    const next = terminated(doc);
    this.log.push(new Change(this.length, [{ from: 0, to: this.length, insert: next.text }]));
    this.restart(next);
    this.version++;
    this.places = [];
    this.inPresent = this.foldingLetters = undefined;
    this.lentNewline = doc.isUnterminated;
  }

  /** Takes the BOM, line endings, final newline and encoding of a document that has the present lines. */
  adopt(doc: Doc): void {
    this.restart(terminated(doc));
    this.lentNewline = doc.isUnterminated;
  }

  /** The present content as it would be written. */
  result(): Doc {
    return this.lentNewline ? this.doc.apply(this.takeBack()) : this.doc;
  }

  /** From the original's text to the result's. */
  change(): Change {
    const { original } = this;
    const lent = original.isUnterminated
      ? newlineAfter(original.text.length).compose(this.log.total())
      : this.log.total();
    return this.lentNewline ? lent.compose(this.takeBack()) : lent;
  }

  private takeBack(): Change {
    return new Change(this.length, [{ from: this.length - 1, to: this.length, insert: "" }]);
  }

  private push(change: Change, adjoin: Side): void {
    this.version++;
    this.log.push(change);
    this.inPresent?.follow(change);
    for (const place of this.places) Object.assign(place, change.mapSpan(place));
    if (this.foldingLetters === false)
      this.foldingLetters = change.splices.some(({ insert }) => foldsToLetters(insert));
    // Mixed endings depend on each splice's own neighbours, which composing would blur.
    if (this.applied.hasMixedEndings) this.restart(this.applied.apply(change, adjoin));
    else this.unapplied.push(change);
  }

  private restart(doc: Doc): void {
    this.applied = doc;
    this.unapplied = new ChangeLog(doc.text.length);
  }
}
