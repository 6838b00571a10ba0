// The files that a step's `path` or `glob` names.
import { isFailure, type StepFailure } from "./failures.ts";
import { expandGlob, type Listing } from "./glob-files.ts";
import type { OpenFiles } from "./open-files.ts";
import type { Step } from "./step.ts";

/** Opens them, or says why the step cannot work on them. */
export async function openScope(
  { scope, chosen, action, source, count, indent, eol, hunks, executable, createOnly }: Step,
  files: OpenFiles,
): Promise<Listing | StepFailure> {
  if ("glob" in scope) {
    const listing = await expandGlob(files, scope);
    if (isFailure(listing) || listing.files.length > 0 || count === "any") return listing;
    const unreadable = listing.skipped.find(({ why }) => why === "not-text");
    return unreadable
      ? { reason: "not-text", path: unreadable.name }
      : { reason: "no-files", skipped: listing.skipped };
  }
  const named = await files.open(scope.path);
  if (isFailure(named)) return named;
  if (!chosen && action === "delete" && named.isLink) return { reason: "link" };
  // A binary file can be deleted. One that a source would land on is refused where the source is known.
  const isWhole =
    !chosen &&
    !hunks &&
    (action === "delete" || executable !== undefined || (action === "replace" && source && !source.chosen));
  if (named.file.notText && !(isWhole && named.file.opaque?.kind === "binary"))
    return { ...named.file.notText, path: undefined };
  const needsFile = eol || (hunks && !createOnly) || executable !== undefined || action !== "replace" || indent;
  const creates = !chosen && (source || !needsFile);
  if (!named.file.exists && !creates) return { reason: "missing-file" };
  const isDisplaced = action === "replace" && source?.move && !source.chosen && named.file.exists;
  return { files: [!chosen && (action === "delete" || isDisplaced) ? files.vacate(named) : named.file], skipped: [] };
}
