// Ruff's formatter, embedded, for projects that configure ruff or black. It only reads their settings, so it needs no trust.
import { parseToml, tableOf } from "../toml.ts";
import { filesIn, projectFolders, readText, type Tool } from "../tool.ts";
import { Worker } from "../worker/worker.ts";
import { blackStyle } from "./black.ts";
import { RUFF_FILES, readRuffConfig, ruffStyle } from "./ruff.ts";
import type { Style } from "./style.ts";

export const ruff: Tool = {
  // The embedded build takes every text for a module, and stubs have another layout.
  takes: (path) => path.endsWith(".py"),

  settingsIn(name, text) {
    if (name !== "pyproject.toml") return RUFF_FILES.includes(name) ? text : undefined;
    const { tool, project } = parseToml(text);
    const parts = [tableOf(tool).ruff, tableOf(tool).black, tableOf(project)["requires-python"]];
    return parts.some(Boolean) ? parts : undefined;
  },

  async find(path, { cwd, kept, timeLimitMs }) {
    const style = styleFor(projectFolders(path, cwd));
    if (!style) return undefined;
    const worker = kept("ruff", [], () => new Worker());
    return {
      name: "ruff",
      extendedFiles: style.files,
      async format(file, text) {
        if (style.excludes(file)) return { text, isSkipped: true };
        return worker.run("ruff", [text, style.settingsFor(file)], timeLimitMs);
      },
    };
  },
};

/** A project that has both tools lints with ruff and formats with black, unless it says how ruff is to format. */
function styleFor(folders: readonly string[]): Style | undefined {
  const files = filesIn(folders, [...RUFF_FILES, "pyproject.toml"]);
  const mayConfigure = (file: string) => !file.endsWith("pyproject.toml") || /ruff|black/.test(readText(file));
  if (!files.some(mayConfigure)) return undefined;

  const projects = files
    .filter((file) => file.endsWith("pyproject.toml"))
    .map((file) => {
      const { tool, project } = parseToml(readText(file));
      return { file, tools: tableOf(tool), requirement: tableOf(project)["requires-python"] };
    });
  const requirement = projects.find((project) => project.requirement)?.requirement;
  const ruffFile = files.find((file) => projects.every((project) => project.file !== file || project.tools.ruff));
  const ruffConfig = ruffFile ? readRuffConfig(ruffFile) : undefined;
  const ofBlack = projects.find(({ tools }) => tools.black);
  if (ofBlack && !ruffConfig?.some(({ settings }) => settings.format))
    return blackStyle(ofBlack.file, tableOf(ofBlack.tools.black), requirement);
  return ruffConfig && ruffStyle(ruffConfig, requirement);
}
