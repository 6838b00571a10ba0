// Writes changes as a patch for `git apply`.

import { Doc } from "../documents/doc.ts";
import { UTF8 } from "../documents/encodings.ts";
import { binaryPatch } from "./binary-patch.ts";
import { forEachKept, type Hunk, joinHunks } from "./hunks.ts";

const CONTEXT = 3;

/** One file's part of a patch. A missing side means that the file is created or deleted. */
export interface PatchedFile {
  readonly path: string;
  readonly before?: Doc;
  readonly after?: Doc;
  readonly hunks: readonly Hunk[];
  readonly executable?: boolean;
  /** From the repository's root to the folder that `path` starts from, ending in a slash. */
  readonly prefix?: string;
}

/** Adds the lines whose text is kept but whose bytes are not: another ending, a BOM, a final newline. */
function byteHunks(before: Doc, hunks: readonly Hunk[], after: Doc): Hunk[] {
  const all = [...hunks];
  const sameEndings = before.crlf === after.crlf;
  forEachKept(hunks, before.lineCount, (a, b, length) => {
    // With the same endings, only the first and the last line of a run can differ.
    const stride = sameEndings ? Math.max(1, length - 1) : 1;
    for (let n = 0; n < length; n += stride) {
      if (before.rawLine(a + n) !== after.rawLine(b + n)) {
        all.push({ aFrom: a + n, aTo: a + n + 1, bFrom: b + n, bTo: b + n + 1 });
      }
    }
  });
  return joinHunks(all.sort((x, y) => x.aFrom - y.aFrom || x.bFrom - y.bFrom));
}

/** Hunks that lie within twice `context` lines of each other, in groups. */
export function* groupHunks(hunks: readonly Hunk[], context: number): Generator<readonly Hunk[]> {
  for (let start = 0, end = 1; start < hunks.length; start = end++) {
    while (end < hunks.length && hunks[end].aFrom - hunks[end - 1].aTo <= 2 * context) end++;
    yield hunks.slice(start, end);
  }
}

function quoted(name: string): string {
  const escaped = name.replace(/["\\\p{Cc}]/gu, (char) =>
    Array.from(Buffer.from(char), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join(""),
  );
  return escaped === name ? name : `"${escaped}"`;
}

const isLink = ({ before, after }: PatchedFile) => (before ?? after)?.kind === "link";
const isBinary = ({ before, after }: PatchedFile) =>
  [before, after].some((doc) => doc && (doc.kind === "binary" || doc.encoding !== UTF8));

const unlessFolder = (doc: Doc | undefined) => (doc?.kind === "folder" ? undefined : doc);

function contentForGit(doc: Doc | undefined): Doc | undefined {
  if (doc?.kind === "link") return new Doc(Buffer.from(doc.bytes).toString());
  const isOnlyBom = doc?.bom && doc.text === "" && doc.encoding === UTF8;
  return isOnlyBom ? new Doc(doc.raw) : doc;
}

function modeOf(file: PatchedFile): string {
  if (isLink(file)) return "120000";
  return file.executable ? "100755" : "100644";
}

/**
 * Git has no folders. For it a link is a file that holds its target, and a file with only a BOM has a line. A link
 * and a file that swap places are a deletion and a creation.
 */
function asGitSees(file: PatchedFile): (PatchedFile & { mode: string })[] {
  const oldDoc = unlessFolder(file.before);
  const newDoc = unlessFolder(file.after);
  if (oldDoc && newDoc && (oldDoc.kind === "link" || newDoc.kind === "link"))
    return [...asGitSees({ ...file, after: undefined }), ...asGitSees({ ...file, before: undefined })];
  const mode = modeOf({ ...file, before: oldDoc, after: newDoc });
  const before = contentForGit(oldDoc);
  const after = contentForGit(newDoc);
  const isSame = before === file.before && after === file.after && Boolean(before && after);
  const whole = [{ aFrom: 0, aTo: before?.lineCount ?? 0, bFrom: 0, bTo: after?.lineCount ?? 0 }];
  const hunks = isSame ? file.hunks : whole.filter(({ aTo, bTo }) => aTo + bTo > 0);
  return before || after ? [{ ...file, before, after, hunks, mode }] : [];
}

type GitFile = ReturnType<typeof asGitSees>[number];

/** Plain headers cannot say "empty", "binary" or a mode. Git's can, but count from the repository's root. */
const needsGitHeader = (file: GitFile) =>
  isBinary(file) ||
  (!(file.before && file.after) && (file.mode !== "100644" || (file.before ?? file.after)?.text === ""));

function* patchLines(file: GitFile): Generator<string> {
  const { before, after, prefix = "" } = file;
  const path = needsGitHeader(file) ? prefix + file.path : file.path;
  const oldName = quoted(`a/${path}`);
  const newName = quoted(`b/${path}`);
  if (needsGitHeader(file)) yield `diff --git ${oldName} ${newName}\n`;
  if (needsGitHeader(file) && !(before && after)) yield `${after ? "new" : "deleted"} file mode ${file.mode}\n`;
  if (isBinary(file)) return yield* binaryPatch(before?.bytes, after?.bytes);
  const hunks = before && after ? byteHunks(before, file.hunks, after) : file.hunks;
  if (hunks.length === 0) return;
  const tab = path.includes(" ") ? "\t" : "";
  yield `--- ${before ? oldName + tab : "/dev/null"}\n+++ ${after ? newName + tab : "/dev/null"}\n`;

  function* rows(sign: string, doc: Doc | undefined, from: number, to: number) {
    for (let line = from; doc && line < to; line++) {
      const raw = doc.rawLine(line);
      yield raw.endsWith("\n") ? sign + raw : `${sign}${raw}\n\\ No newline at end of file\n`;
    }
  }
  const range = (from: number, to: number) => `${to > from ? from + 1 : from},${to - from}`;
  for (const group of groupHunks(hunks, CONTEXT)) {
    const first = group[0];
    const last = group[group.length - 1];
    const lead = Math.min(CONTEXT, first.aFrom);
    const trail = Math.min(CONTEXT, (before?.lineCount ?? 0) - last.aTo);
    yield `@@ -${range(first.aFrom - lead, last.aTo + trail)} +${range(first.bFrom - lead, last.bTo + trail)} @@\n`;
    let kept = first.aFrom - lead;
    for (const hunk of group) {
      yield* rows(" ", before, kept, hunk.aFrom);
      yield* rows("-", before, hunk.aFrom, hunk.aTo);
      yield* rows("+", after, hunk.bFrom, hunk.bTo);
      kept = hunk.aTo;
    }
    yield* rows(" ", before, kept, kept + trail);
  }
}

/** A patch that `git apply` takes; undefined rather than cut when it would be longer than `maxLength`. */
export function unifiedPatch(files: readonly PatchedFile[], maxLength = Number.POSITIVE_INFINITY): string | undefined {
  let patch = "";
  // A git header with no hunk would take a plain header after it as its own.
  for (const file of files.flatMap(asGitSees).sort((x, y) => Number(needsGitHeader(x)) - Number(needsGitHeader(y)))) {
    if (isBinary(file) && (file.after?.bytes.length ?? 0) > maxLength) return undefined;
    for (const line of patchLines(file)) {
      patch += line;
      if (patch.length > maxLength) return undefined;
    }
  }
  return patch;
}
