const isSpace = (code: number) => code === 32 || code === 9 || code === 13;
const isQuote = (code: number) => code === 34 || code === 39 || code === 96;
const isWord = (code: number) =>
  code > 127 || code === 95 || code === 36 || (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 122);

/** A line without the whitespace that a formatter may change: all of it, but inside quotes and between two words. */
export function withoutLayout(line: string): string {
  let end = line.length;
  while (end > 0 && isSpace(line.charCodeAt(end - 1))) end--;
  let key = "";
  let copied = 0;
  let quote = 0;
  for (let at = 0; at < end; at++) {
    const code = line.charCodeAt(at);
    if (quote) {
      if (code === 92) at++;
      else if (code === quote) quote = 0;
    } else if (isQuote(code)) {
      quote = code;
    } else if (isSpace(code)) {
      const start = at;
      while (isSpace(line.charCodeAt(at + 1))) at++;
      const separates = start > 0 && isWord(line.charCodeAt(start - 1)) && isWord(line.charCodeAt(at + 1));
      if (separates && at === start && code === 32) continue;
      key += line.slice(copied, start) + (separates ? " " : "");
      copied = at + 1;
    }
  }
  return key + line.slice(copied, end);
}
