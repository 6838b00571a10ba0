// The values of a text's strings, in a form that is equal for the spellings between which formatters choose.
import { languageOf } from "@multiedit/text/languages";
import { partOf } from "../parts.ts";

const KINDS = "string_literal raw_string_literal interpreted_string_literal text_block string_value string".split(" ");

/** A string's text without its quotes, the escapes of quotes, and the line ends that a backslash cancels. */
function contentOf(literal: string): string {
  // A Java text block may shift as a whole.
  const unshifted = literal.startsWith('"""') ? literal.replace(/\n[ \t]+/g, "\n") : literal;
  return unshifted.replace(/^\w*(["'`])(.*)\1$/s, "$2").replace(/\\(["'])|\\\n\s*/g, "$1");
}

/** The values by the language's own part, or else by its grammar. */
export async function stringValues(path: string, text: string): Promise<string[] | undefined> {
  const language = languageOf(path);
  const part = await partOf(language, "values");
  if (part || !language.grammar) return part?.valuesIn(path, text);
  const { spansOfKinds, treeOf } = await import("./tree.ts");
  const { name } = language.grammar;
  return spansOfKinds(name, treeOf(name, text), KINDS).map(({ from, to }) => contentOf(text.slice(from, to)));
}
