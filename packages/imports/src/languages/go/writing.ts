// Changes a Go file's imports as `goimports` does: in order, with the standard library's in a group of their own.
import type { Import } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { insertion, insertionBelow, removalsOf } from "../../writing/lines.ts";

/** The first part of another module's path has a dot. A project's own need not, but those are in its folders. */
const isStandard = (module: string) => STANDARD_ROOTS.includes(module.split("/")[0]);
const STANDARD_ROOTS =
  `archive bufio bytes cmp compress container context crypto database debug embed encoding errors expvar flag fmt go
  hash html image index internal io iter log maps math mime net os path plugin reflect regexp runtime slices sort strconv strings
  structs sync syscall testing text time unicode unique unsafe weak`.split(/\s+/);

/** An import to write. By default it has an alias unless its path ends in its name. */
interface Wanted {
  readonly module: string;
  readonly name: string;
  readonly needsAlias?: boolean;
}

function specOf({ module, name, needsAlias }: Wanted): string {
  const isPlain = !needsAlias && module.split("/").at(-1) === name;
  return isPlain ? `"${module}"` : `${name} "${module}"`;
}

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

/** Adds imports, and then takes others out. Those are known by their path and name, so they may be of an earlier text. */
export async function changeImports(
  project: Project,
  path: string,
  { added = [], removed = [] }: { added?: readonly Wanted[]; removed?: readonly Import[] },
): Promise<void> {
  for (const wanted of added) await project.splice(path, [addition(await project.skimmed(path), wanted)]);
  for (const { module, local } of removed) {
    const file = await project.skimmed(path);
    const item = file.imports.find((other) => other.module === module && other.local === local);
    if (item) await project.splice(path, removal(file, item));
  }
}
