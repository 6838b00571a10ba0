import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { Fault } from "../types.ts";

/** The errors of a JSON text. With `relaxed`, comments and trailing commas are none. */
export function jsonFaults(text: string, { relaxed }: { relaxed: boolean }): Fault[] {
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: !relaxed, allowTrailingComma: relaxed, allowEmptyContent: relaxed });
  return errors.map(({ error, offset, length }) => ({
    from: offset,
    to: offset + length,
    message: printParseErrorCode(error)
      .replace(/(?<=.)[A-Z]/g, " $&")
      .toLowerCase(),
  }));
}
