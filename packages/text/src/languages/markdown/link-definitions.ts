// The link and footnote definitions in a Markdown section, of which those that other sections use stay behind.
import type { Declaration } from "../../declaration.ts";
import type { Doc } from "../../doc.ts";
import { isBlank } from "../../indent.ts";

type Definition = NonNullable<Declaration["definitions"]>[number];

const normal = (text: string) => text.toLowerCase().replace(/\s+/g, " ");
const labelled = ({ label }: Definition) => `[${normal(label)}]`;

/** The definitions of a section that the rest of its file refers to. */
function shared(doc: Doc, { from, to, definitions }: Declaration): Definition[] {
  if (!definitions) return [];
  const rest = normal(doc.text.slice(0, doc.startOf(from)) + doc.text.slice(doc.startOf(to)));
  return definitions.filter((definition) => rest.includes(labelled(definition)));
}

/** The lines that must stay when a section goes, but for those that the text in its place has again. */
export function linesLeftBehind(doc: Doc, section: Declaration, replacement = ""): string[] {
  return shared(doc, section)
    .filter((definition) => !normal(replacement).includes(`${labelled(definition)}:`))
    .flatMap(({ from, to }) => doc.lines(from, to));
}

/** A symbol's lines for another place. Definitions that stay behind come along only if another file needs them. */
export function linesTakenAlong(doc: Doc, symbol: Declaration, { isSameFile }: { isSameFile: boolean }): string[] {
  const own = normal(doc.lines(symbol.from, symbol.to).join("\n"));
  const isUsed = (definition: Definition) => own.split(labelled(definition)).length > 2;
  const staying = shared(doc, symbol).filter((definition) => isSameFile || !isUsed(definition));
  const stays = (line: number) => staying.some(({ from, to }) => from <= line && line < to);
  const lines: string[] = [];
  for (let line = symbol.from; line < symbol.to; line++) {
    const doublesGap = stays(line - 1) && isBlank(doc.line(line)) && isBlank(lines.at(-1) ?? "");
    if (!stays(line) && !doublesGap) lines.push(doc.line(line));
  }
  return lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
}
