// What a plan is made against, and what each of its steps can reach.
import type { Files, TimeBudget } from "@multiedit/files";
import type {
  Followed,
  Formatter,
  Moves,
  NoServer,
  Outline,
  PatternSearch,
  PendingTexts,
  Renamer,
  Structure,
} from "@multiedit/text";
import type { OpenFiles, OpenOptions } from "./workspace/open-files.ts";

/** What `planEdit` plans against. */
export interface PlanOptions extends OpenOptions {
  readonly files: Files;
  /** Absolute; `/` by default. */
  readonly cwd?: string;
  readonly unseen?: "refuse" | "allow";
  /** How loosely `old` may match. */
  readonly matching?: { readonly allowFuzzy?: boolean; readonly fuzzyThreshold?: number };
  /** Whether reads label lines as `N:`, so that such a prefix in `new` may be a pasted label. */
  readonly numbersAreLabels?: boolean;
  /** Needed for `ast`. In each of these four, `path` names the language. */
  readonly search?: (
    path: string,
    text: string,
    pattern: string,
    options?: { wantsBreaks?: boolean },
  ) => Promise<PatternSearch>;
  /** Needed for `symbol`. */
  readonly outline?: (path: string, text: string) => Promise<Outline>;
  /** Tells `wrap` and `indent` what is a string. Without it, they refuse lines that may be in one. */
  readonly structure?: (path: string, text: string) => Promise<Structure | undefined>;
  /** Needed for `rename`. */
  readonly serverFor?: (path: string) => Promise<Renamer | NoServer>;
  /** Makes imports follow moved text and renamed Python modules. */
  readonly followMoves?: (moves: Moves) => Promise<Followed>;
  /** Gives the formatter for files with this one's folder and ending. */
  readonly formatterFor?: (path: string, options: { pending: PendingTexts }) => Promise<Formatter | undefined>;
}

/** What one step runs in. */
export interface StepContext
  extends Pick<PlanOptions, "search" | "outline" | "structure" | "serverFor" | "followMoves" | "numbersAreLabels"> {
  /** The step's number, from 1. */
  readonly step: number;
  readonly open: OpenFiles;
  readonly budget: TimeBudget;
  readonly matching: Required<NonNullable<PlanOptions["matching"]>>;
  readonly allowUnseen: boolean;
  readonly allowSyntaxErrors?: boolean;
  /** Whether `new` is written even if it looks like pasted rows or a placeholder. */
  readonly literal?: boolean;
  /** See `StepArguments`. */
  readonly asOf?: number;
  /** Whether a failure is worth the search for a hint: after many, there is no room to show one. */
  readonly suggest: boolean;
}
