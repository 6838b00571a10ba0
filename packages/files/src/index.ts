// The package's public surface.
export { confined, OUTSIDE } from "./confined.ts";
export { type Glob, parseExclusion, parseGlob, withSlashes } from "./glob.ts";
export { candidatesFor } from "./holding.ts";
export { JobProcess } from "./jobs/job-process.ts";
export { memoryFiles } from "./memory-files.ts";
export { nodeFiles } from "./node-files.ts";
export { type FileOperations, operationFiles } from "./operation-files.ts";
export {
  absolutePath,
  displayPath,
  foldedPath,
  foldersAbove,
  isInside,
  isWithin,
  locate,
  modulePath,
  pathAfter,
} from "./paths.ts";
export type { Match } from "./patterns/regex-child.ts";
export { endRegexProcess, scan } from "./patterns/scan.ts";
export { PATTERN_LIMITS, TimeBudget } from "./patterns/time-budget.ts";
export { errorCode, errorMessage, type FileInfo, type Files, isMissing, type WritableFiles } from "./port.ts";
export { Process, runProgram } from "./processes.ts";
export {
  embeddedProgram,
  type IsTrusted,
  markProject,
  type Program,
  projectProgram,
  systemProgram,
} from "./programs.ts";
export { Queue } from "./queue.ts";
export { shield } from "./shield.ts";
