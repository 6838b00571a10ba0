// Where imports cannot be made to follow, says which ones have to.
import { Doc, type Landed, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Project } from "./project.ts";

/** Names the old file's imports that the text seems to use, and the files that hold a name which it declares. */
export async function nameWhatHasToFollow(project: Project, { path, source, step, ...span }: Landed): Promise<void> {
  if (!languageOf(path).grammar?.symbols || span.from >= span.to) return;
  project.step = step;
  const [doc, old] = [new Doc((await project.text(path)) as string), (await project.text(source.path, "before")) ?? ""];
  const [text, lines] = [doc.text.slice(span.from, span.to), doc.linesAt(span)];
  const [was, is] = await Promise.all([
    project.syntax.outline(source.path, old),
    project.syntax.outline(path, doc.text),
  ]);
  if (was.status !== "found" || is.status !== "found") return;
  const before = new Doc(old);
  const { moduleStrings } = await project.imports(source.path, "before");
  const required = moduleStrings.map(({ from }) => before.line(before.lineAt(from)).trim());
  for (const statement of [...(was.imports ?? []), ...required]) {
    // The last word of each path is what it binds. A star, or a header, may bind anything.
    const names = statement.match(/\w+(?=\s*(?:[,};"=]|$))|\*|^#/g) ?? [];
    const isUsed = names.some((name) => !/\w/.test(name) || wholeWords(text, name).length > 0);
    if (isUsed && !doc.text.includes(statement))
      project.remark(`${project.nameOf(path)} may need`, `\`${statement.replace(/\s+/g, " ")}\``, { isLeft: true });
  }
  const arrived = is.symbols.filter(
    ({ from, depth, kind }) => source.isMove && depth === 0 && kind !== "impl" && lines.from <= from && from < lines.to,
  );
  for (const name of arrived.map(({ names }) => names[names.length - 1]))
    for (const user of await project.holding([name], languageOf(path).family)) {
      const own = new Doc((await project.text(user)) as string);
      const [at] = user === path ? [] : wholeWords(own.text, name);
      if (at !== undefined)
        project.remark(
          `imports were not updated; ${name} is used in`,
          `${project.nameOf(user)}:${own.lineAt(at) + 1}`,
          { isLeft: true },
        );
    }
}
