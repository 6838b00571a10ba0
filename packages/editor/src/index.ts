// The package's public surface.
export { patchText } from "@multiedit/planner";
export type { Proposal } from "./checks/check.ts";
export { type Branch, Conversation, type ConversationOptions } from "./conversation.ts";
export { Editor } from "./editor.ts";
export { editBetween, lineCounts, statusOf, withoutFolders } from "./file-edit.ts";
export { type LocalDisk, type LocalDiskOptions, localDisk, onFiles } from "./local.ts";
export { openProjectTools, type ProjectTools } from "./project-tools.ts";
export type { ReadBlock, ReadOutcome } from "./read/outcome.ts";
export type { Refusal } from "./refusal.ts";
export { displayDiff } from "./report/details.ts";
export { saveSetting } from "./save-setting.ts";
export type { EditorSettings } from "./settings.ts";
export type { ShellOutcome, ShellRun } from "./shell.ts";
export type {
  Activity,
  CallOptions,
  EditDetails,
  EditorOptions,
  ErrorCode,
  FailureDetails,
  FileEdit,
  FileStatus,
  Outcome,
  Review,
  ReviewAnswer,
  Warning,
  WarningCode,
} from "./types.ts";
export { openWorkspace, type Workspace, type WorkspaceOptions } from "./workspace.ts";
