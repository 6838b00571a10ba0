// Where no parser says what is a string: the text that may be one, in any language. It errs towards too much.
import type { Span } from "../changes/change.ts";
import type { Language } from "../languages/index.ts";

const COMMENTS: Record<Language["comment"], string> = {
  "//": String.raw`//[^\n]*|/\*[^]*?\*/`,
  "#": String.raw`(?<!\S)#[^\n]*`,
  "--": String.raw`--[^\n]*`,
  "<!--": "<!--[^]*?-->",
};

/** Text that ends at a known sign, as pairs of a pattern for its start and its end. */
const FENCES: readonly (readonly [opener: string, closer: (opener: string) => string])[] = [
  [`"""|'''|''(?=\\n)`, (opener) => opener],
  [String.raw`<<<?[-~]?[ \t]*["'\\]?[A-Za-z_]\w*`, (opener) => opener.replace(/^\W+/, "")],
  [String.raw`<(?:pre|textarea)\b`, (opener) => `</${opener.slice(1)}`],
  [String.raw`<!\[CDATA\[`, () => "]]>"],
  [String.raw`\[=*\[(?! )`, (opener) => opener.replaceAll("[", "]")],
  [String.raw`\$\w*\$(?=\s)`, (opener) => opener],
  // Perl's and Ruby's quotes with brackets, and C++'s raw strings.
  [String.raw`(?:\bq[qwx]?|%[qQwWx]|\bR")[({[](?![^\n]*[)}\]])`, (opener) => ")}]"["({[".indexOf(opener.slice(-1))]],
];
const CLOSED_ON_ITS_LINE = ['"', "'", "`"].map((quote) => String.raw`${quote}(?:\\.|[^${quote}\\\n])*${quote}`);

/** The spans that a quote, a here-document or the like may cover. */
export function possibleStrings(text: string, { comment }: Language): Span[] {
  const fences = FENCES.map(([opener]) => `(${opener})`);
  const harmless = [COMMENTS[comment], ...CLOSED_ON_ITS_LINE];
  const token = new RegExp([...fences, ...harmless, String.raw`(?<open>["'\x60])`, String.raw`\\.`].join("|"), "g");
  const spans: Span[] = [];
  const lastPlaces = new Map<string, number>();
  for (const match of text.matchAll(token)) {
    const fence = FENCES.find((_, index) => match[index + 1] !== undefined);
    const closer = fence ? fence[1](match[0]) : match.groups?.open;
    if (closer === undefined) continue;
    // Which of the later signs closes it cannot be told, so the last is taken.
    if (!lastPlaces.has(closer)) lastPlaces.set(closer, text.lastIndexOf(closer));
    const to = (lastPlaces.get(closer) as number) + closer.length;
    if (to > match.index + match[0].length) spans.push({ from: match.index, to });
  }
  return [...spans, ...continuedWords(text)];
}

/** The places where a backslash carries a word on into the next line, so that a space there would part it. */
export function continuedWords(text: string): Span[] {
  return Array.from(text.matchAll(/\S(?:\\\n)+/g), ({ 0: found, index }) => ({
    from: index,
    to: index + found.length + 1,
  }));
}
