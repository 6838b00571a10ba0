// The `from` and `to` selector: whole lines.
import { parseReference } from "@multiedit/hashline";
import { isBlank, type Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { linesOf, terminated, withGap, withGaps } from "@multiedit/text/placing";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { findRange } from "./range.ts";
import { place, type Query, type Remark, type Selection, type Use } from "./selection.ts";

type Ends = { from: string; to?: string };

/** The lines between the two ends in one file. */
export function locate(file: WorkingFile, { from, to }: Ends, { action, context, isGlob }: Use) {
  if (isGlob && [from, to ?? from].some(parseReference))
    return badRequest("anchors and line numbers need `path`, not `glob`");
  const range = findRange(file, { from, to, action, allowUnseen: context.allowUnseen, asOf: context.asOf });
  if (action !== "move" || !range || isFailure(range) || context.literal) return range;
  const { doc } = file.content;
  const lines = doc.linesAt(range);
  // Lines that stood between two gaps take one along.
  const isSetOff = (line: number) => line < 0 || line >= doc.lineCount || isBlank(doc.line(line));
  const hasOwnGap = [lines.from, lines.to - 1].some((line) => isBlank(doc.line(line)));
  const wide = isSetOff(lines.from - 1) && isSetOff(lines.to) && !hasOwnGap ? withGap(doc, lines) : lines;
  return { ...range, leaving: { from: doc.startOf(wide.from), to: doc.startOf(wide.to), insert: "" } };
}

/** Replaces or deletes those lines, or adds whole lines beside them. */
export function select(query: Query, { from, to }: Ends): Selection[] | StepFailure {
  const { action, text } = query;
  const given = linesOf(text);
  const selections: Selection[] = [];
  for (const file of query.files) {
    const range = locate(file, { from, to }, query);
    if (isFailure(range)) return range.reason === "bad-request" ? range : { ...range, path: file.name };
    if (!range) continue;
    const lines = query.copied || given.length === 0 ? given : file.sight.followIndentation(given, range.ends);
    if (!lines) return { reason: "indentation", excerpts: file.excerpt([file.linesOnDisk(range)]) };
    const bare = place(action, range, terminated(lines));
    const splice = query.isSymbol ? withGaps(file.path, file.content.doc, bare) : bare;
    if (runsOn(file, splice) && file.sight.hasDrifted(range.ends))
      return {
        reason: "changed-range",
        excerpts: file.excerpt([file.linesOnDisk({ from: splice.from - 1, to: range.to + 1 })]),
      };
    const remarks: Remark[] = [];
    if (lines.some((line, n) => line !== given[n])) remarks.push("reindented");
    if (repeatsNeighbour(file, splice, lines)) remarks.push("repeated-line");
    selections.push({
      file,
      matches: [range],
      splices: [splice],
      adjoin: action === "after" ? "left" : "right",
      remarks,
    });
  }
  return selections;
}

/** Whether `lines` start with the line above them or end with the one below, when the lines that they replace did not. */
function repeatsNeighbour(file: WorkingFile, { from, to }: Splice, lines: readonly string[]): boolean {
  const startsAt = (offset: number, line: string) =>
    offset >= 0 &&
    file.content.slice(offset, offset + line.length + 1) === `${line}\n` &&
    file.content.isLineStart(offset);
  const endsAt = (offset: number, line: string) => startsAt(offset - line.length - 1, line);
  const first = lines[0] ?? "";
  const last = lines.at(-1) ?? "";
  const above = !isBlank(first) && endsAt(from, first) && !(from < to && startsAt(from, first));
  return above || (!isBlank(last) && startsAt(to, last) && !(from < to && endsAt(to, last)));
}

/** Whether new lines of a script would continue the statement above them. A formatter may have taken its `;` away. */
function runsOn({ path, content }: WorkingFile, { from, insert }: Splice): boolean {
  if (!/^\s*[[(`]/.test(insert) || languageOf(path).family !== "typescript") return false;
  return /[\w$"'`)\]]\s*$/.test(content.slice(from - 500, from).replace(/(?<=^|\s)\/\/.*/g, ""));
}
