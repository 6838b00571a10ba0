// Where imports cannot be made to follow, says which ones have to.
import { Doc, type Landed, wholeWords } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import type { Dialect } from "./dialect.ts";
import { binds } from "./names.ts";
import type { Project, Relocation } from "./project.ts";

const lookedUpAt = ({ name }: Relocation) => `${name} may still be looked up in its old module at`;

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
  const declared = new Set(is.symbols.map(({ names }) => names[0]));
  for (const { names, depth, kind } of was.symbols)
    if (depth === 0 && kind !== "impl" && !declared.has(names[0]) && wholeWords(text, names[0]).length > 0)
      project.remark(`${project.nameOf(path)} may need`, `${names[0]} of ${project.nameOf(source.path)}`, {
        isLeft: true,
      });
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

/** Names the places where a file may reach the name in a way that cannot be followed. */
export async function nameUnfollowed(
  project: Project,
  dialect: Dialect,
  path: string,
  moved: Relocation,
  { importsWhole }: { importsWhole: boolean },
): Promise<void> {
  const [doc, { imports, moduleStrings, loadsByValue }] = [
    new Doc((await project.text(path)) as string),
    await project.imports(path),
  ];
  const places = wholeWords(doc.text, moved.name);
  for (const { module, loads } of moduleStrings)
    if (
      loads &&
      (places.length > 0 || moved.exported === "default") &&
      (await dialect.resolve(path, module)) === moved.from
    )
      moved.isKept = true;
  const lead = (at: number) => doc.text.slice(Math.max(0, at - 200), at);
  const isInString = (at: number) => /["'][\w.]*$/.test(lead(at)) && /^[\w.]*["']/.test(doc.text.slice(at, at + 200));
  const isDotted = (at: number) =>
    [".", ":"].some((sign) => lead(at).endsWith(dialect.stemOf(moved.from) + sign)) && /["'][\w.:]*$/.test(lead(at));
  const isInDoctest = (at: number) =>
    lead(at).match(/>>> from [\w.]*?(\w+) import [\w, ]*$/)?.[1] === dialect.stemOf(moved.from);
  const isImported = imports.some(({ imported }) => imported === moved.exported) || path === moved.to;
  // A file that has the name itself lists it, or quotes it as a type.
  const hasName = async () => isImported || binds(await project.bindings(path), moved.name);
  const mayReach = importsWhole || (loadsByValue && wholeWords(doc.text, dialect.stemOf(moved.from)).length > 0);
  const quoted = !dialect.isHoisted && mayReach ? places.filter(isInString) : [];
  const isOwn = quoted.length > 0 && (await hasName());
  const lookups = quoted.filter((at) => !isOwn || /(attr|\.object)\([^()]*$/.test(lead(at)));
  const isByValue = (at: number) => (dialect.isHoisted ? loadsByValue && !isImported : lookups.includes(at));
  const at = places.find((own) => isDotted(own) || isInDoctest(own) || isByValue(own));
  if (at !== undefined)
    project.remark(lookedUpAt(moved), `${project.nameOf(path)}:${doc.lineAt(at) + 1}`, { isLeft: true });
}

/** Names each mock of a value's old module, and each `declare module` that adds to a type there. */
export async function nameMocks(
  project: Project,
  dialect: Dialect,
  paths: readonly string[],
  moved: Relocation,
): Promise<void> {
  for (const path of paths) {
    const doc = new Doc((await project.text(path)) as string);
    const [mayMock, mayAdd] = [!moved.isType && /mock/i.test(doc.text), doc.text.includes("declare module")];
    for (const { module, loads, from } of mayMock || mayAdd ? (await project.imports(path)).moduleStrings : []) {
      const line = doc.lineAt(from);
      const isAddition = doc.line(line).includes("declare module");
      const isConcerned = !loads && (isAddition ? wholeWords(doc.text, moved.name).length > 0 : mayMock);
      if (isConcerned && (await dialect.resolve(path, module)) === moved.from)
        project.remark(lookedUpAt(moved), `${project.nameOf(path)}:${line + 1}`, { isLeft: true });
    }
  }
}
