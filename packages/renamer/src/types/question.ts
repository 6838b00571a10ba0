// What a type check is asked, and what it answers.
import { displayPath } from "@multiedit/files";
import { type Doc, type FileChange, few, type PendingTexts, type Span } from "@multiedit/text";

/** A change whose type errors are wanted. */
export interface TypeQuestion {
  /** The text files that it changes, creates or deletes. */
  readonly files: readonly Pick<FileChange, "path" | "before" | "after" | "change">[];
  /** What earlier calls of a draft have changed, which the disk does not have. */
  readonly drafted?: PendingTexts;
  /** Whether the disk has the change by now. */
  readonly isWritten?: boolean;
  /** How long to wait. After that, the answer has what was found so far. */
  readonly timeLimitMs: number;
  readonly signal?: AbortSignal;
}

/** An error, at offsets of its file's text. */
export interface TypeFault extends Span {
  readonly path: string;
  readonly doc: Doc;
  readonly code: string;
  readonly message: string;
}

/** Something that was not checked. */
export interface Gap {
  /** Why, in a few words. */
  readonly reason: string;
  /** What would mend that, in a sentence. */
  readonly advice?: string;
  /** Set if it is the user's trust that is missing. */
  readonly needsTrust?: boolean;
}

/** With no errors and no gaps, the compiler finds no error that it did not find before. */
export interface TypeReport {
  /** False if no checker has anything to say of these files. */
  applies: boolean;
  readonly newErrors: TypeFault[];
  readonly gaps: Gap[];
}

/** Finds the type errors that a change brings. */
export interface TypeChecker {
  typeErrors(question: TypeQuestion): Promise<TypeReport>;
}

/** One checker's work on a question. It adds to `report` as it goes, so that a time-out loses nothing. */
export interface Job {
  readonly question: TypeQuestion;
  readonly report: TypeReport;
  /** Whether anyone still waits for the answer. */
  isWanted(): boolean;
}

/** The texts that differ from the disk's, or may, on one side of a change. */
export function textsOn(side: "before" | "after", { files, drafted = new Map() }: TypeQuestion): PendingTexts {
  return new Map([...drafted, ...files.map((file) => [file.path, file[side]?.text] as const)]);
}

/** The gap that some files leave by the state that they are in, as in "a.ts is in no project". None without files. */
export function gapAbout(cwd: string, paths: readonly string[], state: string): Gap[] {
  if (paths.length === 0) return [];
  const names = paths.map((path) => displayPath(cwd, path));
  return [{ reason: `${few(names, 2)} ${paths.length === 1 ? "is" : "are"} ${state}` }];
}
