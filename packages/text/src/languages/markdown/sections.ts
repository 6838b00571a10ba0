// What a Markdown section has in place of a name and an indentation: its heading, and that heading's level.
import Slugger from "github-slugger";
import type { Span, Splice } from "../../changes/change.ts";
import type { Doc } from "../../documents/doc.ts";
import type { Declaration } from "../declaration.ts";
import { languageOf } from "../index.ts";

export { linesLeftBehind, linesTakenAlong } from "./link-definitions.ts";

/** Code, which is passed over; or the start of a link, its path, and its fragment. */
const LINK =
  /^ *(`{3,}|~{3,})[\s\S]*?(?:^ *\1|$(?![\s\S]))|(`+)[^\n]*?\2(?!`)|(?:\]\(<?|^ {0,3}\[[^\]\n]+\]: *<?|\bhref=["'])([^\s#()<>"']*)#([^\s()<>"']+)/gm;
/** An id that a heading gives itself. */
const OWN_ID = /\s*\{#([^\s}]+)\}$/;

export const isMarkdown = (path: string): boolean => languageOf(path).name === "markdown";

/** The fragment that leads to each heading, as GitHub makes it. */
function fragmentsOf(titles: readonly string[]): string[] {
  const slugger = new Slugger();
  const plain = (title: string) =>
    title.replace(
      /`([^`]*)`|!?\[([^\]]*)\][([][^)\]]*[)\]]|<[^>]*>|\b_+|_+\b/g,
      (_, code, label) => code ?? label ?? "",
    );
  return titles.map((title) => OWN_ID.exec(title)?.[1] ?? slugger.slug(plain(title)));
}

/** The splice that gives a section another title, and the fragments that change by it. Undefined for a heading of several lines. */
export function retitle(
  doc: Doc,
  sections: readonly Declaration[],
  { head, nameLine, body }: Declaration,
  title: string,
): { heading: Splice; fragments: Map<string, string> } | undefined {
  const titles = sections.map(({ names }) => names[names.length - 1]);
  const index = sections.findIndex((section) => section.head === head);
  const old = titles[index].replace(OWN_ID, "");
  const from = doc.text.indexOf(old, head + (/^ *#+[ \t]+/.exec(doc.line(nameLine))?.[0].length ?? 0));
  if (from < 0 || from > (body?.from ?? from)) return undefined;
  const oldFragments = fragmentsOf(titles);
  const newFragments = fragmentsOf(titles.with(index, title + titles[index].slice(old.length)));
  const fragments = new Map<string, string>();
  for (const [n, fragment] of oldFragments.entries()) {
    if (fragment !== newFragments[n]) fragments.set(fragment, newFragments[n]);
  }
  return { heading: { from, to: from + old.length, insert: title }, fragments };
}

/** The links outside code that have a fragment, as written. The span is the fragment's. */
export const linksIn = (text: string): (Span & { path: string; fragment: string })[] =>
  [...text.matchAll(LINK)].flatMap(({ 0: whole, 3: path, 4: fragment, index }) =>
    fragment ? { path, fragment, from: index + whole.length - fragment.length, to: index + whole.length } : [],
  );

/** The splices that move the headings in some spans down by `levels`, or why they cannot go there. */
export function shiftHeadings(
  doc: Doc,
  symbols: readonly Declaration[],
  spans: readonly Span[],
  levels: number,
): Splice[] | string {
  const splices: Splice[] = [];
  const headings = symbols.filter(({ head }) => spans.some(({ from, to }) => from <= head && head < to));
  for (const { head, nameLine, names, body } of headings) {
    const [, margin, marks] = /^( *)(#+)(?=\s|$)/.exec(doc.line(nameLine)) ?? [];
    const end = body?.from ?? head;
    const levelByUnderline = doc.text.slice(head, end).trimEnd().endsWith("=") ? 1 : 2;
    const level = (marks?.length ?? levelByUnderline) + levels;
    if (level < 1 || level > 6) return `the heading ${names.at(-1)} would get level ${level}, and there are 1 to 6`;
    const insert = "#".repeat(level);
    // An underlined heading has only two levels.
    splices.push(
      marks
        ? { from: head + margin.length, to: head + margin.length + marks.length, insert }
        : { from: head, to: end, insert: `${insert} ${names.at(-1)?.replaceAll("\n", " ")}` },
    );
  }
  return splices;
}
