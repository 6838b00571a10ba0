// The markers that a merge, or another tool's edit format, leaves in a file.
import type { ParseError } from "./types.ts";

const MARKER = /^(?:<{7}|>{7})(?: .*)?$/gm;
const CONFLICT =
  /^(<{7}(?: .*)?\n)((?:(?!<{7}|={7}\n|\|{7}).*\n)*)((?:\|{7}.*\n(?:(?!<{7}|={7}\n).*\n)*)?={7}\n)((?:(?![<>]{7}).*\n)*)(>{7}(?: .*)?$)/gm;

/** How many whole conflicts a text has, from `<<<<<<<` to `>>>>>>>`. */
export const countConflicts = (text: string): number =>
  text.includes("<<<<<<<") ? (text.match(CONFLICT)?.length ?? 0) : 0;

/** The text with every conflict resolved for one side. What goes leaves empty lines, so that no line moves. */
export function resolved(text: string, side: "ours" | "theirs"): string {
  const blank = (part: string) => part.replace(/.+/g, "");
  return text.replace(CONFLICT, (_, opening, ours, middle, theirs, closing) =>
    side === "ours"
      ? blank(opening) + ours + blank(middle + theirs + closing)
      : blank(opening + ours + middle) + theirs + blank(closing),
  );
}

/** For languages whose check would not notice a marker by itself. */
export const markerErrors = (text: string): ParseError[] =>
  Array.from(text.matchAll(MARKER), ({ 0: line, index }) => ({
    from: index,
    to: index + line.length,
    message: "conflict marker",
  }));
