// Reads a unified diff, with or without git's headers.
import type { PatchHunk } from "../arguments/types.ts";
import { Malformed } from "./lines.ts";

const RANGES = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** One file's part of a diff. Without `from` it is created, and without `to` deleted. */
export interface FileDiff {
  from?: string;
  to?: string;
  how?: "rename" | "copy";
  executable?: boolean;
  /** Whether it says nothing of the old content, as for a binary file. */
  isBlind?: boolean;
  readonly hunks: PatchHunk[];
}

/** A name as git writes it: in quotes, with C's escapes for its bytes, if it is unusual. */
function unquoted(name: string): string {
  if (!/^".*"$/.test(name)) return name;
  const escaped = Buffer.from(name.slice(1, -1)).toString("latin1");
  const bytes = escaped.replace(/\\([0-7]{3}|.)/g, (_, code) =>
    code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
  );
  return Buffer.from(bytes, "latin1").toString();
}

const withoutPrefix = (name: string) => name.replace(/^[abciwo12]\//, "");

class Reader {
  readonly files: FileDiff[] = [];
  private readonly lines: readonly string[];
  private readonly endsInNewline: boolean;
  private at = 0;

  constructor(lines: readonly string[], endsInNewline: boolean) {
    this.lines = lines;
    this.endsInNewline = endsInNewline;
  }

  read(): FileDiff[] {
    const { lines, files } = this;
    while (this.at < lines.length) {
      const line = lines[this.at];
      if (line.startsWith("diff --git ") || this.isAtNames()) files.push(this.file());
      else if (line === "-- " && files.length > 0) this.skipSignature();
      else if (line.startsWith("@@"))
        throw new Malformed(
          this.at,
          files.length > 0
            ? "comes after a line that belongs to no hunk"
            : "opens a hunk before any `---` and `+++` lines",
        );
      else if (/^(Binary files|Only in) /.test(line))
        throw new Malformed(this.at, "tells of a change that the patch does not hold");
      else this.at++;
    }
    return files;
  }

  /** A mail's signature, and the next mail's message, may have any lines. */
  private skipSignature(): void {
    while (this.at < this.lines.length && !this.lines[this.at].startsWith("diff --git ")) this.at++;
  }

  private isAtNames(at = this.at): boolean {
    return Boolean(this.lines[at]?.startsWith("--- ") && this.lines[at + 1]?.startsWith("+++ "));
  }

  private file(): FileDiff {
    const start = this.at;
    const isGit = this.lines[start].startsWith("diff ");
    const file: FileDiff = isGit ? this.gitHeaders() : { hunks: [] };
    if (this.isAtNames()) {
      const names = [this.lines[this.at++], this.lines[this.at++]].map((line) =>
        unquoted(line.slice(4).replace(/\t.*/, "").trimEnd()),
      );
      const isPrefixed = names.every((name, n) => name === "/dev/null" || name.startsWith(n === 0 ? "a/" : "b/"));
      const hasOwnPrefixes = isGit && names[0] !== names[1] && withoutPrefix(names[0]) === withoutPrefix(names[1]);
      const [from, to] = names.map((name) =>
        name === "/dev/null" ? undefined : isPrefixed || hasOwnPrefixes ? withoutPrefix(name) : name,
      );
      // Two names without git's word for it are one file and its backup.
      if (!file.how) Object.assign(file, { from: from && (to ?? from), to });
      while (this.lines[this.at]?.startsWith("@@")) file.hunks.push(this.hunk());
      if (file.hunks.length === 0) throw new Malformed(this.at - 1, "is followed by no hunk: it may be cut off");
    }
    if (!file.from && !file.to) throw new Malformed(start, "names no file");
    const changesNothing = file.from === file.to && file.hunks.length === 0 && file.executable === undefined;
    if (changesNothing) throw new Malformed(start, "is followed by no change: it may be cut off");
    return file;
  }

  private gitHeaders(): FileDiff {
    const both = this.lines[this.at++].slice("diff --git ".length);
    const [first, second] = [unquoted(both.slice(0, both.length >> 1)), unquoted(both.slice((both.length >> 1) + 1))];
    const name =
      first === second ? first : withoutPrefix(first) === withoutPrefix(second) ? withoutPrefix(first) : undefined;
    const file: FileDiff = { from: name, to: name, hunks: [] };
    for (; this.at < this.lines.length; this.at++) {
      const line = this.lines[this.at];
      const [, what, mode] = /^(old|new|new file|deleted file|index \S+)(?: mode)? (\d{6})$/.exec(line) ?? [];
      const [, how, side, path] = /^(rename|copy) (from|to) (.*)$/.exec(line) ?? [];
      const isBinary = /^(Binary files |GIT binary patch)/.test(line);
      if (mode && !mode.startsWith("100"))
        throw new Malformed(this.at, "is of a link or a submodule, which a patch cannot change here");
      if (isBinary && file.to)
        throw new Malformed(this.at, "is of a binary file, which a patch can only move or delete here");
      if (isBinary) file.isBlind = true;
      else if (how) Object.assign(file, { how, [side]: unquoted(path) });
      else if (what === "deleted file") file.to = undefined;
      else if (what === "new" || what === "new file")
        Object.assign(file, { executable: mode === "100755" }, what === "new file" && { from: undefined });
      else if (!what && !/^(index|(dis)?similarity index) /.test(line)) break;
    }
    return file;
  }

  /** Its lengths are not trusted. They only settle what an empty line, or one that looks like a header, is. */
  private hunk(): PatchHunk {
    const { lines } = this;
    const start = this.at++;
    const [, first, oldLength = "1", newLength = "1"] = RANGES.exec(lines[start]) ?? [];
    const left = first === undefined ? [0, 0] : [Number(oldLength), Number(newLength)];
    const body: string[] = [];
    let finalNewline: boolean | undefined;
    for (; this.at < lines.length; this.at++) {
      const line = lines[this.at];
      const isDone = left[0] <= 0 && left[1] <= 0;
      const isLastPair = left[0] === 1 && left[1] === 1;
      if (!/^[ +\\-]|^$/.test(line) || (isDone && line === "-- ")) break;
      if (this.isAtNames() && (isDone || (!isLastPair && lines[this.at + 2]?.startsWith("@@")))) break;
      if (line.startsWith("\\")) {
        finalNewline = finalNewline !== false && body.at(-1)?.startsWith("-");
        continue;
      }
      if (finalNewline === false && line !== "" && !line.startsWith("-"))
        throw new Malformed(this.at, "comes after the end of its file");
      body.push(line);
      if (!line.startsWith("+")) left[0]--;
      if (!line.startsWith("-")) left[1]--;
    }
    for (; body.at(-1) === "" && (left[0] < 0 || left[1] < 0); body.pop())
      [left[0], left[1]] = [left[0] + 1, left[1] + 1];
    this.checkEnd(
      start,
      body,
      left.some((count) => count > 0),
    );
    const isInsertion = body.every((line) => line.startsWith("+"));
    const line =
      first === undefined ? undefined : Math.max(0, Number(first) - Number(!isInsertion || oldLength !== "0"));
    return {
      lines: body.map((own) => own || " "),
      line,
      finalNewline,
      ...(finalNewline !== undefined && { atEnd: true }),
    };
  }

  private checkEnd(start: number, body: readonly string[], isShort: boolean): void {
    const { lines, at } = this;
    if (!body.some((line) => /^[+-]/.test(line)))
      throw new Malformed(start, "opens a hunk that changes nothing: it may be cut off");
    if (at === lines.length && isShort && !this.endsInNewline)
      throw new Malformed(at - 1, "ends in the middle of a hunk: it is cut off");
    const resumes = () => {
      const next = lines.findIndex((line, n) => n > at && /^([+-]|@@|diff )/.test(line));
      return next >= 0 && /^[+-]/.test(lines[next]) && !this.isAtNames(next);
    };
    if (at < lines.length && !/^(@@|diff |--)/.test(lines[at]) && resumes())
      throw new Malformed(at, "is inside a hunk, and must start with a space, - or +");
  }
}

/** The files of a diff. Text before, between and after them is passed over. Throws `Malformed`. */
export const readUnified = (lines: readonly string[], { endsInNewline }: { endsInNewline: boolean }): FileDiff[] =>
  new Reader(lines, endsInNewline).read();
