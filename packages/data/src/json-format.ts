// Writes a JSON value on one line or on many.
/** How a container is written on one line. */
export interface InlineStyle {
  readonly colon: string;
  readonly comma: string;
  /** Inside braces and inside brackets. */
  readonly objectPadding: string;
  readonly arrayPadding: string;
}

const entriesOf = (value: object, colon: string): [string, unknown][] =>
  Array.isArray(value)
    ? value.map((item) => ["", item])
    : Object.entries(value).map(([key, item]) => [JSON.stringify(key) + colon, item]);

/** Whether a value is an object or an array. */
export const isContainer = (value: unknown): value is object => typeof value === "object" && value !== null;

/** The value on one line. */
export function formatInline(value: unknown, style: InlineStyle): string {
  if (!isContainer(value) || Object.keys(value).length === 0) return JSON.stringify(value);
  const items = entriesOf(value, style.colon)
    .map(([label, item]) => label + formatInline(item, style))
    .join(style.comma);
  return Array.isArray(value)
    ? `[${style.arrayPadding}${items}${style.arrayPadding}]`
    : `{${style.objectPadding}${items}${style.objectPadding}}`;
}

/** One item a line, for a value that starts on a line at `indent`. `staysInline` exempts values inside it. */
export function formatExpanded(
  value: unknown,
  indent: string,
  unit: string,
  style: InlineStyle,
  staysInline: (value: unknown) => boolean,
): string {
  if (!isContainer(value) || Object.keys(value).length === 0) return JSON.stringify(value);
  const items = entriesOf(value, style.colon).map(
    ([label, item]) =>
      indent +
      unit +
      label +
      (staysInline(item) ? formatInline(item, style) : formatExpanded(item, indent + unit, unit, style, staysInline)),
  );
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  return `${open}\n${items.join(",\n")}\n${indent}${close}`;
}
