// The plain texts of which any match of a pattern must hold one. Files without them need not be read.
import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Shorter texts are in too many files to rule many out. */
const SHORTEST = 2;

const isPrintableAscii = ({ value }: AST.Character) => value >= 0x20 && value < 0x7f;

/** A choice among texts is as selective as its shortest. */
const selectivityOf = (texts: readonly string[]) => Math.min(...texts.map(({ length }) => length));

/** For `\b(get|set)Name?\(` that is `["Nam"]`, and for `get|set` both words. Undefined if there are none, as for `\w+`. */
export function requiredTexts({ source, unicode, ignoreCase }: RegExp): string[] | undefined {
  // Under these two flags, `k` also matches the Kelvin sign.
  if (unicode && ignoreCase) return undefined;
  const { alternatives } = new RegExpParser().parsePattern(source, 0, source.length, { unicode });
  return ofAlternatives(alternatives);
}

function ofAlternatives(alternatives: readonly AST.Alternative[]): string[] | undefined {
  const all: string[] = [];
  for (const { elements } of alternatives) {
    const texts = ofSequence(elements);
    if (!texts) return undefined;
    all.push(...texts);
  }
  return all;
}

/** The most selective of the things that a sequence needs: a run of characters, or one of its groups. */
function ofSequence(elements: readonly AST.Element[]): string[] | undefined {
  const needs: string[][] = [];
  let run = "";
  for (const element of elements) {
    if (element.type === "Character" && isPrintableAscii(element)) {
      run += String.fromCharCode(element.value);
      continue;
    }
    needs.push([run], ofElement(element) ?? [""]);
    run = "";
  }
  needs.push([run]);
  const [best] = needs.sort((a, b) => selectivityOf(b) - selectivityOf(a));
  return selectivityOf(best) >= SHORTEST ? best : undefined;
}

function ofElement(element: AST.Element): string[] | undefined {
  if (element.type === "Quantifier") return element.min > 0 ? ofElement(element.element) : undefined;
  // A group such as `(?i:a)` has flags of its own.
  const isPlainGroup = element.type === "CapturingGroup" || (element.type === "Group" && !element.modifiers);
  return isPlainGroup ? ofAlternatives(element.alternatives) : undefined;
}
