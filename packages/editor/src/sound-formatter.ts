// A formatter may change layout and nothing else. The parser checks what it gives.
import { Doc, type Formatter } from "@multiedit/text";
import type { EditorOptions } from "./types.ts";

/** A formatter that takes longer than this says that it is running. */
const PROGRESS_MS = 1000;

type Syntax = NonNullable<EditorOptions["syntax"]>;

/** `formatter`, but failing where its text has a new syntax error or a string with another value. */
export function soundFormatter(
  formatter: Formatter,
  syntax: Syntax | undefined,
  onProgress?: (text: string) => void,
): Formatter {
  return {
    name: formatter.name,
    filesAtATime: formatter.filesAtATime,
    async format(path, given) {
      const timer = setTimeout(() => onProgress?.(`waiting for ${formatter.name}`), PROGRESS_MS);
      const result = await formatter.format(path, given).catch(() => ({ failure: "failed" }));
      clearTimeout(timer);
      if ("failure" in result || result.text === given || !syntax) return result;
      const failure = await faultOf(syntax, path, Doc.of(given).text, Doc.of(result.text).text);
      return failure ? { failure, by: result.by } : result;
    },
  };
}

async function faultOf(syntax: Syntax, path: string, given: string, formatted: string): Promise<string | undefined> {
  const [verdict, valuesBefore, valuesAfter] = await Promise.all([
    syntax.check(path, given, formatted),
    syntax.stringValues?.(path, given),
    syntax.stringValues?.(path, formatted),
  ]);
  if (verdict.status === "broken") return "gave another text";
  if (!valuesBefore || !valuesAfter) return undefined;
  // As sets, since a formatter may sort imports and drop one that is there twice.
  const differing = new Set(valuesBefore).symmetricDifference(new Set(valuesAfter));
  return differing.size > 0 ? "would change a string" : undefined;
}
