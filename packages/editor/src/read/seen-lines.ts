// Which lines of a file one page has shown, and in what way.
import type { Shown } from "@multiedit/hashline";
import { type Doc, type Span, spansOfLines } from "@multiedit/text";
import { viewOf } from "../call.ts";
import type { TextFile } from "./answer.ts";

const spansOf = (lines: ReadonlySet<number>) => spansOfLines([...lines].sort((a, b) => a - b));

/** The lines of one version of a file that a page shows. */
export class SeenLines {
  readonly file: TextFile;
  /** Shown whole, with a number or an anchor. */
  readonly labelled = new Set<number>();
  /** Shown whole, with no label. */
  readonly plain = new Set<number>();
  /** Shown only in part, with a label that the model may use. */
  readonly shortened = new Set<number>();

  constructor(file: TextFile) {
    this.file = file;
  }

  /** Whether a line has been shown whole. */
  has(line: number): boolean {
    return this.labelled.has(line) || this.plain.has(line);
  }

  /** All that has been shown whole. */
  get spans(): Span[] {
    return spansOf(this.labelled.union(this.plain));
  }

  /** The views to record. An empty file has been seen without any line. */
  views(): { event: Shown; doc: Doc }[] {
    const { file, labelled, plain, shortened } = this;
    const views = [];
    if (plain.size > 0) views.push(viewOf(file, spansOf(plain), [], "text"));
    if (labelled.size > 0 || shortened.size > 0 || file.doc.lineCount === 0)
      views.push(viewOf(file, spansOf(labelled), [...shortened], "asked"));
    return views;
  }
}
