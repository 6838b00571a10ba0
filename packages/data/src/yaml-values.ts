// Writes values as YAML.
import { parseDocument } from "yaml";
import { doubleQuoted, isObject } from "./format.ts";

/** How a file indents: by `unit`, and by `listIndent` before the dashes of a list under a key. */
export interface YamlStyle {
  readonly unit: string;
  readonly listIndent: string;
}

/** What is safe in no version, or in some parsers only. */
const NEVER_PLAIN = /^$|^(=|<<)$|^(---|\.\.\.)|^\s|\s$|[\p{Cc}\u2028\u2029\ufeff\ufffe\uffff]/u;

/** Whether a string can stand in single quotes or in a block, where nothing is escaped. */
export const needsNoEscape = (line: string): boolean => !/[^\P{Cc}\t]|[\u2028\u2029\ufeff\ufffe\uffff]/u.test(line);

function isPlain(value: string, { inFlow }: { inFlow: boolean }): boolean {
  if (NEVER_PLAIN.test(value) || (inFlow && /[,[\]{}?:]/.test(value))) return false;
  return (["1.1", "1.2"] as const).every((version) => {
    const document = parseDocument(`k: ${value}`, { version, logLevel: "silent" });
    return document.errors.length === 0 && document.get("k") === value;
  });
}

/** A value on one line. `inFlow` says that it stands inside brackets, and `padding` goes inside braces. */
export function inline(value: unknown, { inFlow = false, padding = " " } = {}): string {
  if (typeof value === "string") return isPlain(value, { inFlow }) ? value : doubleQuoted(value);
  const inner = (part: unknown) => inline(part, { inFlow: true, padding });
  if (Array.isArray(value)) return `[${value.map(inner).join(", ")}]`;
  // YAML 1.1 takes an exponent only after a point.
  if (!isObject(value)) return String(value).replace(/^(-?\d+)e/, "$1.0e");
  const pairs = Object.entries(value).map(([key, part]) => `${inner(key)}: ${inner(part)}`);
  return pairs.length === 0 ? "{}" : `{${padding}${pairs.join(", ")}${padding}}`;
}

/** Whether a value is written on lines of its own in block style. */
export const isBlock = (value: unknown): value is object =>
  typeof value === "object" && value !== null && Object.keys(value).length > 0;

/** Whether a value is a string that a `|` block holds with no indicator of its indentation or its end. */
export const fitsBlock = (value: unknown): value is string =>
  typeof value === "string" && /^\S/.test(value) && /\S\n?$/.test(value) && value.split("\n").every(needsNoEscape);

/** Whether it is such a string of several lines. */
export const isLines = (value: unknown): value is string => fitsBlock(value) && /\n./s.test(value);

/** The header of a string's `|` block, and its lines. */
export const literalLines = (value: string): string[] => [
  value.endsWith("\n") ? "|" : "|-",
  ...value.replace(/\n$/, "").split("\n"),
];

/** The lines of a collection in block style, at the margin. */
export function blockLines(value: object, style: YamlStyle): string[] {
  return Object.entries(value).flatMap(([key, part]) => itemLines(Array.isArray(value) ? undefined : key, part, style));
}

/** The lines of one item of a block: under `key`, or else after a dash. */
export function itemLines(key: string | undefined, value: unknown, style: YamlStyle): string[] {
  const label = key === undefined ? "-" : `${inline(key)}:`;
  if (isLines(value))
    return literalLines(value).map((line, n) => (n === 0 ? `${label} ${line}` : line && style.unit + line));
  if (!isBlock(value)) return [`${label} ${inline(value)}`];
  const lines = blockLines(value, style);
  if (key === undefined) return lines.map((line, n) => line && (n === 0 ? "- " : "  ") + line);
  return [label, ...lines.map((line) => line && (Array.isArray(value) ? style.listIndent : style.unit) + line)];
}
