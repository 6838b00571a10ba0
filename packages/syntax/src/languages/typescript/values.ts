// The values of a script's strings and templates.
import { fieldsOf, type Node, parseScript } from "./tree.ts";

/** A key counts with or without its quotes, which formatters add and drop. They do so too with JSX's `{" "}`. */
export function valuesIn(path: string, text: string): string[] | undefined {
  const { program, errors } = parseScript(path, text);
  if (errors.length > 0) return undefined;
  const values: string[] = [];
  const waiting = [program as Node];
  for (const node of waiting) {
    const value: unknown = node.value;
    if (node.type === "JSXExpressionContainer" && (node.expression?.value as unknown) === " ") continue;
    if (node.type === "TemplateElement") values.push((value as { raw: string }).raw);
    if (node.type === "Literal" && typeof value === "string") values.push(withPlainQuotes(value));
    const key = node.computed ? undefined : (node.key ?? (node.type === "TSEnumMember" ? node.id : undefined));
    if (key) values.push(key.name ?? String(key.value));
    for (const child of fieldsOf(node).flat()) if (child) waiting.push(child);
  }
  return values;
}

/** A JSX attribute spells a quote as an entity when it stands between quotes of that kind. */
const withPlainQuotes = (value: string) => value.replaceAll("&quot;", '"').replaceAll("&apos;", "'");
