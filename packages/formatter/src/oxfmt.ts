// oxfmt, as the project has installed it. Its library does not read a project's configuration, but its language server does.

import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { projectProgram } from "@multiedit/files";
import { NEEDS_TRUST } from "@multiedit/text";
import { extensionOf } from "@multiedit/text/languages";
import { FormatServer } from "./server.ts";
import { filesIn, installedManifest, projectFolders, type Tool, unusable } from "./tool.ts";

const ENDINGS = /^([cm]?[jt]sx?|json[c5]?|ya?ml|toml|s?css|less|html|vue|mdx?|graphql|gql)$/;
const CONFIGS = [".oxfmtrc.json", ".oxfmtrc.jsonc", "oxfmt.config.ts"];
const OTHER_SETTINGS = [".editorconfig", ".prettierignore"];

export const oxfmt: Tool = {
  takes: (path) => ENDINGS.test(extensionOf(path)),
  settingsIn: (name, text) => ([...CONFIGS, ...OTHER_SETTINGS].includes(name) ? text : undefined),

  async find(path, place) {
    const folders = projectFolders(path, place.cwd);
    const installed = installedManifest("oxfmt", folders);
    const [config] = installed ? filesIn(folders, CONFIGS) : [];
    if (!installed || !config) return undefined;
    const manifest = realpathSync(installed);
    const program = await projectProgram(join(manifest, "../bin/oxfmt"), place.cwd, place.isTrusted);
    if (program === "missing") return unusable("oxfmt", "is not installed");
    if (program === "untrusted") return unusable("oxfmt", NEEDS_TRUST);
    const files = [manifest, config, ...filesIn(folders, OTHER_SETTINGS)];
    const server = place.kept("oxfmt", files, () => new FormatServer(program, dirname(config)));
    return { name: "oxfmt", format: (file, text) => server.format(file, text, place.timeLimitMs) };
  },
};
