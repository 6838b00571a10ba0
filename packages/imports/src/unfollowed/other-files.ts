// The files that refer to what has moved, but whose imports are not read: stubs, settings, templates and the like.
import { Doc, wholeWords } from "@multiedit/text";
import type { Context } from "../language.ts";

/** What stands before a module's word in an import, in any language. */
const IMPORT_LEAD = /\b(from|import) +(["'][^"']*\/|[\w.]*)$/;
const MAX_LEAD = 200;

/** The texts of such files that hold a module's word. */
async function textsNaming({ project, language }: Context, module: string): Promise<{ path: string; doc: Doc }[]> {
  const paths = await project.holding([language.modules.wordFor(module)], "other");
  return Promise.all(paths.map(async (path) => ({ path, doc: new Doc((await project.text(path)) ?? "") })));
}

function importIn(doc: Doc, word: string): number | undefined {
  const leadOf = (at: number) => doc.text.slice(Math.max(doc.startOf(doc.lineAt(at)), at - MAX_LEAD), at);
  return wholeWords(doc.text, word).find((at) => IMPORT_LEAD.test(leadOf(at)));
}

/** For the names that have left a file: one that such a file imports is kept, and one that a setting names is warned of. */
export async function checkOtherFiles(context: Context, from: string): Promise<void> {
  const { project, language } = context;
  const relocations = [...(context.relocations.get(from)?.values() ?? [])].filter(({ exported }) => exported);
  if (relocations.length === 0) return;
  const dotted = await language.modules.dottedNameOf?.(from);
  for (const file of await textsNaming(context, from)) {
    const { text } = file.doc;
    const imports = importIn(file.doc, language.modules.wordFor(from)) !== undefined;
    for (const relocation of relocations.filter(({ name }) => wholeWords(text, name).length > 0)) {
      const { name, step } = relocation;
      relocation.isKept ||= imports;
      const at = dotted && [".", ":"].flatMap((sign) => wholeWords(text, dotted + sign + name)).at(0);
      if (typeof at === "number" && !relocation.isKept && !relocation.isPassedOnByHand)
        project.remarks.warn(`${project.nameOf(from)} is still named for ${name} in`, project.placeOf(file, at), step);
    }
  }
}

/** Warns of such files that name a module or a package by the path that it had. */
export async function warnOfOldName(context: Context, oldPath: string, step: number): Promise<void> {
  const { project, language } = context;
  const dotted = (await language.modules.dottedNameOf?.(oldPath)) ?? "";
  for (const file of await textsNaming(context, oldPath)) {
    const { text } = file.doc;
    // A name with no dot could be any word, unless an entry point starts with it: `shop.cli:main`.
    const startsEntryPoint = (at: number) => /^[\w.]*:[a-z_]/i.test(text.slice(at + dotted.length, at + MAX_LEAD));
    const named = wholeWords(text, dotted).find((at) => dotted.includes(".") || startsEntryPoint(at));
    const at = importIn(file.doc, language.modules.wordFor(oldPath)) ?? named;
    if (at !== undefined)
      project.remarks.warn(`${project.nameOf(oldPath)} is still named in`, project.placeOf(file, at), step);
  }
}
