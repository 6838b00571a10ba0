// Narrowing: the lines of each file to which a `symbol` or a range confines a step.
import type { Span } from "@multiedit/text";
import { locate } from "./dispatch.ts";
import { isFailure, type StepFailure } from "./failures.ts";
import { nearestText } from "./nearest.ts";
import type { Query } from "./selection.ts";
import type { Chosen } from "./step.ts";
import { miss } from "./symbols.ts";
import type { WorkingFile } from "./working-file.ts";

/** The lines that `chosen` means in each file that has them. */
export async function narrow(query: Query, chosen: Chosen): Promise<Map<WorkingFile, Span> | StepFailure> {
  const { files, rules, isGlob, count } = query;
  const ranges = await Promise.all(files.map((file) => locate(chosen, file, { action: "look", rules, isGlob })));
  const within = new Map<WorkingFile, Span>();
  for (const [n, range] of ranges.entries()) {
    if (!isFailure(range)) {
      if (range) within.set(files[n], range);
    } else if (isGlob && range.reason === "no-symbols") query.skip({ name: files[n].name, why: "no-symbols" });
    else return range.reason === "bad-request" ? range : { ...range, path: files[n].name };
  }
  if (within.size > 0 || count === "any") return within;
  const field = chosen.selector.name;
  if (field === "symbol") return miss(files, chosen.fields.symbol, rules);
  return { reason: "no-match", field, files: files.length, excerpts: nearestText(files, chosen.fields[field]) };
}
