// What draws the tools' calls and results.
export { renderEditCall, renderEditResult, renderUndoCall } from "./edit.ts";
export { renderReadResult } from "./read.ts";
