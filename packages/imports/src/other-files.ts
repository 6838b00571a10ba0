// Names the files that refer to what has moved, but whose imports are not read: stubs, settings, templates and the like.
import { Doc, wholeWords } from "@multiedit/text";
import type { Dialect } from "./dialect.ts";
import type { Project, Relocation } from "./project.ts";

/** A module that was renamed, or with `name`, a declaration that has left it. */
interface Gone extends Pick<Relocation, "from" | "step"> {
  readonly name?: string;
  /** Its module's dotted name, in a language that has such. */
  readonly dotted?: string;
}

/** Where a text imports from the module, or has `module.name` or `module:name` as an entry point does. */
function referenceIn(doc: Doc, stem: string, { name, dotted }: Gone): number | undefined {
  const { text } = doc;
  if (name && wholeWords(text, name).length === 0) return undefined;
  const imported = wholeWords(text, stem).find((at) =>
    /\b(from|import) +(["'][^"']*\/|[\w.]*)$/.test(text.slice(doc.startOf(doc.lineAt(at)), at).slice(-200)),
  );
  if (imported !== undefined || !dotted) return imported;
  if (name) return [".", ":"].flatMap((sign) => wholeWords(text, dotted + sign + name))[0];
  // A name with no dot could be any word.
  const isEntryPoint = (at: number) => /^:[a-z_]/i.test(text.slice(at + dotted.length, at + dotted.length + 2));
  return wholeWords(text, dotted).find((at) => dotted.includes(".") || isEntryPoint(at));
}

/** It looks only in the files that the searches for importers have come across. */
export async function nameOtherFiles(project: Project, dialect: Dialect, all: readonly Gone[]): Promise<void> {
  for (const gone of all) {
    const { from, step, name } = gone;
    project.step = step;
    const stub = from.endsWith(".py") ? await project.text(`${from}i`) : undefined;
    if (stub !== undefined && (!name || wholeWords(stub, name).length > 0))
      project.remark("a stub was left as it is:", project.nameOf(`${from}i`), { isLeft: true });
    for (const path of project.unread) {
      const doc = new Doc((await project.text(path)) ?? "");
      const at = referenceIn(doc, dialect.stemOf(from), gone);
      const lead = `${project.nameOf(from)} is still named${name ? ` for ${name}` : ""} in`;
      if (at !== undefined) project.remark(lead, `${project.nameOf(path)}:${doc.lineAt(at) + 1}`, { isLeft: true });
    }
  }
}
