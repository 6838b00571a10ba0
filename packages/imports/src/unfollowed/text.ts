// Where imports cannot be made to follow, says which ones may have to.
import { type Declaration, type Landed, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { familyOf } from "../project/library.ts";
import type { Project } from "../project/project.ts";
import { type SourceFile, startsIn } from "../project/source-file.ts";

/** The last word of each path in an import, which is what it binds; or a star or a `#include`, which may bind anything. */
const BOUND_NAMES = /\w+(?=\s*(?:[,};"=]|$))|\*|^#/g;

/** The offsets at which a file uses a name. In a language whose names are not read, any word counts. */
function usesOf(file: SourceFile, name: string): number[] {
  if (!file.isParsed) return wholeWords(file.text, name);
  const asMember = file.bindings.memberUses?.filter((use) => use.name === name) ?? [];
  const asImport = file.imports.filter(({ imported }) => imported === name);
  return [...asImport, ...file.usesOf(name), ...asMember].map(({ from }) => from).sort((a, b) => a - b);
}

/** Names what of the old file the text uses, and the files that use a name which it declares. */
export async function warnOfUnfollowed(project: Project, piece: Landed): Promise<void> {
  const { path, source, step } = piece;
  if (!languageOf(path).grammar?.symbols) return;
  const target = await project.parsed(path);
  const oldText = (await project.text(project.oldPathOf(source.path), "before")) ?? "";
  const sourceOutline = await project.syntax.outline(source.path, oldText);
  const targetOutline = await project.syntax.outline(path, target.text);
  if (sourceOutline.status !== "found" || targetOutline.status !== "found") return;
  const isUsed = (name: string) => usesOf(target, name).some((from) => startsIn({ from }, piece));
  const mayNeed = (what: string) => project.remarks.warn(`${project.nameOf(path)} may need`, what, step);

  for (const statement of sourceOutline.imports ?? []) {
    const isNeeded = statement.match(BOUND_NAMES)?.some((name) => name === "*" || name === "#" || isUsed(name));
    if (isNeeded && !target.text.includes(statement)) mayNeed(`\`${statement.replace(/\s+/g, " ")}\``);
  }
  const declared = new Set(targetOutline.symbols.map(({ names }) => names[0]));
  for (const { names } of sourceOutline.symbols.filter(isTopLevel)) {
    if (!declared.has(names[0]) && isUsed(names[0])) mayNeed(`${names[0]} of ${project.nameOf(source.path)}`);
  }

  if (!source.isMove) return;
  const lines = target.doc.linesAt(piece);
  for (const { names, from } of targetOutline.symbols.filter(isTopLevel)) {
    if (lines.from <= from && from < lines.to) await warnOfUsers(project, piece, names[names.length - 1]);
  }
}

const isTopLevel = ({ depth, kind }: Declaration) => depth === 0 && kind !== "impl";

async function warnOfUsers(project: Project, { path, step }: Landed, name: string): Promise<void> {
  const others = (await project.holding([name], familyOf(path))).filter((other) => other !== path);
  for (const file of await Promise.all(others.map((other) => project.parsed(other)))) {
    const at = usesOf(file, name).at(0);
    if (at !== undefined)
      project.remarks.warn(`imports were not updated; ${name} is used in`, project.placeOf(file, at), step);
  }
}
