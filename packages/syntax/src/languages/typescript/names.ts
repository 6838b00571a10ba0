// The names of a JavaScript or TypeScript file: which are imported, which of those are used, and which are undefined.
import { isBuiltin } from "node:module";
import { analyze } from "@typescript-eslint/scope-manager";
import globals from "globals";
import type { Import } from "../../bindings.ts";
import type { Names } from "../../types.ts";
import { bindingsIn } from "./bindings.ts";
import { parseScript, stringsIn } from "./tree.ts";

type Tree = Parameters<typeof analyze>[0];

const OF_TYPESCRIPT =
  analyze(parseScript("a.ts", "").program as unknown as Tree, { lib: ["esnext.full", "webworker"] }).globalScope
    ?.variables ?? [];
const { builtin, browser, node, serviceworker, jest, mocha, jasmine, vitest, webextensions, jquery } = globals;
/** What some runtime, test runner or widespread type package defines. */
const GLOBALS = new Set([
  ...OF_TYPESCRIPT.map(({ name }) => name),
  ...[builtin, browser, node, serviceworker, jest, mocha, jasmine, vitest, webextensions, jquery].flatMap(Object.keys),
  ...["arguments", "const", "NodeJS", "NodeRequire", "BufferEncoding", "JSX", "React", "Bun", "Deno", "cy", "Cypress"],
]);

/** A statement that imports this one name alone. */
function soleImportOf(item: Import, text: string): string {
  const name = text.slice(item.from, item.to);
  const { brackets, isType } = item.statement;
  const clause = brackets && brackets.from < item.from ? `{ ${name} }` : name;
  const source = text.slice(item.specifier.from - 1, item.specifier.to + 1);
  return `import ${isType ? "type " : ""}${clause} from ${source}`;
}

/** Read off the file's bindings. Undefined for a file that does not parse. */
export function namesIn(path: string, text: string): Names | undefined {
  const bindings = bindingsIn(path, text, { importsOnly: false });
  if (!bindings) return undefined;
  const { program, module } = parseScript(path, text);
  const imports = bindings.imports.filter(({ isPassedOn, local }) => !isPassedOn && local !== "");
  const declaredNames = bindings.declared.map(({ name }) => name).filter((name) => name !== "default");
  // Node has some of its modules' exports as globals too.
  const boundImports = imports.filter((item) => !(isBuiltin(item.module) && item.local in node));
  const defined = new Set([...declaredNames, ...imports.map(({ local }) => local), "import", "import.meta"]);
  const used = new Set(bindings.uses.map(({ name }) => name));
  const freeUses = bindings.uses.filter(({ name, isGuessed }) => !isGuessed && !defined.has(name));
  // A classic script shares its names with all others on its page.
  const isModule = module.hasModuleSyntax || /\brequire\(/.test(text);
  return {
    bound: [...new Set([...boundImports.map(({ local }) => local), ...declaredNames])],
    imports: imports.map((item) => ({
      name: item.local,
      at: item.from,
      isUsed: used.has(item.local),
      statement: soleImportOf(item, text),
    })),
    exports: module.staticExports.flatMap(({ entries }) =>
      entries.map(({ exportName: { name, kind } }) => name ?? (kind === "Default" ? "default" : "*")),
    ),
    strings: stringsIn(program),
    free: freeUses.map(({ name, from }) => ({ name, at: from, mayBeGlobal: !isModule || GLOBALS.has(name) })),
  };
}
