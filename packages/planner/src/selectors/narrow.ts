// Narrowing: the lines of each file to which a `symbol` or a range confines a step.

import type { Selector } from "@multiedit/requests";
import type { Span } from "@multiedit/text";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import { nearestText } from "../failures/nearest.ts";
import { miss } from "../symbols/find.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { locate } from "./index.ts";
import type { Query } from "./selection.ts";

/** The lines that `selector` means in each file that has them. */
export async function narrow(query: Query, selector: Selector): Promise<Map<WorkingFile, Span> | StepFailure> {
  const { files, context, isGlob, count } = query;
  const ranges = await Promise.all(files.map((file) => locate(selector, file, { action: "look", context, isGlob })));
  const within = new Map<WorkingFile, Span>();
  for (const [n, range] of ranges.entries()) {
    if (!isFailure(range)) {
      if (range) within.set(files[n], range);
    } else if (isGlob && range.reason === "no-symbols") query.skipped.push({ name: files[n].name, why: "no-symbols" });
    else return range.reason === "bad-request" ? range : { ...range, path: files[n].name };
  }
  if (within.size > 0 || count === "any") return within;
  const field = selector.name;
  if (field === "symbol") return miss(files, selector.fields.symbol, context);
  return { reason: "no-match", field, files: files.length, excerpts: nearestText(files, selector.fields[field]) };
}
