// What draws the tools' calls and results.
export { renderEditCall, renderEditResult, renderUndoCall } from "./edit.ts";
export { renderReadCall, renderReadResult } from "./read.ts";
