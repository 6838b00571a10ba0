// After a rename of an exported name, mends the importers that the language server has left: it reads no Vue or Svelte.
import type { Import } from "@multiedit/syntax";
import type { Splice } from "@multiedit/text";
import type { Context } from "../../language.ts";
import { originOf } from "../../names/origin.ts";
import type { SourceFile } from "../../project/source-file.ts";

interface Rename {
  readonly name: string;
  readonly newName: string;
}

/** Whether an import of a name means the declaration that was renamed. */
async function meansRenamed(context: Context, path: string, item: Import, { name, newName }: Rename): Promise<boolean> {
  const { project } = context;
  const origin = await originOf(context, project.oldPathOf(path), { ...item, imported: name }, "before");
  if (origin.isOutside) return false;
  const home = await project.parsed(project.newPathOf(origin.module));
  return home.declarationsOf(name).length === 0 && home.declarationsOf(newName).length > 0;
}

/** A file keeps the old name as an alias wherever a use is in its template, or might be a key too. */
function splicesFor(file: SourceFile, item: Import, { name, newName }: Rename): Splice[] {
  const uses = file.usesOf(item.local);
  const endingAt = (to: number, insert = newName) => ({ from: to - name.length, to, insert });
  if (item.imported === "*")
    return uses.flatMap(({ members }) => (members.at(0)?.name === name ? endingAt(members[0].to) : []));
  const end = file.text.indexOf(name, item.from) + name.length;
  if (item.hasAlias) return [endingAt(end)];
  const arePlain = uses.every(
    (use) => !use.isGuessed && (use.role === "calls" || use.isType || use.members.length > 0),
  );
  if (!arePlain || file.mentions(newName)) return [endingAt(end, `${newName} as ${name}`)];
  return [endingAt(end), ...uses.map(({ to }) => endingAt(to))];
}

export async function followRenamedNames(context: Context): Promise<void> {
  const { project } = context;
  for (const rename of project.moves.renamedNames ?? [])
    for (const path of await project.holding([rename.name], "typescript")) {
      const file = await project.parsed(path);
      const splices: Splice[] = [];
      for (const item of file.imports) {
        const mayReach =
          item.module !== "" && (item.imported === rename.name || (item.imported === "*" && item.local !== "*"));
        if (mayReach && (await meansRenamed(context, path, item, rename)))
          splices.push(...splicesFor(file, item, rename));
      }
      await project.splice(path, splices);
    }
}
