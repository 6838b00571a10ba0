// What a selector is asked, and what it answers.
import type { Resolved } from "@multiedit/hashline";
import type { Action, Count } from "@multiedit/requests";
import type { Declaration, Doc, Side, Span, Splice } from "@multiedit/text";
import type { StepContext } from "../context.ts";
import type { StepFailure } from "../failures/failure.ts";
import type { Listing } from "../workspace/glob-files.ts";
import type { WorkingFile } from "../workspace/working-file.ts";

/** Something about a step that worked, which its author should know. */
export type Remark =
  | "loose-characters"
  | "loose-indentation"
  | "near-match"
  | "reindented"
  | "repeated-line"
  | "stringified-json"
  | "kept-comment"
  | "kept-decorators"
  | "kept-directives"
  | "kept-export"
  | "kept-definitions"
  | "wants-eol"
  | "no-change";

/** One step, as a selector is asked about it. A file that the selector passes over is added to `skipped`. */
export interface Query extends Listing {
  readonly context: StepContext;
  readonly isGlob: boolean;
  readonly action: Action;
  readonly count: Count;
  /** For a step that is narrowed, the part of each file to look in. */
  readonly within?: ReadonlyMap<WorkingFile, Span>;
  /** Levels by which a selector that fits text to its place must shift it afterwards. */
  readonly indent?: number;
  /** What to put in, with LF endings. */
  readonly text: string;
  /** In place of `text`, for a selector that takes a value. */
  readonly value?: unknown;
  /** Whether `text` was taken from a source. It is then no template, and keeps its indentation. */
  readonly copied?: boolean;
  /** Whether that source is a symbol, which is set off from its new neighbours. */
  readonly isSymbol?: boolean;
  /** Whether to look in the text as it was before the call, as other tools do. */
  readonly matchOriginal?: boolean;
}

/** What a selector found in one file, and what it would do there. Selectors change nothing themselves. */
export interface Selection {
  readonly file: WorkingFile;
  readonly matches: readonly Span[];
  readonly splices: readonly Splice[];
  /** In a file with mixed line endings, the neighbour whose ending inserted lines take. */
  readonly adjoin?: Side;
  /** Whether a file that lacked its final newline has one afterwards. */
  readonly keepsNewline?: boolean;
  /** Set if the splices take whole symbols out or put them in, which the parser proves. `arrival` must be declared there. */
  readonly symbols?: { readonly arrival?: string };
  /** The file after the splices, where its BOM, line endings or encoding may not be what they were. */
  readonly form?: Doc;
  /** Called once the splices have been applied, for a selector that keeps a parse of the file up to date. */
  readonly onApplied?: () => void;
  /** In place of splices: the whole new content, or none. */
  readonly whole?: { readonly doc?: Doc };
  /** Text that the step quoted in order to find the place. */
  readonly quoted?: string;
  readonly remarks?: readonly Remark[];
}

/** A selection for each file that has a match, or why the step cannot run. */
export type Selected = Selection[] | StepFailure;

/** Whole lines of a file's present text, and those of their ends that were references. */
export interface Range extends Span {
  readonly ends: readonly Resolved[];
  readonly symbol?: Declaration;
  /** For a symbol: the splice that takes it away, with one of its gaps. */
  readonly leaving?: Splice;
}

/** What lines are wanted for. `move` and `copy` are a source's uses of them, and `look` that of narrowing and `indent`. */
export interface Use {
  readonly action: Action | "move" | "copy" | "look";
  readonly isGlob?: boolean;
  readonly context: StepContext;
}

/** The splice that carries out `action` at a span. */
export function place(action: Action, { from, to }: Span, insert: string): Splice {
  if (action === "before") return { from, to: from, insert };
  if (action === "after") return { from: to, to, insert };
  return { from, to, insert };
}
