// Reads a unified diff, with or without git's headers. Its files' names come with whatever prefixes they have.
import type { PatchHunk, Printed } from "../arguments/types.ts";
import { bytesOf, Malformed } from "./lines.ts";

const RANGES = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
/** The time after a name, as `diff` prints it. */
const TIME = /\t(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) ([-+]\d\d)(\d\d)$/;
/** How `diff` and git speak of a change without giving it. */
const UNTOLD =
  /^(?:Only in |(?:Binary files|Files|Symbolic links) .* differ$|File .* while file |diff --(?:cc|combined) )/;

/** One file's part of a diff. */
export interface FileDiff {
  /** Its names as they are printed, with their prefixes. One is missing if it is `/dev/null`, outside git. */
  names: readonly [from: string | undefined, to: string | undefined];
  /** For a file that git has renamed or copied: its paths, which have no prefixes. */
  moved?: { how?: "rename" | "copy"; from?: string; to?: string };
  fate?: "created" | "deleted";
  executable?: boolean;
  /** Whether it says nothing of the old content, as for a binary file. */
  isBlind?: boolean;
  printed?: Printed;
  readonly isGit: boolean;
  /** The line of the patch at which it starts. */
  readonly line: number;
  /** In a series of commits, which of them it belongs to. */
  readonly commit: number;
  readonly hunks: PatchHunk[];
}

/** A name as git writes it: in quotes, with C's escapes for its bytes, if it is unusual. */
function unquoted(name: string): string {
  if (!/^".*"$/.test(name)) return name;
  const bytes = bytesOf(name.slice(1, -1)).replace(/\\([0-7]{3}|.)/g, (_, code) =>
    code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
  );
  return Buffer.from(bytes, "latin1").toString();
}

/** The two names after `diff --git`. They may hold spaces, so they are parted where their ends agree the most. */
function partedNames(both: string): [string, string] {
  const readings = Array.from(both.matchAll(/ /g), ({ index }) => {
    const from = unquoted(both.slice(0, index));
    const to = unquoted(both.slice(index + 1));
    let shared = 0;
    while (shared < from.length && from.at(-1 - shared) === to.at(-1 - shared)) shared++;
    return { names: [from, to] as [string, string], shared };
  });
  return readings.sort((a, b) => b.shared - a.shared)[0]?.names ?? [both, both];
}

/** Whether a `---` or `+++` line has the time by which `diff -N` says that a file is not there. */
function isAbsent(line: string): boolean {
  const [, day, time, hours, minutes] = TIME.exec(line) ?? [];
  return Date.parse(`${day}T${time}${hours}:${minutes}`) === 0;
}

class Reader {
  readonly files: FileDiff[] = [];
  private readonly lines: readonly string[];
  private readonly endsInNewline: boolean;
  private at = 0;
  private commit = 0;

  constructor(lines: readonly string[], endsInNewline: boolean) {
    this.lines = lines;
    this.endsInNewline = endsInNewline;
  }

  read(): FileDiff[] {
    const { lines, files } = this;
    while (this.at < lines.length) {
      const line = lines[this.at];
      if (line.startsWith("diff --git ") || this.isAtNames()) files.push(this.file());
      else if (/^From [\da-f]{40,64} /.test(line) || (line === "-- " && files.length > 0)) this.skipMail();
      else if (line.startsWith("@@"))
        throw new Malformed(
          this.at,
          files.length > 0
            ? "comes after a line that belongs to no hunk"
            : "opens a hunk before any `---` and `+++` lines",
        );
      else if (UNTOLD.test(line)) throw new Malformed(this.at, "tells of a change that the patch does not hold");
      else {
        if (/^commit [\da-f]{7,64}\b/.test(line)) this.commit++;
        this.at++;
      }
    }
    return files;
  }

  /** A mail's message and signature may have any lines. */
  private skipMail(): void {
    this.commit++;
    while (this.at < this.lines.length && !this.lines[this.at].startsWith("diff --git ")) this.at++;
  }

  private isAtNames(at = this.at): boolean {
    return Boolean(this.lines[at]?.startsWith("--- ") && this.lines[at + 1]?.startsWith("+++ "));
  }

  private file(): FileDiff {
    const { at: line, commit } = this;
    const isGit = this.lines[line].startsWith("diff ");
    const file: FileDiff = { names: [undefined, undefined], hunks: [], isGit, line, commit };
    if (isGit) this.gitHeaders(file);
    if (this.isAtNames()) {
      const heads = this.lines.slice(this.at, this.at + 2);
      this.at += 2;
      const [from, to] = heads
        .map((head) => unquoted(head.includes("\t") ? head.slice(4, head.indexOf("\t")) : head.slice(4).trimEnd()))
        .map((name) => (name === "/dev/null" ? undefined : name));
      if (!isGit || (from && to)) file.names = [from, to];
      if (heads.some((head) => TIME.test(head))) file.printed ??= {};
      while (this.lines[this.at]?.startsWith("@@")) file.hunks.push(this.hunk(file.printed !== undefined));
      if (file.hunks.length === 0) throw new Malformed(this.at - 1, "is followed by no hunk: it may be cut off");
      const hasOnly = (sign: string) => file.hunks.every(({ lines }) => lines.every((text) => text[0] === sign));
      if (!from || (isAbsent(heads[0]) && hasOnly("+"))) file.fate = "created";
      else if (!to || (isAbsent(heads[1]) && hasOnly("-"))) file.fate = "deleted";
    }
    if (file.hunks.length === 0 && this.lines[this.at]?.startsWith("--- "))
      throw new Malformed(this.at, "is followed by no `+++` line: it may be cut off");
    if (!file.names[0] && !file.names[1]) throw new Malformed(line, "names no file");
    const isEmpty = file.hunks.length === 0 && !file.fate;
    if (isEmpty && (file.printed || (!file.moved && file.executable === undefined)))
      throw new Malformed(line, "is followed by no change: it may be cut off");
    if (file.moved && !(file.moved.from && file.moved.to)) throw new Malformed(line, "lacks a name: it may be cut off");
    return file;
  }

  private gitHeaders(file: FileDiff): void {
    file.names = partedNames(this.lines[this.at++].slice("diff --git ".length));
    for (; this.at < this.lines.length; this.at++) {
      const line = this.lines[this.at];
      const [, what, mode] = /^(old|new|new file|deleted file|index \S+)(?: mode)? (\d{6})$/.exec(line) ?? [];
      const [, how, side, path] = /^(rename|copy) (from|to) (.*)$/.exec(line) ?? [];
      const [, before, after] = /^index ([\da-f]{4,})\.\.([\da-f]{4,})\b/.exec(line) ?? [];
      const isBinary = /^(Binary files |GIT binary patch)/.test(line);
      if (mode && !mode.startsWith("100"))
        throw new Malformed(this.at, "is of a link or a submodule, which a patch cannot change here");
      if (isBinary && file.fate !== "deleted")
        throw new Malformed(this.at, "is of a binary file, which a patch can only move or delete here");
      if (before) file.printed = { before, after };
      else if (isBinary) file.isBlind = true;
      else if (how) file.moved = { ...file.moved, how: how as "rename" | "copy", [side]: unquoted(path) };
      else if (what === "deleted file") file.fate = "deleted";
      else if (what === "new" || what === "new file") {
        file.executable = mode === "100755";
        if (what === "new file") file.fate = "created";
      } else if (!what && !/^(index|(dis)?similarity index) /.test(line)) break;
    }
  }

  /** Models miscount, so lengths bind only in what a program printed. Otherwise they settle what a doubtful line is. */
  private hunk(lengthsBind: boolean): PatchHunk {
    const { lines } = this;
    const start = this.at++;
    const [, first, oldLength = "1", newFirst, newLength = "1"] = RANGES.exec(lines[start]) ?? [];
    // How many of the lines that the header promises are still to come.
    let oldLeft = first === undefined ? 0 : Number(oldLength);
    let newLeft = first === undefined ? 0 : Number(newLength);
    const body: string[] = [];
    let oldLacksNewline = false;
    let newLacksNewline = false;
    for (; this.at < lines.length; this.at++) {
      const line = lines[this.at];
      const isDone = oldLeft <= 0 && newLeft <= 0;
      const isLastPair = oldLeft === 1 && newLeft === 1;
      if (!/^[ +\\-]|^$/.test(line) || (isDone && (line === "-- " || (lengthsBind && line === "")))) break;
      if (this.isAtNames() && (isDone || (!lengthsBind && !isLastPair && lines[this.at + 2]?.startsWith("@@")))) break;
      if (line.startsWith("\\")) {
        oldLacksNewline ||= !body.at(-1)?.startsWith("+");
        newLacksNewline ||= !body.at(-1)?.startsWith("-");
        continue;
      }
      if (newLacksNewline && line !== "" && !line.startsWith("-"))
        throw new Malformed(this.at, "comes after the end of its file");
      body.push(line);
      if (!line.startsWith("+")) oldLeft--;
      if (!line.startsWith("-")) newLeft--;
    }
    // Empty lines beyond the promised length only set the hunk off from what follows.
    while (body.at(-1) === "" && (oldLeft < 0 || newLeft < 0)) {
      body.pop();
      oldLeft++;
      newLeft++;
    }
    const isShort = oldLeft > 0 || newLeft > 0;
    if (lengthsBind && (oldLeft !== 0 || newLeft !== 0))
      throw new Malformed(
        start,
        `opens a hunk that is ${isShort ? "shorter than it says: it is cut off" : "longer than it says"}`,
      );
    this.checkEnd(start, body, isShort);
    const lineOf = (number: string | undefined, length: string, sign: string) =>
      number === undefined
        ? undefined
        : Math.max(0, Number(number) - Number(length !== "0" || body.some((text) => text[0] !== sign)));
    return {
      lines: body.map((text) => text || " "),
      line: lineOf(first, oldLength, "+"),
      newLine: lineOf(newFirst, newLength, "-"),
      ...((oldLacksNewline || newLacksNewline) && { atEnd: true, oldLacksNewline, newLacksNewline }),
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
