// Adds `use` and `mod` lines to a Rust file, and takes names out of its `use` lines.
import type { Import } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { deletion, insertion, insertionBelow, removalsOf, standsAlone } from "../../writing/lines.ts";

/** A `use` line to write. `path` may end in a star or an alias. */
export interface Wanted {
  readonly path: string;
  readonly access?: string;
  readonly attributes?: readonly string[];
}

/** Puts rows below the last of the file's opening statements that has one of some forms, or else above all its items. */
function opening(file: SourceFile, forms: readonly string[], rows: string) {
  const { prelude, bodyStart } = file.bindings;
  const leading = file.statements.filter(({ to }) => to <= bodyStart);
  const last = leading.findLast(({ form = "" }) => forms.includes(form));
  if (last) return insertionBelow(file.doc, last.to, rows);
  const end = leading.at(-1)?.to ?? prelude;
  if (end > 0) return insertionBelow(file.doc, end, `\n${rows}`);
  // A comment that is set off by a blank line is about the file.
  const [header = ""] = /^(\/\/(?!\/).*\n)+\n/.exec(file.text) ?? [];
  return insertion(header.length, `${rows}\n${file.text.length > header.length ? "\n" : ""}`);
}

export async function addUses(project: Project, path: string, wanted: readonly Wanted[]): Promise<void> {
  const rows = wanted
    .toSorted(
      (a, b) =>
        Number(a.path.startsWith("crate::")) - Number(b.path.startsWith("crate::")) || (a.path < b.path ? -1 : 1),
    )
    .map(({ path: used, access, attributes = [] }) =>
      [...attributes, `${access ? `${access} ` : ""}use ${used};`].join("\n"),
    );
  if (rows.length > 0)
    await project.splice(path, [
      opening(await project.skimmed(path), ["use_declaration"], [...new Set(rows)].join("\n")),
    ]);
}

/** A new module goes below the others, and below any macro that is defined above `after`, so that it sees those too. */
export async function addMod(project: Project, path: string, rows: string, after: number): Promise<void> {
  const file = await project.skimmed(path);
  const isModLine = ({ form, bodyAt }: SourceFile["statements"][number]) => form === "mod_item" && bodyAt === undefined;
  const last = file.statements.findLast(
    (statement) => isModLine(statement) || (statement.form === "macro_definition" && statement.from < after),
  );
  const splice = last
    ? insertionBelow(file.doc, last.to, isModLine(last) ? rows : `\n${rows}`)
    : opening(file, [], rows);
  await project.splice(path, [splice]);
}

/** A name in a list with its comma: the one after it if another name follows, or else the one before it. */
function withComma({ text }: SourceFile, { from, to, statement }: Import): Span {
  const rest = text.slice(to, statement.to);
  const beforeNextName = /^\s*,\s*(?=[^\s}])/.exec(rest)?.[0];
  if (beforeNextName) return { from, to: to + beforeNextName.length };
  const afterLastName = /,\s*$/.exec(text.slice(statement.from, from))?.[0];
  if (afterLastName) return { from: from - afterLastName.length, to };
  const trailing = /^\s*,/.exec(rest)?.[0] ?? "";
  return { from, to: to + trailing.length };
}

/** The imports are known by their paths and names, so they may be of an earlier text. */
export async function removeUses(project: Project, path: string, leaving: readonly Import[]): Promise<void> {
  for (const { module, local } of leaving) {
    const file = await project.skimmed(path);
    const item = file.imports.find((other) => other.module === module && other.local === local);
    const statement = item && file.statementAt(item.from);
    if (!item || !statement) continue;
    if (file.importsIn(statement).length === 1) {
      const isAlone = standsAlone(file.doc, statement);
      await project.splice(path, isAlone ? removalsOf(file.doc, [file.doc.linesAt(statement)]) : [deletion(statement)]);
      continue;
    }
    await project.splice(path, [deletion(withComma(file, item))]);
  }
}
