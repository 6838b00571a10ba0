// The part of a result that says what changed in each file. Brief and full results differ only in the rows they pick.
import { posix } from "node:path";
import { clip, type Doc, diffLines, Notebook, type Span, spansOfLines } from "@multiedit/text";
import { lineCounts, statusOf } from "../file-edit.ts";
import type { FileEdit, Warning } from "../types.ts";
import type { Row } from "./rows.ts";
import { Page } from "./text.ts";

/** Bytes kept back for the files that have no rows. */
export const LIST_ROOM = 1800;
/** More files than this that changed alike are counted. */
const MAX_ALIKE = 5;

/** What is said of one file. */
export interface FileReport {
  readonly file: FileEdit;
  readonly rows: readonly Row[];
  /** Its line in the list below the rows, if it needs one. */
  readonly listed?: string;
  /** Equal for files that changed alike. */
  readonly likeness?: string;
}

/** How many lines a change adds and removes. A file that was moved or copied is held against its origin. */
export const countsOf = ({ origin, after, hunks }: FileEdit) =>
  lineCounts({ hunks: origin && after ? diffLines(origin.doc.lines(), after.lines()) : hunks });

const spelled = (files: readonly FileEdit[]) => {
  const counts = files.map(countsOf);
  return `+${counts.reduce((sum, count) => sum + count.added, 0)} -${counts.reduce((sum, count) => sum + count.removed, 0)}`;
};

/** A file's name and counts. */
export const headingOf = (file: FileEdit): string =>
  `${clip(file.name, 200)}  ${statusOf(file) === "modified" || file.origin ? "" : `${statusOf(file)}, `}${spelled([file])}`;

/** The line for a file whose change is not one of lines, or that is made or deleted whole. */
export function describeWhole(file: FileEdit): string {
  const { before, after } = file;
  const name = clip(file.name, 200);
  if (before && after instanceof Notebook && before.digest !== after.digest) return `${name}  only its JSON changed`;
  if (before && after && !before.kind && !after.kind)
    return `${name}  only ${before.digest === after.digest ? "the mode" : "line endings or the BOM"} changed`;
  const { lineCount, bytes, kind } = (after ?? before) as Doc;
  return `${name}  ${statusOf(file)}, ${kind ?? `${lineCount} line(s)`}, ${bytes.length} bytes`;
}

/** The one line for files that changed alike. */
function counted(files: readonly FileEdit[], { areMore }: { areMore: boolean }): string {
  let folder = posix.dirname(files[0].name);
  while (folder !== posix.dirname(folder) && !files.every(({ name }) => name.startsWith(`${folder}/`)))
    folder = posix.dirname(folder);
  const status = statusOf(files[0]) === "modified" ? "" : `${statusOf(files[0])}, `;
  return `${files.length} ${areMore ? "more " : ""}files${folder === posix.dirname(folder) ? "" : ` in ${clip(folder, 200)}`}  ${status}${spelled(files)}`;
}

/** The lines of a result, the lines of each file that they show whole, and what their rows point out. */
export function layOutFiles(reports: readonly FileReport[]) {
  const withRows = reports.filter(({ rows }) => rows.length > 0);
  const list = new Page(LIST_ROOM - 100);
  const unlisted: FileEdit[] = [];
  for (const alike of Map.groupBy(reports, (report) => report.likeness ?? report).values()) {
    const toList = alike.filter(({ listed }) => listed);
    const files = toList.map(({ file }) => file);
    if (alike.length <= MAX_ALIKE || toList.length < 2) {
      for (const { file, listed } of toList) if (!list.add(listed as string)) unlisted.push(file);
    } else if (!list.add(counted(files, { areMore: toList.length < alike.length }))) {
      for (const file of files) unlisted.push(file);
    }
  }
  const lines = [
    ...withRows.flatMap(({ file, rows }) => [headingOf(file), ...rows.flatMap((row) => row.lines)]),
    ...list.lines,
    ...(unlisted.length > 0 ? [`… and ${unlisted.length} more file(s), ${spelled(unlisted)}`] : []),
  ];
  const linesOf = (rows: readonly Row[]): Span[] =>
    spansOfLines(rows.flatMap(({ line, whole }) => (whole ? (line ?? []) : [])));
  const warnings = withRows.flatMap(({ file: { lastStep: step = 0, name: path }, rows }) =>
    rows
      .flatMap((row) => row.lines.slice(1))
      .map((message): Warning => ({ code: "W_INVISIBLE_REMOVED", step, path, message })),
  );
  return { lines, warnings, shown: new Map(withRows.map(({ file, rows }) => [file.path, linesOf(rows)])) };
}
