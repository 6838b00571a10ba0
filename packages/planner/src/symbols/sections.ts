// What a Markdown section has in place of a name and an indentation: its heading, and that heading's level.
import { dirname, extname, join, resolve } from "node:path";
import { unescape as unescaped } from "node:querystring";
import type { Declaration, Doc, Span, Splice } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import Slugger from "github-slugger";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import type { Selection } from "../selectors/selection.ts";
import { projectTexts } from "../workspace/project-texts.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { findSymbols, miss, symbolsOf, tie } from "./find.ts";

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

/** The selections that give a section another title, and mend the links in the project's Markdown whose fragments change. */
export async function renameSection(
  file: WorkingFile,
  name: string,
  title: string,
  context: StepContext,
): Promise<Selection[] | StepFailure> {
  if (/^\s*$|^#+ |\n/.test(title)) return badRequest("with `rename`, `new` is the heading's text alone, on one line");
  const [found, all] = [await findSymbols(file, name, context), await symbolsOf(file, context)];
  if (isFailure(found) || isFailure(all)) return isFailure(found) ? found : (all as StepFailure);
  if (found.length !== 1) return found.length > 1 ? tie(found) : miss([file], name, context);
  const [{ symbol }] = found;
  const titles = all.map(({ symbol: { names } }) => names[names.length - 1]);
  const index = all.findIndex((own) => own.symbol.head === symbol.head);
  const old = titles[index].replace(OWN_ID, "");
  const start = symbol.head + (/^ *#+[ \t]+/.exec(file.content.doc.line(symbol.nameLine))?.[0].length ?? 0);
  const from = file.content.text.indexOf(old, start);
  if (from < 0 || from > (symbol.body?.from ?? from))
    return badRequest("this heading has several lines; change it with `old`");
  const heading = { from, to: from + old.length, insert: title.trim() };
  const [was, is] = [titles, titles.with(index, heading.insert + titles[index].slice(old.length))].map(fragmentsOf);
  const changed = new Map(was.flatMap((own, n) => (own === is[n] ? [] : [[own, is[n]] as const])));

  const { open } = context;
  const words = [...changed.keys()].flatMap((own) => [`#${own}`, `#${encodeURI(own)}`]);
  const others = words.length > 0 ? await projectTexts(open).find(words, isMarkdown) : [];
  const leadsHere = (holder: string, link: string) => {
    const target = link === "" ? holder : link.startsWith("/") ? join(open.cwd, link) : resolve(dirname(holder), link);
    return target === file.path || target + extname(file.path) === file.path;
  };
  return [...new Set([file, ...others.map(({ path }) => open.get(path))])].flatMap((own) => {
    const links = [...own.content.text.matchAll(LINK)].flatMap(({ 0: whole, 3: link, 4: fragment, index: at }) => {
      const insert = fragment && leadsHere(own.path, unescaped(link)) && changed.get(unescaped(fragment).toLowerCase());
      const span = { from: at + whole.length - fragment?.length, to: at + whole.length };
      return insert && !(own === file && heading.from < span.to && span.from < heading.to) ? { ...span, insert } : [];
    });
    const splices = [...links, ...(own === file ? [heading] : [])].sort((a, b) => a.from - b.from);
    return splices.length > 0 ? { file: own, matches: splices, splices } : [];
  });
}

/** The splices that move the headings in some spans down by `levels`. */
export function shiftHeadings(
  doc: Doc,
  symbols: readonly Declaration[],
  spans: readonly Span[],
  levels: number,
): Splice[] | StepFailure {
  const splices: Splice[] = [];
  for (const { head, nameLine, names, body } of symbols.filter(({ head }) =>
    spans.some(({ from, to }) => from <= head && head < to),
  )) {
    const [, margin, marks] = /^( *)(#+)(?=\s|$)/.exec(doc.line(nameLine)) ?? [];
    const end = body?.from ?? head;
    const level = (marks?.length ?? (doc.text.slice(head, end).trimEnd().endsWith("=") ? 1 : 2)) + levels;
    if (level < 1 || level > 6)
      return badRequest(`the heading ${names.at(-1)} would get level ${level}, and there are 1 to 6`);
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
