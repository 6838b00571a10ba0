// The answer to a folder or a glob with nothing to look for: a list of its files, or some lines of each.
import { dirname } from "node:path";
import { displayPath, foldersAbove } from "@multiedit/files";
import type { ReadItem } from "../../tools.ts";
import { type Answer, isMiss, type Miss } from "../answer.ts";
import { answerLines } from "../lines.ts";
import type { Reading } from "../reading.ts";
import { batchesOf, commonFolder, firstFilesOf, type Scope } from "../scope.ts";

/** A longer list gives the folders, with their numbers of files. */
const MAX_LISTED = 100;

/** Lists the files, unless the item names lines, or is a glob that matches one file. */
export async function answerFiles(reading: Reading, item: ReadItem, scope: Scope): Promise<Answer | Miss> {
  const wantsLines = item.lines || item.offset || item.limit || item.windows || item.whole;
  if (!wantsLines && (scope.folder || scope.paths.length > 1)) return answerList(reading, scope);

  const files = await firstFilesOf(reading, scope, MAX_LISTED);
  const results = files.map((file) => answerLines(reading, item, file));
  const parts = results.flatMap((result) => (isMiss(result) ? [] : result.parts));
  if (parts.length > 0) return { parts, notes: scope.notes };
  return results.find(isMiss) ?? { code: "E_NO_FILE", message: ["No text file is there.", ...scope.notes].join(" ") };
}

async function answerList(reading: Reading, scope: Scope): Promise<Answer> {
  const { cwd } = reading.call;
  const isLong = scope.paths.length > MAX_LISTED;
  const top = commonFolder(scope.paths);
  const direct = isLong ? scope.paths.filter((path) => dirname(path) === top) : scope.paths;
  const nested = isLong ? scope.paths.filter((path) => dirname(path) !== top) : [];

  const rows: string[] = [];
  const childOf = (path: string) => foldersAbove(path).find((folder) => dirname(folder) === top) as string;
  const folders = [...Map.groupBy(nested, childOf)];
  for (const [folder, { length }] of folders.slice(0, MAX_LISTED))
    rows.push(`${displayPath(cwd, folder)}/ [${length} files]`);
  for await (const batch of batchesOf(reading, { ...scope, paths: direct.slice(0, MAX_LISTED) }))
    for (const { name, doc } of await reading.permitted(batch)) rows.push(`${name} [${doc.lineCount} lines]`);

  const leftOut = Math.max(0, folders.length - MAX_LISTED) + Math.max(0, direct.length - MAX_LISTED);
  if (leftOut > 0) rows.push(`[${leftOut} more. Narrow \`path\`.]`);
  if (rows.length === 0) rows.push("[No text file is there.]");
  return { parts: [], notes: [...rows, ...scope.notes] };
}
