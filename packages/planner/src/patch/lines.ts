// A patch as lines, for both of its parsers.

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
