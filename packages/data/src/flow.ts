// Adds and removes the items of a list in brackets, as YAML's flow style and TOML's arrays and inline tables have them.
import type { Span, Splice } from "@multiedit/text";
import { above, indentAt, isComment, lineEnd, lineStart, startsLine } from "./text-lines.ts";

/** A list with its brackets, and its items. */
export interface Flow extends Span {
  readonly items: readonly Span[];
}

const at = (offset: number, insert: string): Splice => ({ from: offset, to: offset, insert });
const cut = (from: number, to: number): Splice => ({ from, to, insert: "" });

function commaAfter(text: string, { to }: Span): number | undefined {
  const pattern = /(?:\s|#[^\n]*\n)*,/y;
  pattern.lastIndex = to;
  return pattern.test(text) ? pattern.lastIndex - 1 : undefined;
}

const standsAlone = (text: string, { from, to }: Span) =>
  startsLine(text, from) && /^\s*,?\s*(#.*)?$/.test(text.slice(to, lineEnd(text, to)));

/** Puts `item` at `index`: on a line of its own if its neighbour has one. `padding` is for an empty list. */
export function insertInFlow(
  text: string,
  { from, to, items }: Flow,
  index: number,
  item: string,
  padding = "",
): Splice[] {
  if (items.length === 0) {
    if (lineEnd(text, from) >= to) return [{ from: from + 1, to: to - 1, insert: padding + item + padding }];
    return [at(lineEnd(text, from), `\n${indentAt(text, from)}  ${item},`)];
  }
  const neighbour = items[Math.max(0, index - 1)];
  if (!standsAlone(text, neighbour)) {
    const separator = items.length > 1 && items[1].from - items[0].to === 1 ? "," : ", ";
    return [index === 0 ? at(neighbour.from, item + separator) : at(neighbour.to, separator + item)];
  }
  const line = indentAt(text, neighbour.from) + item;
  if (index === 0) return [at(above(text, neighbour.from, isComment), `${line},\n`)];
  const end = lineEnd(text, neighbour.to);
  const comma = commaAfter(text, neighbour);
  if (comma !== undefined && comma < end) return [at(end, `\n${line},`)];
  return end === neighbour.to ? [at(end, `,\n${line}`)] : [at(neighbour.to, ","), at(end, `\n${line}`)];
}

/** Takes out item `index` and one comma. */
export function removeFromFlow(text: string, flow: Flow, index: number): Splice[] {
  const previous = flow.items[index - 1] as Span | undefined;
  const next = flow.items[index + 1] as Span | undefined;
  const { from, to } = flow.items[index];
  const trailingComma = commaAfter(text, { from, to });
  const comma = trailingComma ?? (previous && commaAfter(text, previous));
  const commas = comma === undefined ? [] : [cut(comma, comma + 1)];
  const end = lineEnd(text, to);
  if (standsAlone(text, { from, to }))
    return [cut(lineStart(text, from), end + 1), ...(trailingComma !== undefined && trailingComma < end ? [] : commas)];
  if (next && next.from < end) return [cut(from, next.from)];
  if (previous && previous.to > lineStart(text, from)) return [cut(previous.to, to)];
  return !previous && !next && lineEnd(text, flow.from) >= flow.to
    ? [cut(flow.from + 1, flow.to - 1)]
    : [cut(from, to), ...commas];
}
