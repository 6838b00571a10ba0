// The words of `W_UNDEFINED` and `W_UNUSED_IMPORT`, which are the same in every language.
import { clip, type Doc, few } from "@multiedit/text";
import type { FileEdit, Warning } from "../types.ts";
import type { Finding } from "./check.ts";

const MAX_NAMED = 6;

/** A name at an offset of a file's new text. */
interface Named {
  readonly name: string;
  readonly at: number;
}

function findingOf(
  file: FileEdit,
  code: Warning["code"],
  lead: string,
  named: readonly Named[],
  advice = "",
): Finding[] {
  if (named.length === 0) return [];
  const places = named.map(({ name, at }) => `${name} (line ${(file.after as Doc).lineAt(at) + 1})`);
  const message = `${clip(file.name, 200)}: ${lead} ${few(places, MAX_NAMED)}${advice}`;
  const warning = { code, step: file.lastStep ?? 0, path: file.name, message };
  return [{ warning, names: named.map(({ name }) => name) }];
}

/** The findings for the uses that nothing defines, with any `advice` on them, and for the imports that are unused. */
export function nameFindings(
  file: FileEdit,
  missing: readonly Named[],
  unused: readonly Named[],
  advice = "",
): Finding[] {
  return [
    ...findingOf(file, "W_UNDEFINED", "nothing defines", missing, advice),
    ...findingOf(file, "W_UNUSED_IMPORT", "no longer uses the import", unused),
  ];
}
