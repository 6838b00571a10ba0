// The errors of a JSON text.
import { type ParseError as JsonError, parse, printParseErrorCode } from "jsonc-parser";
import type { ParseError } from "../../types.ts";

/** With `isLax`, comments and trailing commas are none. */
export function errorsIn(text: string, { isLax }: { isLax: boolean }): ParseError[] {
  const errors: JsonError[] = [];
  parse(text, errors, { disallowComments: !isLax, allowTrailingComma: isLax, allowEmptyContent: isLax });
  return errors.map(({ error, offset, length }) => ({
    from: offset,
    to: offset + length,
    message: printParseErrorCode(error)
      .replace(/(?<=.)[A-Z]/g, " $&")
      .toLowerCase(),
  }));
}
