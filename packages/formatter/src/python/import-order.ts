// The settings by which a project has ruff sort its imports.
import { dirname, resolve } from "node:path";
import { parseToml, type Table, tableOf } from "../toml.ts";
import { filesIn, projectFolders, readText } from "../tool.ts";
import { RUFF_FILES, readRuffConfig, ruffStyle } from "./ruff.ts";

const RULE = "I001";

/** Whether some selectors of rules take in the one that sorts imports. */
const covers = (selectors: unknown) =>
  [selectors ?? []].flat().some((selector) => selector === "ALL" || RULE.startsWith(String(selector)));

/** Undefined if ruff does not sort the imports of the file at `path`. `src` has the folders of the project's own packages. */
export function ruffImportSettings(cwd: string, path: string): Table | undefined {
  const configures = (file: string) => !file.endsWith("pyproject.toml") || tableOf(parseToml(readText(file)).tool).ruff;
  const file = filesIn(projectFolders(path, cwd), [...RUFF_FILES, "pyproject.toml"]).find(configures);
  if (!file) return undefined;
  const layers = readRuffConfig(file);
  const farthestFirst = layers.map(({ settings }) => settings).reverse();
  // Older configurations have these outside `[lint]`.
  const lints = farthestFirst.map((settings) => ({ ...settings, ...tableOf(settings.lint) }));
  const isSelected = lints.some((lint) => covers(lint.select) || covers(lint["extend-select"]));
  const isIgnored = lints.some((lint) => covers(lint.ignore) || covers(lint["extend-ignore"]));
  if (!isSelected || isIgnored) return undefined;

  const { src = [".", "src"] }: Table = Object.assign({}, ...farthestFirst);
  const isort = Object.assign({}, ...lints.map((lint) => lint.isort));
  return {
    ...ruffStyle(layers, undefined).settingsFor(path),
    src: [src].flat().map((folder) => resolve(dirname(file), String(folder))),
    lint: { select: [RULE], isort },
  };
}
