import { firstIndex, indentOf, mergeSpans, type Span, type Splice } from "@multiedit/text";
import { badRequest, type Problem } from "../failures.ts";
import { place, type Query, type Selection, type StructuralMatches, type StructuralSearch } from "../selection.ts";
import type { WorkingFile } from "../working-file.ts";
import type { Skipped } from "../workspace.ts";

type Found = Extract<StructuralMatches, { status: "found" }>;
type Match = Found["matches"][number];

const METAVARIABLE = /(\$(?:\$\$)?[A-Z_][A-Z0-9_]*|\$\$\$)/;
/** Stands for a newline inside a string literal while text is re-indented. Text files hold no NUL. */
const FIXED_NEWLINE = "\0";

const nameOf = (metavariable: string) => metavariable.replace(/^\$+/, "");

export async function selectAst(
  query: Query,
  pattern: string,
  search: StructuralSearch | undefined,
  skipped: Skipped[],
): Promise<Selection[] | Problem> {
  if (!search) return badRequest("`ast` is not available: the planner was given no structural search");
  // Even parts are text, odd ones metavariables.
  const template = query.copied ? [query.text] : query.text.split(METAVARIABLE);
  const bound = pattern
    .split(METAVARIABLE)
    .filter((_, index) => index % 2)
    .map(nameOf)
    .filter((name) => /^[A-Z]/.test(name));
  const unknown = template.find((part, index) => index % 2 && !bound.includes(nameOf(part)));
  if (unknown)
    return badRequest(
      `\`new\` uses ${unknown}, which the pattern does not capture (it has: ${[...new Set(bound)].join(", ") || "none"})`,
    );

  const results = await Promise.all(query.files.map((file) => search(file.path, file.text, pattern)));
  if (results.every(({ status }) => status === "no-grammar"))
    return { reason: "no-grammar", path: query.files[0].name };
  // Across languages, a pattern need only make sense in one.
  const understood = results.some(({ status }) => status === "found");
  const selections: Selection[] = [];
  const dropped: { file: WorkingFile; comments: Span[] }[] = [];
  for (const [index, result] of results.entries()) {
    const file = query.files[index];
    if (result.status === "parser-failed") return { reason: "parser-failed", path: file.name };
    if (result.status === "bad-pattern" && !understood) return { reason: "bad-pattern", detail: result.detail };
    if (result.status !== "found") skipped.push({ name: file.name, why: "no-grammar" });
    else if (result.matches.length > 0) {
      const rewriter = new Rewriter(file, result, template);
      const comments =
        query.action === "replace" ? result.matches.flatMap((match) => rewriter.droppedComment(match) ?? []) : [];
      if (comments.length > 0) dropped.push({ file, comments });
      selections.push({ file, matches: result.matches, splices: rewriter.rewrite(query.action) });
    }
  }
  if (dropped.length === 0) return selections;
  const excerpts = dropped.flatMap(({ file, comments }) =>
    file.excerpt(comments.map((span) => file.linesOnDisk(span))),
  );
  return { reason: "drops-comment", found: dropped.reduce((sum, { comments }) => sum + comments.length, 0), excerpts };
}

/** Fills the template for each match, innermost first, so that a capture carries the rewrites inside it. */
class Rewriter {
  private readonly file: WorkingFile;
  private readonly text: string;
  private readonly found: Found;
  private readonly template: readonly string[];
  private readonly strings: readonly Span[];

  constructor(file: WorkingFile, found: Found, template: readonly string[]) {
    this.file = file;
    this.text = file.text;
    this.found = found;
    this.template = template;
    this.strings = mergeSpans(found.strings);
  }

  rewrite(action: Query["action"]): Splice[] {
    const matches = this.found.matches.toSorted((a, b) => a.from - b.from || b.to - a.to);
    const inserts = action === "before" || action === "after";
    // Rewrites that no match seen so far encloses. The leftmost is on top.
    const done: Splice[] = [];
    for (const match of matches.toReversed()) {
      const inner: Splice[] = [];
      while (!inserts && done.length > 0 && done[done.length - 1].from < match.to) inner.push(done.pop() as Splice);
      done.push(place(action, match, this.fill(match, inner)));
    }
    return done
      .sort((a, b) => a.from - b.from)
      .map((splice) => ({ ...splice, insert: splice.insert.replaceAll(FIXED_NEWLINE, "\n") }));
  }

  private captureOf(match: Match, part: string): Span {
    return match.captures[nameOf(part)] ?? { from: match.from, to: match.from };
  }

  /** The first comment in `match` that its rewrite would not have. */
  droppedComment(match: Match): Span | undefined {
    const { comments } = this.found;
    const kept = this.template.filter((_, index) => index % 2).map((part) => this.captureOf(match, part));
    for (
      let n = firstIndex(comments.length, (index) => comments[index].from >= match.from);
      comments[n]?.from < match.to;
      n++
    ) {
      const { from, to } = comments[n];
      const retyped = this.template.some((part) => part.includes(this.text.slice(from, to)));
      const isTarget = from === match.from && to === match.to;
      if (!retyped && !isTarget && !kept.some((span) => span.from <= from && to <= span.to)) return comments[n];
    }
    return undefined;
  }

  private indentAt(offset: number): string {
    const { doc } = this.file;
    return indentOf(doc.line(doc.lineAt(offset)));
  }

  private fill(match: Match, inner: readonly Splice[]): string {
    const margin = this.indentAt(match.from);
    let indent = margin;
    return this.template
      .map((part, index) => {
        if (index % 2 === 0) {
          if (part.includes("\n")) indent = margin + indentOf(part.slice(part.lastIndexOf("\n") + 1));
          // Blank lines stay empty, but a capture or the rest of the line may follow the last newline.
          return part.replace(/\n(?!\n)/g, `\n${margin}`);
        }
        const capture = this.captureOf(match, part);
        const was = this.indentAt(capture.from);
        const moved = (line: string, n: number) =>
          n > 0 && line !== "" && line.startsWith(was) ? indent + line.slice(was.length) : line;
        return this.rewritten(capture, inner).split("\n").map(moved).join("\n");
      })
      .join("");
  }

  /** The text of a capture, with the rewrites inside it applied. */
  private rewritten(capture: Span, inner: readonly Splice[]): string {
    let [result, at] = ["", capture.from];
    for (const { from, to, insert } of inner) {
      if (from < capture.from || to > capture.to) continue;
      result += this.source(at, from) + insert;
      at = to;
    }
    return result + this.source(at, capture.to);
  }

  private source(from: number, to: number): string {
    const { strings } = this;
    return this.text.slice(from, to).replace(/\n/g, (newline, index: number) => {
      const string = strings[firstIndex(strings.length, (n) => strings[n].to > from + index)];
      return string && string.from <= from + index ? FIXED_NEWLINE : newline;
    });
  }
}
