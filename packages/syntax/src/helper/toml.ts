import { ParseError, parseTOML } from "toml-eslint-parser";
import type { Fault } from "../types.ts";

/** The first error of a TOML text, a repeated key included. */
export function tomlFaults(text: string): Fault[] {
  try {
    parseTOML(text, { tomlVersion: "1.1" });
    return [];
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return [{ from: error.index, to: error.index, message: error.message, isFatal: true }];
  }
}
