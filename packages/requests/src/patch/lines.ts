// A patch as lines, for both of its parsers.
import { isUtf8 } from "node:buffer";

/** A patch that cannot be read. */
export class Malformed extends Error {
  /** `line` counts from 0. */
  constructor(line: number, what: string) {
    super(`line ${line + 1} of the patch ${what}`);
  }
}

/** The lines of a patch. One that was saved with CRLF loses those; a CR that belongs to a file's own line stays. */
export function linesOfPatch(patch: string): string[] {
  const lines = patch.replace(/^\ufeff/, "").split("\n");
  if (lines.at(-1) === "") lines.pop();
  const isCrlf = lines.some((line) => /^(@@|\*\*\* |diff ).*\r$/s.test(line) && !/^@@ .* @@ ./.test(line));
  return isCrlf ? lines.map((line) => line.replace(/\r$/, "")) : lines;
}

/** The text of a new file, from the `+` lines that give it. */
export const addedText = (lines: readonly string[]): string => lines.map((line) => `${line.slice(1)}\n`).join("");

/** In the text of a patch that is not UTF-8, each byte that is no part of a character stands as U+DC00 plus that byte. */
export const STRAY_BYTE = /[\udc80-\udcff]/u;

/** The text of a patch's bytes, for `patch`. It keeps every byte, since a diff has each file in that file's encoding. */
export const patchText = (bytes: Uint8Array): string =>
  Buffer.from(bytes)
    .toString("latin1")
    .replace(/[^\n]+/g, (line) => {
      const lineBytes = Buffer.from(line, "latin1");
      return isUtf8(lineBytes)
        ? lineBytes.toString()
        : line.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(0xdc00 + byte.charCodeAt(0)));
    });

/** The bytes that a part of a patch stands for, one to a character. */
export const bytesOf = (text: string): string =>
  text.replace(/\P{ASCII}/gu, (char) =>
    STRAY_BYTE.test(char) ? String.fromCharCode(char.charCodeAt(0) - 0xdc00) : Buffer.from(char).toString("latin1"),
  );
