// The arguments of `edit`, as they are declared to a model.
import type { Action, Count } from "./actions.ts";
import type { SelectorFields } from "./selectors.ts";

/** Where a step takes its text from. Of the selectors it may have those of whole lines; with none it is the whole file. */
export interface SourceArguments extends SelectorFields {
  path?: string;
  move?: boolean;
}

/** One hunk of a patch. */
export interface PatchHunk {
  /** Each starts with a space, `-` or `+`. */
  readonly lines: readonly string[];
  /** The zero-based line at which a diff says that it starts. */
  readonly line?: number;
  /** The same in the file after the patch. */
  readonly newLine?: number;
  /** Blank lines at a chunk's end, which may be context: a space for each that had one, and a newline for each other. */
  readonly blanks?: string;
  /** Texts of lines that the search first moves past, each in turn. */
  readonly after?: readonly string[];
  /** Whether it lies below the hunk before it. */
  readonly follows?: boolean;
  readonly atEnd?: boolean;
  /** Whether the file's last line has no newline before and after, if the patch says so of either. */
  readonly oldLacksNewline?: boolean;
  readonly newLacksNewline?: boolean;
}

/** Marks hunks that a program printed, which are exact. Git also gives the hashes of the file before and after. */
export interface Printed {
  readonly before?: string;
  readonly after?: string;
}

/** One step in the declared syntax. The last five fields are added by repair. */
export interface StepArguments extends SelectorFields {
  path?: string;
  glob?: string;
  exclude?: string[];
  action?: Action | "rename" | "wrap";
  count?: Count;
  indent?: number;
  new?: unknown;
  source?: SourceArguments;
  /** Alone in a step, converts the line endings of whole files. It is not declared. */
  eol?: "lf" | "crlf";
  /** In a step made from a patch, in place of a selector and `new`. */
  hunks?: readonly PatchHunk[];
  readonly printed?: Printed;
  /** In a step made from a patch: the folders that it empties go too. */
  prunes?: boolean;
  /** Alone in a step made from a patch, sets or clears a file's execute bits. */
  executable?: boolean;
  /** With `retry`: the number of the kept step that this one replaces. */
  step?: number;
  /** On a kept step: its references are looked up in the views from before this position. */
  asOf?: number;
  /** It had empty fields where a selector may have been meant, so it may create a file and nothing else. */
  createOnly?: boolean;
  /** Every selector was there and empty, so an overwrite or a deletion passes only when it is sent a second time. */
  needsRepeat?: boolean;
  /** `old` is looked for in the text as it was before the call, as other tools do. */
  matchOriginal?: boolean;
  /** Why the step cannot run. */
  invalid?: string;
}

/** One call of `edit`. */
export interface EditArguments {
  edits: StepArguments[];
  allowSyntaxErrors?: boolean;
  literal?: boolean;
  /** Set on the steps of a patch, to which nothing is added. */
  isPatch?: boolean;
  dryRun?: boolean;
  /** Runs the last call again, with these steps in it. The editor resolves this; the planner refuses it. */
  retry?: boolean;
  /** In place of `edits`: a unified diff, or a patch in Codex's format. It is not declared. */
  patch?: string;
  /** The first file, for guards that look here. */
  path?: string;
  /** Keys that repair dropped. */
  ignored?: string[];
  /** Why the call cannot run. */
  invalid?: string;
}
