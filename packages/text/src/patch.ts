// Writes changes as a patch for `git apply`.
import { Doc } from "./doc.ts";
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
    for (let n = 0; n < length; n += sameEndings ? Math.max(1, length - 1) : 1) {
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

/** A file that holds only a BOM has no line for us, and one for git. */
function asGitSees(file: PatchedFile): PatchedFile {
  const [before, after] = [file.before, file.after].map((doc) =>
    doc?.bom && doc.text === "" ? new Doc(doc.raw) : doc,
  );
  if (before === file.before && after === file.after) return file;
  return {
    ...file,
    before,
    after,
    hunks: [{ aFrom: 0, aTo: before?.lineCount ?? 0, bFrom: 0, bTo: after?.lineCount ?? 0 }],
  };
}

/** Plain headers cannot say "empty" or "executable". Git's can, but count from the repository's root. */
const needsGitHeader = ({ before, after, executable }: PatchedFile) =>
  !(before && after) && (executable === true || (before ?? after)?.text === "");

function* patchLines(file: PatchedFile): Generator<string> {
  const { before, after, prefix = "" } = file;
  const path = needsGitHeader(file) ? prefix + file.path : file.path;
  const [oldName, newName] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  if (needsGitHeader(file)) {
    yield `diff --git ${oldName} ${newName}\n${after ? "new" : "deleted"} file mode 100${file.executable ? 755 : 644}\n`;
  }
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
    const [first, last] = [group[0], group[group.length - 1]];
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
  for (const file of files.map(asGitSees).sort((x, y) => Number(needsGitHeader(x)) - Number(needsGitHeader(y)))) {
    for (const line of patchLines(file)) {
      patch += line;
      if (patch.length > maxLength) return undefined;
    }
  }
  return patch;
}
