// The package's public surface.

export { DataFile } from "@multiedit/data";
export { endRegexProcess, type Files, memoryFiles, nodeFiles } from "@multiedit/files";
export { type EditArguments, expandPatch, expandPatchIn, patchText, type StepArguments } from "@multiedit/requests";
export type { Formatting } from "./amenders/amender.ts";
export type { PlanOptions } from "./context.ts";
export { draftedTexts } from "./drafted-texts.ts";
export { type Excerpt, type Failure, failureOf } from "./failures/failure.ts";
export type { FailureCode } from "./failures/reasons.ts";
export { describeSkipped, NOT_TEXT, USE_EOL } from "./failures/words.ts";
export { LIMITS } from "./limits.ts";
export type { StepReport } from "./operations/report.ts";
export { type Plan, planEdit, planSteps, type Refusal } from "./plan.ts";
export type { PlannedFile } from "./planned-file.ts";
export { type GlobFiles, listGlob, readGlob } from "./read-glob.ts";
export type { Remark } from "./selectors/selection.ts";
export type { Place } from "./workspace/places.ts";
