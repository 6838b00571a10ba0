// Remembers which lines of a file the request spelled out.
import { type Doc, type Hunk, type Span, spansOfLines } from "@multiedit/text";

/** The lines that a call spelled out for one file. The model knows those without being shown them. */
export class TypedLines {
  /** Trimmed, from `new`. */
  private readonly typed: Set<string>;
  /** Trimmed, from `old`. A line in both is context, and was typed though it did not change. */
  private readonly quoted: Set<string>;

  constructor(earlier?: TypedLines) {
    this.typed = new Set(earlier?.typed);
    this.quoted = new Set(earlier?.quoted);
  }

  add(text: string, quoted?: string): void {
    if (text === "") return;
    for (const line of text.replace(/\r?\n$/, "").split("\n")) this.typed.add(line.trim());
    for (const line of quoted?.split("\n") ?? []) this.quoted.add(line.trim());
  }

  /** Which lines of `after` they are, among and beside the `touched` ones. */
  linesIn(after: Doc, touched: readonly Hunk[]): Span[] {
    const { typed, quoted } = this;
    const lines = new Set<number>();
    const isContext = (line: number) => {
      const text = after.line(line).trim();
      return line >= 0 && line < after.lineCount && !lines.has(line) && quoted.has(text) && typed.has(text);
    };
    if (typed.size > 0) {
      for (const { bFrom, bTo } of touched) {
        for (let line = bFrom; line < bTo; line++) if (typed.has(after.line(line).trim())) lines.add(line);
        if (quoted.size < 2) continue;
        for (let line = bFrom - 1; line >= bFrom - quoted.size && isContext(line); line--) lines.add(line);
        for (let line = bTo; line < bTo + quoted.size && isContext(line); line++) lines.add(line);
      }
    }
    return spansOfLines([...lines]);
  }
}
