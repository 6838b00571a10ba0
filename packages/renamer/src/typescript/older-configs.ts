// A tsconfig that was written for an older TypeScript, in the words that mean the same to the embedded one.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { foldersAbove, withSlashes } from "@multiedit/files";
import { Doc } from "@multiedit/text";
import { parseTsconfig } from "get-tsconfig";
import { parse } from "jsonc-parser";

/** The defaults that version 6 has changed, and that decide whether code has an error. */
const OLD_DEFAULTS = { strict: false, types: ["*"], noUncheckedSideEffectImports: false };

const jsonAt = (path: string) => parse(Doc.of(readFileSync(path, "utf8")).text);

/** Whether the TypeScript that is installed for a config is older than 6. */
function hasOldCompiler(config: string): boolean {
  const manifest = foldersAbove(config)
    .map((folder) => join(folder, "node_modules/typescript/package.json"))
    .find((path) => existsSync(path));
  return manifest !== undefined && Number.parseInt(jsonAt(manifest)?.version, 10) < 6;
}

/** What a config has to add: the old defaults, and `paths` in place of `baseUrl`, which 7 has dropped. A damaged one gets nothing. */
export function addedOptions(config: string): object {
  try {
    const options = parseTsconfig(config).compilerOptions ?? {};
    const defaults = Object.entries(hasOldCompiler(config) ? OLD_DEFAULTS : {}).filter(([name]) => !(name in options));
    const { baseUrl, paths = {} } = options;
    const based = Object.entries({ ...paths, "*": [...(paths["*"] ?? []), "*"] }).map(([alias, targets]) => [
      alias,
      targets.map((target) => withSlashes(resolve(dirname(config), baseUrl ?? "", target))),
    ]);
    return { ...Object.fromEntries(defaults), ...(baseUrl !== undefined && { paths: Object.fromEntries(based) }) };
  } catch {
    return {};
  }
}

/** For those of `configs` that need more options, their texts with these. */
export function restated(configs: Iterable<string>): Map<string, string> {
  const texts = new Map<string, string>();
  for (const config of configs) {
    const added = addedOptions(config);
    const own = Object.keys(added).length > 0 && (jsonAt(config) ?? {});
    if (own) texts.set(config, JSON.stringify({ ...own, compilerOptions: { ...own.compilerOptions, ...added } }));
  }
  return texts;
}
