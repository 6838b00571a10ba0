// Picks, among the many places that one step changed, the few that differ most.
import { extensionOf, languageOf } from "@multiedit/text/languages";
import { hasInvisibles } from "../invisibles.ts";
import type { Region } from "./regions.ts";

const USUAL = 3;
const MOST = 4;
const MAX_EXAMINED = 20_000;
const MAX_LEAD = 400;

/** Whether a change lies in a comment, a string or code, going by what stands before it on its line. */
function settingOf({ of: { file, before, after }, aFrom, bFrom }: Region): string {
  const [was, is] = [before.line(aFrom), after.line(bFrom)];
  let column = 0;
  while (column < was.length && was[column] === is[column]) column++;
  if (hasInvisibles(was)) return "invisible";
  const lead = was.slice(Math.max(0, column - MAX_LEAD), column);
  const open = lead.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g, "");
  if (open.includes(languageOf(file.path).comment) || /^\s*\/?\*/.test(open)) return "comment";
  return /["'`]/.test(open) ? "string" : "code";
}

/** A line without its words, so that lines made from one pattern come out alike. */
const shapeOf = ({ of, aFrom }: Region) =>
  of.before
    .line(aFrom)
    .slice(0, MAX_LEAD)
    .replace(/[\w$]+|\s+/g, "");

/** One of each setting and language, the rarest first; then lines of other shapes. */
export function samplesOf(regions: readonly Region[]): Region[] {
  const examined = regions.slice(0, MAX_EXAMINED);
  const kinds = [
    ...Map.groupBy(examined, (region) => `${extensionOf(region.of.file.path)} ${settingOf(region)}`).values(),
  ];
  const [usual, ...odd] = kinds.sort((a, b) => b.length - a.length);
  const picked = [usual, ...odd.reverse()].slice(0, MOST).map(([first]) => first);
  const shapes = new Set(picked.map(shapeOf));
  for (const region of examined) {
    if (picked.length >= USUAL) break;
    if (!shapes.has(shapeOf(region))) picked.push(region);
    shapes.add(shapeOf(region));
  }
  return picked;
}
