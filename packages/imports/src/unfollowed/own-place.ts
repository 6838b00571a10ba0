// Names the code that works out paths from the place of its own file.
import type { Span } from "@multiedit/text";
import type { Context } from "../language.ts";
import { partsOf, type SourceFile } from "../project/source-file.ts";

/** Warns of each such use in some parts of a file that are now somewhere else. */
export function warnOfOwnPlace(
  { project, language }: Context,
  file: SourceFile,
  parts: readonly Span[],
  step: number,
): void {
  for (const use of parts.flatMap((part) => file.usesIn(part))) {
    if (!language.names.meansOwnFile(use) || file.binds(use.name)) continue;
    const word = use.name.includes(".") ? partsOf(use).slice(0, 2).join(".") : use.name;
    project.remarks.warn(`the moved text now means its new file by ${word} at`, project.placeOf(file, use.from), step);
  }
}
