// Facts about the change to one file.
import { displayPath } from "@multiedit/files";
import { Change, diffLines, type FileChange } from "@multiedit/text";
import type { FileEdit, FileStatus } from "./types.ts";

/** Whether a file is created, modified or deleted. */
export function statusOf({ before, after }: Pick<FileEdit, "before" | "after">): FileStatus {
  if (!before) return "created";
  return after ? "modified" : "deleted";
}

/** The changes without those of folders, which no result lists. */
export function withoutFolders<File extends Pick<FileEdit, "before" | "after">>(files: readonly File[]): File[] {
  return files.flatMap((file) => {
    if (file.before?.kind !== "folder" && file.after?.kind !== "folder") return [file];
    const before = file.before?.kind === "folder" ? undefined : file.before;
    const after = file.after?.kind === "folder" ? undefined : file.after;
    return before || after ? [{ ...file, before, after }] : [];
  });
}

/** The edit between two states of a file, for changes that no single request describes: an undo, a draft. */
export function editBetween(cwd: string, file: Omit<FileChange, "change">): FileEdit {
  const a = file.before?.lines() ?? [];
  const b = file.after?.lines() ?? [];
  const touched = [{ aFrom: 0, aTo: a.length, bFrom: 0, bTo: b.length }];
  const { length } = file.before?.text ?? "";
  const change = new Change(length, [{ from: 0, to: length, insert: file.after?.text ?? "" }]);
  return { ...file, change, name: displayPath(cwd, file.path), touched, hunks: diffLines(a, b), typed: [] };
}

/** How many lines a change adds and removes. */
export function lineCounts({ hunks }: Pick<FileEdit, "hunks">): { added: number; removed: number } {
  let added = 0;
  let removed = 0;
  for (const { aFrom, aTo, bFrom, bTo } of hunks) {
    added += bTo - bFrom;
    removed += aTo - aFrom;
  }
  return { added, removed };
}
