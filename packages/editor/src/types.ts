import type { Committer, Exclusive, Traits } from "@multiedit/committer";
import type { Files } from "@multiedit/files";
import type { ViewSource } from "@multiedit/hashline";
import type { FailureCode, PlannedFile } from "@multiedit/planner";
import type { Syntax } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import type { Conversation } from "./conversation.ts";
import type { EditorSettings } from "./settings.ts";

export type ErrorCode = FailureCode | "E_CONFLICT" | "E_BLOCKED" | "E_UNDO_STALE";

export type FileStatus = "created" | "modified" | "deleted";

export interface EditDetails {
  readonly written: boolean;
  /** Set when the request asked only what it would do. */
  readonly dryRun?: true;
  readonly files: readonly { readonly path: string; readonly status: FileStatus; readonly diff: string }[];
  /** All files' diffs, in the numbered form that pi's viewers read. */
  readonly diff: string;
  /** For `git apply`. Left out, never cut, when it is too large. */
  readonly patch?: string;
  readonly firstChangedLine?: number;
  /** How many more files changed than `files` has room for. */
  readonly omittedFiles?: number;
  readonly failures?: readonly { readonly step: number; readonly path: string; readonly code: ErrorCode }[];
}

/** What a call did to one file, and which zero-based lines of it the call showed. */
export interface Activity {
  readonly path: string;
  readonly change?: { readonly kind: "edit"; readonly lines: readonly Span[] } | { readonly kind: "write" | "delete" };
  readonly shown: readonly Span[];
}

export interface Outcome {
  readonly ok: boolean;
  /** For the model. */
  readonly text: string;
  readonly details: EditDetails;
  readonly activity: readonly Activity[];
}

/** A change to one file, however it was arrived at. */
export type FileEdit = Omit<PlannedFile, "change" | "copyOf" | "copiedFrom" | "lastStep" | "traits"> & {
  readonly lastStep?: number;
  readonly traits?: Traits;
};

export interface EditorOptions {
  /** A real path. */
  readonly cwd: string;
  readonly files: Files;
  readonly conversation: Conversation;
  /** Where changes go: the disk, a draft, or another machine. */
  readonly commit: Exclusive;
  /** Wraps each commit in the host's own lock for these sorted real paths. */
  readonly withLock?: <T>(paths: readonly string[], work: () => Promise<T>) => Promise<T>;
  /** Gives undo and crash recovery. */
  readonly history?: Pick<Committer, "planUndo" | "recover">;
  /** Gives the syntax gate, `ast` and the blocks in a read's note. */
  readonly syntax?: Pick<Syntax, "check" | "search" | "blocksAround">;
  /** Asked at each call. */
  readonly settings?: () => Partial<EditorSettings>;
  /** Results then say that nothing reached the disk. */
  readonly drafted?: boolean;
  /** Each is added once to a result that wrote something. The list may grow. */
  readonly notices?: readonly string[];
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** May stop the call, given the real paths about to be written. Each is offered once. */
  readonly beforeCommit?: (
    paths: readonly string[],
  ) => Promise<{ readonly path: string; readonly reason: string } | undefined>;
  readonly onProgress?: (text: string) => void;
  /** Told when the call has waited a second for another process. By default, `onProgress` is. */
  readonly onWaiting?: (text: string) => void;
  /** Names the script that makes this call. What a script is shown does not count as shown to the model. */
  readonly script?: string;
  /** In place of the conversation's own views. */
  readonly views?: ViewSource;
}

/** An editor's options with its settings as they are for one call. */
export interface Call extends Omit<EditorOptions, "settings">, CallOptions {
  readonly settings: EditorSettings;
  readonly views: ViewSource;
}
