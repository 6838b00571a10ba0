// How a project wants its Python laid out, whichever tool it has told.
import type { Table } from "../toml.ts";

export interface Style {
  /** The files that it was read from. */
  readonly files: readonly string[];
  excludes(path: string): boolean;
  /** The settings for one file, in ruff's words. */
  settingsFor(path: string): Table;
}

/** The oldest Python that ruff can write for, as its minor version. */
export const OLDEST_MINOR = 7;

/** Ruff's name for the oldest of some minor versions of Python 3. */
export const targetOf = (minors: readonly number[]): string => `py3${Math.max(OLDEST_MINOR, Math.min(...minors))}`;

/** The target for a `requires-python` such as `>=3.8,<4`, if it has a lower bound. */
export function targetOfRequirement(requirement: unknown): string | undefined {
  const bounds = [...String(requirement).matchAll(/(?:>=?|~=|===?)\s*([23])(?:\.(\d+))?/g)];
  const minors = bounds.map(([, major, minor = "0"]) => (major === "2" ? 0 : Number(minor)));
  return minors.length > 0 ? targetOf(minors) : undefined;
}
