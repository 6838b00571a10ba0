// How configs and manifests are read.
import { readFileSync } from "node:fs";
import { isMissing } from "@multiedit/files";
import { parse } from "jsonc-parser";

/** Gives a file's text, or undefined if there is no such file. */
export type ReadText = (path: string) => string | undefined;

/** Reads the disk. */
export const readFromDisk: ReadText = (path) => {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
};

/** The object in a text of JSON, which may have comments. A missing or damaged one is empty. */
export function objectIn(text: string | undefined): Record<string, unknown> {
  const json = parse(text ?? "");
  return typeof json === "object" && json !== null ? json : {};
}

/** The strings in a value, at any depth. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
