// The files and the two sets of tools that benchmarks share.
import { REPOSITORY, type ToolCall } from "@multiedit/testkit";

export const times = <T>(count: number, make: (n: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n));

/** A valid TypeScript module, in which `rank(n)` is unique for each fifth line. */
export const moduleOf = (lines: number): string =>
  times(
    lines / 5,
    (n) =>
      `export function score${n}(key: string): Entry {\n  const entry = store.find("shelf", key);\n${rank(n)}\n}\n\n`,
  ).join("");

export const rank = (n: number): string => `  return { ...entry, rank: ${n} };`;

export interface Contender {
  readonly name: string;
  readonly extensions: readonly string[];
  /** The calls that replace one text in each of `paths`, which are all that `glob` matches. */
  replace(glob: string, paths: readonly string[], old: string, text: string): ToolCall[];
}

export const BUILT_IN: Contender = {
  name: "built-in",
  extensions: [],
  replace: (_, paths, oldText, newText) => paths.map((path) => ["edit", { path, edits: [{ oldText, newText }] }]),
};

export const MULTIEDIT: Contender = {
  name: "multiedit",
  extensions: [REPOSITORY],
  replace: (glob, paths, old, text) => [
    ["edit", { edits: [{ ...(paths.length > 1 ? { glob, count: "all" } : { path: paths[0] }), old, new: text }] }],
  ],
};

export const CONTENDERS = [BUILT_IN, MULTIEDIT];
