// Ruff's settings: those that bear on layout, and the files that it leaves out.
import { basename, dirname, resolve } from "node:path";
import { foldersAbove, isInside, withSlashes } from "@multiedit/files";
import { parseToml, type Table, tableOf } from "../toml.ts";
import { readText } from "../tool.ts";
import { type Style, targetOfRequirement } from "./style.ts";

/** The files that hold nothing but ruff's settings, best first. */
export const RUFF_FILES = [".ruff.toml", "ruff.toml"];
/** The settings outside `[format]` that bear on layout. */
const LAYOUT_KEYS = ["line-length", "indent-width", "target-version", "preview"];
const EXCLUDED_BY_DEFAULT =
  ".direnv .eggs .hg .ipynb_checkpoints .nox .pants.d .pyenv .pytype .tox .venv .vscode __pypackages__ _build buck-out dist node_modules site-packages venv".split(
    " ",
  );

/** One file of settings. */
interface Layer {
  readonly file: string;
  readonly settings: Table;
}

/** A file's settings, followed by those of the files that it extends. */
export function readRuffConfig(first: string): Layer[] {
  const layers: Layer[] = [];
  const files = new Set([first]);
  for (const file of files) {
    const content = parseToml(readText(file));
    const settings = file.endsWith("pyproject.toml") ? tableOf(tableOf(content.tool).ruff) : content;
    layers.push({ file, settings });
    if (typeof settings.extend === "string") files.add(resolve(dirname(file), settings.extend));
  }
  return layers;
}

const GLOB_SIGNS: Readonly<Record<string, string>> = {
  "**/": "(?:.*/)?",
  "*": ".*",
  "?": ".",
  "{": "(?:",
  ",": "|",
  "}": ")",
};
const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** In ruff's globs, `*` crosses `/`. */
function sourceOfGlob(glob: string): string {
  return glob.replace(/\[[^\]]+\]|\*\*\/|\*+|./gs, (token) => {
    if (token.length > 2 && token.startsWith("[")) return token.replace("[!", "[^");
    if (token === "," && !glob.includes("{")) return token;
    return GLOB_SIGNS[token.replace(/^\*+$/, "*")] ?? escaped(token);
  });
}

/** Whether a glob matches a path: by its last name, or from `folder` on. */
function matches(glob: string, folder: string, path: string): boolean {
  const source = sourceOfGlob(glob.replace(/^\.\/|\/$/g, ""));
  const fromFolder = new RegExp(`^${escaped(withSlashes(folder).replace(/\/$/, ""))}/${source}$`, "s");
  return new RegExp(`^${source}$`, "s").test(basename(path)) || fromFolder.test(withSlashes(path));
}

/** The style of a configuration. Its globs start from the folder of its first file, also those of the files that it extends. */
export function ruffStyle(layers: readonly Layer[], requirement: unknown): Style {
  const folder = dirname(layers[0].file);
  const farthestFirst = layers.map(({ settings }) => settings).reverse();
  const settings: Table = Object.assign({}, ...farthestFirst);
  const { exclude: notFormatted, ...format }: Table = Object.assign({}, ...farthestFirst.map((layer) => layer.format));
  const added = (key: string) => farthestFirst.flatMap((layer) => layer[key] ?? []);
  const anyMatches = (globs: unknown, path: string) =>
    [globs ?? []].flat(2).some((glob) => matches(String(glob), folder, path));

  return {
    files: layers.slice(1).map(({ file }) => file),
    excludes(path) {
      const exclusions = [settings.exclude ?? EXCLUDED_BY_DEFAULT, added("extend-exclude")];
      const folders = foldersAbove(path).filter((above) => isInside(folder, above));
      if ([path, ...folders].some((part) => anyMatches(exclusions, part))) return true;
      const isIncluded = anyMatches([settings.include ?? "*.py", added("extend-include")], path);
      return !isIncluded || anyMatches(notFormatted, path);
    },
    settingsFor(path) {
      const layout = Object.fromEntries(Object.entries(settings).filter(([key]) => LAYOUT_KEYS.includes(key)));
      const perFile = Object.entries(tableOf(settings["per-file-target-version"]));
      const [, ofFile] =
        perFile.find(([glob]) => matches(glob.replace(/^!/, ""), folder, path) !== glob.startsWith("!")) ?? [];
      const target = ofFile ?? layout["target-version"] ?? targetOfRequirement(requirement);
      return { ...layout, ...(target ? { "target-version": target } : {}), format };
    },
  };
}
