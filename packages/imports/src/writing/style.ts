// How one file writes its imports, in a language that has a statement for each imported module.
import type { Import } from "@multiedit/syntax";
import type { Wanted } from "../language.ts";

/** Where an import belongs under some convention: by its group first, and by its key within that. */
export interface Rank {
  readonly group: number;
  readonly key: string;
}

export interface Style {
  /** Whether blank lines set the groups apart. */
  readonly separatesGroups: boolean;
  /** An import's rank under each convention that the language's linters have. A file keeps the first that it fits. */
  ranksOf(wanted: Wanted): Promise<Rank[]>;
  /** The same for the names within one statement: each gives a name's key. */
  readonly nameOrders: readonly ((name: string) => string)[];
  /** Whether an import is written as an `export` statement. */
  isExport(wanted: Wanted): boolean;
  /** Equal for the new imports of one module that may share a statement. Undefined for one that stands alone. */
  sharingKey(wanted: Wanted): string | undefined;
  /** One statement for some imports that may share it. */
  statementOf(names: readonly Wanted[]): string;
  /** The text of `wanted` as one more name in the statement of `others`, if it may stand there. */
  itemIn(others: readonly Import[], wanted: Wanted): string | undefined;
  /** Where imports for types stand in a block: the line that would open one, and the import which that line needs. */
  readonly guard?: { readonly line: string; readonly needs?: Wanted };
}

/** Whether some keys are in order. */
export const isSorted = (keys: readonly string[]): boolean =>
  keys.every((key, index) => index === 0 || keys[index - 1] <= key);

/** Compares keys by their characters' codes. */
export const compareKeys = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The names of each statement, in order. */
export const byStatement = (imports: readonly Import[]): Import[][] => [
  ...Map.groupBy(imports, ({ statement }) => statement.from).values(),
];
