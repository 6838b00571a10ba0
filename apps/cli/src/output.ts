// Writes to the terminal or a pipe.
import { styleText } from "node:util";
import type { EditDetails } from "@multiedit/editor";
import { printable } from "@multiedit/text/printable";

type Style = Parameters<typeof styleText>[0];

/** What is known of a text as data. Its sentences are coloured by this, and its rows by their first character. */
type Known = Pick<EditDetails, "summary" | "warnings" | "failures"> & { readonly ok?: boolean };

const ROW_STYLES: readonly [RegExp, Style][] = [
  [/^(--- |\+\+\+ )/, "bold"],
  [/^@@ /, "cyan"],
  [/^\+/, "green"],
  [/^-/, "red"],
];

function styleOf(line: string, { ok = true, summary, warnings = [], failures }: Known): Style | undefined {
  if (line === summary) return ok ? "bold" : "red";
  if (failures ? failures.some(({ code }) => line.includes(`[${code}]`)) : !ok) return "red";
  if (warnings.some(({ message }) => line.endsWith(message))) return "yellow";
  return ROW_STYLES.find(([pattern]) => pattern.test(line))?.[1];
}

function coloured(line: string, stream: NodeJS.WriteStream, known: Known): string {
  const paint = (style: Style, text: string) => styleText(style, text, { stream });
  const [label] = /^~?\d+#[A-Z]{2}:/.exec(line) ?? [];
  if (!label) {
    const style = styleOf(line, known);
    return style ? paint(style, line) : line;
  }
  const text = line.slice(label.length);
  const marked =
    label[0] === "~"
      ? text.replace(/\[-.*?-\]|\{\+.*?\+\}/g, (words) => paint(words[0] === "[" ? "red" : "green", words))
      : text;
  return paint("dim", label) + marked;
}

/** A terminal gets colour and none of a file's control codes. A pipe gets the text exactly. */
export function print(stream: NodeJS.WriteStream, text: string, known: Known = {}): void {
  const lines = stream.isTTY
    ? printable(text.replaceAll("\r\n", "\n"))
        .split("\n")
        .map((line) => coloured(line, stream, known))
    : [text];
  stream.write(lines.join("\n"));
}
