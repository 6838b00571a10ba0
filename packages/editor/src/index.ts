export { type Branch, Conversation, type ConversationOptions } from "./conversation.ts";
export { Editor } from "./editor.ts";
export { editBetween, lineCounts, statusOf } from "./file-edit.ts";
export { forgetHistory } from "./forget.ts";
export { type LocalDisk, type LocalDiskOptions, localDisk, onFiles } from "./local.ts";
export type { Objection, Proposal } from "./outcome.ts";
export type { ReadOutcome } from "./read.ts";
export { displayDiff } from "./report/details.ts";
export type { EditorSettings } from "./settings.ts";
export type { ShellOutcome, ShellRun } from "./shell.ts";
export type {
  Activity,
  CallOptions,
  EditDetails,
  EditorOptions,
  ErrorCode,
  FileEdit,
  FileStatus,
  Outcome,
} from "./types.ts";
