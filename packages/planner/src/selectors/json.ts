// The `json` selector: a pointer into JSON, YAML or TOML.
import { DataFile } from "@multiedit/data";
import { badRequest } from "../failures/failure.ts";
import { ParseCache } from "../workspace/parse-cache.ts";
import type { Query, Selected, Selection } from "./selection.ts";

const dataFiles = new ParseCache<DataFile>();

/** Sets, inserts or deletes the value that the pointer leads to. Under a glob, a file that lacks it has no match. */
export async function select(query: Query, { json: pointer }: { json: string }): Promise<Selected> {
  const { files, action, value, isGlob, count } = query;
  if (isRounded(value))
    return badRequest(
      "`new` holds a whole number of so many digits that it may have been rounded on its way here. Write it with `old`",
    );
  const remarks = isStringified(value) ? (["stringified-json"] as const) : [];
  const selections: Selection[] = [];
  for (const file of files) {
    await query.context.budget.yieldIfDue();
    const data = dataFiles.get(file) ?? dataFiles.keep(file, new DataFile(file.path, () => file.content.text));
    const result = await data.edit({ pointer, action, value });
    if ("match" in result) {
      const onApplied = () => {
        result.onApplied?.();
        dataFiles.keep(file, data);
      };
      selections.push({ file, matches: [result.match], splices: result.splices, onApplied, remarks });
    } else if ((!isGlob && count !== "any") || result.reason !== "json-missing") {
      const { spans, ...failure } = result;
      return { ...failure, path: file.name, excerpts: spans && file.excerptOf(spans) };
    }
  }
  return selections;
}

/** Whether a value holds an integer that has more significant digits than a double keeps. Long ids are such. */
function isRounded(value: unknown): boolean {
  const isLong = (number: number) =>
    Math.abs(number) > Number.MAX_SAFE_INTEGER && /^-?\d{15,}[1-9]0*$/.test(String(number));
  const waiting = [value];
  for (const part of waiting) {
    if (typeof part === "number" && isLong(part)) return true;
    if (typeof part === "object" && part !== null) for (const inner of Object.values(part)) waiting.push(inner);
  }
  return false;
}

function isStringified(value: unknown): boolean {
  try {
    return typeof value === "string" && /^\s*[[{]/.test(value) && Boolean(JSON.parse(value));
  } catch {
    return false;
  }
}
