// Opens the files that a step's `path` or `glob` names, and makes the query that its selector gets.
import type { Target } from "@multiedit/requests";
import { isNotebookPath, Notebook, stored } from "@multiedit/text";
import type { StepContext } from "../context.ts";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import type { Query } from "../selectors/selection.ts";
import { expandGlob, type Listing } from "../workspace/glob-files.ts";
import { showCells, showJson } from "../workspace/notebooks.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

/** What an operation does with the file that `path` names. By default it needs one that exists and is text. */
interface Access {
  readonly mayBeNew?: boolean;
  readonly mayBeBinary?: boolean;
  /** Set if the file that has the name goes: it is deleted, or another is moved onto it. */
  readonly vacates?: "deleted" | "displaced";
}

/** Whether a step means a notebook's JSON: by a pointer, or by quoted text that only the JSON has. */
function speaksOfJson({ selector, within, quoted = selector?.fields.old }: Target, file: WorkingFile): boolean {
  const doc = isNotebookPath(file.path) ? file.result() : undefined;
  if (!doc || selector?.name === "json" || within?.name === "json") return doc !== undefined;
  const cells = Notebook.orJson(doc);
  return (
    quoted !== undefined && !cells.text.includes(quoted) && quoted.includes('"') && stored(doc).text.includes(quoted)
  );
}

/** The query for some files. It replaces what is selected by nothing, until an operation says otherwise. */
export function queryOf(target: Target, listing: Listing, context: StepContext): Query {
  const { scope, count = 1, matchOriginal } = target;
  for (const file of listing.files) (speaksOfJson(target, file) ? showJson : showCells)(file);
  return { ...listing, context, count, matchOriginal, isGlob: "glob" in scope, action: "replace", text: "" };
}

/** The query for a target's files, or why the step cannot work on them. */
export async function openScope(
  target: Target,
  context: StepContext,
  { mayBeNew, mayBeBinary, vacates }: Access = {},
): Promise<Query | StepFailure> {
  const { scope, count } = target;
  const { open } = context;
  if ("glob" in scope) {
    const listing = await expandGlob(open, scope);
    if (isFailure(listing)) return listing;
    if (listing.files.length > 0 || count === "any") return queryOf(target, listing, context);
    const unreadable = listing.skipped.find(({ why }) => why === "not-text");
    return unreadable
      ? { reason: "not-text", path: unreadable.name }
      : { reason: "no-files", skipped: listing.skipped };
  }
  const named = await open.open(scope.path, { mayCreate: mayBeNew });
  if (isFailure(named)) return named;
  const { file, isLink } = named;
  if (vacates === "deleted" && isLink) return { reason: "link" };
  if (file.notText && !(mayBeBinary && file.opaque?.kind === "binary")) return { ...file.notText, path: undefined };
  if (!file.exists && !mayBeNew) return { reason: "missing-file" };
  return queryOf(target, { files: [vacates && file.exists ? open.vacate(named) : file], skipped: [] }, context);
}
