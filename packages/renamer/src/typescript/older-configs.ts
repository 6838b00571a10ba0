// A tsconfig that was written for an older TypeScript, in the words that mean the same to the embedded one.
import { join, resolve } from "node:path";
import { foldersAbove, withSlashes } from "@multiedit/files";
import { configAt, settingsOf } from "@multiedit/resolver";
import { parse } from "jsonc-parser";
import { Overlay } from "../types/overlay.ts";

/** The defaults that version 6 has changed, and that decide whether code has an error. */
const OLD_DEFAULTS = { strict: false, types: ["*"], noUncheckedSideEffectImports: false };
/** What the old default target, ES5, knows. */
const OLD_LIBRARIES = ["es5", "dom", "scripthost"];

/** Whether the TypeScript that is installed for a config is older than 6. */
function hasOldCompiler(config: string, texts: Overlay): boolean {
  for (const folder of foldersAbove(config)) {
    const manifest = texts.docOf(join(folder, "node_modules/typescript/package.json"));
    if (manifest) return Number.parseInt(parse(manifest.text)?.version, 10) < 6;
  }
  return false;
}

/** What a config has to add: the old defaults, and `paths` in place of `baseUrl`, which 7 has dropped. */
function addedOptions(config: string, texts: Overlay): Record<string, unknown> {
  const options = settingsOf(config, texts.textOf).compilerOptions;
  const added: Record<string, unknown> = {};
  if (hasOldCompiler(config, texts)) {
    for (const [name, value] of Object.entries(OLD_DEFAULTS)) if (!(name in options)) added[name] = value;
    // Node's kinds of module imply a newer target.
    const target = options.target ?? (/^node/i.test(String(options.module)) ? "esnext" : "es5");
    if (/^es[35]$/i.test(String(target)) && !options.lib) added.lib = OLD_LIBRARIES;
  }
  const { baseUrl } = options;
  if (typeof baseUrl === "string") {
    const { paths = {} } = options;
    const aliases = Object.entries({ ...paths, "*": [paths["*"] ?? [], "*"].flat() });
    const fromBase = (target: unknown) => withSlashes(resolve(baseUrl, String(target)));
    added.paths = Object.fromEntries(aliases.map(([alias, targets]) => [alias, [targets].flat().map(fromBase)]));
  }
  return added;
}

/** For those of `configs` that need more options, their texts with these. */
export function restated(configs: Iterable<string>, texts = new Overlay()): Map<string, string> {
  const restatedTexts = new Map<string, string>();
  for (const config of configs) {
    const added = addedOptions(config, texts);
    if (Object.keys(added).length === 0) continue;
    const json = configAt(config, texts.textOf);
    restatedTexts.set(config, JSON.stringify({ ...json, compilerOptions: { ...json.compilerOptions, ...added } }));
  }
  return restatedTexts;
}
