import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { Fault } from "../types.ts";

export function jsonFaults(text: string, relaxed: boolean): Fault[] {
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
