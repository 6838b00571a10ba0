// Turns a request's `patch` into ordinary steps.
import { absolutePath, type Files } from "@multiedit/files";
import type { EditArguments, StepArguments } from "../arguments/types.ts";
import { isCodex, stepsOfCodex } from "./codex.ts";
import { addedText, linesOfPatch, Malformed } from "./lines.ts";
import { type PlacedDiff, readingsOf } from "./paths.ts";
import { readUnified } from "./unified.ts";

/** A diff speaks of all files as they were before it, so names are freed before others take them. */
function stepsOfUnified(files: readonly PlacedDiff[], { endsInNewline }: { endsInNewline: boolean }): StepArguments[] {
  const moves = files.filter(({ moved }) => moved);
  const vacated = files.flatMap(({ from, to, moved }) => (moved?.how === "rename" || !to ? `${from}/` : []));
  const exact = new Set(vacated);
  const folders = new Set(vacated.flatMap(foldersOf));
  const isTaken = (to: string) => folders.has(`${to}/`) || foldersOf(to).some((folder) => exact.has(folder));
  const parked = ({ to = "", line }: PlacedDiff) =>
    isTaken(to) ? `${to.split("/")[0] || to}.multiedit-moving-${line}` : to;
  const take = (path: string | undefined, from: string | undefined, move: boolean): StepArguments => ({
    path,
    source: { path: from, move },
    createOnly: true,
    ...(move && { prunes: true }),
  });
  const taking = (how: string) =>
    moves.filter(({ moved }) => moved?.how === how).map((file) => take(parked(file), file.from, how === "rename"));

  const changes = ({ from, to: path, hunks, printed, executable }: PlacedDiff): StepArguments[] => {
    const mode = executable === undefined || (!from && !executable) ? [] : [{ path, executable }];
    if (from) return [...(hunks.length > 0 ? [{ path, hunks, printed }] : []), ...mode];
    // A new file's hunk is whole if its length is. Its hash is asked only where that says nothing.
    const isOpen = hunks.length === 0 || !endsInNewline;
    if (printed) return [{ path, hunks, printed: isOpen ? { after: printed.after } : {}, createOnly: true }, ...mode];
    const text = addedText(hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== "-")));
    return [{ path, new: hunks.at(-1)?.newLacksNewline ? text.slice(0, -1) : text, createOnly: true }, ...mode];
  };
  return [
    ...taking("copy"),
    ...files
      .filter(({ to }) => !to)
      .map(
        ({ from: path, hunks, printed, isBlind }): StepArguments => ({
          path,
          action: "delete",
          prunes: true,
          ...(!isBlind && { hunks, printed }),
        }),
      ),
    ...taking("rename"),
    ...moves.filter((file) => parked(file) !== file.to).map((file) => take(file.to, parked(file), true)),
    ...files.filter(({ to }) => to).flatMap(changes),
  ];
}

/** Each start of a path that ends in a slash. */
const foldersOf = (path: string) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));

/** A request with its patch as steps, and the files that have to be there for that reading of the patch's names. */
interface Expansion {
  readonly request: EditArguments;
  readonly needs: readonly string[];
}

function expansionsOf({ patch, ...request }: EditArguments): Expansion[] {
  if (patch === undefined || request.invalid) return [{ request, needs: [] }];
  const invalid = (why: string) => [{ request: { ...request, invalid: why }, needs: [] }];
  try {
    const lines = linesOfPatch(patch);
    const ending = { endsInNewline: patch.endsWith("\n") };
    const all = isCodex(lines)
      ? [{ request: { ...request, edits: stepsOfCodex(lines), isPatch: true }, needs: [] }]
      : readingsOf(readUnified(lines, ending)).map((files) => {
          const made = new Set(files.map(({ from, to }) => (from === to ? undefined : to)));
          const edits = [...Map.groupBy(files, ({ commit }) => commit).values()].flatMap((ofCommit) =>
            stepsOfUnified(ofCommit, ending),
          );
          // A diff is exact, so nothing in it is a slip of a model's that needs catching.
          return {
            request: { ...request, edits, literal: true },
            needs: files.flatMap(({ from }) => (from && !made.has(from) ? from : [])),
          };
        });
    return all[0].request.edits.length > 0
      ? all
      : invalid("the patch holds no change: it must be a unified diff, or start with `*** Begin Patch`");
  } catch (error) {
    if (error instanceof Malformed) return invalid(error.message);
    throw error;
  }
}

/** A repaired request with steps in place of its `patch`, or marked `invalid`. One without a patch stays as it is. */
export const expandPatch = (request: EditArguments): EditArguments => expansionsOf(request)[0].request;

/** As `expandPatch`; but where a diff's names leave their prefixes open, the files in `cwd` settle them. */
export async function expandPatchIn(
  request: EditArguments,
  { files, cwd = "/" }: { files: Files; cwd?: string },
): Promise<EditArguments> {
  const all = expansionsOf(request);
  if (all.length > 1) {
    for (const { request: expanded, needs } of all) {
      const found = await Promise.allSettled(needs.map((path) => files.stat(absolutePath(cwd, path))));
      if (found.every((result) => result.status === "fulfilled" && result.value)) return expanded;
    }
  }
  return all[0].request;
}
