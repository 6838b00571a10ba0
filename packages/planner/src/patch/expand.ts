// Turns a request's `patch` into ordinary steps.
import type { EditArguments, PatchHunk, StepArguments } from "../arguments/types.ts";
import { isCodex, stepsOfCodex } from "./codex.ts";
import { addedText, linesOfPatch, Malformed } from "./lines.ts";
import { type FileDiff, readUnified } from "./unified.ts";

/** The ending that a diff gives every line of a file, if that is what it does. */
function endingOf([hunk, ...others]: readonly PatchHunk[]): StepArguments["eol"] {
  const lines = hunk && others.length === 0 && hunk.line === 0 ? hunk.lines : [];
  const share = (sign: string) =>
    lines
      .filter((line) => line[0] === sign)
      .slice(0, hunk?.atEnd ? -1 : undefined)
      .map((line) => line.endsWith("\r"));
  const [was, is] = [share("-"), share("+")];
  if (was.length === 0 || is.length === 0 || lines.some((line) => line[0] === " ")) return undefined;
  return is.includes(true)
    ? !is.includes(false) && was.includes(false)
      ? "crlf"
      : undefined
    : was.includes(true)
      ? "lf"
      : undefined;
}

/** A diff speaks of all files as they were before it, so names are freed before others take them. */
function stepsOfUnified(files: readonly FileDiff[]): StepArguments[] {
  const of = (test: (file: FileDiff) => unknown, steps: (file: FileDiff) => StepArguments[]) =>
    files.filter(test).flatMap(steps);
  const vacated = new Set(files.flatMap(({ from, to, how }) => (how === "rename" || !to ? from : [])));
  const parked = ({ to }: FileDiff) => (vacated.has(to) ? `${to}.multiedit-moving` : to);
  const take = (path: string | undefined, from: string | undefined, move: boolean) => [
    { path, source: { path: from, move }, createOnly: true },
  ];
  const mode = ({ to: path, executable }: FileDiff) => (executable === undefined ? [] : [{ path, executable }]);
  return [
    ...of(
      ({ how }) => how === "copy",
      (file) => take(parked(file), file.from, false),
    ),
    ...of(
      ({ to }) => !to,
      ({ from: path, hunks, isBlind }) => [{ path, action: "delete", ...(!isBlind && { hunks }) }],
    ),
    ...of(
      ({ how }) => how === "rename",
      (file) => take(parked(file), file.from, true),
    ),
    ...of(
      (file) => file.how && parked(file) !== file.to,
      (file) => take(file.to, parked(file), true),
    ),
    ...of(
      ({ to }) => to,
      (file) => {
        const { from, to: path, hunks } = file;
        const eol = endingOf(hunks);
        if (from)
          return [...(hunks.length > 0 ? [{ path, hunks }] : []), ...(eol ? [{ path, eol }] : []), ...mode(file)];
        const text = addedText(hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== "-")));
        return [
          { path, new: hunks.at(-1)?.finalNewline === false ? text.slice(0, -1) : text, createOnly: true },
          ...(file.executable ? mode(file) : []),
        ];
      },
    ),
  ];
}

/** A repaired request with steps in place of its `patch`, or marked `invalid`. One without a patch stays as it is. */
export function expandPatch({ patch, ...request }: EditArguments): EditArguments {
  if (patch === undefined || request.invalid) return request;
  try {
    const lines = linesOfPatch(patch);
    // A diff is exact, so nothing in it is a slip of a model's that needs catching.
    const own = isCodex(lines)
      ? { edits: stepsOfCodex(lines) }
      : { edits: stepsOfUnified(readUnified(lines, { endsInNewline: patch.endsWith("\n") })), literal: true };
    return own.edits.length > 0
      ? { ...request, ...own }
      : {
          ...request,
          invalid: "the patch holds no change: it must be a unified diff, or start with `*** Begin Patch`",
        };
  } catch (error) {
    if (error instanceof Malformed) return { ...request, invalid: error.message };
    throw error;
  }
}
