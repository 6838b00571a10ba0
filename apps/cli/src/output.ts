import { styleText } from "node:util";
import { printable } from "@multiedit/text/printable";

type Style = Parameters<typeof styleText>[0];

const LINE_STYLES: readonly [RegExp, Style][] = [
  [/^(Nothing was written:|(step \d+.*: |\S+: )?\[E_[A-Z_]+\])/, "red"],
  [/^(--- |\+\+\+ |Applied |Undid )/, "bold"],
  [/^@@ /, "cyan"],
  [/^\+/, "green"],
  [/^-/, "red"],
  [/^▲ |\[W_/, "yellow"],
];

function coloured(line: string, stream: NodeJS.WriteStream): string {
  const paint = (style: Style, text: string) => styleText(style, text, { stream });
  const [label] = /^~?\d+#[A-Z]{2}:/.exec(line) ?? [];
  if (!label) {
    const style = LINE_STYLES.find(([pattern]) => pattern.test(line))?.[1];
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
export function print(stream: NodeJS.WriteStream, text: string): void {
  const lines = stream.isTTY
    ? printable(text.replaceAll("\r\n", "\n"))
        .split("\n")
        .map((line) => coloured(line, stream))
    : [text];
  stream.write(lines.join("\n"));
}
