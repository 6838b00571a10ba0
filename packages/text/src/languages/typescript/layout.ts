// Layout in JavaScript and TypeScript. Regular expressions, templates and JSX cannot be found by a pattern alone.
import { BLOCK_COMMENT, isAtLineEdge, type Layout, quotedBy, separatesTokens, squeeze } from "../../layout/layout.ts";
import type { Lexeme } from "../../layout/tokens.ts";
import { scriptTokens } from "./tokens.ts";

const TOKEN = new RegExp(
  `([ \\t\\r]+)|(//.*|${BLOCK_COMMENT})|([\\w$\\u0080-\\uffff]+)|${quotedBy('"')}|${quotedBy("'")}|[^]`,
  "y",
);
const REGEX = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\[\n])*\/?/y;
const TEMPLATE_TEXT = /[^`\\$]*(?:(?:\\[\s\S]|\$(?!\{))[^`\\$]*)*/y;
const JSX_TEXT = /[^<{]*/y;
/** An element, as against type parameters: `<T,>`, `<T extends U>` and `<T>(`. */
const JSX_START = /<(?:>|[A-Za-z_$][\w$.:-]*(?![\w$.:-])(?!\s*,|\s+extends\s|>\())/y;
const JSX_STRING = /"[^"]*"?|'[^']*'?/y;
const BEFORE_OPERAND = /^(?:return|typeof|instanceof|in|of|new|delete|void|throw|case|do|else|yield|await|default)$/;

/** What encloses the present place. `condition` is the parenthesis after `if`, behind which a statement starts. */
type Opener = "brace" | "parenthesis" | "condition" | "template" | "tag" | "closing-tag" | "element";

/** A small lexer. It passes over a script once, takes out the whitespace that means nothing, and can list the lexemes. */
class Stripper {
  private readonly text: string;
  private readonly hasJsx: boolean;
  private readonly parts: string[] = [];
  private readonly open: Opener[] = [];
  private at = 0;
  private copied = 0;
  private expectsOperand = true;
  private lastToken = "";

  private readonly lexemes?: Lexeme[];

  /** Given a list of `lexemes`, it fills that too. */
  constructor(text: string, hasJsx: boolean, lexemes?: Lexeme[]) {
    this.lexemes = lexemes;
    this.text = text;
    this.hasJsx = hasJsx;
  }

  run(): string {
    while (this.at < this.text.length) {
      const inside = this.open.at(-1);
      if (inside === "template") this.templateText();
      else if (inside === "element") this.elementText();
      else this.token(inside === "tag" || inside === "closing-tag");
    }
    return this.parts.join("") + this.text.slice(this.copied);
  }

  /** Moves past what `pattern` matches here. */
  private take(pattern: RegExp): RegExpExecArray {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text) as RegExpExecArray;
    this.at = pattern.lastIndex;
    return match;
  }

  /** Puts `stripped` in place of what was just taken. */
  private replace({ 0: taken, index }: RegExpExecArray, stripped: string): void {
    if (stripped === taken) return;
    this.parts.push(this.text.slice(this.copied, index), stripped);
    this.copied = this.at;
  }

  /** Notes the text from `from` up to here as a lexeme. */
  private found(kind: Lexeme["kind"], from: number): void {
    const text = this.lexemes && this.text.slice(from, this.at);
    if (text) this.lexemes?.push({ kind, text, from });
  }

  private templateText(): void {
    const { index } = this.take(TEMPLATE_TEXT);
    this.expectsOperand = this.text[this.at] === "$";
    if (this.expectsOperand) this.open.push("brace");
    else this.open.pop();
    this.at++;
    this.found("verbatim", index);
    if (this.expectsOperand) this.found("sign", this.at++);
  }

  private elementText(): void {
    const match = this.take(JSX_TEXT);
    this.replace(
      match,
      match[0].replace(/[ \t\r]+/g, (gap, at: number) =>
        isAtLineEdge(this.text, match.index + at, match.index + at + gap.length) ? "" : gap,
      ),
    );
    if (this.text[this.at] === "{") this.open.push("brace");
    else this.open.push(this.text[this.at + 1] === "/" ? "closing-tag" : "tag");
    this.expectsOperand = true;
    this.found("prose", match.index);
    this.found("sign", this.at++);
  }

  private token(inTag: boolean): void {
    const { text } = this;
    const start = this.at;
    const match = this.take(inTag && `"'`.includes(text[start]) ? JSX_STRING : TOKEN);
    const [token, gap, comment, word] = match;
    const gapMatters = () => !isAtLineEdge(text, start, this.at) && separatesTokens(text[start - 1], text[this.at]);
    if (comment) this.replace(match, squeeze(comment).replace(/ $/, ""));
    if (gap) this.replace(match, gapMatters() ? " " : "");
    if (comment) this.found("comment", start);
    if (comment || gap || token === "\n") return;
    if (word) this.expectsOperand = this.lastToken !== "." && BEFORE_OPERAND.test(word);
    else if (inTag && token === ">") this.endTag();
    else if (!inTag || token === "{") this.punctuation(token, start);
    this.lastToken = token;
    const isRegex = token === "/" && this.at > start + 1;
    if (word) this.found("word", start);
    else if (/^["']/.test(token)) this.found("string", start);
    else this.found(isRegex ? "verbatim" : "sign", start);
  }

  private endTag(): void {
    if (this.open.pop() === "closing-tag") this.open.pop();
    else if (this.text[this.at - 2] !== "/") this.open.push("element");
    this.expectsOperand = false;
  }

  private punctuation(token: string, start: number): void {
    const { open, expectsOperand } = this;
    // `!` and `++` may stand on either side of an operand, and leave the matter as it was.
    if (token === "!") return;
    if ("+-".includes(token) && this.text[this.at] === token) {
      this.at++;
      return;
    }
    this.expectsOperand = !/^["'\]]/.test(token);
    if (token === "`") open.push("template");
    else if (token === "{") open.push("brace");
    else if (token === "(") open.push(/^(?:if|while|for|with)$/.test(this.lastToken) ? "condition" : "parenthesis");
    else if (token === ")") this.expectsOperand = open.at(-1) !== "brace" && open.pop() === "condition";
    else if (token === "}") open.length = Math.max(0, open.lastIndexOf("brace"));
    else if (token === "/" && expectsOperand) {
      this.at = start;
      this.take(REGEX);
      this.expectsOperand = false;
    } else if (token === "<" && expectsOperand && this.hasJsx && this.lastToken !== "<") {
      JSX_START.lastIndex = start;
      if (JSX_START.test(this.text)) open.push("tag");
    }
  }
}

/** The layout of JavaScript or TypeScript. Without `jsx`, a `<` never starts an element. */
export const scriptLayout = ({ jsx }: { jsx: boolean }): Layout => ({
  strip: (text) => new Stripper(text, jsx).run(),
  tokens(text) {
    const lexemes: Lexeme[] = [];
    new Stripper(text, jsx, lexemes).run();
    return scriptTokens(
      text,
      lexemes.filter((lexeme) => lexeme.kind !== "prose" || !/^\s*\n\s*$/.test(lexeme.text)),
    );
  },
});
