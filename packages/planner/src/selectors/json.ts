// The `json` selector: a pointer into JSON, YAML or TOML.
import { type DataFailure, DataFile } from "@multiedit/data";
import { badRequest, type StepFailure } from "../failures/failure.ts";
import { ParseCache } from "../workspace/parse-cache.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Query, Range, Selected, Selection, Use } from "./selection.ts";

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
    const data = dataFiles.get(file) ?? dataFiles.keep(file, dataOf(file));
    const result = await data.edit({ pointer, action, value });
    if ("match" in result) {
      const onApplied = () => {
        result.onApplied?.();
        dataFiles.keep(file, data);
      };
      selections.push({ file, matches: [result.match], splices: result.splices, onApplied, remarks });
    } else if ((!isGlob && count !== "any") || result.reason !== "json-missing") return refusal(file, result);
  }
  return selections;
}

const dataOf = (file: WorkingFile) => new DataFile(file.path, () => file.content.text);

function refusal(file: WorkingFile, { spans, ...failure }: DataFailure): StepFailure {
  return { ...failure, path: file.name, excerpts: spans && file.excerptOf(spans) };
}

/** The value's own text, to which `old` and `regex` are narrowed. */
export async function locate(
  file: WorkingFile,
  { json }: { json: string },
  { isGlob }: Use,
): Promise<Range | StepFailure | undefined> {
  const found = await dataOf(file).locate(json);
  if (!("reason" in found)) return { ...found, ends: [] };
  return isGlob && found.reason === "json-missing" ? undefined : refusal(file, found);
}

/** Gives the key that a pointer ends in another name. */
export async function renameKey(file: WorkingFile, pointer: string, name: string): Promise<Selected> {
  const result = await dataOf(file).rename(pointer, name);
  return "match" in result ? [{ file, matches: [result.match], splices: result.splices }] : refusal(file, result);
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
