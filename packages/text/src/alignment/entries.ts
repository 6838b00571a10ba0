// Entries: blocks that a value names, such as one user of a list, one route or one test.

import { isBlank } from "../layout/indent.ts";
import type { Blocks } from "./blocks.ts";

const MAX_READ = 300;
const LITERAL = /"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|`([^`]*)`|\(\s*(\d[\w.]*)/g;
const ITEM = /^\s*- +(\S.*)/;
const NAMING_FIELD =
  /^\s*(?:- +)?["']?(?:(?:[\w-]*[_-])?(?:name|id|key|path|url|uri|route|host|user|title|label|slug|package)|\w*(?:Name|Id|ID)|(?:user|host|file)name|Package)["']?(?:\s*[:=]\s*|\s+)([^\s:={[(].*)|^\s*<(?:name|id|key|\w+(?:Name|Id))>(.+)</;

/** The entry that each line is in. An entry is known by its opening line; a paragraph, by a number past the last line. */
export interface Entries {
  /** For each line, the innermost entry that holds it, or -1. */
  readonly of: Int32Array;
  /** The values that name each entry, and the entry around it. */
  readonly named: ReadonlyMap<number, { readonly name: string; readonly outer: number }>;
}

const bareValue = (value: string) => value.replace(/\s(?:#|\/\/).*|["'`\s,;]/g, "");

const literalsIn = (line: string): string[] =>
  Array.from(line.slice(0, MAX_READ).matchAll(LITERAL), (match) => match[1] ?? match[2] ?? match[3] ?? match[4]);

/** Values in a block's opening line and in the decorators above it. */
function valuesOfOpener(lines: readonly string[], opener: number): string[] {
  const item = ITEM.exec(lines[opener].slice(0, MAX_READ));
  const values = item ? [bareValue(item[1])] : literalsIn(lines[opener]);
  for (let above = opener - 1; /^\s*(?:@|#?\[\w+\()/.test(lines[above] ?? ""); above--)
    values.push(...literalsIn(lines[above]));
  return values;
}

/** Finds the entries among a text's blocks. */
export function entriesOf({ lines, parent }: Blocks): Entries {
  // At the margin, a paragraph stands in for a block.
  const group = new Int32Array(lines.length);
  const values = new Map<number, string[]>();
  const namedByField = new Set<number>();
  let paragraph = 0;
  lines.forEach((text, line) => {
    if (isBlank(lines[line - 1] ?? "")) paragraph = lines.length + line;
    const opener = parent[line];
    group[line] = opener >= 0 ? opener : paragraph;
    if (opener >= 0 && !values.has(opener)) values.set(opener, valuesOfOpener(lines, opener));
    const field = namedByField.has(group[line]) ? null : NAMING_FIELD.exec(text.slice(0, MAX_READ));
    if (!field) return;
    namedByField.add(group[line]);
    values.set(group[line], [...(values.get(group[line]) ?? []), bareValue(field[1] ?? field[2])]);
  });

  const of = new Int32Array(lines.length).fill(-1);
  const named = new Map<number, { name: string; outer: number }>();
  const enter = (entry: number, outer: number) => {
    const name = values.get(entry)?.join("\n");
    if (name) named.set(entry, { name, outer });
    return name ? entry : outer;
  };
  for (let line = 0; line < lines.length; line++) {
    const outer = parent[line] >= 0 ? of[parent[line]] : enter(group[line], -1);
    of[line] = enter(line, outer);
  }
  return { of, named };
}
