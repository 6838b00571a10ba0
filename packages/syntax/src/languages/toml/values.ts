// The values of a TOML text.
import { getStaticTOMLValue, ParseError, parseTOML } from "toml-eslint-parser";
import { leavesOf } from "../json/values.ts";

export function valuesIn(_path: string, text: string): string[] | undefined {
  try {
    return leavesOf(getStaticTOMLValue(parseTOML(text, { tomlVersion: "1.1" })));
  } catch (error) {
    if (error instanceof ParseError) return undefined;
    throw error;
  }
}
