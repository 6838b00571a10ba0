// Names the files that refer to Python code without importing it: stubs, and settings such as a package's entry points.
import { Doc, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Project, Relocation } from "../../project.ts";
import { Resolver } from "./resolver.ts";

/** A module that was renamed, or with `name`, a declaration that has left it. */
type Gone = Pick<Relocation, "from" | "step"> & { readonly name?: string };

const isSettings = (path: string) => /^(toml|yaml|configuration)$/.test(languageOf(path).name);

/** The first place where a text has `module.name` or `module:name`. A module's bare name would be any word. */
function referenceIn(text: string, module: string, name?: string): number | undefined {
  if (name) return [".", ":"].flatMap((sign) => wholeWords(text, module + sign + name))[0];
  return wholeWords(text, module).find(
    (at) => module.includes(".") || /^:[a-z_]/i.test(text.slice(at + module.length, at + module.length + 2)),
  );
}

export async function nameOutsideCode(project: Project, moved: readonly Relocation[]): Promise<void> {
  const renamed = project.moves.renamed.filter(({ from }) => !/\.(?!py$)\w+$/.test(from));
  const gone: Gone[] = [...moved.filter(({ isKept }) => !isKept), ...renamed];
  if (gone.length === 0) return;
  const resolver = new Resolver(project);
  const modules = await Promise.all(gone.map(({ from }) => resolver.formerName(from)));
  const words = gone.map(({ name }, n) => name ?? modules[n]);
  // A file that cannot be opened is no reason to refuse a move that changes none of these.
  const files = await project.moves.find(words, isSettings).catch(() => []);
  for (const [n, { from, step, name }] of gone.entries()) {
    project.step = step;
    const stub = from.endsWith(".py") ? await project.text(`${from}i`) : undefined;
    if (stub !== undefined && (!name || wholeWords(stub, name).length > 0))
      project.remark("a stub was left as it is:", project.nameOf(`${from}i`), { isLeft: true });
    for (const { path, text } of files) {
      const at = referenceIn(text, modules[n], name);
      const place = at !== undefined && `${project.nameOf(path)}:${new Doc(text).lineAt(at) + 1}`;
      if (place) project.remark(`a string still names ${modules[n]} in`, place, { isLeft: true });
    }
  }
}
