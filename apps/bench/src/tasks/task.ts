import type { ToolCall } from "@multiedit/testkit";

export type Files = Readonly<Record<string, string>>;

/** A job for a model, with the one right outcome and the scripts that reach it. */
export interface Task {
  readonly name: string;
  /** For a live model. */
  readonly prompt: string;
  readonly before: Files;
  readonly after: Files;
  /** What every script looks at first. */
  readonly look: readonly ToolCall[];
  /** The steps of our one call, given the anchors that the first look showed. */
  steps(anchors: Record<number, string>): readonly object[];
  /** The same change as one shell command. */
  readonly shell: string;
  /** Files to rename, which pi's own tools need the shell for. */
  readonly moves?: Readonly<Record<string, string>>;
}

export const bash = (command: string): ToolCall => ["bash", { command }];
export const read = (path: string): ToolCall => ["read", { path }];

export const filesOf = (names: readonly string[], entry: (name: string) => readonly [string, string]): Files =>
  Object.fromEntries(names.map(entry));
