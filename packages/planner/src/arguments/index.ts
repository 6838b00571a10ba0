// Imports nothing from outside this folder: hosts load it at start-up, and call it synchronously.
export { EDIT_TOOL, READ_TOOL, UNDO_TOOL } from "./declarations.ts";
export { repairEdit, repairRead } from "./repair.ts";
export type { Action, EditArguments, ReadArguments, ReadWindow, SourceArguments, StepArguments } from "./types.ts";
