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
  /** The look at the code that either side starts with. */
  readonly look: readonly ToolCall[];
  /** The steps of our one call. */
  readonly steps: readonly object[];
  /** The calls of a capable model with pi's own tools: `sed -i` or a script for a bulk change. */
  readonly builtIn: readonly ToolCall[];
}

export const bash = (command: string): ToolCall => ["bash", { command }];

export const filesOf = (names: readonly string[], entry: (name: string) => readonly [string, string]): Files =>
  Object.fromEntries(names.map(entry));
