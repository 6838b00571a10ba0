// Formats Python as `ruff format` would under a project's settings for ruff or for black.
import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { parseExclusion, withSlashes } from "@multiedit/files";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

type Table = Record<string, unknown>;

/** The settings outside `[format]` that bear on layout. */
const OF_LAYOUT = ["line-length", "indent-width", "target-version", "preview"];
const EXCLUDED_BY_DEFAULT = [".venv", "venv", ".tox", ".eggs", "dist", "_build", "site-packages", "node_modules"];

const tableOf = (value: unknown): Table => (typeof value === "object" && value ? (value as Table) : {});
const read = (file: string): Table => getStaticTOMLValue(parseTOML(readFileSync(file, "utf8"))) as Table;

/** Ruff's settings in a file, over those of the file that it extends. */
function ruffSettings(file: string): Table {
  const own = file.endsWith("pyproject.toml") ? tableOf(tableOf(read(file).tool).ruff) : read(file);
  const base = typeof own.extend === "string" ? ruffSettings(resolve(dirname(file), own.extend)) : {};
  return { ...base, ...own, format: { ...tableOf(base.format), ...tableOf(own.format) } };
}

/** Black's settings in ruff's words. */
const fromBlack = (black: Table): Table => ({
  "line-length": black["line-length"],
  format: {
    "quote-style": black["skip-string-normalization"] ? "preserve" : "double",
    "skip-magic-trailing-comma": black["skip-magic-trailing-comma"] ?? false,
  },
});

/** Throws if the text or the settings cannot be read. */
export function format(path: string, text: string, config: string): string {
  const [all, folder] = [read(config), dirname(config)];
  const { black, ruff } = tableOf(all.tool);
  // A project that has both lints with ruff and formats with black, unless it says how ruff is to format.
  const usesBlack = black !== undefined && !tableOf(ruff).format;
  const settings = usesBlack ? fromBlack(tableOf(black)) : ruffSettings(config);
  const { exclude = [], ...layout } = tableOf(settings.format);
  const globs = [settings.exclude ?? EXCLUDED_BY_DEFAULT, settings["extend-exclude"] ?? [], exclude].flat();
  const patterns = ["exclude", "extend-exclude", "force-exclude"].map((key) => usesBlack && tableOf(black)[key]);
  // Black reads a pattern of several lines as verbose.
  const matches = (pattern: string) =>
    new RegExp(pattern.includes("\n") ? pattern.replace(/#.*|\s/g, "") : pattern).test(
      `/${withSlashes(relative(folder, path))}`,
    );
  if (globs.some((glob) => parseExclusion(folder, String(glob))(path))) return text;
  if (patterns.some((pattern) => typeof pattern === "string" && matches(pattern))) return text;

  const [, oldest] = /(?:>=|~=|==)\s*3\.(\d+)/.exec(String(tableOf(all.project)["requires-python"])) ?? [];
  const given = OF_LAYOUT.flatMap((key) => (settings[key] === undefined ? [] : [[key, settings[key]]]));
  const workspace = new Workspace(
    {
      ...(oldest && { "target-version": `py3${Math.max(7, Number(oldest))}` }),
      ...Object.fromEntries(given),
      format: layout,
    },
    PositionEncoding.Utf16,
  );
  try {
    return workspace.format(text);
  } finally {
    workspace.free();
  }
}
