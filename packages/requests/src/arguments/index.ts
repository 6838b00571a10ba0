// Loads nothing from outside this folder: hosts import it at start-up, and call it synchronously.
export type { Action } from "./actions.ts";
export { EDIT_TOOL } from "./declarations.ts";
export {
  APPLY_PATCH_TOOL,
  patchRequest,
  READ_TOOL,
  type ReadArguments,
  type ReadWindow,
  repairRead,
  repairUndo,
  UNDO_TOOL,
} from "./other-tools.ts";
export { repairEdit } from "./repair.ts";
export type { EditArguments, SourceArguments, StepArguments } from "./types.ts";
