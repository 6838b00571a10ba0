// Adds `use` and `mod` lines to a Rust file, and takes names out of its `use` lines.
import type { Import } from "@multiedit/syntax";
import type { Span, Splice } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { deletion, insertion, insertionBelow, removalsOf, standsAlone } from "../../writing/lines.ts";
import { isModLine } from "./crate.ts";

/** For a `use` line of which only the compiler could tell whether it is needed. */
export const MAY_BE_UNUSED = "#[allow(unused_imports)]";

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

function rowsOf({ path, access, attributes = [] }: Wanted): string {
  const line = access ? `${access} use ${path};` : `use ${path};`;
  return [...attributes, line].join("\n");
}

/** Adds `use` lines in order, with those for other crates first. */
export async function addUses(project: Project, path: string, wanted: readonly Wanted[]): Promise<void> {
  if (wanted.length === 0) return;
  const inOrder = wanted.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const { inCrate = [], outside = [] } = Object.groupBy(inOrder, (item) =>
    item.path.startsWith("crate::") ? "inCrate" : "outside",
  );
  const rows = new Set([...outside, ...inCrate].map(rowsOf));
  await project.splice(path, [opening(await project.skimmed(path), ["use_declaration"], [...rows].join("\n"))]);
}

/** A new module goes below the others. One that `seesOwnMacros` goes below those that the file defines, too. */
export async function addMod(project: Project, path: string, rows: string, { seesOwnMacros = false }): Promise<void> {
  const file = await project.skimmed(path);
  const last = file.statements.findLast(
    (statement) => isModLine(statement) || (seesOwnMacros && statement.form === "macro_definition"),
  );
  const gap = last && !isModLine(last) ? "\n" : "";
  await project.splice(path, [last ? insertionBelow(file.doc, last.to, gap + rows) : opening(file, [], rows)]);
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

/** The splices that take one name out of its `use` line. A list that would keep one name loses its braces. */
function removal(file: SourceFile, item: Import): Splice[] {
  const statement = file.statementAt(item.from) ?? item.statement;
  const others = file.importsIn(statement).filter((other) => other !== item);
  if (others.length === 0)
    return standsAlone(file.doc, statement)
      ? removalsOf(file.doc, [file.doc.linesAt(statement)])
      : [deletion(statement)];
  if (others.length > 1 || /\/[/*]/.test(file.slice(item.statement))) return [deletion(withComma(file, item))];

  const [{ module, imported, local, hasAlias, access }] = others;
  const ending = imported === "*" ? "::*" : "";
  const path = hasAlias ? `${module} as ${local}` : module + ending;
  return [{ from: item.statement.from, to: item.statement.to, insert: rowsOf({ path, access: access?.text }) }];
}

/** Marks the lines of some imports as `MAY_BE_UNUSED`, unless they are. */
export async function allowUnused(project: Project, file: SourceFile, items: readonly Import[]): Promise<void> {
  const statements = new Set(items.flatMap(({ from }) => file.statementAt(from) ?? []));
  const unmarked = [...statements].filter((statement) => !file.slice(statement).includes(MAY_BE_UNUSED));
  const splices = unmarked.map(({ from }) => insertion(from, `${MAY_BE_UNUSED}\n`));
  await project.splice(file.path, splices);
}

/** The imports are known by their paths and names, so they may be of an earlier text. */
export async function removeUses(project: Project, path: string, leaving: readonly Import[]): Promise<void> {
  for (const { module, local } of leaving) {
    const file = await project.skimmed(path);
    const item = file.imports.find((other) => other.module === module && other.local === local);
    if (item) await project.splice(path, removal(file, item));
  }
}
