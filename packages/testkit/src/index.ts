// The package's public surface.
export { compilePi } from "./binary.ts";
export { installFormatters } from "./formatters.ts";
export { runMainJob, sampleProject } from "./main-job.ts";
export { type ModelRequest, serveModel, type ToolCall } from "./model.ts";
export {
  isolatedEnv,
  PI_BIN,
  PI_PACKAGE,
  Pi,
  type PiOptions,
  type PiRecord,
  REPOSITORY,
  type ToolResult,
  toolResults,
} from "./pi.ts";
export { checkOut, hasCommit, RELEASES } from "./release.ts";
export {
  anchorsIn,
  hasProgram,
  mixedWorkspace,
  readTree,
  removeWorkspaces,
  snapshot,
  type Tree,
  workspace,
  writeTree,
} from "./workspace.ts";
