// What the planner asks of a parser and of a language server. `syntax` and `renamer` answer, and need not know it.
import type { Span, Splice } from "./changes/change.ts";
import type { WorkspaceChange } from "./changes/workspace-change.ts";

/** What to do at every match of an `ast` pattern. */
export interface Rewrite {
  readonly action: "replace" | "before" | "after" | "delete";
  readonly text: string;
  /** Whether `text` may use the pattern's metavariables. */
  readonly isTemplate: boolean;
  /** Only the matches inside this span are rewritten. */
  readonly within?: Span;
}

/** A place where a rewrite would do something other than it says. */
export interface Misfit extends Span {
  readonly why: "drops-comment" | "unaccounted" | "regroups" | "unparsable" | "leaves-hole";
}

/** The splices of a rewrite. They are right only if there are no misfits. */
export interface Rewritten {
  readonly splices: readonly Splice[];
  readonly misfits: readonly Misfit[];
}

/** The matches of a pattern in one text, or why it could not be looked for. */
export type PatternSearch =
  | {
      readonly status: "found";
      /** Captures are by name, without `$`. A `$$$` list that matched nothing is an empty span. */
      readonly matches: readonly (Span & { readonly captures: Readonly<Record<string, Span>> })[];
      /** Offsets at which the text can be cut into parts that parse as they do in the whole. */
      readonly breaks?: readonly number[];
      /** Rewrites the matches, and checks the result's tree. Undefined if the parser failed. */
      rewrite?(request: Rewrite): Promise<Rewritten | undefined>;
    }
  | { readonly status: "bad-pattern"; readonly detail: string }
  /** `install` is the command that adds the grammar, where one is known. */
  | { readonly status: "no-grammar" | "parser-failed"; readonly install?: string };

/** New lines around old ones. */
export interface Wrapping {
  /** The old lines, in the text before. */
  readonly wrapped: Span;
  /** The new lines with the old ones between them, in the text after. */
  readonly whole: Span;
}

/** What a parser knows of a text that matters when its lines are shifted or wrapped. Places are offsets. */
export interface Structure {
  /** Text in which every space counts: a line that starts inside one of these keeps its indentation. */
  readonly strings: readonly Span[];
  /** Set if the text has errors, so that the parser may have missed strings. */
  readonly hasErrors?: boolean;
  /** The directives and docstrings, which have to stay first in their body. Each starts where the code before it ends. In order. */
  readonly openings: readonly Span[];
  /** The offset of a statement that wrapping would join with another, cut, or take out of its body, if there is one. */
  findRegrouped?(splices: readonly Splice[], wrappings: readonly Wrapping[]): Promise<number | undefined>;
}

/** A project's texts by real path, as earlier steps have left them. A file that is gone is empty. */
export interface ProjectTexts {
  readonly cwd: string;
  /** Of the files that are wanted: those that may hold one of `words`, and all that differ from the disk. */
  find(
    words: readonly string[],
    isWanted: (path: string) => boolean,
  ): Promise<{ path: string; text: string; isChanged: boolean }[]>;
  /** Whether a glob could see a file. */
  isVisible(path: string): Promise<boolean>;
  /** A visible text file, under its real path. */
  read(path: string): Promise<{ path: string; text: string } | undefined>;
}

/** A name to change, and the places in one file that mean it. */
export interface RenameTarget {
  readonly path: string;
  readonly text: string;
  readonly offsets: readonly number[];
  readonly name: string;
  readonly newName: string;
  /** Where it is known to be declared: at the top of its file, or inside another symbol. */
  readonly level?: "top" | "member";
}

/** A rename's edits, with words for what they leave undone; or why there are none, with offsets in the target's file. */
export type Renamed =
  | {
      readonly change: WorkspaceChange;
      /** The files and folders that have to move after it, such as that of a Java class. */
      readonly moves?: readonly { readonly from: string; readonly to: string }[];
      readonly notUpdated?: string;
    }
  | ({ readonly path?: string; readonly offsets?: readonly number[] } & (
      | { readonly reason: "server-wrong" }
      | { readonly reason: "several-meanings"; readonly name: string }
      | { readonly reason: "bad-request" | "server-declined" | "name-taken"; readonly detail: string }
    ));

/** Renames by meaning in one family of languages. A method rejects with the code `ERR_SERVER` if its server fails. */
export interface Renamer {
  handles(path: string): boolean;
  /** The zero-based lines that declare or refer to what is at an offset of one of `texts`, once for each reference. */
  references?(
    at: { readonly texts: ReadonlyMap<string, string>; readonly path: string; readonly offset: number },
    signal?: AbortSignal,
  ): Promise<{ path: string; line: number }[]>;
  renameSymbol(project: ProjectTexts, target: RenameTarget, signal?: AbortSignal): Promise<Renamed>;
  /** Updates what imports the file or folder at `from`, and the imports of `texts`, which are the files that move. */
  renameFile(
    project: ProjectTexts,
    move: { readonly from: string; readonly to: string; readonly texts: ReadonlyMap<string, string> },
    signal?: AbortSignal,
  ): Promise<Renamed>;
}

/** Why a file cannot be renamed in by meaning, in words that say what to do. */
export interface NoServer {
  readonly noServer: string;
  /** Set if a server is installed, and would start if the project were trusted. */
  readonly isUntrusted?: true;
}

/** Text that a step took from a `source`. Its span is offsets in what the steps have made of `path`. */
export interface Landed extends Span {
  readonly step: number;
  readonly path: string;
  /** Set if the step did not say where in the file it goes. */
  readonly isAppended?: boolean;
  /** `span` is where the text was before the call, if it was there. */
  readonly source: { readonly path: string; readonly isMove: boolean; readonly span?: Span };
}

/** What the steps of a call have moved, in a project as they have left it. Paths are real. */
export interface Moves extends Pick<ProjectTexts, "cwd" | "find"> {
  readonly landed: readonly Landed[];
  /** The files and folders that were renamed, in order. */
  readonly renamed: readonly { readonly step: number; readonly from: string; readonly to: string }[];
  /** The names that were renamed in scripts, in a project that has Vue or Svelte files. */
  readonly renamedNames?: readonly { readonly step: number; readonly name: string; readonly newName: string }[];
  /** The files from which steps have deleted a symbol. */
  readonly pruned?: readonly { readonly step: number; readonly path: string }[];
  /** A file's text before the call and after its steps, where it has one. */
  versionsOf(path: string): Promise<{ readonly before?: string; readonly after?: string }>;
}

/** Something that was added to a call's change, or left out of it, in words. */
export interface Amendment {
  readonly step: number;
  readonly text: string;
  /** Set for what its author has to finish. */
  readonly isUnfinished?: boolean;
}

/** The splices that make imports follow, by path; or why some move cannot keep the meaning of its names. */
export type Followed =
  | {
      readonly splices: ReadonlyMap<string, readonly Splice[]>;
      readonly amendments: readonly Amendment[];
      /** The appended text that the splices put further up, with its span after them. */
      readonly lifted?: readonly Landed[];
    }
  | { readonly step: number; readonly refusal: string };

/** What comes of formatting a text. */
export type Formatted = {
  /** The formatter that this comes from, if the one that was asked left the file to another. */
  readonly by?: string;
} & (
  | {
      readonly text: string;
      /** Set if the formatter does not take this file. The text is then the one given. */
      readonly isSkipped?: true;
    }
  | {
      /** Why there is no text, in words that follow the formatter's name. */
      readonly failure: string;
      /** Set if it is of no use to ask again in this call. */
      readonly isLasting?: true;
    }
);

/** The texts by real path that a call has changed and the disk does not have yet. A file that is to go has none. */
export type PendingTexts = ReadonlyMap<string, string | undefined>;

/** A project's formatter. Its texts are as on disk, with their BOM and line endings. One that it ignores comes back as it is. */
export interface Formatter {
  readonly name: string;
  /** Set if it is quicker with many files at once than with a few. */
  readonly filesAtATime?: number;
  format(path: string, text: string): Promise<Formatted>;
}

/** The `failure` of a formatter that may not start until its user trusts the project. */
export const NEEDS_TRUST = "needs trust";
