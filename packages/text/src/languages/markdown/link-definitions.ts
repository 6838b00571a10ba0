// The link and footnote definitions in a Markdown section, of which those that other sections use stay behind.

import type { Doc } from "../../documents/doc.ts";
import { isBlank } from "../../layout/indent.ts";
import type { Declaration } from "../declaration.ts";

type Definition = NonNullable<Declaration["definitions"]>[number];

const normalized = (text: string) => text.toLowerCase().replace(/\s+/g, " ");
const labelled = ({ label }: Definition) => `[${normalized(label)}]`;

/** The definitions of a section that the rest of its file refers to. */
function usedElsewhere(doc: Doc, { from, to, definitions }: Declaration): Definition[] {
  if (!definitions) return [];
  const rest = normalized(doc.text.slice(0, doc.startOf(from)) + doc.text.slice(doc.startOf(to)));
  return definitions.filter((definition) => rest.includes(labelled(definition)));
}

/** The lines that must stay when a section goes, but for those that the text in its place has again. */
export function linesLeftBehind(doc: Doc, section: Declaration, replacement = ""): string[] {
  return usedElsewhere(doc, section)
    .filter((definition) => !normalized(replacement).includes(`${labelled(definition)}:`))
    .flatMap(({ from, to }) => doc.lines(from, to));
}

/** A symbol's lines for another place. Definitions that stay behind come along only if another file needs them. */
export function linesTakenAlong(doc: Doc, symbol: Declaration, { isSameFile }: { isSameFile: boolean }): string[] {
  const sectionText = normalized(doc.lines(symbol.from, symbol.to).join("\n"));
  const isUsed = (definition: Definition) => sectionText.split(labelled(definition)).length > 2;
  const staying = usedElsewhere(doc, symbol).filter((definition) => isSameFile || !isUsed(definition));
  const stays = (line: number) => staying.some(({ from, to }) => from <= line && line < to);
  const lines: string[] = [];
  for (let line = symbol.from; line < symbol.to; line++) {
    const doublesGap = stays(line - 1) && isBlank(doc.line(line)) && isBlank(lines.at(-1) ?? "");
    if (!stays(line) && !doublesGap) lines.push(doc.line(line));
  }
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
}
