// The `json` selector: follows a pointer to a value, and checks each change by parsing it.
import { languageOf } from "@multiedit/text/languages";
import { type ParseError, parse } from "jsonc-parser";
import { editData } from "../data/edit-data.ts";
import { editJson } from "../data/edit-json.ts";
import type { DataFormat } from "../data/format.ts";
import { badRequest, isFailure, type StepFailure } from "../failures.ts";
import type { Query, Selection } from "../selection.ts";

const FORMATS: Partial<Record<string, () => Promise<{ format: DataFormat }>>> = {
  yaml: () => import("../data/yaml.ts"),
  toml: () => import("../data/toml.ts"),
};

/** Sets, inserts or deletes the value that the pointer leads to. Under a glob, a file that lacks it has no match. */
export async function select(query: Query, { json: pointer }: { json: string }): Promise<Selection[] | StepFailure> {
  const { files, value, isGlob, count } = query;
  if (isRounded(value))
    return badRequest(
      "`new` holds a whole number of so many digits that it may have been rounded on its way here. Write it with `old`",
    );
  const selections: Selection[] = [];
  for (const file of files) {
    await query.rules.pace.breathe();
    const other = await FORMATS[languageOf(file.path).gate]?.();
    const selection = withinStack(() =>
      other ? editData(other.format, file, pointer, query) : editJson(file, pointer, query),
    );
    if (!isFailure(selection))
      selections.push({ ...selection, remarks: isStringified(value) ? ["stringified-json"] : [] });
    else if ((!isGlob && count !== "any") || selection.reason !== "json-missing")
      return { ...selection, path: file.name };
  }
  return selections;
}

/** Turns a stack overflow into a failure. The parser recurses once for each level of nesting. */
function withinStack<T>(work: () => T): T | StepFailure {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) return { reason: "parser-failed" };
    throw error;
  }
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
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return false;
  const errors: ParseError[] = [];
  parse(value, errors, { disallowComments: true });
  return errors.length === 0;
}
