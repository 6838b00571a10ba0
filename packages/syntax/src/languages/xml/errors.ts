// Whether a text is well-formed XML. The parser reads no DTD and expands no entity of one.
import { parseXml, XmlError } from "@rgrove/parse-xml";
import type { ParseError } from "../../types.ts";

/** The first error, after which the parser stops. */
export function errorsIn(text: string): ParseError[] {
  try {
    parseXml(text, { ignoreUndefinedEntities: text.includes("<!DOCTYPE") });
    return [];
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    // It counts code points.
    const from = Array.from(text.slice(0, 2 * error.pos))
      .slice(0, error.pos)
      .join("").length;
    return [{ from, to: from, message: error.message.replace(/ \(line .*/s, ""), isFatal: true }];
  }
}
