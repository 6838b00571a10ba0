// Reads the patch format of OpenAI's Codex.
import type { PatchHunk, StepArguments } from "../arguments/types.ts";
import { addedText, Malformed } from "./lines.ts";

const SECTION = /^\s*\*\*\* (Add|Delete|Update) File:(.*)$/;
const MOVE = /^\s*\*\*\* Move to:(.*)$/;
const isMarker = (line: string | undefined, words: string) => line?.trim() === `*** ${words}`;

/** Whether a patch is in this format. In a diff, its marker may be a line of context. */
export function isCodex(lines: readonly string[]): boolean {
  const firstMarker = lines.find((line) => /^(diff |--- |@@)|\*\*\* Begin Patch\s*$/.test(line)) ?? "";
  return /^(?![+-]|@@|diff )\s*(\S.*<<.*)?\*\*\* Begin Patch/.test(firstMarker);
}

/** Where the sections start and end. Around them there may be a here-document, or a code fence. */
function bodyOf(lines: readonly string[]): [from: number, to: number] {
  const from = lines.findIndex((line) => isMarker(line, "Begin Patch"));
  const to = lines.findLastIndex((line) => isMarker(line, "End Patch"));
  if (to <= from)
    throw new Malformed(lines.length - 1, "is its last, and `*** End Patch` is missing: it may be cut off");
  const stray = lines.findIndex((line, n) =>
    n < from ? !/<<|^\s*(```.*)?$/.test(line) : n > to && !/^\s*(\w+|```)?\s*$/.test(line),
  );
  if (stray >= 0) throw new Malformed(stray, "is outside `*** Begin Patch` and `*** End Patch`");
  return [from + (/^\s*\*\*\* Environment ID:/.test(lines[from + 1]) ? 2 : 1), to];
}

function chunksOf(lines: readonly string[], from: number, to: number): PatchHunk[] {
  const hunks: { lines: string[]; after: string[]; follows: true; atEnd?: true; start: number }[] = [];
  for (let n = from; n < to; n++) {
    const line = lines[n];
    let open = hunks.at(-1);
    const isHeader = line.startsWith("@@");
    if (!open || (isHeader && open.lines.length > 0)) {
      if (line === "") continue;
      open = { lines: [], after: [], follows: true, start: n };
      hunks.push(open);
    }
    if (isHeader) {
      const text = line.replace(/^@@ ?/, "");
      if (text.trim()) open.after.push(text);
    } else if (line.trimEnd() === "*** End of File") open.atEnd = true;
    else if (open.atEnd && line !== "") throw new Malformed(n, "comes after `*** End of File`");
    else if (!/^[ +-]|^$/.test(line)) throw new Malformed(n, "must start with a space, -, + or @@");
    else if (!open.atEnd) open.lines.push(line);
  }
  return hunks.map(({ start, ...hunk }) => {
    // An empty line is context, but at a chunk's end it may only set the next one off.
    const end = hunk.lines.findLastIndex((line) => line !== "" && line !== " ") + 1;
    const blanks = hunk.lines
      .splice(end)
      .map((line) => line || "\n")
      .join("");
    if (hunk.lines.length === 0) throw new Malformed(start, "opens a chunk with no lines");
    return { ...hunk, ...(blanks && { blanks }), lines: hunk.lines.map((line) => line || " ") };
  });
}

function stepsOfSection(lines: readonly string[], start: number, end: number): StepArguments[] {
  const [, kind, name] = SECTION.exec(lines[start]) ?? [];
  const path = name?.trim();
  if (!path)
    throw new Malformed(start, "must be `*** Add File:`, `*** Delete File:` or `*** Update File:` with a path");
  if (kind === "Update") {
    const target = MOVE.exec(lines[start + 1])?.[1].trim();
    if (target === "") throw new Malformed(start + 1, "has no path");
    const hunks = chunksOf(lines, start + (target ? 2 : 1), end);
    if (hunks.length === 0 && !target) throw new Malformed(start, "updates a file with no chunk");
    // Codex's move overwrites the file that has the new name.
    const moveStep = { path: target, action: "replace" as const, source: { path, move: true }, prunes: true };
    const move = target && target !== path ? [moveStep] : [];
    return [...(hunks.length > 0 ? [{ path, hunks }] : []), ...move];
  }
  const body = lines.slice(start + 1, end);
  while (body.at(-1)?.trim() === "") body.pop();
  const stray = body.findIndex((line) => kind === "Delete" || !line.startsWith("+"));
  if (stray >= 0)
    throw new Malformed(
      start + 1 + stray,
      kind === "Add" ? "must start with +" : "follows `*** Delete File:`, which stands alone",
    );
  return [kind === "Add" ? { path, new: addedText(body) } : { path, action: "delete", prunes: true }];
}

/** The steps of a patch. Throws `Malformed`. */
export function stepsOfCodex(lines: readonly string[]): StepArguments[] {
  const [from, to] = bodyOf(lines);
  const starts: number[] = [];
  for (let n = from; n < to; n++) {
    // A line of context that only looks like a marker starts with one space.
    const isContext =
      /^ \*/.test(lines[n]) &&
      /^[ +-]|^@@/.test(lines[n - 1]) &&
      /^\*\*\* Update/.test(lines[starts[starts.length - 1]] ?? "");
    if (starts.length === 0 ? lines[n].trim() !== "" : SECTION.test(lines[n]) && !isContext) starts.push(n);
  }
  return starts.flatMap((start, n) => stepsOfSection(lines, start, starts[n + 1] ?? to));
}
