// What a host gives the editor, and what it gets back.
import type { Committer, Exclusive } from "@multiedit/committer";
import type { Files } from "@multiedit/files";
import type { FormatterOptions } from "@multiedit/formatter";
import type { ViewSource } from "@multiedit/hashline";
import type { FailureCode, PlannedFile } from "@multiedit/planner";
import type { ServerOptions, TypeChecker } from "@multiedit/renamer";
import type { Syntax } from "@multiedit/syntax";
import type { Formatter, NoServer, Renamer, Span } from "@multiedit/text";
import type { Conversation } from "./conversation.ts";
import type { EditorSettings } from "./settings.ts";
import type { AskTrust } from "./trust.ts";

/** The kind of a failure, as the model and programs see it. */
export type ErrorCode = FailureCode | "E_CONFLICT" | "E_UNDO_STALE";

/** The kind of a warning. */
export type WarningCode =
  | "W_LOOSE_MATCH"
  | "W_REINDENTED"
  | "W_REPEATED_LINE"
  | "W_STRINGIFIED_JSON"
  | "W_SYNTAX"
  | "W_TYPE"
  | "W_UNDEFINED"
  | "W_UNUSED_IMPORT"
  | "W_STILL_MENTIONED"
  | "W_NOT_UPDATED"
  | "W_KEPT"
  | "W_NO_CHANGE"
  | "W_SKIPPED"
  | "W_IGNORED_FIELD"
  | "W_INVISIBLE_REMOVED"
  | "W_REPLANNED"
  | "W_TEMPORARY_FILES"
  | "W_STORE";

/** Something about a call that worked, which its author should know. `step` is 0 and `path` empty for the whole call. */
export interface Warning {
  readonly code: WarningCode;
  readonly step: number;
  readonly path: string;
  readonly message: string;
}

/** One failure of a refused call, for programs. `step` is 0 for the whole call. */
export interface FailureDetails {
  readonly step: number;
  readonly path: string;
  readonly code: ErrorCode;
  /** A finer kind than `code`, such as `no-match`. */
  readonly cause: string;
  /** Its words and the rows below them, unless the result's text had no room for it. A row of a file has its `line`. */
  readonly message?: string;
  readonly rows?: readonly { readonly line?: number; readonly text: string }[];
}

/** What a call does to one file. */
export type FileStatus = "created" | "modified" | "deleted";

/** The outcome of an edit or an undo, as data for programs and for drawing. */
export interface EditDetails {
  readonly written: boolean;
  /** Set when the request asked only what it would do. */
  readonly dryRun?: true;
  /** The outcome in one sentence. */
  readonly summary?: string;
  readonly files: readonly { readonly path: string; readonly status: FileStatus; readonly diff: string }[];
  /** All files' diffs, in the numbered form that pi's viewers read. */
  readonly diff: string;
  /** For `git apply`. Left out, never cut, when it is too large. */
  readonly patch?: string;
  readonly firstChangedLine?: number;
  /** How many more files changed than `files` has room for. */
  readonly omittedFiles?: number;
  /** On every outcome that is not a refusal. */
  readonly warnings?: readonly Warning[];
  readonly failures?: readonly FailureDetails[];
}

/** What a call did to one file, and which zero-based lines of it the call showed. */
export interface Activity {
  readonly path: string;
  readonly change?: { readonly kind: "edit"; readonly lines: readonly Span[] } | { readonly kind: "write" | "delete" };
  readonly shown: readonly Span[];
}

/** How an edit or an undo ended. */
export interface Outcome {
  readonly ok: boolean;
  /** For the model. */
  readonly text: string;
  readonly details: EditDetails;
  readonly activity: readonly Activity[];
}

/** A change to one file, however it was arrived at. */
export type FileEdit = PlannedFile;

/** Where an editor's changes go. */
export interface Target {
  /** Commits to the disk, a draft, or another machine. */
  readonly commit: Exclusive;
  /** Wraps each commit in the host's own lock for these sorted real paths. */
  readonly withLock?: <T>(paths: readonly string[], work: () => Promise<T>) => Promise<T>;
  /** Gives undo and crash recovery. */
  readonly history?: Pick<Committer, "planUndo" | "recover">;
  /** Results then say that nothing reached the disk. */
  readonly drafted?: boolean;
  /** Each is added once to a result that wrote something. The list may grow. */
  readonly notices?: readonly string[];
}

/** The parts of an editor. `openWorkspace` puts them together. */
export interface EditorOptions extends Target {
  /** A real path. */
  readonly cwd: string;
  readonly files: Files;
  readonly conversation: Conversation;
  /** Gives the syntax gate, `ast`, symbols and the blocks in a read's note. */
  readonly syntax?: Pick<Syntax, "check" | "search" | "blocksAround"> &
    Partial<Pick<Syntax, "outline" | "structure" | "stringValues" | "names" | "knowsNames" | "bindings">>;
  /** Gives the language server for a file, which `rename` needs. */
  readonly serverFor?: (path: string, options: ServerOptions & Pick<Hooks, "askTrust">) => Promise<Renamer | NoServer>;
  /** Gives what checks the types of a change to some files, if they can have type errors or cause some. */
  readonly checkerFor?: (
    paths: readonly string[],
    commands: EditorSettings["languageServers"],
  ) => Promise<TypeChecker | undefined>;
  /** Gives the project's formatter for a file. */
  readonly formatterFor?: (
    path: string,
    options: Omit<FormatterOptions, "isTrusted">,
  ) => Promise<Formatter | undefined>;
  /** The most bytes of rows that one read shows; by default pi's 50 KB. */
  readonly pageBytes?: number;
  /** Asked at each call. */
  readonly settings?: () => Partial<EditorSettings>;
}

/** A change as a person is to see it, with each file's whole diff in pi's numbered form. */
export interface Review extends Pick<EditDetails, "files"> {
  readonly summary: string;
}

/** What the person said. */
export interface ReviewAnswer {
  readonly isAccepted: boolean;
  readonly reason?: string;
}

/** A file that a guard does not let pass. */
export interface Block {
  readonly path: string;
  readonly reason: string;
}

/** How a host takes part in one call. */
export interface Hooks {
  /** May stop the call, given the real paths about to be written. Each is offered once. */
  readonly beforeCommit?: (paths: readonly string[]) => Promise<Block | undefined>;
  /** Gives those of some real paths that may not be read, before a call shows or copies files that it does not write. */
  readonly beforeRead?: (paths: readonly string[]) => Promise<readonly Block[]>;
  /** Asks a person whether the project's code may run, at most once in a call. Their answer is kept. */
  readonly askTrust?: AskTrust;
  /** Asks a person, if the setting `review` is on. Without an answer, nothing is written. No lock is held meanwhile. */
  readonly review?: (review: Review) => Promise<ReviewAnswer | undefined>;
  readonly onProgress?: (text: string) => void;
  /** Told when the call has waited a second for another process. By default, `onProgress` is. */
  readonly onWaiting?: (text: string) => void;
}

/** Options of one call. */
export interface CallOptions extends Hooks {
  readonly signal?: AbortSignal;
  /** Names the script that makes this call. What a script is shown does not count as shown to the model. */
  readonly script?: string;
  /** Told of an edit's whole request, with any `retry` resolved. */
  readonly onRequest?: (request: unknown) => void;
  /** In place of the conversation's own views. */
  readonly views?: ViewSource;
}
