// From a declaration's node to the whole lines that it covers.
import { Doc, indentOf, isBlank, type Span } from "@multiedit/text";
import type { SymbolRules } from "@multiedit/text/languages";

/** At the top of a file, a comment with one of these words is about the file. */
const HEADER = /copyright|licen[sc]e|SPDX-|\(c\)|©|@file|@module\b|@packageDocumentation|do not edit/i;
/** A comment that a tool reads as a statement of its own, as one about the whole file, or about what encloses it. */
const DIRECTIVE =
  /^(#!|#.*coding[:=]|# *(frozen_string_literal|ruff: noqa|flake8:|mypy:)|\/[/*]!|\/\/\/ *<reference|\/\/go:build)|^\W*(@flow|@ts-(no)?check|@jsx|@import |@typedef |@callback |eslint-(dis|en)able(?!-)|#(end)?region)/;

/** The lines of one text, and which of them are comments. */
export class Extents {
  readonly doc: Doc;
  private readonly byStart = new Map<number, Span>();
  private readonly byEnd = new Map<number, Span>();
  /** Where the comments that open the file end. */
  private readonly preamble: number;
  private readonly binding: SymbolRules["binding"];

  constructor(text: string, comments: readonly Span[], { binding }: SymbolRules) {
    this.binding = binding;
    this.doc = new Doc(text);
    let preamble = text.startsWith("#!") ? this.doc.startOf(1) : 0;
    for (const { from, to } of comments) {
      const comment = { from, to: this.trimmed(to) };
      this.byStart.set(from, comment);
      this.byEnd.set(comment.to, comment);
      if (this.trimmed(from) <= preamble) preamble = comment.to;
    }
    this.preamble = preamble;
  }

  /** `offset`, moved back over white space. */
  private trimmed(offset: number): number {
    let at = offset;
    while (at > 0 && " \t\n".includes(this.doc.text[at - 1])) at--;
    return at;
  }

  /** Where the code before `offset` ends. Some grammars count the comments after a block as part of it. */
  codeEnd(offset: number): number {
    let end = this.trimmed(offset);
    for (let comment = this.byEnd.get(end); comment; comment = this.byEnd.get(end)) end = this.trimmed(comment.from);
    return end;
  }

  /** Where a statement ends, without a semicolon that opens a later line to guard the code on it. */
  statementEnd(offset: number): number {
    const { doc } = this;
    const end = this.codeEnd(offset);
    const line = doc.lineAt(end - 1);
    const isGuard = doc.text[end - 1] === ";" && /^\s*;\s*(?!\/[/*])\S/.test(doc.line(line));
    return isGuard && this.trimmed(end - 1) <= doc.startOf(line) ? this.codeEnd(end - 1) : end;
  }

  /** Whether only comments and a closing `;` or `,` share the first and last line of `code`. */
  standsAlone({ from, to }: Span): boolean {
    const { doc } = this;
    const lineStart = doc.startOf(doc.lineAt(from));
    const before = this.byEnd.get(this.trimmed(from));
    const start = before && before.from >= lineStart ? before.from : from;
    if (this.trimmed(start) > lineStart) return false;
    const lineEnd = doc.startOf(doc.lineAt(to - 1) + 1);
    for (let at = to; at < lineEnd; ) {
      const comment = this.byStart.get(at);
      if (comment ? comment.to > lineEnd : !" \t\n;,".includes(doc.text[at])) return false;
      at = comment ? comment.to : at + 1;
    }
    return true;
  }

  /** The first line of the comments that belong to the code at `line`, or `line` if it has none. */
  commentStart(line: number): number {
    const { doc, binding } = this;
    let first = this.adjacentStart(line);
    let isDocumented = false;
    for (let at = line; binding; ) {
      const comment = this.byEnd.get(this.trimmed(doc.startOf(at)));
      if (!comment || this.trimmed(comment.from) > doc.startOf(doc.lineAt(comment.from))) break;
      at = doc.lineAt(comment.from);
      const text = doc.text.slice(comment.from, comment.to);
      const isNearest: boolean = !isDocumented && binding.nearest?.test(text) === true;
      isDocumented ||= isNearest;
      // Across a gap, a documentation comment at the top is about the file.
      const binds = binding.every?.test(text) || (isNearest && comment.to > this.preamble && !DIRECTIVE.test(text));
      if (binds && at < first) first = this.adjacentStart(at);
    }
    return first;
  }

  /** The first line of the comment directly above `line`. */
  private adjacentStart(line: number): number {
    const { doc } = this;
    let first = line;
    // Line comments in a row are one text: if any of them makes it a header, all are left.
    let afterRun = line;
    while (first > 0 && !isBlank(doc.line(first - 1))) {
      const comment = this.byEnd.get(this.trimmed(doc.startOf(first)));
      if (!comment) break;
      const start = doc.lineAt(comment.from);
      const text = doc.text.slice(comment.from, comment.to);
      const isDeeper = indentOf(doc.line(start)).length > indentOf(doc.line(line)).length;
      if (this.trimmed(comment.from) > doc.startOf(start) || isDeeper || DIRECTIVE.test(text)) break;
      const isBlock = text.startsWith("/*");
      if (comment.to <= this.preamble && HEADER.test(text)) return isBlock ? first : afterRun;
      first = start;
      if (isBlock) afterRun = first;
    }
    return first;
  }

  /** The line after `last` and after the comments below it that are indented into the body of the block at `first`. */
  bodyEnd(first: number, last: number): number {
    const { doc } = this;
    const margin = indentOf(doc.line(first)).length;
    let end = last + 1;
    for (let line = end; line < doc.lineCount; line++) {
      if (isBlank(doc.line(line))) continue;
      const indent = indentOf(doc.line(line)).length;
      const comment = this.byStart.get(doc.startOf(line) + indent);
      if (!comment || indent <= margin || doc.text[comment.from] !== "#") break;
      end = line + 1;
    }
    return end;
  }

  /** Whether the indentation below `lines` says that their block goes on, as it does after a brace too many. */
  seemsCutShort({ from, to }: Span): boolean {
    const { doc } = this;
    let next = to;
    while (next < doc.lineCount && isBlank(doc.line(next))) next++;
    if (next >= doc.lineCount) return false;
    const deeper = indentOf(doc.line(next)).length - indentOf(doc.line(from)).length;
    return deeper > 0 || (deeper === 0 && /^\s*[)\]}]/.test(doc.line(next)));
  }
}
