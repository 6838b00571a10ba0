// How a Python file writes its imports.
import type { Wanted } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { byStatement, type Rank, type Style } from "../../writing/style.ts";
import { namesIn } from "./dotted.ts";
import type { PythonModules } from "./modules.ts";
import { STANDARD } from "./standard.ts";

const TYPE_CHECKING = "TYPE_CHECKING";

/** `a as a` says that an import is for others. */
const withAlias = ({ imported, local, isForOthers }: Wanted) =>
  imported === local && !isForOthers ? local : `${imported} as ${local}`;

/** As isort has them: constants, then classes, then the rest. */
function byKindOfName(name: string): string {
  const isConstant = name.length > 1 && name === name.toUpperCase();
  if (isConstant) return `0${name.toLowerCase()}`;
  return `${/^[A-Z]/.test(name) ? 1 : 2}${name.toLowerCase()}`;
}

/** Whether a file gives each name a statement of its own. */
function hasOneNameEach({ imports }: SourceFile): boolean {
  const names = imports.filter(({ imported, statement }) => imported !== "*" && statement.runs === "top");
  return byStatement(names).length === names.length && new Set(names.map(({ module }) => module)).size < names.length;
}

/** Whether a top-level package is the project's. One with no `__init__.py` shows that only by what is imported from it. */
async function isOfProject(modules: PythonModules, file: SourceFile, wanted: Wanted): Promise<boolean> {
  const [top] = namesIn(wanted.module);
  const alike = [wanted, ...file.imports.filter(({ module }) => namesIn(module)[0] === top)];
  for (const item of alike) if (await modules.targetOf(file.path, item)) return true;
  return (await modules.find(file.path, top)) !== undefined;
}

/** By isort's default, which puts `import a` before any `from`, and by the modules alone. */
async function ranksOf(modules: PythonModules, file: SourceFile, wanted: Wanted): Promise<Rank[]> {
  const { module, imported, local } = wanted;
  let group = 2;
  if (module === "__future__") group = 0;
  else if (module.startsWith(".")) group = 4;
  else if (STANDARD.has(namesIn(module)[0])) group = 1;
  else if (await isOfProject(modules, file, wanted)) group = 3;
  // The farthest package comes first.
  const dots = module.length - module.replace(/^\.+/, "").length;
  const key = `${99 - dots} ${module.toLowerCase()}`;
  const isPlain = imported === "*" && local !== "*";
  return [
    { group, key: `${isPlain ? "import" : "~from"} ${key} ${byKindOfName(imported)}` },
    { group, key: `${isPlain ? "import" : "~from"} ${key}` },
    { group, key },
  ];
}

function statementOf(names: readonly Wanted[]): string {
  const [{ module, imported, local, comment }] = names;
  const isPlain = imported === "*" && local !== "*";
  const alias = local === namesIn(module)[0] ? "" : ` as ${local}`;
  const statement = isPlain ? `import ${module}${alias}` : `from ${module} import ${names.map(withAlias).join(", ")}`;
  return comment ? `${statement}  ${comment}` : statement;
}

/** The line that opens a block for the type checker, by the name for `typing` that the file has. */
function guardOf(file: SourceFile): Style["guard"] {
  const typing = file.imports.find(
    ({ module, imported, statement }) => module === "typing" && imported === "*" && statement.runs === "top",
  );
  if (typing && !file.binds(TYPE_CHECKING)) return { line: `if ${typing.local}.${TYPE_CHECKING}:` };
  const needs = file.binds(TYPE_CHECKING)
    ? undefined
    : { module: "typing", imported: TYPE_CHECKING, local: TYPE_CHECKING };
  return { line: `if ${TYPE_CHECKING}:`, needs };
}

export async function styleOf(project: Project, modules: PythonModules, path: string): Promise<Style> {
  const file = await project.skimmed(path);
  const models = await project.modelsFor(path);
  const model = models.find(({ imports }) => imports.length > 1) ?? models[0];
  const isOneEach = hasOneNameEach(model);
  return {
    separatesGroups: true,
    statementOf,
    guard: guardOf(file),
    nameOrders: [byKindOfName, (name) => name.toLowerCase(), (name) => name],
    ranksOf: (wanted) => ranksOf(modules, file, wanted),
    isExport: () => false,
    sharingKey: ({ imported }) => (imported === "*" || isOneEach ? undefined : ""),
    itemIn: (others, wanted) =>
      isOneEach || [wanted, ...others].some(({ imported }) => imported === "*") ? undefined : withAlias(wanted),
  };
}
