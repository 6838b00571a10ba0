// Changes the imports of a Java file, and keeps them in order if they were.
import type { Import } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { deletion, insertion, insertionBelow, removalsOf, standsAlone } from "../../writing/lines.ts";

/** `name` is dotted, and may end in a star. */
export interface Wanted {
  readonly name: string;
  readonly isStatic?: boolean;
}

/** An import's dotted name, with its star. */
export const nameOf = ({ module, imported }: Import): string => (imported === "*" ? `${module}.*` : module);

function addition({ doc, imports, bindings }: SourceFile, { name, isStatic = false }: Wanted): Splice {
  const row = `import ${isStatic ? "static " : ""}${name};`;
  const alike = imports.filter((item) => Boolean(item.isStatic) === isStatic);
  const sameRoot = alike.filter(({ module }) => module.split(".")[0] === name.split(".")[0]);
  const peers = sameRoot.length > 0 ? sameRoot : alike;
  const previous = peers.findLast((item) => nameOf(item) < name);
  if (previous) return insertionBelow(doc, previous.to, row);
  if (peers.length > 0) return insertion(peers[0].from, `${row}\n`);
  const end = imports.at(-1)?.to ?? bindings.prelude;
  if (end === 0) return insertion(0, `${row}\n\n`);
  const isLastOnLine = /^\s*(\/\/.*)?\n/.test(doc.text.slice(end, doc.startOf(doc.lineAt(end) + 1)));
  return isLastOnLine ? insertionBelow(doc, end, `\n${row}`) : insertion(end, ` ${row}`);
}

/** Those to remove are known by their names, so they may be of an earlier text. */
export async function changeImports(
  project: Project,
  path: string,
  added: readonly Wanted[],
  removed: readonly Import[],
) {
  const isSame = (item: Import, { name, isStatic }: Wanted) =>
    nameOf(item) === name && Boolean(item.isStatic) === Boolean(isStatic);
  for (const wanted of added) {
    const file = await project.skimmed(path);
    if (!file.imports.some((item) => isSame(item, wanted))) await project.splice(path, [addition(file, wanted)]);
  }
  if (removed.length === 0) return;
  const { doc, imports } = await project.skimmed(path);
  const leaving = imports.filter((item) =>
    removed.some((old) => isSame(item, { name: nameOf(old), isStatic: old.isStatic })),
  );
  const { alone = [], sharing = [] } = Object.groupBy(leaving, (item) =>
    standsAlone(doc, item) ? "alone" : "sharing",
  );
  await project.splice(path, [
    ...removalsOf(
      doc,
      alone.map((item) => doc.linesAt(item)),
    ),
    ...sharing.map(deletion),
  ]);
}
