// The layouts of the languages whose strings and comments can be found by patterns.
import { BLOCK_COMMENT, type Layout, quotedBy, separatesTokens, stripBy, tripled } from "./layout.ts";
import { pythonTokens } from "./python-tokens.ts";

const STRINGS = [quotedBy('"'), quotedBy("'")];
const CHARACTER = String.raw`'(?:\\.[^'\n]*|[^'\\\n])'`;

/** For a language in which a gap matters only between two tokens that would otherwise run together. */
const byTokens = (verbatim: string[], comments = ["//.*", BLOCK_COMMENT]): Layout => ({
  strip: stripBy({ verbatim, comments, separates: separatesTokens }),
});

/** Where the language is not known, any gap may matter, and all of one between quotes. */
export const unknownLayout: Layout = {
  strip: stripBy({ verbatim: ['"', "'", "`"].map((quote) => `${quotedBy(quote)}(?<![ \\t\\r])`) }),
};

export const pythonLayout: Layout = {
  ...byTokens([tripled('"'), tripled("'"), ...STRINGS], ["#.*"]),
  nestsByIndent: true,
  tokens: pythonTokens,
};

export const jsonLayout = byTokens(STRINGS);

export const tomlLayout = byTokens([tripled('"'), "'''[^]*?(?:'''|$)", quotedBy('"'), "'[^'\\n]*'?"], ["#.*"]);

export const goLayout = byTokens([...STRINGS, "`[^`]*`?"]);

export const rustLayout = byTokens([
  String.raw`r(?<fence>#*)"[^]*?(?:"\k<fence>|$)`,
  quotedBy('"', { spansLines: true }),
  CHARACTER,
]);

export const javaLayout = byTokens([tripled('"'), ...STRINGS]);

/** A space after a macro's name makes its parentheses part of its value. */
export const cLayout = byTokens([
  String.raw`R"(?<fence>[^\s()\\]{0,16})\([^]*?(?:\)\k<fence>"|$)`,
  String.raw`#[ \t]*(?:define[ \t]+\w+ ?|include.*)`,
  quotedBy('"'),
  CHARACTER,
]);

export const cssLayout: Layout = {
  strip: stripBy({
    verbatim: [...STRINGS, String.raw`\\(?:[\da-fA-F]{1,6} ?|.)`, String.raw`url\([^"'()\n]*\)`],
    comments: [BLOCK_COMMENT],
    separates: (left, right) => !"{};,>~(:".includes(left) && !"{};,>~)!".includes(right),
  }),
};

/** Here-documents, escapes, expansions and quotes are kept to the last space. */
export const shellLayout: Layout = {
  strip: stripBy({
    verbatim: [
      String.raw`(?<!<)<<-?[ \t]*["'\\]?(?<end>[A-Za-z_][\w-]*)[^]*?(?:\n\t*\k<end>(?=\n|$)|$)`,
      String.raw`\\[^]`,
      String.raw`\$\{[^}\n]*\}?`,
      `\\$${quotedBy("'", { spansLines: true })}`,
      quotedBy('"', { spansLines: true }),
      "'[^']*'?",
    ],
    comments: [String.raw`(?<![^\s;])#.*`],
  }),
};
