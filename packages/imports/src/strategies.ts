// The ways in which imports can be written after a move. Each is tried in turn, until the program loads as it did.

export interface Strategy {
  /**
   * - `follow`: importers take the moved names from the new file.
   * - `stay`: they go on taking them from the old file, which passes them on.
   * - `stay in order`: the same, and the old file loads all that it did, with the new file where the text was.
   * - `follow, loading both`: they follow, and the new file loads the old one.
   */
  readonly importers: "follow" | "stay" | "stay in order" | "follow, loading both";
  /** Which files import the other's names inside the functions that use them, where the language can. That avoids a circle. */
  readonly importsLate: readonly ("new file" | "old file")[];
}

/** From the tidiest to the most careful. */
export const WAYS_FOR_IMPORTERS: readonly Strategy["importers"][] = [
  "follow",
  "stay",
  "stay in order",
  "follow, loading both",
];

export const WAYS_ROUND_A_CIRCLE: readonly Strategy["importsLate"][] = [
  [],
  ["new file"],
  ["old file"],
  ["new file", "old file"],
];

/** Whether importers are left as they are. */
export const importersStay = ({ importers }: Strategy): boolean =>
  importers === "stay" || importers === "stay in order";
