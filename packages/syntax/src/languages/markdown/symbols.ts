// The sections of a Markdown text.
import { type Declaration, Doc, firstIndex, isBlank } from "@multiedit/text";
import MarkdownIt from "markdown-it";
import type { Parse } from "../../helper/symbols/parsed.ts";

const FRONT_MATTER = /^(---|\+\+\+)\n(?:.*\n)*?\1(?=\n|$)/;

const parser = new MarkdownIt({ html: true }).disable(["inline", "strip_references"]);

/** Each heading with what follows it, up to the next of its rank or above. Blank lines at the end are left out. */
function sectionsOf(text: string): Declaration[] {
  const doc = new Doc(text);
  // A lone CR ends a line for the parser, and not for us.
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, "")).replaceAll("\r", " ");
  const tokens = parser.parse(body, {});
  const allDefinitions = tokens.flatMap(({ type, map, level }) => {
    if (!map || level > 0 || (type !== "reference_definition" && type !== "paragraph_open")) return [];
    // The parser knows no footnotes, and takes a run of them for a paragraph.
    const shape = type === "paragraph_open" ? /^ {0,3}\[(\^[^\]]+)\]:/ : /^ {0,3}\[((?:\\.|[^\]])+)\]:/;
    const starts = doc.lines(...map).flatMap((line, n) => {
      const label = shape.exec(line)?.[1];
      return label ? { label, from: map[0] + n } : [];
    });
    return starts.map((start, n) => ({ ...start, to: starts[n + 1]?.from ?? map[1] }));
  });
  const definedFrom = (line: number) => firstIndex(allDefinitions.length, (n) => allDefinitions[n].from >= line);
  const symbols: Declaration[] = [];
  const open: { tag: string; index: number }[] = [];
  const closeDownTo = (tag: string, end: number) => {
    let to = end;
    while (to > 0 && isBlank(doc.line(to - 1))) to--;
    for (let top = open.at(-1); top && top.tag >= tag; top = open.at(-1)) {
      const definitions = allDefinitions.slice(definedFrom(symbols[top.index].from), definedFrom(to));
      const body = { from: doc.startOf(symbols[top.index].to) - 1, to: doc.startOf(to) - 1 };
      symbols[top.index] = { ...symbols[top.index], to, body, ...(definitions.length > 0 && { definitions }) };
      open.pop();
    }
  };
  for (const [n, { type, tag, map, level }] of tokens.entries()) {
    if (type !== "heading_open" || level > 0 || !map) continue;
    const [from, to] = map;
    closeDownTo(tag, from);
    const names = [...open.map(({ index }) => symbols[index].names.at(-1) ?? ""), tokens[n + 1].content];
    const place = { from, to, nameLine: from, codeLine: from, head: doc.startOf(from) };
    symbols.push({ ...place, names, kind: "section", depth: open.length, isLocal: false });
    open.push({ tag, index: symbols.length - 1 });
  }
  closeDownTo("h1", doc.lineCount);
  return symbols;
}

/** A heading is declared by its own name alone: a section may well come to lie under another, but must stay one. */
export const parse: Parse = (_, text) => {
  const sections = sectionsOf(text);
  const declared = sections.map(({ names, kind, head }) => ({
    kind,
    head,
    names: names.slice(-1),
    depth: 0,
    isLocal: false,
    code: { from: head, to: head + 1 },
    nameAt: head,
    block: -1,
  }));
  const none = () => [];
  return {
    parser: "markdown",
    sections,
    declared,
    comments: [],
    errors: [],
    nodesAt: none,
    strings: none,
    openings: none,
  };
};
