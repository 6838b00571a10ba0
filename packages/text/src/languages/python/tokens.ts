// What a formatter may change in Python without changing its meaning.
import { indentOf, isBlank } from "../../layout/indent.ts";
import { quotedBy, type Token, tripled } from "../../layout/layout.ts";
import { Code, type Lexeme, type Reading, tokensOf, unquoted, verbatim } from "../../layout/tokens.ts";

const STRING = `[A-Za-z]{0,2}(?:${[tripled('"'), tripled("'"), quotedBy('"'), quotedBy("'")].join("|")})`;
const LEXEME = new RegExp(
  `(#.*)|(${STRING})|([\\w\\u0080-\\uffff]+)|\\\\\\n|(->|(?:\\*\\*|//|<<|>>)=?|[-+*/%&|^@<>=!:]=|\\S)`,
  "g",
);
const KEYWORD =
  /^(?:and|as|assert|await|del|elif|else|except|for|from|if|import|in|is|lambda|not|or|raise|return|while|with|yield)$/;
const ASSIGNMENT = /^(?:[-+*/%&|^@]|\*\*|\/\/|<<|>>)?=$/;

class Statements extends Code {
  /** For each lexeme, the index of the first of its logical line. */
  readonly start: number[] = [];

  constructor(text: string, all: readonly Lexeme[], continued: ReadonlySet<Lexeme>) {
    super(text, all);
    for (const [n, lexeme] of this.lexemes.entries()) {
      const isInside = this.holder[n] >= 0 || (this.partner[n] >= 0 && this.partner[n] < n);
      this.start.push(n === 0 || (!isInside && this.startsLine(n) && !continued.has(lexeme)) ? n : this.start[n - 1]);
    }
  }

  endsStatement(n: number): boolean {
    return this.start[n + 1] !== this.start[n];
  }

  /** Whether the bracket at `n` is that of a call or a subscript. */
  followsValue(n: number): boolean {
    const before = this.at(n - 1);
    const isSoftKeyword = this.start[n] === n - 1 && (before === "case" || before === "match");
    return this.start[n] < n && /^[\w\u0080-\uffff")\]]/.test(before) && !KEYWORD.test(before) && !isSoftKeyword;
  }

  /** Whether the comma at `n` may as well not be there. The only one in parentheses or a subscript makes a tuple. */
  isOptionalComma(n: number): boolean {
    const opener = this.holder[n];
    if (opener < 0 || this.partner[opener] !== n + 1) return false;
    const bracket = this.at(opener);
    const makesTuple =
      bracket === "("
        ? !this.followsValue(opener) && this.at(opener - 1) !== "import"
        : bracket === "[" && this.followsValue(opener);
    return !makesTuple || (this.count(opener, ",") > 1 && this.count(opener, "lambda", "for") === 0);
  }

  /** Whether the parentheses that open at `n` are around a statement's whole value or condition. */
  areOptional(n: number): boolean {
    const end = this.partner[n];
    if (this.at(n) !== "(" || this.holder[n] >= 0 || end <= n + 1 || this.count(n, "for", "yield", ":=") > 0)
      return false;
    const first = this.at(this.start[n]);
    const before = this.at(n - 1);
    const after = this.at(end + 1);
    const isSecond = this.start[n] === n - 1;
    const isLast = this.endsStatement(end);
    const isOne = this.count(n, ",") === 0;
    if (first === "assert") return isOne && (isSecond ? isLast || after === "," : before === "," && isLast);
    if (isLast) return (ASSIGNMENT.test(before) && isOne) || /^(?:=|return|import)$/.test(before);
    if (after !== ":") return false;
    return (
      (isOne && (before === "->" || (isSecond && /^(?:if|elif|while)$/.test(before)))) ||
      (first === "for" && before === "in")
    );
  }
}

/** The key of the string at `n`, which is the same whatever its quotes and the order of its prefix. */
function keyOfString(code: Statements, n: number): string {
  const [, prefix, quote, content] = /^(\w*)("""|'''|"|')(.*)\2$/s.exec(code.lexemes[n].text) ?? [];
  if (quote === undefined) return verbatim(code.lexemes[n].text);
  const letters = [...prefix.toLowerCase().replace("u", "")].sort().join("");
  const isDocstring = code.start[n] === n && code.endsStatement(n) && (n === 0 || code.at(n - 1) === ":");
  const text = letters.includes("r") ? content : unquoted(content);
  if (!isDocstring) return text.includes("\n") ? letters + verbatim(text) : `${letters}"${text}"`;
  // Python's own tools take a docstring without its margin.
  const [head, ...rest] = text.split("\n");
  const margin = rest.reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line).length)),
    Infinity,
  );
  const body = rest.map((line) => (isBlank(line) ? "" : `\`${line.slice(margin).trimEnd()}`));
  return `${letters}"""${[head.trim(), ...body].join("\n")}\0"""`;
}

function read(code: Statements, n: number): Reading {
  const { kind, text } = code.lexemes[n];
  if (kind === "string") return { key: keyOfString(code, n) };
  if (text === "," && code.isOptionalComma(n)) return { clings: "left", isComma: true };
  if (text === ";" && code.endsStatement(n)) return { clings: "left" };
  if (text === "(" && code.areOptional(n)) return { clings: "right" };
  if (text === ")" && code.areOptional(code.partner[n])) return { clings: "left" };
  return { key: /^\d/.test(text) ? text.toLowerCase() : text };
}

/** What each group of `LEXEME` finds. A match in no group is a backslash that continues the line. */
const KINDS = ["comment", "string", "word", "sign"] as const;

/** The tokens of Python code. The last of each logical line says that it is. */
export function pythonTokens(text: string): Token[] {
  const lexemes: Lexeme[] = [];
  const continued = new Set<Lexeme>();
  let isContinued = false;
  for (const match of text.matchAll(LEXEME)) {
    const kind = KINDS.find((_, group) => match[group + 1]);
    if (kind) lexemes.push({ kind, text: match[0], from: match.index });
    if (kind && isContinued) continued.add(lexemes[lexemes.length - 1]);
    isContinued = !kind;
  }
  const code = new Statements(text, lexemes, continued);
  const readings = code.lexemes.map((_, n) => read(code, n));
  let isEnded = false;
  for (let n = readings.length - 1; n >= 0; n--) {
    const reading = readings[n];
    isEnded ||= code.endsStatement(n);
    if (!("key" in reading)) continue;
    if (isEnded) readings[n] = { key: `${reading.key} ;` };
    isEnded = false;
  }
  return tokensOf(code, lexemes, (n) => readings[n]);
}
