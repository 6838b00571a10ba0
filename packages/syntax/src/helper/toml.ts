import { ParseError, parseTOML } from "toml-eslint-parser";
import type { Fault } from "../types.ts";

/** The first error of a TOML text, a repeated key included. Only with `relaxed` may it use what version 1.1 added. */
export function tomlFaults(text: string, { relaxed }: { relaxed: boolean }): Fault[] {
  try {
    parseTOML(text, { tomlVersion: relaxed ? "1.1" : "1.0" });
    return [];
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const isNewer = !relaxed && tomlFaults(text, { relaxed: true }).length === 0;
    const message = isNewer ? "this is TOML 1.1, which many readers lack" : error.message;
    return [{ from: error.index, to: error.index, message, isFatal: true }];
  }
}
