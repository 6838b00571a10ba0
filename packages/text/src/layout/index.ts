import { BLOCK_COMMENT, type Layout, quotedBy, separatesTokens, stripBy } from "./layout.ts";
import { scriptLayout } from "./script.ts";
import { yamlLayout } from "./yaml.ts";

const STRINGS = [quotedBy('"'), quotedBy("'")];
const SLASH_COMMENTS = ["//.*", BLOCK_COMMENT];
const tripled = (quote: string) =>
  `${quote}{3}[^${quote}\\\\]*(?:(?:\\\\[^]|${quote}(?!${quote}{2}))[^${quote}\\\\]*)*(?:${quote}{3})?`;
const CHARACTER = String.raw`'(?:\\.[^'\n]*|[^'\\\n])'`;
const byTokens = (verbatim: string[], comments = SLASH_COMMENTS): Layout => ({
  strip: stripBy({ verbatim, comments, separates: separatesTokens }),
});

/** Where the language is not known, any gap may matter, and all of one between quotes. */
const UNKNOWN: Layout = {
  strip: stripBy({ verbatim: [...`"'\``].map((quote) => `${quotedBy(quote)}(?<![ \\t\\r])`) }),
};

const LAYOUTS: [string, Layout][] = [
  ["js mjs cjs jsx tsx", scriptLayout({ jsx: true })],
  ["ts mts cts", scriptLayout({ jsx: false })],
  ["py pyi", { ...byTokens([tripled('"'), tripled("'"), ...STRINGS], ["#.*"]), nestsByIndent: true }],
  ["json jsonc ipynb", byTokens(STRINGS)],
  ["toml", byTokens([tripled('"'), "'''[^]*?(?:'''|$)", quotedBy('"'), "'[^'\\n]*'?"], ["#.*"])],
  ["go", byTokens([...STRINGS, "`[^`]*`?"])],
  ["rs", byTokens([String.raw`r(?<fence>#*)"[^]*?(?:"\k<fence>|$)`, quotedBy('"', { spansLines: true }), CHARACTER])],
  ["java", byTokens([tripled('"'), ...STRINGS])],
  [
    "c h cc cpp cxx hpp",
    byTokens([
      String.raw`R"(?<fence>[^\s()\\]{0,16})\([^]*?(?:\)\k<fence>"|$)`,
      String.raw`#[ \t]*(?:define[ \t]+\w+ ?|include.*)`,
      quotedBy('"'),
      CHARACTER,
    ]),
  ],
  [
    "css",
    {
      strip: stripBy({
        verbatim: [...STRINGS, String.raw`\\(?:[\da-fA-F]{1,6} ?|.)`, String.raw`url\([^"'()\n]*\)`],
        comments: [BLOCK_COMMENT],
        separates: (left, right) => !"{};,>~(:".includes(left) && !"{};,>~)!".includes(right),
      }),
    },
  ],
  [
    "sh bash zsh",
    {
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
    },
  ],
  ["yml yaml", yamlLayout],
];

/** The layout of the language that a file's extension names. */
export function layoutOf(path = ""): Layout {
  const extension = /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";
  return LAYOUTS.find(([extensions]) => extensions.split(" ").includes(extension))?.[1] ?? UNKNOWN;
}
