// Opens the files that a command names, and checks rows of output against them.
import { absolutePath, errorCode, type Files } from "@multiedit/files";
import { Doc, type Span, spansOfLines } from "@multiedit/text";

const MAX_FILE_BYTES = 64 * 1024 * 1024;
const MAX_TOTAL_BYTES = 2 * MAX_FILE_BYTES;
const MAX_LOOKUPS = 4000;

/** A file and its text. */
export interface TextFile {
  /** Real and absolute. */
  readonly path: string;
  readonly doc: Doc;
}

/** Zero-based lines of a file that an output shows. */
export interface ShownFile extends TextFile {
  readonly lines: readonly Span[];
}

/** One zero-based line of a file. */
export interface Row {
  readonly file: TextFile;
  readonly line: number;
}

/** Opens a file by the name that a command gave it. */
export type Open = (cwd: string, name: string) => Promise<TextFile | undefined>;

/** Opens each text file once, within a budget. Any name that does not lead to one gives undefined. */
export function opener(files: Files): Open {
  const byName = new Map<string, TextFile | undefined>();
  const byPath = new Map<string, TextFile>();
  let bytes = 0;
  const load = async (name: string) => {
    const path = await files.realPath(name);
    const info = byPath.has(path) ? undefined : await files.stat(path);
    if (info?.kind === "file" && info.size <= MAX_FILE_BYTES && bytes + info.size <= MAX_TOTAL_BYTES) {
      bytes += info.size;
      const doc = Doc.decode(await files.read(path), undefined, path);
      if (doc) byPath.set(path, { path, doc });
    }
    return byPath.get(path);
  };
  return async (cwd, spelled) => {
    const name = absolutePath(cwd, spelled);
    if (byName.has(name) || byName.size >= MAX_LOOKUPS || name.includes("\0")) return byName.get(name);
    byName.set(name, await load(name).catch((error) => (errorCode(error) ? undefined : Promise.reject(error))));
    return byName.get(name);
  };
}

/** Rows, gathered by their file. */
export const byFile = (rows: readonly Row[]): ShownFile[] =>
  Array.from(
    Map.groupBy(rows, ({ file }) => file),
    ([file, rowsOfFile]) => ({ ...file, lines: spansOfLines(rowsOfFile.map(({ line }) => line)) }),
  );

/** Carriage returns and BOMs may or may not survive the trip from a file to a model. */
export const comparable = (text: string): string => text.replace(/[\r\ufeff]/g, "");

/** Whether a file has this very text on this line. */
export const hasRow = ({ doc }: TextFile, line: number, text: string): boolean =>
  line >= 0 && line < doc.lineCount && comparable(doc.line(line)) === text;

/** Each way to read a row as `path:12:text` or `path-12-text`. A path may itself hold such a number. */
export function pathReadings(row: string): { name: string; line: number; text: string }[] {
  return Array.from(row.slice(0, 1000).matchAll(/([:-])(\d+)(?=\1)/g), ({ 0: label, 2: number, index }) => ({
    name: row.slice(0, index),
    line: Number(number) - 1,
    text: row.slice(index + label.length + 1),
  }))
    .filter(({ name }) => name !== "")
    .slice(0, 4);
}
