// A table of what is known of functions and values from outside the project.
import type { Nature } from "../language.ts";

/** Gives the nature of a dotted name, if the table knows it. */
export type NatureTable = (dotted: string) => Nature | undefined;

/**
 * From lists of dotted names. `a.*` covers all below `a` that is not listed itself. A member of a constant or a
 * builder, such as `Array.from`, touches nothing but its arguments.
 */
export function natureTable(lists: Partial<Record<Nature, string>>): NatureTable {
  const natures = new Map<string, Nature>();
  for (const [nature, list] of Object.entries(lists))
    for (const name of list.trim().split(/\s+/)) natures.set(name, nature as Nature);
  return (dotted) => {
    const parts = dotted.split(".");
    if (natures.has(dotted)) return natures.get(dotted);
    for (let length = parts.length - 1; length > 0; length--) {
      const holder = parts.slice(0, length).join(".");
      const ofHolder = natures.get(holder);
      if (natures.has(`${holder}.*`)) return natures.get(`${holder}.*`);
      if (ofHolder) return ofHolder === "handle" || ofHolder === "reader" ? "unknown" : "contained";
    }
    return undefined;
  };
}
