// What a top-level name means in a file, and where that comes from in the end.
import type { Binding, Bindings, Import, Use } from "@multiedit/syntax";
import type { Span } from "@multiedit/text";
import type { Dialect } from "./dialect.ts";
import type { Project, When } from "./project.ts";

const MAX_HOPS = 8;

/** Whether `inner` starts within `outer`. */
export const isIn = (inner: Span, outer: Span): boolean => outer.from <= inner.from && inner.from < outer.to;

/** The imports that bind a name for the whole file. */
export const importsOf = ({ imports }: Bindings, name: string): Import[] =>
  imports.filter(
    ({ local, statement }) => local === name && statement.kind === "import" && statement.runs !== "function",
  );

/** Whether an import is written `a as a`, which is Python's way to say that it is for others. */
export const isExplicitlyPassedOn = ({ imported, local, from, to }: Import): boolean =>
  imported === local && to - from > local.length;

/** The declarations of a name. */
export const declarationsOf = ({ declared }: Bindings, name: string): Binding[] =>
  declared.filter((own) => own.name === name);

/** Whether a file imports or declares a name. */
export const binds = (bindings: Bindings, name: string): boolean =>
  importsOf(bindings, name).length + declarationsOf(bindings, name).length > 0;

/** The name of a use, and those of its members. */
export const partsOf = (use: Use): string[] => [use, ...use.members].map(({ name }) => name);

/** The file or package, and the name in it, of what `originOf` gives. */
export function splitOrigin(origin: string): { home: string; name: string } {
  const at = origin.lastIndexOf(" ");
  return { home: origin.slice(0, at), name: origin.slice(at + 1) };
}

/** Of the imports that bind one name, as `import a.b` and `import a.c` do, those that some uses need. */
export function neededBy(uses: readonly Use[], imports: readonly Import[]): Import[] {
  const needed = uses.flatMap((use) => {
    const path = `${partsOf(use).join(".")}.`;
    const leading = imports.filter(({ module }) => path.startsWith(`${module}.`));
    const longest = leading.toSorted((a, b) => b.module.length - a.module.length);
    return longest.length > 0 ? longest.filter(({ module }) => module === longest[0].module) : imports;
  });
  return imports.filter((own) => needed.includes(own));
}

/** A text that is equal for imports of one thing, whichever files pass it on. */
export async function originOf(
  project: Project,
  dialect: Dialect,
  path: string,
  own: Import,
  when: When = "after",
): Promise<string> {
  const whole = await dialect.wholeModule(path, own, when);
  const file = whole ? undefined : await dialect.resolve(path, own.module, when);
  if (!file) return whole?.path ?? `${own.module.replace(/^node:/, "")} ${own.imported}`;

  const seen = new Set<string>();
  async function exported(from: string, name: string): Promise<string | undefined> {
    if (seen.size === seen.add(`${from} ${name}`).size || seen.size > 50 * MAX_HOPS) return undefined;
    const mayDeclare = name === "default" || (await project.text(from, when))?.includes(name);
    const bindings = await (mayDeclare ? project.bindings(from, when) : project.imports(from, when));
    const passing = bindings.imports.filter(
      ({ statement }) => (statement.kind === "export") === dialect.isHoisted && statement.runs !== "function",
    );
    const listed = passing.find(({ local }) => local === name);
    const local = listed?.module === "" ? listed.imported : name;
    const declared = bindings.declared.find((one) => one.name === local || one.exported === name);
    if (declared) return `${from} ${declared.name}`;
    const passed = listed?.module === "" ? importsOf(bindings, local)[0] : listed;
    for (const { module, imported } of passed ? [passed] : passing.filter((star) => star.local === "*")) {
      const next = await dialect.resolve(from, module, when);
      const found = next && (await exported(next, passed ? imported : name));
      if (found || passed) return found || `${module.replace(/^node:/, "")} ${imported}`;
    }
    return undefined;
  }
  return (await exported(file, own.imported)) ?? `${file} ${own.imported}`;
}

/** Whether a file used a name for something that its runtime defines, before the call. */
export async function usedAsGlobal(project: Project, path: string, name: string): Promise<boolean> {
  const bindings = await project.bindings(path, "before");
  if (binds(bindings, name) || !bindings.uses.some((use) => use.name === name && !use.isGuessed)) return false;
  const names = await project.syntax.names(path, (await project.text(path, "before")) as string);
  return names?.free.find((use) => use.name === name)?.mayBeGlobal ?? true;
}
