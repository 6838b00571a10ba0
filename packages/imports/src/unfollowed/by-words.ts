// In a language whose imports cannot be made to follow, says which ones may have to. It goes by words alone.
import { Doc, type Landed, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { familyOf } from "../project/library.ts";
import type { Project } from "../project/project.ts";

/** The last word of each path in an import, which is what it binds; or a star or a `#include`, which may bind anything. */
const BOUND_NAMES = /\w+(?=\s*(?:[,};"=]|$))|\*|^#/g;

/** Names what of the old file the text seems to use, and the files that hold a name which it declares. */
export async function warnByWords(project: Project, piece: Landed): Promise<void> {
  const { path, source, step } = piece;
  if (!languageOf(path).grammar?.symbols) return;
  const doc = new Doc((await project.text(path)) as string);
  const text = doc.text.slice(piece.from, piece.to);
  const was = await project.syntax.outline(
    source.path,
    (await project.text(project.oldPathOf(source.path), "before")) ?? "",
  );
  const is = await project.syntax.outline(path, doc.text);
  if (was.status !== "found" || is.status !== "found") return;
  const mentions = (name: string) => wholeWords(text, name).length > 0;
  const mayNeed = (what: string) => project.remarks.warn(`${project.nameOf(path)} may need`, what, step);

  for (const statement of was.imports ?? []) {
    const isUsed = statement.match(BOUND_NAMES)?.some((name) => name === "*" || name === "#" || mentions(name));
    if (isUsed && !doc.text.includes(statement)) mayNeed(`\`${statement.replace(/\s+/g, " ")}\``);
  }
  const topLevel = (symbols: typeof is.symbols) => symbols.filter(({ depth, kind }) => depth === 0 && kind !== "impl");
  const declared = new Set(is.symbols.map(({ names }) => names[0]));
  for (const { names } of topLevel(was.symbols))
    if (!declared.has(names[0]) && mentions(names[0])) mayNeed(`${names[0]} of ${project.nameOf(source.path)}`);

  if (!source.isMove) return;
  const lines = doc.linesAt(piece);
  for (const { names } of topLevel(is.symbols).filter(({ from }) => lines.from <= from && from < lines.to)) {
    const name = names[names.length - 1];
    for (const user of await project.holding([name], familyOf(path))) {
      const file = { path: user, doc: new Doc((await project.text(user)) as string) };
      const at = user === path ? undefined : wholeWords(file.doc.text, name).at(0);
      if (at !== undefined)
        project.remarks.warn(`imports were not updated; ${name} is used in`, project.placeOf(file, at), step);
    }
  }
}
