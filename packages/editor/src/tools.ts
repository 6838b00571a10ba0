// What a host declares to its model, and the repair of what the model sends. Light enough to load at start-up.
export {
  APPLY_PATCH_TOOL,
  EDIT_TOOL,
  type EditArguments,
  patchRequest,
  READ_TOOL,
  type ReadArguments,
  type ReadItem,
  type ReadWindow,
  repairEdit,
  repairRead,
  repairUndo,
  UNDO_TOOL,
} from "@multiedit/planner/arguments";
