// What a formatter may change in JavaScript and TypeScript without changing their meaning.
import { separatesTokens, type Token } from "../../layout/layout.ts";
import { Code, type Lexeme, type Reading, tokensOf, unquoted, verbatim } from "../../layout/tokens.ts";

/** A newline after one of these ends the statement. */
const RESTRICTED = /^(?:return|throw|break|continue|yield)$/;

/** Whether the code reads the same without the `;` at `n`, once a newline or a brace stands for it. */
function isOptionalSemicolon(code: Code, n: number): boolean {
  const before = code.at(n - 1);
  const after = code.lexemes[n + 1]?.text ?? "";
  if (code.at(code.holder[n]) === "(") return false;
  if (RESTRICTED.test(before)) return true;
  if (/^[([`+\-*/<{.;]/.test(after) || /^(?:else|do|[:{;]|)$/.test(before)) return false;
  if (/^(?:get|set|static)$/.test(before)) return code.at(n - 2) === ".";
  const keyword = before === ")" ? code.partner[n - 1] - 1 : -1;
  return !/^(?:if|while|for|with)$/.test(code.at(keyword)) || code.at(keyword - 1) === ".";
}

/** Whether the parentheses that open at `n` are around an arrow's one parameter, an element, or a whole value. */
function areOptionalParentheses(code: Code, n: number): boolean {
  const end = code.partner[n];
  if (code.at(n) !== "(" || end <= n + 1) return false;
  const harmlessCommas = code.count(n, "for") + Number(code.at(end - 1) === ",");
  if (code.count(n, ",") > harmlessCommas) return false;
  if (code.at(end + 1) + code.at(end + 2) === "=>") return code.at(end - 1) === "," ? end === n + 3 : end === n + 2;
  const before = code.at(n - 1);
  const twoBefore = code.at(n - 2);
  if (code.at(n + 1) === "<" && code.at(end - 1) === ">" && /^[&|?:]$/.test(before)) return true;
  const isArrow = twoBefore + before === "=>";
  const isAssignment =
    before === "=" && !(/^[=!<>]$/.test(twoBefore) && code.lexemes[n - 2].from + 1 === code.lexemes[n - 1].from);
  const isWholeValue = isArrow ? code.at(n + 1) !== "{" : isAssignment || before === "return" || before === "throw";
  if (!isWholeValue) return false;
  const after = code.at(end + 1);
  return (
    /^[;,)}]?$/.test(after) || (code.startsLine(end + 1) && /^(?!(?:in|instanceof|as|satisfies)$)[\w$]/.test(after))
  );
}

function keyOfString(code: Code, n: number): string {
  const { text } = code.lexemes[n];
  if (text.length < 2 || text[0] !== text.at(-1) || text.includes("\n")) return verbatim(text);
  const content = text.slice(1, -1);
  const isProperty = /^[A-Za-z_$][\w$]*$/.test(content) && /^[{,;]$/.test(code.at(n - 1)) && code.at(n + 1) === ":";
  return isProperty ? content : `"${unquoted(content)}"`;
}

/** JSX keeps a space at the edge of a text only if no newline is beside it. */
const keyOfProse = (text: string) =>
  text
    .split("\n")
    .map((line, n, { length }) => {
      const trimmed = n > 0 ? line.trimStart() : line;
      const kept = n < length - 1 ? trimmed.trimEnd() : trimmed;
      return kept && `\`${kept}\``;
    })
    .join("\n");

function read(code: Code, n: number): Reading {
  const { kind, text, from } = code.lexemes[n];
  if (kind === "string") return { key: keyOfString(code, n) };
  if (kind === "verbatim") return { key: verbatim(text) };
  if (kind === "prose") return { key: keyOfProse(text) };
  const before = code.at(n - 1);
  const after = code.at(n + 1);
  if (kind === "word") {
    const endsStatement = RESTRICTED.test(text) && before !== "." && (/^[;}]$/.test(after) || code.startsLine(n + 1));
    if (endsStatement) return { key: `${text};` };
    return { key: /^\d/.test(text) ? text.toLowerCase() : text };
  }
  if (text === ";" && isOptionalSemicolon(code, n)) return { clings: "left" };
  if (text === "," && /^[)\]}>]$/.test(after) && before !== "," && before !== "[") return { clings: "left" };
  if (text === "|" && /^[=:(<,[]$/.test(before) && after !== "|") return { clings: "right" };
  if (text === "(" && areOptionalParentheses(code, n)) return { clings: "right" };
  if (text === ")" && areOptionalParentheses(code, code.partner[n])) return { clings: "left" };
  if ((text === "++" || text === "--") && code.startsLine(n)) return { key: `;${text}` };
  const previous = code.lexemes[n - 1];
  const isApart = previous?.kind === "sign" && previous.from + previous.text.length < from && before + text !== ">>";
  return { key: isApart && separatesTokens(before[before.length - 1], text[0]) ? ` ${text}` : text };
}

/** The tokens of a script, given its lexemes. */
export function scriptTokens(text: string, lexemes: readonly Lexeme[]): Token[] {
  const code = new Code(text, lexemes);
  return tokensOf(code, lexemes, (n) => read(code, n));
}
