// The text and the declarations that a call has taken from one file to another.
import type { Landed } from "@multiedit/text";

/** All text that a call has moved, or all that it has copied, from one file to another. */
export interface Transfer {
  readonly from: string;
  readonly to: string;
  readonly isMove: boolean;
  /** The first step that took part. */
  readonly step: number;
  /** `from`, and then the files from which earlier steps had brought text there. */
  readonly sources: readonly string[];
  /** The pieces, with what has gone along with them. Their spans follow every splice. */
  readonly pieces: Landed[];
}

/** A top-level declaration that has moved to another file. */
export interface Relocation {
  readonly name: string;
  /** The name by which other files know it. */
  exported?: string;
  readonly from: string;
  readonly to: string;
  readonly step: number;
  readonly isType: boolean;
  /** Set if a step has had the old file pass it on. Importers are then left alone. */
  readonly isPassedOnByHand: boolean;
  /** Set if the old file has to pass it on, since something cannot follow. */
  isKept?: boolean;
}

/** By old file, and then by name. */
export type Relocations = Map<string, Map<string, Relocation>>;

/** Every relocation. */
export const relocationsIn = ({ relocations }: { relocations: Relocations }): Relocation[] =>
  [...relocations.values()].flatMap((byName) => [...byName.values()]);

/** The relocation of what a file used to export under a name. */
export function relocationOf(
  { relocations }: { relocations: Relocations },
  from: string,
  exported: string,
): Relocation | undefined {
  const byName = relocations.get(from);
  const namesake = byName?.get(exported);
  if (exported !== "default") return namesake?.exported === exported ? namesake : undefined;
  return [...(byName?.values() ?? [])].find((relocation) => relocation.exported === "default");
}
