// Changes a Go file's imports as `goimports` does: in order, with the standard library's in a group of their own.
import type { Import } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import type { ImportChanges, Wanted } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { insertion, insertionBelow, removalsOf } from "../../writing/lines.ts";

const isStandard = (module: string) => !module.split("/")[0].includes(".");

const specOf = ({ module, local }: Wanted) =>
  module.split("/").at(-1) === local ? `"${module}"` : `${local} "${module}"`;

function addition({ doc, imports: all, bindings }: SourceFile, wanted: Wanted): Splice {
  const spec = specOf(wanted);
  const imports = all.filter(({ module }) => module !== "C");
  if (imports.length === 0)
    return insertionBelow(doc, all.at(-1)?.statement.to ?? bindings.prelude, `\nimport ${spec}`);
  const alike = imports.filter(({ module }) => isStandard(module) === isStandard(wanted.module));
  const gap = alike.length > 0 ? "" : "\n";
  const lastOfOtherGroup = isStandard(wanted.module) ? undefined : imports.at(-1);
  const previous = alike.length > 0 ? alike.findLast(({ module }) => module < wanted.module) : lastOfOtherGroup;
  const neighbour = previous ?? alike.at(0) ?? imports[0];

  if (doc.lineAt(neighbour.from) > doc.lineAt(neighbour.statement.from))
    return previous
      ? insertionBelow(doc, previous.to, `${gap}\t${spec}`)
      : insertion(doc.startOf(doc.lineAt(neighbour.from)), `\t${spec}\n${gap}`);
  const specs = [doc.text.slice(neighbour.from, neighbour.to), spec];
  const { from, to } = neighbour.statement;
  return { from, to, insert: `import (\n\t${(previous ? specs : specs.reverse()).join(`\n${gap}\t`)}\n)` };
}

function removal(file: SourceFile, item: Import): Splice[] {
  const isAlone = file.importsIn(item.statement).length === 1;
  return removalsOf(file.doc, [file.doc.linesAt(isAlone ? item.statement : item)]);
}

/** See `Language`. */
export async function changeImports(
  project: Project,
  path: string,
  { added = [], removed = [], replaced = [] }: ImportChanges,
): Promise<void> {
  const findIn = ({ imports }: SourceFile, { module, local }: Wanted) =>
    imports.find((item) => item.module === module && item.local === local);
  for (const wanted of [...added, ...replaced.map(({ by }) => by)]) {
    const file = await project.skimmed(path);
    if (!findIn(file, wanted)) await project.splice(path, [addition(file, wanted)]);
  }
  for (const old of [...removed, ...replaced.map(({ item }) => item)]) {
    const file = await project.skimmed(path);
    const item = findIn(file, old);
    if (item) await project.splice(path, removal(file, item));
  }
}
