// The form of a task, and helpers for writing one.
import type { ToolCall } from "@multiedit/testkit";

export type Files = Readonly<Record<string, string>>;

/** A job for a model, with the one right outcome and the scripts that reach it. */
export interface Task {
  readonly name: string;
  /** For a live model. */
  readonly prompt: string;
  readonly before: Files;
  readonly after: Files;
  /** Our look at the code, if the task needs one. For a sample of many matches, that is the shell with `head` too. */
  readonly ourLook?: ToolCall;
  /** The steps of our one `edit`. */
  readonly steps: readonly object[];
  /** The shell command by which a model with pi's own tools looks at the code first. */
  readonly look: string;
  /** Its next message: `sed -i` or a script for a bulk change, and any other calls. */
  readonly builtIn: readonly ToolCall[];
}

export const bash = (command: string): ToolCall => ["bash", { command }];

export const filesOf = (names: readonly string[], entry: (name: string) => readonly [string, string]): Files =>
  Object.fromEntries(names.map(entry));
