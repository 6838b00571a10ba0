// Names the invisible characters that a change has removed.
const NAMES: Readonly<Record<string, string>> = {
  "00A0": "NO-BREAK SPACE",
  "00AD": "SOFT HYPHEN",
  "061C": "ARABIC LETTER MARK",
  "2002": "EN SPACE",
  "2003": "EM SPACE",
  "2007": "FIGURE SPACE",
  "2009": "THIN SPACE",
  "200A": "HAIR SPACE",
  "200B": "ZERO WIDTH SPACE",
  "200C": "ZERO WIDTH NON-JOINER",
  "200D": "ZERO WIDTH JOINER",
  "200E": "LEFT-TO-RIGHT MARK",
  "200F": "RIGHT-TO-LEFT MARK",
  "2011": "NON-BREAKING HYPHEN",
  "2028": "LINE SEPARATOR",
  "2029": "PARAGRAPH SEPARATOR",
  "202A": "LEFT-TO-RIGHT EMBEDDING",
  "202B": "RIGHT-TO-LEFT EMBEDDING",
  "202C": "POP DIRECTIONAL FORMATTING",
  "202D": "LEFT-TO-RIGHT OVERRIDE",
  "202E": "RIGHT-TO-LEFT OVERRIDE",
  "202F": "NARROW NO-BREAK SPACE",
  "2060": "WORD JOINER",
  "2066": "LEFT-TO-RIGHT ISOLATE",
  "2067": "RIGHT-TO-LEFT ISOLATE",
  "2068": "FIRST STRONG ISOLATE",
  "2069": "POP DIRECTIONAL ISOLATE",
  "3000": "IDEOGRAPHIC SPACE",
  FEFF: "ZERO WIDTH NO-BREAK SPACE",
};
const INVISIBLE = new RegExp(
  `[${Object.keys(NAMES)
    .map((code) => `\\u${code}`)
    .join("")}]`,
  "g",
);
const MAX_NAMED = 3;

/** Whether a text has an invisible code point. */
export const hasInvisibles = (text: string): boolean => text.search(INVISIBLE) >= 0;

/** A row that names the invisible code points which a line had and what replaced it has not. */
export function lostInvisibles(before: string, after: string): string[] {
  const had = [...before.matchAll(INVISIBLE)];
  if (had.length === 0) return [];
  // Those in the text that both share at either end are certainly kept. Between, count.
  let start = 0;
  let end = 0;
  while (start < before.length && before[start] === after[start]) start++;
  while (end < Math.min(before.length, after.length) - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const kept = Map.groupBy(after.slice(start, after.length - end).match(INVISIBLE) ?? [], (char) => char);
  const lost: typeof had = [];
  for (const match of had) {
    if (match.index < start || match.index >= before.length - end) continue;
    const survivor = kept.get(match[0])?.pop();
    if (!survivor) lost.push(match);
  }
  const named = lost.slice(0, MAX_NAMED).map(({ 0: char, index }) => {
    const code = char.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    return `[col ${[...before.slice(0, index)].length + 1}: U+${code} ${NAMES[code]} removed]`;
  });
  return lost.length === 0
    ? []
    : [`▲ ${named.join(" ")}${lost.length > MAX_NAMED ? ` and ${lost.length - MAX_NAMED} more` : ""}`];
}
