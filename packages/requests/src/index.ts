// The package's public surface.
export type { Action, Count } from "./arguments/actions.ts";
export { SELECTORS } from "./arguments/selectors.ts";
export type { EditArguments, PatchHunk, StepArguments } from "./arguments/types.ts";
export type { Operation, OperationOf, Scope, Selector, Target } from "./operation.ts";
export { parseStep } from "./parse-step.ts";
export { expandPatch, expandPatchIn } from "./patch/expand.ts";
export { patchText } from "./patch/lines.ts";
export { type PatchFailure, placeHunks } from "./patch/place.ts";
export { plainSide } from "./patch/written.ts";
export { isPlaceholder } from "./placeholder.ts";
