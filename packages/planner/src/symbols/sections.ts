// Renames a Markdown section, with the links to it.
import { dirname, extname, join } from "node:path";
import { unescape as unescaped } from "node:querystring";
import { isMarkdown, linksIn, retitle } from "@multiedit/text/markdown";
import type { StepContext } from "../context.ts";
import { badRequest, isFailure, type StepFailure } from "../failures/failure.ts";
import type { Selection } from "../selectors/selection.ts";
import { projectTexts } from "../workspace/project-texts.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import { findSymbols, miss, symbolsOf, tie } from "./find.ts";

/** The selections that give a section another title, and mend the links in the project's Markdown whose fragments change. */
export async function renameSection(
  file: WorkingFile,
  name: string,
  title: string,
  context: StepContext,
): Promise<Selection[] | StepFailure> {
  if (/^\s*$|^#+ |\n/.test(title)) return badRequest("with `rename`, `new` is the heading's text alone, on one line");
  const found = await findSymbols(file, name, context);
  const all = await symbolsOf(file, context);
  if (isFailure(found)) return found;
  if (isFailure(all)) return all;
  if (found.length !== 1) return found.length > 1 ? tie(found) : miss([file], name, context);
  const sections = all.map(({ symbol }) => symbol);
  const retitled = retitle(file.content.doc, sections, found[0].symbol, title.trim());
  if (!retitled) return badRequest("this heading has several lines; change it with `old`");

  const { heading, fragments } = retitled;
  const { open } = context;
  const words = [...fragments.keys()].flatMap((fragment) => [`#${fragment}`, `#${encodeURI(fragment)}`]);
  const others = words.length > 0 ? await projectTexts(open).find(words, isMarkdown) : [];
  const leadsHere = (holder: string, link: string) => {
    const base = link.startsWith("/") ? open.cwd : dirname(holder);
    const target = link === "" ? holder : join(base, link);
    return target === file.path || target + extname(file.path) === file.path;
  };
  return [...new Set([file, ...others.map(({ path }) => open.get(path))])].flatMap((page) => {
    const links = linksIn(page.content.text).flatMap(({ path, fragment, ...span }) => {
      const insert = leadsHere(page.path, unescaped(path)) && fragments.get(unescaped(fragment).toLowerCase());
      return insert && !(page === file && heading.from < span.to && span.from < heading.to) ? { ...span, insert } : [];
    });
    const splices = [...links, ...(page === file ? [heading] : [])].sort((a, b) => a.from - b.from);
    return splices.length > 0 ? { file: page, matches: splices, splices } : [];
  });
}
