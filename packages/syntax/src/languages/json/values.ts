// The value of a JSON text.
import { parse } from "jsonc-parser";

/** Every key and every value that is no object or list. Some formatters sort the keys of a `package.json`. */
export function leavesOf(value: unknown): string[] {
  const leaves: string[] = [];
  const seen = new Set([value]);
  for (const part of seen) {
    if (typeof part !== "object" || part === null || part instanceof Date) leaves.push(`${typeof part} ${part}`);
    else for (const inner of [...Object.keys(part), ...Object.values(part)]) seen.add(inner);
  }
  return leaves;
}

export const valuesIn = (_path: string, text: string): string[] => leavesOf(parse(text));
