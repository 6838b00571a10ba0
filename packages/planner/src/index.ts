export { type Files, memoryFiles, nodeFiles } from "@multiedit/files";
export type { EditArguments, StepArguments } from "./arguments/index.ts";
export type { Excerpt, Failure, FailureCode, Reason, Skipped } from "./failures.ts";
export { LIMITS } from "./limits.ts";
export { type Plan, type PlanOptions, planEdit, type Refusal } from "./plan.ts";
export type { PlannedFile } from "./planned-file.ts";
export type { StepReport } from "./run-step.ts";
export type { Matching, Remark } from "./selection.ts";
export type { StructuralMatches, StructuralRewrite, StructuralSearch } from "./structure.ts";
