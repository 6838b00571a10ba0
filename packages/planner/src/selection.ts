// What a selector is asked, and what it answers.
import type { Resolved } from "@multiedit/hashline";
import type { Declaration, Doc, Side, Span, Splice } from "@multiedit/text";
import type { Action, Count } from "./arguments/actions.ts";
import type { Skipped, StepFailure } from "./failures.ts";
import type { Pace } from "./pace.ts";
import type { ServerFor } from "./rename/port.ts";
import type { Outliner, StructuralSearch } from "./structure.ts";
import type { WorkingFile } from "./working-file.ts";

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

/** How loosely `old` may match. */
export interface Matching {
  readonly allowFuzzy: boolean;
  readonly fuzzyThreshold: number;
}

/** What holds for every step of a call. */
export interface Rules {
  readonly pace: Pace;
  /** The document that some bytes are at a path. */
  decode(path: string, bytes: Uint8Array): Doc;
  readonly matching: Matching;
  readonly allowUnseen: boolean;
  readonly allowSyntaxErrors: boolean;
  /** See `StepArguments`. This alone differs from step to step. */
  readonly asOf?: number;
  readonly search?: StructuralSearch;
  readonly outline?: Outliner;
  readonly serverFor?: ServerFor;
}

/** One step, as a selector is asked about it. */
export interface Query {
  readonly rules: Rules;
  readonly files: readonly WorkingFile[];
  readonly isGlob: boolean;
  readonly action: Action;
  readonly count: Count;
  /** For a step that is narrowed, the part of each file to look in. */
  readonly within?: ReadonlyMap<WorkingFile, Span>;
  /** Levels by which a selector that fits text to its place must shift it afterwards. */
  readonly indent: number;
  /** What to put in, with LF endings. */
  readonly text: string;
  /** In place of `text`, for a selector that takes a value. */
  readonly value: unknown;
  /** Whether `text` was taken from a source. It is then no template, and keeps its indentation. */
  readonly copied: boolean;
  /** Whether that source is a symbol, which is set off from its new neighbours. */
  readonly isSymbol?: boolean;
  /** Whether to look in the text as it was before the call, as other tools do. */
  readonly matchOriginal: boolean;
  /** Whether a failure is worth the search for a hint. */
  readonly suggest: boolean;
  /** Names a file that the selector passes over. */
  skip(file: Skipped): void;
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
  /** Whether the splices change nothing but indentation, so that anchors hold. */
  readonly shifts?: boolean;
  /** Whether the splices take whole symbols out or put them in, which the parser then has to prove. */
  readonly movesSymbols?: boolean;
  /** The file after the splices, where its BOM, line endings or encoding may not be what they were. */
  readonly form?: Doc;
  /** Whether `form` or `whole` has the very bytes that were sent. */
  readonly hasOwnBytes?: boolean;
  readonly executable?: boolean;
  /** In place of the step's `new`: the text that it spelled out. */
  readonly typed?: string;
  /** Called once the splices have been applied, for a selector that keeps a parse of the file up to date. */
  readonly onApplied?: () => void;
  /** In place of splices: the whole new content, or none. */
  readonly whole?: { readonly doc?: Doc };
  /** The matches in the original text, which no later step of the same batch may share. */
  readonly claims?: readonly Span[];
  /** Text that the step quoted in order to find the place. */
  readonly quoted?: string;
  readonly remarks?: readonly Remark[];
}

type Awaitable<T> = T | Promise<T>;

/** A selector's code: from a step and the selector's own fields to a selection for each file with a match. */
export type Select<Fields> = (query: Query, fields: Fields) => Awaitable<Selection[] | StepFailure>;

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
  readonly rules: Rules;
}

/** Finds the lines that a selector means in one file. Undefined when the file has none. */
export type Locate<Fields> = (
  file: WorkingFile,
  fields: Fields,
  use: Use,
) => Awaitable<Range | StepFailure | undefined>;

/** The splice that carries out `action` at a span. */
export function place(action: Action, { from, to }: Span, insert: string): Splice {
  if (action === "before") return { from, to: from, insert };
  if (action === "after") return { from: to, to, insert };
  return { from, to, insert };
}
