// A change as data for programs: diffs, a patch and warnings, within a size that hosts can store.
import { displayPath } from "@multiedit/files";
import { clip, diffLines, groupHunks, Notebook, stored, unifiedPatch } from "@multiedit/text";
import { statusOf } from "../file-edit.ts";
import type { EditDetails, EditorOptions, FileEdit, Warning } from "../types.ts";
import { Page } from "./text.ts";

/** Under 256 KB as JSON, with room for the keys around it. */
const BUDGET = 250_000;
const LIST_BUDGET = 100_000;
const WARNINGS_BUDGET = 30_000;
const CONTEXT = 2;
const MAX_LINE = 2000;

const jsonSize = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

function* displayRows({ before, after, hunks }: Pick<FileEdit, "before" | "after" | "hunks">): Generator<string> {
  const width = String(Math.max(before?.lineCount ?? 0, after?.lineCount ?? 0)).length;
  function* rows(sign: string, doc: typeof before, from: number, to: number) {
    for (let line = Math.max(0, from); doc && line < Math.min(to, doc.lineCount); line++) {
      yield `${sign}${String(line + 1).padStart(width)} ${clip(doc.line(line), MAX_LINE)}`;
    }
  }
  for (const group of groupHunks(hunks, CONTEXT)) {
    if (group[0] !== hunks[0]) yield ` ${" ".repeat(width)} ...`;
    let kept = group[0].bFrom - CONTEXT;
    for (const { aFrom, aTo, bFrom, bTo } of group) {
      yield* rows(" ", after, kept, bFrom);
      yield* rows("-", before, aFrom, aTo);
      yield* rows("+", after, bFrom, bTo);
      kept = bTo;
    }
    yield* rows(" ", after, kept, kept + CONTEXT);
  }
}

/** A file's diff in pi's numbered form: `+12 text`, `-12 text` and ` 12 text`. Past `room` bytes it ends in `…`. */
export function displayDiff(
  file: Pick<FileEdit, "before" | "after" | "hunks">,
  room = Number.POSITIVE_INFINITY,
): string {
  const rows: string[] = [];
  let left = room;
  for (const row of displayRows(file)) {
    left -= jsonSize(row);
    if (left < 8) return rows.length > 0 ? `${rows.join("\n")}\n…` : "";
    rows.push(row);
  }
  return rows.join("\n");
}

type Place = Pick<EditorOptions, "cwd" | "files">;

/** A patch for `git apply` in the working folder. */
export function patchOf(
  { cwd, files: disk }: Place,
  files: readonly FileEdit[],
  maxLength?: number,
): string | undefined {
  const root = files.every(({ before, after }) => before?.text && after?.text) ? undefined : disk.workTree?.(cwd);
  const prefix = root === undefined || root === cwd ? "" : `${displayPath(root, cwd)}/`;
  const linesOf = (doc: FileEdit["after"]) => stored(doc)?.lines() ?? [];
  return unifiedPatch(
    files.map(({ name, before, after, hunks, mode = 0 }) => ({
      path: name,
      before: stored(before),
      after: stored(after),
      hunks: [before, after].some((doc) => doc instanceof Notebook)
        ? diffLines(linesOf(before), linesOf(after))
        : hunks,
      executable: (mode & 0o100) !== 0,
      prefix,
    })),
    maxLength,
  );
}

/** The `details` of a change that was not refused. */
export function detailsOf(
  place: Place,
  files: readonly FileEdit[],
  { written, summary, warnings: all }: { written: boolean; summary: string; warnings: readonly Warning[] },
): EditDetails {
  const page = new Page(WARNINGS_BUDGET);
  const warnings = page.addFitting(all, (warning) => JSON.stringify(warning));
  let room = BUDGET - jsonSize([summary, warnings]);
  const listed: FileEdit[] = [];
  for (const file of files) {
    if (BUDGET - room > LIST_BUDGET) break;
    room -= jsonSize(file.name) + 42;
    listed.push(file);
  }
  const whole = patchOf(place, files, room * 0.6);
  const patch = whole !== undefined && jsonSize(whole) <= room * 0.6 ? whole : undefined;
  room -= patch ? jsonSize(patch) : 0;

  // Each diff is stored twice: under its file, and in the joined one.
  const joined: string[] = [];
  const entries = listed.map((file) => {
    const title = jsonSize(file.name) + 4;
    const diff = room > 2 * title ? displayDiff(file, (room - title) / 2) : "";
    if (diff) room -= 2 * jsonSize(diff) + title;
    // Once one diff has had no room, no later file gets one.
    else if (file.hunks.length > 0) room = 0;
    if (diff) joined.push(files.length > 1 ? `${file.name}\n${diff}` : diff);
    return { path: file.name, status: statusOf(file), diff };
  });
  const first = files[0]?.hunks[0];
  return {
    written,
    summary,
    warnings,
    files: entries,
    diff: joined.join("\n\n"),
    ...(patch !== undefined && { patch }),
    ...(first && { firstChangedLine: first.bFrom + 1 }),
    ...(listed.length < files.length && { omittedFiles: files.length - listed.length }),
  };
}
