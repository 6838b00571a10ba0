// Black's settings, in ruff's words.
import { dirname, relative } from "node:path";
import { withSlashes } from "@multiedit/files";
import type { Table } from "../toml.ts";
import { OLDEST_MINOR, type Style, targetOf, targetOfRequirement } from "./style.ts";

const EXCLUDED_BY_DEFAULT = String.raw`/(\.direnv|\.eggs|\.hg|\.ipynb_checkpoints|\.nox|\.tox|\.venv|\.vscode|__pypackages__|_build|buck-out|build|dist|venv)/`;

/** Black reads a pattern of several lines as verbose. */
function regexOf(pattern: string): RegExp {
  const isVerbose = pattern.includes("\n") || pattern.startsWith("(?x)");
  return new RegExp(isVerbose ? pattern.replace(/\(\?x\)|(?<!\\)(#.*|\s)/g, "") : pattern);
}

/** The style of a `[tool.black]` table in `file`. Its keys may have underscores or dashes. */
export function blackStyle(file: string, table: Table, requirement: unknown): Style {
  const black = Object.fromEntries(Object.entries(table).map(([key, value]) => [key.replaceAll("_", "-"), value]));
  const exclusions = [black.exclude ?? EXCLUDED_BY_DEFAULT, black["extend-exclude"], black["force-exclude"]];
  const minors = [black["target-version"] ?? []].flat().map((name) => Number(String(name).slice("py3".length)));
  // With no target, black writes no syntax that a file does not have already.
  const target = minors.length > 0 ? targetOf(minors) : (targetOfRequirement(requirement) ?? targetOf([OLDEST_MINOR]));
  return {
    files: [],
    excludes(path) {
      const name = `/${withSlashes(relative(dirname(file), path))}`;
      const matches = (pattern: unknown) =>
        typeof pattern === "string" && pattern !== "" && regexOf(pattern).test(name);
      return exclusions.some(matches) || (Boolean(black.include) && !matches(black.include));
    },
    settingsFor: () => ({
      "line-length": Number(black["line-length"] ?? 88),
      "target-version": target,
      format: {
        "quote-style": black["skip-string-normalization"] ? "preserve" : "double",
        "skip-magic-trailing-comma": Boolean(black["skip-magic-trailing-comma"]),
      },
    }),
  };
}
