// What the JSDoc comments of a JavaScript file import, declare and use. They are its types.
import type { Span } from "@multiedit/text";
import { type Binding, guessedUse, type Import, type ModuleString, type Use } from "../../bindings.ts";

const bracesOf = (depth: number): string => `\\{(?:[^{}]${depth > 1 ? `|${bracesOf(depth - 1)}` : ""})*\\}`;
const BRACES = bracesOf(8);
const TYPE = new RegExp(String.raw`(?<=@(?!import)\w{1,12} {1,4})(?!\{@)${BRACES}`, "g");
const TYPEDEF = new RegExp(String.raw`@(?:typedef\s*(?:${BRACES})?|callback)\s+([\w$]+)`, "g");
const IMPORT = /@import (?<list>[\w$\s{},*]+) from ["'](?<module>[^"'\n]+)["'];?/dg;
const ITEM = /(?:([\w$]+|\*) as )?([\w$]+)/g;
const MODULE = /(?<=\bimport\(["'])[^"'\n]+(?=["'])/g;
/** A name, which is no member, no key and not in quotes. */
const NAME = /(?<![\w$'"/#-]|(?<!\.\.)\.)[A-Za-z_$][\w$]*(?![\w$]*(?:\??:|[('"/-]))/g;

/** The names of an `@import` tag. If its comment has nothing else, that is the statement. */
function importsOf(tag: RegExpExecArray, comment: Span): Import[] {
  const { list, module } = tag.groups as Record<string, string>;
  const starts = tag.indices?.groups as Record<string, [number, number]>;
  const spanOf = (from: number, { length }: string) => ({
    from: comment.from + from,
    to: comment.from + from + length,
  });
  const isAlone = /^[/*\s]*$/.test(tag.input.replace(tag[0], ""));
  const place = isAlone ? comment : spanOf(tag.index, tag[0]);
  const open = list.indexOf("{");
  const brackets = open < 0 ? undefined : spanOf(starts.list[0] + open, list.slice(open).trimEnd());
  const statement = { ...place, kind: "import", isType: true, runs: "never", brackets } as const;
  return Array.from(list.matchAll(ITEM), ({ 0: item, 1: imported, 2: local, index }) => ({
    ...spanOf(starts.list[0] + index, item),
    statement,
    module,
    specifier: spanOf(starts.module[0], module),
    imported: imported ?? (open >= 0 && open < index ? local : "default"),
    local,
    hasAlias: imported !== undefined,
    isType: true,
    isPassedOn: false,
  }));
}

/** `comments` are those of the file whose text this is. */
export function jsdocIn(comments: readonly Span[], text: string) {
  const imports: Import[] = [];
  const declared: Binding[] = [];
  const uses: Use[] = [];
  const moduleStrings: ModuleString[] = [];
  for (const span of comments.filter(({ from }) => text.startsWith("/**", from))) {
    const comment = text.slice(span.from, span.to);
    for (const tag of comment.matchAll(IMPORT)) imports.push(...importsOf(tag, span));
    // Other files can import a type that is declared at the margin.
    const isAtMargin = span.from === 0 || text[span.from - 1] === "\n";
    if (isAtMargin)
      for (const [, name] of comment.matchAll(TYPEDEF))
        declared.push({
          ...span,
          name,
          head: span.from,
          kind: "type",
          holds: "nothing",
          exported: name,
          isAlone: false,
        });
    for (const type of comment.matchAll(TYPE)) {
      const start = span.from + type.index;
      for (const { 0: name, index } of type[0].matchAll(NAME))
        uses.push({ ...guessedUse(name, start + index), role: "names", isType: true });
      for (const { 0: module, index } of type[0].matchAll(MODULE))
        moduleStrings.push({ module, from: start + index, to: start + index + module.length, purpose: "load" });
    }
  }
  return { imports, declared, uses, moduleStrings };
}
