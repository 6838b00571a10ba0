// Names the users of a member that has left its class. Only types could tell which of them mean it.
import { Doc, type Landed, wholeWords } from "@multiedit/text";
import { familyOf } from "../project/library.ts";
import type { Project } from "../project/project.ts";

/** The members that a file declared at some offsets before the call, and no longer declares in the same class. */
async function membersGoneFrom(project: Project, path: string, pieces: readonly Landed[]): Promise<string[]> {
  const before = new Doc((await project.text(project.oldPathOf(path), "before")) ?? "");
  const spans = pieces.flatMap(({ source }) => source.span ?? []).map((span) => before.linesAt(span));
  const indented = spans.filter(({ from, to }) => before.lines(from, to).every((line) => !/^\S/.test(line)));
  if (indented.length === 0) return [];
  const was = await project.syntax.outline(path, before.text);
  const is = await project.syntax.outline(path, (await project.text(path)) ?? "");
  if (was.status !== "found" || is.status !== "found") return [];
  const remaining = new Set(is.symbols.map(({ names }) => names.join(".")));
  const members = was.symbols.filter(
    ({ depth, isLocal, kind }) => depth > 0 && !isLocal && kind !== "test" && kind !== "section",
  );
  return members
    .filter(
      ({ nameLine, names }) =>
        indented.some(({ from, to }) => from <= nameLine && nameLine < to) && !remaining.has(names.join(".")),
    )
    .map(({ names }) => names.join("."));
}

/** Warns of each file that has `.name` for such a member. */
export async function warnOfMemberUsers(project: Project): Promise<void> {
  const moved = project.landed.filter(({ source }) => source.isMove);
  for (const [from, pieces] of Map.groupBy(moved, ({ source }) => source.path))
    for (const member of await membersGoneFrom(project, from, pieces)) {
      const name = member.slice(member.lastIndexOf(".") + 1);
      for (const path of await project.holding([`.${name}`], familyOf(from))) {
        const doc = new Doc((await project.text(path)) ?? "");
        const at = wholeWords(doc.text, name).find((offset) => doc.text[offset - 1] === ".");
        if (at !== undefined)
          project.remarks.warn(
            `${member} has left its class, and may be used at`,
            project.placeOf({ path, doc }, at),
            pieces[0].step,
          );
      }
    }
}
