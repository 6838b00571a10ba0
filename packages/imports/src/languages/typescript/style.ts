// How a script writes its imports, going by its own and by those of the files around the move.
import { isBuiltin } from "node:module";
import { isRelative } from "@multiedit/resolver";
import type { Import } from "@multiedit/syntax";
import type { Wanted } from "../../language.ts";
import type { Project } from "../../project/project.ts";
import type { SourceFile } from "../../project/source-file.ts";
import { leadingImports } from "../../writing/placing.ts";
import type { Rank, Style } from "../../writing/style.ts";
import { isJavaScript, type ScriptModules } from "./modules.ts";

/** The habits that a file's imports show. */
export interface Habits {
  readonly quote: string;
  readonly semicolon: string;
  /** What stands inside each brace. */
  readonly padding: string;
  readonly separatesGroups: boolean;
  /** Whether it has `import type { A }`, or `import { type A }`. */
  readonly marksTypes: boolean;
  readonly marksTypesInline: boolean;
}

const countIn = (text: string, part: string) => text.split(part).length - 1;

function hasGapAmongImports(file: SourceFile): boolean {
  const leading = leadingImports(file);
  return file.slice({ from: leading.at(0)?.from ?? 0, to: leading.at(-1)?.from ?? 0 }).includes("\n\n");
}

/** A file without imports has the habits of its models. */
export async function habitsOf(project: Project, path: string): Promise<Habits> {
  const present = await project.skimmed(path, "stepped");
  const models = await project.modelsFor(path);
  const examples = [present, ...models].flatMap((file) =>
    file.imports.filter(({ module }) => module).map((item) => ({ file, item })),
  );
  const inCode = examples.find(({ file, item }) => !(item.isType && isJavaScript(file.path)));
  const braced = examples.flatMap(({ file, item: { statement } }) =>
    statement.brackets ? file.text[statement.brackets.from + 1] : [],
  );
  const quoteOfCode = countIn(present.text, "'") > countIn(present.text, '"') ? "'" : '"';
  const hasSemicolons = inCode ? inCode.file.text[inCode.item.statement.to - 1] === ";" : present.text.includes(";\n");
  return {
    quote: examples.length > 0 ? examples[0].file.text[examples[0].item.specifier.from - 1] : quoteOfCode,
    semicolon: hasSemicolons ? ";" : "",
    padding: (braced.find((character) => character !== "\n") ?? " ") === " " ? " " : "",
    separatesGroups: hasGapAmongImports(models.find((model) => leadingImports(model).length > 1) ?? present),
    marksTypes: examples.some(({ item }) => item.isType),
    marksTypesInline: examples.some(({ item }) => item.isType && !item.statement.isType),
  };
}

const isIndex = (specifier: string) => /^\.\/?$|^\.\/index(\.\w+)?$/.test(specifier);

/** By ESLint's `import/order`, by Biome, with types last, and by the specifier alone. */
async function ranksOf(modules: ScriptModules, path: string, { module, isType }: Wanted): Promise<Rank[]> {
  let group = 3;
  if (isBuiltin(module)) group = 0;
  else if (!isRelative(module)) group = (await modules.fileAt(path, module)) === undefined ? 1 : 2;
  // Compared part by part, with a folder above before one's own.
  const key = module
    .toLowerCase()
    .replace(/^\.(?!\.)/, "~")
    .replaceAll("/", "\x01");
  return [
    { group, key: isIndex(module) ? "~~" : key },
    { group, key },
    { group: isType ? 4 : group, key: String(group) + key },
    { group: 0, key: module.toLowerCase() },
  ];
}

const withAlias = ({ imported, local }: Wanted) => (imported === local ? local : `${imported} as ${local}`);

/** Whether a name is written between braces. */
const isListed = ({ imported, isForOthers }: Wanted) =>
  imported !== "*" && (imported !== "default" || isForOthers === true);

export async function styleOf(project: Project, modules: ScriptModules, path: string): Promise<Style> {
  const { quote, semicolon, padding, separatesGroups, marksTypesInline } = await habitsOf(project, path);
  const mixesTypesIn = marksTypesInline && !isJavaScript(path);

  function statementOf(names: readonly Wanted[]): string {
    const [first] = names;
    const specifier = quote + first.module + quote;
    const isType = names.every((name) => name.isType);
    const items = names.map((name) => (name.isType && !isType ? `type ${withAlias(name)}` : withAlias(name)));
    let clause = `{${padding}${items.join(", ")}${padding}}`;
    if (!isListed(first)) clause = first.imported === "*" ? `* as ${first.local}` : first.local;
    if (isType && isJavaScript(path))
      return first.isForOthers
        ? `/** @typedef {import(${specifier}).${first.imported}} ${first.local} */`
        : `/** @import ${clause} from ${specifier} */`;
    const head =
      first.local === ""
        ? "import"
        : `${first.isForOthers ? "export" : "import"} ${isType ? "type " : ""}${clause} from`;
    return `${head} ${specifier}${first.attributes ?? ""}${semicolon}${first.comment ? ` ${first.comment}` : ""}`;
  }

  function itemIn(others: readonly Import[], wanted: Wanted): string | undefined {
    const fits = others.every(({ imported, attributes }) => imported !== "*" && attributes === wanted.attributes);
    if (!fits || !isListed(wanted)) return undefined;
    const [{ statement }] = others;
    if (statement.isType) return wanted.isType && statement.brackets ? withAlias(wanted) : undefined;
    if (!wanted.isType) return withAlias(wanted);
    return mixesTypesIn ? `type ${withAlias(wanted)}` : undefined;
  }

  return {
    separatesGroups,
    statementOf,
    itemIn,
    nameOrders: [(name) => name.toLowerCase(), (name) => name],
    ranksOf: (wanted) => ranksOf(modules, path, wanted),
    isExport: ({ isForOthers }) => isForOthers === true,
    sharingKey(wanted) {
      const isTypedef = wanted.isType && wanted.isForOthers && isJavaScript(path);
      return isListed(wanted) && !isTypedef
        ? `${wanted.attributes} ${!mixesTypesIn && Boolean(wanted.isType)}`
        : undefined;
    },
  };
}
