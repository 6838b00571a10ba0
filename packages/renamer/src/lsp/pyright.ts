// What Pyright's command reads from a project, and its server has to be told or does not heed.
import { existsSync, globSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { foldersAbove, parseGlob } from "@multiedit/files";
import type { FileChange } from "@multiedit/text";
import { parse } from "jsonc-parser";
import { Overlay } from "../types/overlay.ts";

const CONFIGS = ["pyrightconfig.json", "pyproject.toml"];
const EXCLUDED_BY_DEFAULT = ["**/node_modules", "**/__pycache__", "**/.*"];

interface Config {
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

/** Pyright's part of a file. One that cannot be read has none. */
function configIn(name: string, text = ""): Config | undefined {
  if (name === "pyrightconfig.json") return parse(text);
  if (name !== "pyproject.toml" || !text.includes("pyright")) return undefined;
  const toml: typeof import("toml-eslint-parser") = createRequire(import.meta.url)("toml-eslint-parser");
  try {
    const { tool } = toml.getStaticTOMLValue(toml.parseTOML(text)) as { tool?: Record<string, Config> };
    return tool?.pyright ?? tool?.basedpyright;
  } catch {
    return undefined;
  }
}

/** Whether a change gives Pyright other settings. */
export function changesPyrightSettings({
  path,
  before,
  after,
}: Pick<FileChange, "path" | "before" | "after">): boolean {
  const settingsIn = (text?: string) => JSON.stringify(configIn(basename(path), text));
  return settingsIn(before?.text) !== settingsIn(after?.text);
}

/** Gives the test of whether Pyright's command would check a file. Its server checks any file that is open. */
export function pyrightFiles(cwd: string): (path: string) => boolean {
  const disk = new Overlay();
  const configs = CONFIGS.map((name) => configIn(name, disk.docOf(join(cwd, name))?.text));
  const { include = ["**"], exclude = EXCLUDED_BY_DEFAULT } = configs.find(Boolean) ?? {};
  const covering = (globs: readonly string[]) => {
    const patterns = globs.map((glob) => parseGlob(cwd, /^\.\/?$/.test(glob) ? "**" : glob).regex);
    return (path: string) =>
      [path, ...foldersAbove(path)].some((part) => patterns.some((pattern) => pattern.test(part)));
  };
  const isIncluded = covering(include.length > 0 ? include : ["**"]);
  const isExcluded = covering(exclude);
  return (path) => isIncluded(path) && !isExcluded(path);
}

/** The Python of a project's virtual environment, and a stamp that changes when a package is installed there. */
export function virtualEnvironmentOf(cwd: string): { pythonPath: string; stamp: string } | undefined {
  for (const folder of [".venv", "venv"].map((name) => join(cwd, name))) {
    const pythonPath = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
    if (!existsSync(pythonPath)) continue;
    const packageFolders = globSync(["lib/*/site-packages", "Lib/site-packages"], { cwd: folder });
    return { pythonPath, stamp: packageFolders.map((name) => statSync(join(folder, name)).mtimeMs).join() };
  }
  return undefined;
}
