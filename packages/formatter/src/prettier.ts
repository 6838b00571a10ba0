// Prettier, as the project has installed it. It stays loaded in a worker, until it or a configuration changes.

import { realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { NEEDS_TRUST } from "@multiedit/text";
import { parse } from "jsonc-parser";
import { filesIn, installedManifest, projectFolders, readText, type Tool, unusable } from "./tool.ts";
import { Worker } from "./worker/worker.ts";

const SCRIPT_ENDINGS = ["js", "mjs", "cjs", "ts", "mts", "cts"];
const CONFIGS = [
  ".prettierrc",
  ...["json", "json5", "yaml", "yml", "toml", ...SCRIPT_ENDINGS].map((ending) => `.prettierrc.${ending}`),
  ...SCRIPT_ENDINGS.map((ending) => `prettier.config.${ending}`),
];
const IGNORE_FILES = [".prettierignore", ".gitignore"];

export const prettier: Tool = {
  // Plugins can add any ending.
  takes: () => true,

  settingsIn(name, text) {
    if (name === "package.json") return parse(text)?.prettier;
    return [...CONFIGS, ".prettierignore", ".editorconfig"].includes(name) ? text : undefined;
  },

  async find(path, place) {
    const folders = projectFolders(path, place.cwd);
    const installed = installedManifest("prettier", folders);
    if (!installed) return undefined;
    const manifests = filesIn(folders, ["package.json"]).filter((file) => parse(readText(file))?.prettier);
    const configs = [...filesIn(folders, CONFIGS), ...manifests];
    if (configs.length === 0) return undefined;
    const manifest = realpathSync(installed);
    if (!(await place.isTrusted(dirname(manifest)))) return unusable("Prettier", NEEDS_TRUST);

    const extendedFiles = configs.flatMap(filesNamedIn);
    const worker = place.kept("prettier", [manifest, ...configs, ...extendedFiles], () => new Worker());
    const ignoreFiles = filesIn(folders, IGNORE_FILES);
    return {
      name: "Prettier",
      extendedFiles,
      format: (file, text) => worker.run("prettier", [file, text, manifest, ignoreFiles], place.timeLimitMs),
    };
  },
};

/** The files that a configuration names by a relative path, as one that builds on a shared configuration does. */
function filesNamedIn(config: string): string[] {
  const text = config.endsWith("package.json") ? JSON.stringify(parse(readText(config)).prettier) : readText(config);
  const paths = Array.from(text.matchAll(/["'](\.\.?\/[^"'\n*]+)["']/g), ([, path]) => resolve(dirname(config), path));
  const spellings = paths.flatMap((path) => [path, `${path}.js`, `${path}.json`]);
  return spellings.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}
