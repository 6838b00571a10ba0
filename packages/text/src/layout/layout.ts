// Layout is whitespace that means nothing. These are the parts from which each language's rule for it is built.

/** A token that means something. Its `key` is equal for all its spellings, and has no newline. */
export interface Token {
  readonly key: string;
  readonly line: number;
  /** The lines that it stands for, with the meaningless signs that cling to it. */
  readonly first: number;
  last: number;
  /** Set if an optional comma follows, without which a line put after it could silently run into it. */
  hasComma?: boolean;
}

/** What a language says of whitespace. */
export interface Layout {
  /** The text without the whitespace that means nothing. Every line stays a line, and indentation goes. */
  strip(text: string): string;
  /** Whether indentation decides which block a line is in. */
  readonly nestsByIndent?: boolean;
  /** Whether the lines of a string may shift with the code around them. */
  readonly stringsShift?: boolean;
  /** For a language in which a formatter's other changes can be told from real ones. */
  tokens?(text: string): Token[];
}

/** Without indentation and trailing space, and with one space for each gap. */
export const squeeze = (text: string): string => text.replace(/[ \t\r]+/g, " ").replace(/ ?\n ?/g, "\n");

/** A pattern for a quoted string with backslash escapes. One that is not closed ends with its line, or with the text. */
export function quotedBy(quote: string, { spansLines = false } = {}): string {
  const plain = `[^${quote}\\\\${spansLines ? "" : "\\n"}]*`;
  return `${quote}${plain}(?:\\\\[^]${plain})*${quote}?`;
}

/** A pattern for a string in three quotes. */
export function tripled(quote: string): string {
  const plain = `[^${quote}\\\\]*`;
  return `${quote}{3}${plain}(?:(?:\\\\[^]|${quote}(?!${quote}{2}))${plain})*(?:${quote}{3})?`;
}

/** A pattern for a C-style comment. One that is not closed ends with the text. */
export const BLOCK_COMMENT = String.raw`/\*[^]*?(?:\*/|$)`;

/** Whether the gap at `[from, to)` is indentation or trailing space. */
export const isAtLineEdge = (text: string, from: number, to: number): boolean =>
  from === 0 || to === text.length || text[from - 1] === "\n" || text[to] === "\n";

interface Lexicon {
  /** Patterns for what is content to the last space: strings and the like. Their groups must be named. */
  readonly verbatim: readonly string[];
  /** Patterns for what is squeezed. */
  readonly comments?: readonly string[];
  /** Whether it matters that there is a gap between these two characters. By default it always does. */
  readonly separates?: (left: string, right: string) => boolean;
}

/** `Layout.strip` for a language whose strings and comments can be found by patterns. */
export function stripBy({ verbatim, comments = [], separates = () => true }: Lexicon): Layout["strip"] {
  const token = new RegExp(`([ \\t\\r]+)|(${comments.join("|") || "(?!)"})|${verbatim.join("|")}`, "g");
  return (text) => {
    const parts: string[] = [];
    let copied = 0;
    token.lastIndex = 0;
    for (let match = token.exec(text); match; match = token.exec(text)) {
      const { 1: gap, 2: comment, index } = match;
      if (gap === undefined && comment === undefined) continue;
      const end = token.lastIndex;
      let stripped = "";
      if (comment !== undefined) stripped = squeeze(comment).replace(/ $/, "");
      else if (!isAtLineEdge(text, index, end) && separates(text[index - 1], text[end])) stripped = " ";
      if (stripped === match[0]) continue;
      parts.push(text.slice(copied, index), stripped);
      copied = end;
    }
    return parts.join("") + text.slice(copied);
  };
}

const WORD = /[\w$\u0080-\uffff]/;
/** Pairs of characters that are, or start, one token in some language of the C family, or in Python. */
const JOINS = /^(?:([-+*/<>&|=:.?#])\1|[-+*/%<>&|^!~:@?]=|[-=]>|<-|\/\*|\*\/|\?\.|&\^|\d\.|\.\d)$/;

/** For languages in which a gap matters only where two tokens would otherwise run together. */
export const separatesTokens = (left: string, right: string): boolean =>
  WORD.test(left) ? WORD.test(right) || /["'`]/.test(right) || JOINS.test(left + right) : JOINS.test(left + right);

/** Patterns for strings in either kind of quote, and for one character in single quotes. */
export const STRINGS = [quotedBy('"'), quotedBy("'")];
export const CHARACTER = String.raw`'(?:\\.[^'\n]*|[^'\\\n])'`;

/** The layout of a language in which a gap matters only between two tokens that would otherwise run together. */
export const byTokens = (verbatim: string[], comments = ["//.*", BLOCK_COMMENT]): Layout => ({
  strip: stripBy({ verbatim, comments, separates: separatesTokens }),
});

/** Where the language is not known, any gap may matter, and all of one between quotes. */
export const unknownLayout: Layout = {
  strip: stripBy({ verbatim: ['"', "'", "`"].map((quote) => `${quotedBy(quote)}(?<![ \\t\\r])`) }),
};
