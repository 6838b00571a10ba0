// The first error of a TOML text, a repeated key included.
import { parseTOML, ParseError as TomlError } from "toml-eslint-parser";
import type { ParseError } from "../../types.ts";

/** Only with `isLax` may it use what version 1.1 added. */
export function errorsIn(text: string, { isLax }: { isLax: boolean }): ParseError[] {
  try {
    parseTOML(text, { tomlVersion: isLax ? "1.1" : "1.0" });
    return [];
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const isNewer = !isLax && errorsIn(text, { isLax: true }).length === 0;
    const message = isNewer ? "this is TOML 1.1, which many readers lack" : error.message;
    return [{ from: error.index, to: error.index, message, isFatal: true }];
  }
}
