// The names of a JavaScript or TypeScript file: which are imported, which of those are used, and which are undefined.
import { isBuiltin } from "node:module";
import { analyze } from "@typescript-eslint/scope-manager";
import globals from "globals";
import type { Names } from "../../types.ts";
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

/** Undefined for a file that does not parse. */
export function namesIn(path: string, text: string): Names | undefined {
  const { program, errors, module } = parseScript(path, text);
  if (errors.length > 0 && program.body.length === 0) return undefined;
  const { globalScope, scopes } = analyze(program as unknown as Tree, { sourceType: "module", lib: [] });
  const free = (globalScope?.through ?? []).map(({ identifier: { name, range } }) => ({ name, at: range[0] }));
  const imports: Names["imports"][number][] = [];
  const bound: string[] = [];
  for (const { name, defs, references } of scopes.find(({ type }) => type === "module")?.variables ?? []) {
    const [{ type, node: specifier, parent }] = defs;
    const source = parent?.type === "ImportDeclaration" ? parent.source : undefined;
    // Node has some of its modules' exports as globals too.
    if (!(source && isBuiltin(source.value) && name in node)) bound.push(name);
    if (type !== "ImportBinding" || !source) continue;
    const own = text.slice(...specifier.range);
    const clause = `${"importKind" in parent && parent.importKind === "type" ? "type " : ""}${specifier.type === "ImportSpecifier" ? `{ ${own} }` : own}`;
    imports.push({
      name,
      at: specifier.range[0],
      isUsed: references.length > 0,
      statement: `import ${clause} from ${source.raw}`,
    });
  }
  const isModule = module.hasModuleSyntax || /\brequire\(/.test(text);
  // A classic script shares its names with all others on its page.
  return {
    bound,
    imports,
    exports: module.staticExports.flatMap(({ entries }) =>
      entries.map(({ exportName: { name, kind } }) => name ?? (kind === "Default" ? "default" : "*")),
    ),
    strings: stringsIn(program),
    free: free.map(({ name, at }) => ({ name, at, mayBeGlobal: !isModule || GLOBALS.has(name) })),
  };
}
