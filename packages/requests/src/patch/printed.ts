// Hunks that git or `diff` printed. They are matched and applied byte for byte, and git's hashes prove the result.
import { createHash } from "node:crypto";
import { Doc, UTF8, unencodable } from "@multiedit/text";
import type { PatchHunk, Printed } from "../arguments/types.ts";
import { LineIndex, sideOf } from "./line-index.ts";
import { bytesOf, STRAY_BYTE } from "./lines.ts";

/** Bytes as a string, one to a character. */
const asString = (bytes: Uint8Array) => Buffer.from(bytes).toString("latin1");

/** Whether an abbreviated hash of git's, of either kind, is that of some bytes. */
const isHashOf = (hash: string | undefined, bytes: string) =>
  hash !== undefined &&
  ["sha1", "sha256"].some((kind) =>
    createHash(kind).update(`blob ${bytes.length}\0${bytes}`, "latin1").digest("hex").startsWith(hash),
  );

/** A file's bytes and the hunks for it, under one assumption of how the patch spells that file. */
export class ByteReading {
  /** Whether the patch has the very bytes, as against text that is written in the file's encoding and line endings. */
  readonly isLiteral: boolean;
  readonly hasLf: boolean;
  private readonly bytes: string;
  private readonly index: LineIndex;
  private readonly hunks: readonly (PatchHunk & { readonly old: string[]; readonly made: string[] })[];

  /** The readings that are possible, the likeliest first. */
  static of(doc: Doc, hunks: readonly PatchHunk[]): ByteReading[] {
    const text = hunks.flatMap(({ lines }) => lines).join("\n");
    const isDecoded =
      doc.encoding !== UTF8 && /\P{ASCII}/u.test(text) && !STRAY_BYTE.test(text) && !unencodable(text, doc.encoding);
    // Under `core.autocrlf`, git prints the lines of a file that has CRLF with LF.
    const endings = doc.crlf === true && !text.includes("\r") ? [true, false] : [false];
    return (isDecoded ? [true, false] : [false]).flatMap((decoded) =>
      endings.toReversed().map((lf) => new ByteReading(doc, hunks, decoded, lf)),
    );
  }

  private constructor(doc: Doc, hunks: readonly PatchHunk[], isDecoded: boolean, hasLf: boolean) {
    this.isLiteral = !isDecoded;
    this.hasLf = hasLf;
    this.bytes = hasLf ? asString(doc.bytes).replaceAll("\r\n", "\n") : asString(doc.bytes);
    this.index = new LineIndex(this.bytes.match(/[^\n]*\n|[^\n]+/g) ?? []);
    const encode = (line: string) =>
      isDecoded ? asString(new Doc(line, false, false, doc.encoding).bytes) : bytesOf(line);
    const side = (hunk: PatchHunk, which: "old" | "new") =>
      sideOf(hunk, which).map(
        (line, n, { length }) => encode(line) + (n === length - 1 && hunk[`${which}LacksNewline`] ? "" : "\n"),
      );
    this.hunks = hunks.map((hunk) => ({ ...hunk, old: side(hunk, "old"), made: side(hunk, "new") }));
  }

  /** Whether the file is the one that git had before the change, or after it. */
  is(side: keyof Printed, printed: Printed): boolean {
    return isHashOf(printed[side], this.bytes);
  }

  /** The lines at which each hunk could start: nearest to its number, as git and as `patch` count. */
  places({ hasChanged }: { hasChanged: boolean }): number[][] {
    const { index } = this;
    let drift = 0;
    return this.hunks.map(({ lines, old, line = 0, atEnd }) => {
      // In a file that is not the diff's own, a number alone says nothing.
      if (hasChanged && old.length === 0 && index.lines.length > 0) return [];
      // Where a hunk has context, it lacks that below only at the end of the file.
      const hasContext = lines.some((text) => text[0] === " ");
      const isLast = atEnd || (hasContext && lines[lines.length - 1][0] !== " ");
      const isAllowed = (start: number) =>
        (!hasContext || line > 0 || start === 0) && (!isLast || start + old.length === index.lines.length);
      const found = (drift === 0 && index.has(old, line) && isAllowed(line) ? [line] : index.find(old)).filter(
        isAllowed,
      );
      const nearest = (to: number) => {
        const least = found.reduce((best, start) => Math.min(best, Math.abs(start - to)), Number.POSITIVE_INFINITY);
        return found.filter((start) => Math.abs(start - to) === least);
      };
      const places = [...new Set([...nearest(line), ...nearest(line + drift)])];
      if (places.length === 1) drift = places[0] - line;
      return places;
    });
  }

  /** Whether the file has the hunks' old lines at `starts`. */
  fits(starts: readonly number[]): boolean {
    return this.hunks.every(({ old }, n) => this.index.has(old, starts[n]));
  }

  /** Whether the file has what every hunk would make. */
  looksApplied(starts: readonly number[]): boolean {
    return this.hunks.every((hunk, n) => this.index.hasResultOf(hunk, hunk.old, hunk.made, starts[n]));
  }

  /** The file's bytes with the hunks applied at `starts`, and whether they have the hash `after`. */
  apply(starts: readonly number[], after?: string): { bytes: Uint8Array; hasHash: boolean } {
    const parts: string[] = [];
    let kept = 0;
    for (const n of [...starts.keys()].sort((a, b) => starts[a] - starts[b])) {
      const { lines, old, made } = this.hunks[n];
      // Two hunks may share lines of context.
      const shared = Math.max(0, kept - starts[n]);
      const trail = lines.length - 1 - lines.findLastIndex((line) => line[0] !== " ");
      parts.push(this.index.lines.slice(kept, starts[n]).join(""), made.slice(shared, made.length - trail).join(""));
      kept = starts[n] + old.length - trail;
    }
    const bytes = parts.join("") + this.index.lines.slice(kept).join("");
    return {
      bytes: Buffer.from(this.hasLf ? bytes.replaceAll("\n", "\r\n") : bytes, "latin1"),
      hasHash: isHashOf(after, bytes),
    };
  }
}
