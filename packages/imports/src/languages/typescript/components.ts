// After a rename of an exported name, mends the importers that the language server has left: it reads no Vue or Svelte.
import { type Splice, wholeWords } from "@multiedit/text";
import type { Dialect } from "../../dialect.ts";
import { declarationsOf, originOf } from "../../names.ts";
import type { Project } from "../../project.ts";

/** A file keeps the old name as an alias wherever a use is in its template, or might be a key too. */
export async function followNames(project: Project, dialect: Dialect): Promise<void> {
  for (const { step, name, newName } of project.moves.renamedNames ?? []) {
    project.step = step;
    for (const path of await project.holding([name], "typescript")) {
      const [{ imports, uses }, text] = [await project.bindings(path), (await project.text(path)) as string];
      const splices: Splice[] = [];
      for (const own of imports.filter(
        ({ imported, local }) => imported === name || (imported === "*" && local !== "*"),
      )) {
        const origin = await originOf(
          project,
          dialect,
          project.pathAt(path, "before"),
          { ...own, imported: name },
          "before",
        );
        const home = await project.bindings(project.pathAt(origin.slice(0, origin.lastIndexOf(" ")), "after"));
        if (declarationsOf(home, name).length > 0 || declarationsOf(home, newName).length === 0) continue;
        const all = uses.filter((use) => use.name === own.local);
        const swapped = (to: number, insert = newName) => ({ from: to - name.length, to, insert });
        if (own.imported === "*") {
          splices.push(...all.flatMap(({ members: [first] }) => (first?.name === name ? swapped(first.to) : [])));
          continue;
        }
        const isPlain = all.every((use) => !use.isGuessed && (use.isCall || use.isType || use.members.length > 0));
        const isFree = own.local === name && isPlain && wholeWords(text, newName).length === 0;
        const end = text.indexOf(name, own.from) + name.length;
        splices.push(swapped(end, isFree || own.local !== name ? newName : `${newName} as ${name}`));
        if (isFree) splices.push(...all.map(({ to }) => swapped(to)));
      }
      await project.splice(path, splices);
    }
  }
}
