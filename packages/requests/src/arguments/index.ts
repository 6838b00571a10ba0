// Loads nothing from outside this folder: hosts import it at start-up, and call it synchronously.
export type { Action } from "./actions.ts";
export { EDIT_TOOL } from "./declarations.ts";
export { APPLY_PATCH_TOOL, patchRequest, repairUndo, UNDO_TOOL } from "./other-tools.ts";
export { READ_TOOL, type ReadArguments, type ReadItem, type ReadWindow } from "./read.ts";
export { repairEdit } from "./repair.ts";
export { repairRead } from "./repair-read.ts";
export { SELECTOR_NAMES } from "./selectors.ts";
export type { EditArguments, SourceArguments, StepArguments } from "./types.ts";
