// The rows of a plain read, and the notes on what a row cannot show.
import { codePoint, type Doc, few, head, isBlank, type Span } from "@multiedit/text";
import { extensionOf } from "@multiedit/text/languages";
import type { Call } from "../call.ts";
import { labelled } from "../report/label.ts";

/** How much is shown of a line that no page has room for. */
const START = 1000;
const CONTROL = /(?!\t)\p{Cc}/gu;
const IMAGE_KEY = /^\s*"(?:image\/(?!svg)[\w.+-]+|application\/pdf)": ?/;
const IMAGE_PART = /^\s*"[A-Za-z\d+/=]{60,}(?:\\n)?",?$/;
const INLINE_IMAGE = /(?<="image\/\w{1,9}": ?"|;base64,)[A-Za-z\d+/=\\]{200,}/g;

/** A row that stands for the lines up to `to`. If it is not `whole`, they have not been seen. */
export interface ReadRow {
  readonly text: string;
  readonly to: number;
  readonly whole: boolean;
}

/** The row for a line. In a notebook, one row may stand for many lines of image data. */
export function rowAt(call: Call, path: string, doc: Doc, line: number, { raw = false }): ReadRow {
  const text = raw ? doc.line(line) : labelled(call.settings, doc, line);
  let shown = text;
  let to = line + 1;
  if (extensionOf(path) === "ipynb") {
    if (IMAGE_KEY.test(doc.line(line)) && text.endsWith("[")) while (IMAGE_PART.test(doc.line(to))) to++;
    shown = text.replace(INLINE_IMAGE, ({ length }) => `[${length} characters of image data]`);
    if (to > line + 1) shown += `\n[Lines ${line + 2}-${to} are image data.]`;
  }
  const size = Buffer.byteLength(shown);
  if (size <= call.pageBytes) return { text: shown, to, whole: shown === text };
  const note = `[Line ${line + 1} is ${Math.round(size / 1024)}KB, and only its start is shown. Edit it with \`old\` or \`regex\`.]`;
  return { text: `${head(shown, START)}…\n${note}`, to, whole: false };
}

/** A note that names the control characters in the lines shown, which a model may not be able to see. */
export function describeControls(doc: Doc, shown: readonly Span[]): string[] {
  const first = new Map<string, number>();
  for (const { from, to } of shown)
    for (let line = from; line < to; line++)
      for (const char of doc.line(line).match(CONTROL) ?? []) if (!first.has(char)) first.set(char, line);
  const named = Array.from(first, ([char, line]) => `${codePoint(char)} (line ${line + 1})`);
  return named.length > 0 ? [`[Control characters, each at its first place: ${few(named, 6)}]`] : [];
}

/** In prose, the paragraph around a line. */
export function paragraphAt(path: string, doc: Doc, line: number): Span | undefined {
  if (!/^(txt|rst|md|markdown|mdx|adoc|tex|org)$/.test(extensionOf(path)) || isBlank(doc.line(line))) return undefined;
  let from = line;
  let to = line + 1;
  while (from > 0 && !isBlank(doc.line(from - 1))) from--;
  while (to < doc.lineCount && !isBlank(doc.line(to))) to++;
  return { from, to };
}
