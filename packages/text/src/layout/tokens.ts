// Code as tokens without what a formatter may change and that means nothing: quotes, wrapping, optional signs.
import { Doc } from "../documents/doc.ts";
import { squeeze, type Token } from "./layout.ts";

/** A token as a lexer finds it. `verbatim` is content to the last space, and `prose` is words, such as JSX text. */
export interface Lexeme {
  readonly kind: "word" | "sign" | "string" | "comment" | "verbatim" | "prose";
  readonly text: string;
  readonly from: number;
}

/** A string's content with its quotes unescaped, so that it reads the same between either kind. */
export const unquoted = (content: string): string =>
  content.replace(/\\(.)/gs, (escaped, char) => (char === '"' || char === "'" ? char : escaped));

/** The lexemes of a text that are not comments, and how their brackets nest. */
export class Code {
  readonly lexemes: readonly Lexeme[];
  /** For each bracket, the index of its partner, or -1. */
  readonly partner: Int32Array;
  /** For each lexeme, the index of the bracket that it is in, or -1. */
  readonly holder: Int32Array;
  /** For each opening bracket, the texts directly inside it that decide what it is, with their counts. */
  private readonly contents = new Map<number, Map<string, number>>();
  private readonly doc: Doc;

  constructor(text: string, all: readonly Lexeme[]) {
    this.doc = new Doc(text);
    this.lexemes = all.filter(({ kind }) => kind !== "comment");
    this.partner = new Int32Array(this.lexemes.length).fill(-1);
    this.holder = this.partner.slice();
    const open: number[] = [];
    for (const [n, { kind, text: sign }] of this.lexemes.entries()) {
      if (kind === "sign" && ")]}".includes(sign) && open.length > 0) this.partner[n] = open.pop() as number;
      if (this.partner[n] >= 0) this.partner[this.partner[n]] = n;
      this.holder[n] = open.at(-1) ?? -1;
      if (kind === "sign" && "([{".includes(sign)) open.push(n);
      else if (/^(?:,|:=|for|yield|lambda)$/.test(this.at(n))) {
        const counts = this.contents.get(this.holder[n]) ?? new Map<string, number>();
        counts.set(sign, (counts.get(sign) ?? 0) + 1);
        this.contents.set(this.holder[n], counts);
      }
    }
  }

  /** The text of a word or a sign. Of anything else a quote, and past either end nothing. */
  at(n: number): string {
    const lexeme = this.lexemes[n];
    if (!lexeme) return "";
    return lexeme.kind === "word" || lexeme.kind === "sign" ? lexeme.text : '"';
  }

  /** How often any of `texts` stands directly inside the bracket at `opener`. */
  count(opener: number, ...texts: string[]): number {
    return texts.reduce((sum, text) => sum + (this.contents.get(opener)?.get(text) ?? 0), 0);
  }

  lineAt(offset: number): number {
    return this.doc.lineAt(offset);
  }

  /** Whether a newline lies between a lexeme and the one before it. */
  startsLine(n: number): boolean {
    const before = this.lexemes[n - 1];
    const lexeme = this.lexemes[n];
    return !before || !lexeme || this.lineAt(before.from + before.text.length - 1) < this.lineAt(lexeme.from);
  }
}

/** What a language says of lexeme `n`: its key, in which a NUL parts two tokens, or on which neighbour it hangs if it means nothing. */
export type Reading = { readonly key: string } | { readonly clings: "left" | "right"; readonly isComma?: boolean };

/** The tokens of a text. One that spans lines becomes one for each. */
export function tokensOf(code: Code, all: readonly Lexeme[], read: (n: number) => Reading): Token[] {
  const tokens: Token[] = [];
  let n = 0;
  let opened = Number.POSITIVE_INFINITY;
  for (const lexeme of all) {
    const start = code.lineAt(lexeme.from);
    const isComment = lexeme.kind === "comment";
    const reading = isComment ? { key: squeeze(lexeme.text).replace(/^# ?/, "# ").trimEnd() } : read(n++);
    if ("key" in reading) {
      for (const [row, key] of reading.key.split("\n").entries()) {
        const line = start + row;
        for (const part of key.split("\0"))
          if (part !== "") tokens.push({ key: part, line, first: Math.min(opened, line), last: line });
        opened = Number.POSITIVE_INFINITY;
      }
    } else if (reading.clings === "right") opened = Math.min(opened, start);
    else if (tokens.length > 0) {
      const previous = tokens[tokens.length - 1];
      previous.last = start;
      if (reading.isComma) previous.hasComma = true;
    }
  }
  return tokens;
}

/** The key of text in which every space and every empty line counts. */
export const verbatim = (text: string): string => `\`${text.replaceAll("\n", "`\n`")}\``;
