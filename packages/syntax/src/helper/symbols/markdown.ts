// The sections of a Markdown text.
import { type Declaration, Doc, isBlank, type Outline } from "@multiedit/text";
import MarkdownIt from "markdown-it";

const FRONT_MATTER = /^(---|\+\+\+)\n(?:.*\n)*?\1(?=\n|$)/;

const parser = new MarkdownIt({ html: true }).disable("inline");

/** Each heading with what follows it, up to the next of its rank or above. Blank lines at the end are left out. */
export function sections(text: string): Outline {
  const doc = new Doc(text);
  // A lone CR ends a line for the parser, and not for us.
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, "")).replaceAll("\r", " ");
  const tokens = parser.parse(body, {});
  const symbols: Declaration[] = [];
  const open: { tag: string; index: number }[] = [];
  const closeDownTo = (tag: string, end: number) => {
    let to = end;
    while (to > 0 && isBlank(doc.line(to - 1))) to--;
    for (let top = open.at(-1); top && top.tag >= tag; top = open.at(-1)) {
      symbols[top.index] = { ...symbols[top.index], to };
      open.pop();
    }
  };
  for (const [n, { type, tag, map, level }] of tokens.entries()) {
    if (type !== "heading_open" || level > 0 || !map) continue;
    const [from, to] = map;
    closeDownTo(tag, from);
    const names = [...open.map(({ index }) => symbols[index].names.at(-1) ?? ""), tokens[n + 1].content];
    const place = { from, to, nameLine: from, codeLine: from, head: doc.startOf(from) };
    const index = symbols.push({ ...place, names, kind: "section", depth: open.length, isLocal: false }) - 1;
    open.push({ tag, index });
  }
  closeDownTo("h1", doc.lineCount);
  return { status: "found", symbols, hasErrors: false };
}
