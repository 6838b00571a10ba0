// Python's importers keep the value that they first got. So once a name and its user are in two modules, what a third
// sets on the old one, as `a.DEBUG = True` and `patch("p.a.time")` do, no longer reaches that user.
import { Doc, type Landed, wholeWords } from "@multiedit/text";
import type { Dialect } from "../../dialect.ts";
import { concernedBy } from "../../importers.ts";
import { binds, declarationsOf, importsOf, isIn } from "../../names.ts";
import { type Project, Refusal, type Relocation } from "../../project.ts";

/** What follows a module's name: an attribute that is assigned, or one that a string names. */
const SETTING = /^(?:\.(?<assigned>\w+) *[-+*|]?=(?!=)|(?:\.|, ["'])(?<patched>\w+)[\w.]*["'])/;

/** Refuses a move that parts a variable which another module assigns from its user, and names the patches that miss. */
export async function checkPatched(
  project: Project,
  dialect: Dialect,
  landed: Landed,
  moved: readonly Relocation[],
): Promise<void> {
  const { path, source } = landed;
  const [was, is, target] = [
    await project.bindings(source.path, "before"),
    await project.bindings(source.path),
    await project.bindings(path),
  ];
  const parted = new Set(
    [
      ...target.uses.filter((use) => isIn(use, landed) && !use.isType && !use.isEager && binds(was, use.name)),
      ...is.uses.filter(
        (use) => !use.isEager && moved.some(({ name, from }) => name === use.name && from === source.path),
      ),
    ].map(({ name }) => name),
  );
  const stem = dialect.stemOf(source.path);
  project.step = landed.step;
  for (const other of source.isMove && parted.size > 0 ? await concernedBy(project, dialect, moved) : []) {
    const doc = new Doc((await project.text(other)) as string);
    for (const at of wholeWords(doc.text, stem)) {
      const { assigned, patched } = SETTING.exec(doc.text.slice(at + stem.length, at + 200))?.groups ?? {};
      const name = assigned ?? patched;
      if (!parted.has(name) || other === source.path) continue;
      const isTogether = declarationsOf(target, name).length > 0 && !is.uses.some((use) => use.name === name);
      const [own] = assigned ? importsOf(await project.imports(other), stem) : [];
      if (isTogether || (assigned && (!own || (await dialect.wholeModule(other, own))?.path !== source.path))) continue;
      if (assigned && declarationsOf(was, name)[0]?.kind === "value")
        throw new Refusal(
          `${project.nameOf(other)} assigns ${name}, which would no longer reach all that use it. Move it together with those, or reach it through a function`,
        );
      const lead = `a patch of ${stem}.${name} no longer reaches all that use it, at`;
      project.remark(lead, `${project.nameOf(other)}:${doc.lineAt(at) + 1}`, { isLeft: true });
    }
  }
}
