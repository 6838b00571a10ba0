// Small splices on lines of code.
import { type Doc, isBlank, type Span, type Splice } from "@multiedit/text";
import { withGap } from "@multiedit/text/placing";

/** What may follow an item or a statement on its line: a separator or an opening bracket, and a comment. */
const REST_OF_LINE = /^\s*[,;({]?\s*((?:#|\/\/).*?)?\s*$/;

export const insertion = (offset: number, insert: string): Splice => ({ from: offset, to: offset, insert });

export const deletion = ({ from, to }: Span): Splice => ({ from, to, insert: "" });

/** The offsets of some lines. */
export const offsetsOf = (doc: Doc, lines: Span): Span => ({
  from: doc.startOf(lines.from),
  to: doc.startOf(lines.to),
});

const restOfLine = (doc: Doc, offset: number) => doc.text.slice(offset, doc.startOf(doc.lineAt(offset - 1) + 1));

/** Whether only a separator and a comment share the lines of a span. */
export function standsAlone(doc: Doc, { from, to }: Span): boolean {
  const lead = doc.text.slice(doc.startOf(doc.lineAt(from)), from);
  return isBlank(lead) && REST_OF_LINE.test(restOfLine(doc, to));
}

/** The comment that follows an offset on its line, with no code between them. */
export const commentAfter = (doc: Doc, offset: number): string | undefined =>
  REST_OF_LINE.exec(restOfLine(doc, offset))?.[1];

/** The first of the comment lines directly above a line, or that line. A cell's header is no comment. */
export function startOfComment(doc: Doc, line: number): number {
  let first = line;
  while (first > 0 && /^\s*(#(?! %%)|\/\/)/.test(doc.line(first - 1))) first--;
  return first;
}

/** Puts lines below the line that an offset ends. */
export function insertionBelow(doc: Doc, offset: number, lines: string): Splice {
  const end = doc.startOf(doc.lineAt(offset - 1) + 1);
  return insertion(end, `${doc.text[end - 1] === "\n" ? "" : "\n"}${lines}\n`);
}

/** The splices that take out some runs of whole lines. Each takes the smaller of its two gaps along. */
export function removalsOf(doc: Doc, runs: readonly Span[]): Splice[] {
  const joined: Span[] = [];
  for (const run of runs.toSorted((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    const isNextToLast = last !== undefined && (run.from <= last.to || doc.lines(last.to, run.from).every(isBlank));
    if (isNextToLast) joined[joined.length - 1] = { from: last.from, to: Math.max(last.to, run.to) };
    else joined.push(run);
  }
  return joined.map((run) => deletion(offsetsOf(doc, withGap(doc, run))));
}
