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
  /** The least that each side can look at and still know what it changes. pi's `edit` has to quote every place. */
  readonly look: { readonly builtIn: readonly ToolCall[]; readonly ours: readonly ToolCall[] };
  /** The steps of our one call. */
  readonly steps: readonly object[];
  /** The same change as one shell command. */
  readonly shell: string;
  /** Files to rename, which pi's own tools need the shell for. */
  readonly moves?: Readonly<Record<string, string>>;
}

export const bash = (command: string): ToolCall => ["bash", { command }];
/** A search that prints each path once, as `rg --heading` does, with no program but git. */
export const search = (words: string): ToolCall => bash(`git grep --heading ${words}`);

export const filesOf = (names: readonly string[], entry: (name: string) => readonly [string, string]): Files =>
  Object.fromEntries(names.map(entry));
