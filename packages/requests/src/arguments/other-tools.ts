// The declarations and repair of undo and `apply_patch`.
import { object, string } from "./schema.ts";
import { isFields, isFiller, named, pathIn } from "./values.ts";

/** The declaration of `undo_last_edit`. */
export const UNDO_TOOL = {
  name: "undo_last_edit",
  description: "Revert your latest edit call whole, or the latest that touched path. Repeat to go further back.",
  parameters: object({ path: string }),
};

/** The arguments of `undo_last_edit` in the declared syntax, or the text of its refusal. */
export function repairUndo(given: unknown): { path?: string } | string {
  const fields = isFields(given) ? given : {};
  const path = pathIn(fields);
  const isPath = (key: string) => ["path", "file_path", "file"].includes(key) && fields[key] === path;
  const unusable = Object.keys(fields).filter((key) => !isFiller(fields[key]) && !isPath(key));
  if (unusable.length > 0)
    return `Nothing was written: [E_BAD_REQUEST] undo takes only one \`path\`, as text, and cannot heed ${named(unusable)}.`;
  return path ? { path } : {};
}

/** The declaration of `apply_patch`, for models that were trained on Codex's. */
export const APPLY_PATCH_TOOL = {
  name: "apply_patch",
  description:
    "Change files by a patch: all of it applies or none. `input` is *** Begin Patch, sections, *** End Patch. " +
    "A section is *** Add File: PATH with + lines, *** Delete File: PATH, or *** Update File: PATH with an optional " +
    "*** Move to: PATH and chunks. A chunk is @@ or @@ TEXT OF A LINE ABOVE, then lines that start with a space, - or +, without anchors.",
  parameters: object({ input: string }, ["input"]),
  /** The same in Lark, for providers that hold a model to a grammar. */
  grammar: [
    'start: "*** Begin Patch\\n" section+ "*** End Patch" "\\n"?',
    "section: added | deleted | updated",
    'added: "*** Add File: " REST ("+" line)*',
    'deleted: "*** Delete File: " REST',
    'updated: "*** Update File: " REST ("*** Move to: " REST)? (("@@" | " " | "-" | "+") line)* "*** End of File\\n"?',
    'line: REST | "\\n"',
    "REST: /[^\\n]+\\n/",
  ].join("\n"),
};

/** The arguments of `apply_patch` as those of `edit`. */
export function patchRequest(given: unknown): { patch: string } | { invalid: string } {
  const patch = isFields(given) ? (given.input ?? given.patch) : given;
  return typeof patch === "string" && patch !== "" ? { patch } : { invalid: "`input` must be the text of a patch" };
}
