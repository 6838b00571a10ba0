// The excerpts for a text that was not found.
import { nearestLines } from "@multiedit/text";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Excerpt } from "./failure.ts";

/** The lines on disk that are most like `wanted`, with their neighbours, or else the start of the only file. */
export function nearestText(files: readonly WorkingFile[], wanted: string): Excerpt[] {
  const byBase = new Map(files.map((file) => [file.content.base, file]));
  const best = nearestLines([...byBase.keys()], wanted);
  if (best.length === 0 && files.length === 1) return files[0].excerpt([{ from: 0, to: 5 }]);
  return [...Map.groupBy(best, ({ doc }) => doc)].flatMap(([doc, found]) => {
    const lines = [0, 1].flatMap((reach) => found.map(({ from, to }) => ({ from: from - reach, to: to + reach })));
    return byBase.get(doc)?.excerpt(lines, { focus: found.map(({ focus }) => focus) }) ?? [];
  });
}
