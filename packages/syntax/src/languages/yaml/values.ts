// The values of a YAML text's scalars.
import { parseAllDocuments, visit } from "yaml";

export function valuesIn(_path: string, text: string): string[] {
  const values: string[] = [];
  for (const document of parseAllDocuments(text, { prettyErrors: false, logLevel: "silent", uniqueKeys: false }))
    visit(document, { Scalar: (_, { value }) => void values.push(`${typeof value} ${value}`) });
  return values;
}
