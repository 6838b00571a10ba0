// Cuts and lists text, so that a message stays short.

/** The start of `text`, at most `length` long, with no half character. */
export const head = (text: string, length: number): string => text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
/** The end of `text`, likewise. */
export const tail = (text: string, length: number): string => text.slice(-length).replace(/^[\udc00-\udfff]/, "");
/** `text`, cut to `length` and marked if it is longer. */
export const clip = (text: string, length: number): string => (text.length > length ? `${head(text, length)}…` : text);

/** The first few of `items`, and how many more there are. */
export function few(items: readonly (string | number)[], count = 5): string {
  const shown = items.slice(0, count).map((item) => clip(String(item), 160));
  return shown.join(", ") + (items.length > count ? ` and ${items.length - count} more` : "");
}

/** A character's name, as in `U+00A0`. */
export const codePoint = (char: string): string =>
  `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
