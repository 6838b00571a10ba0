// Searches for a word as a whole.
const WORD_CHARACTER = /[\p{L}\p{N}_$]/u;

/** The offsets at which `word` stands in a text with no letter, digit, `_` or `$` on either side. */
export function wholeWords(text: string, word: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(word); at >= 0 && word !== ""; at = text.indexOf(word, at + 1))
    if (!WORD_CHARACTER.test((text[at - 1] ?? "") + (text[at + word.length] ?? ""))) offsets.push(at);
  return offsets;
}
