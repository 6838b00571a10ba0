// Formatters that a project installs from npm: Prettier, Biome and oxfmt. Their code is the project's, and needs trust.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { foldersAbove, parseGlob, projectProgram } from "@multiedit/files";
import { extensionOf } from "@multiedit/text/languages";
import { parse } from "jsonc-parser";
import { FormatServer } from "./server.ts";
import { filesIn, filter, holds, type Place, projectFolders, type Tool } from "./tool.ts";
import { Worker } from "./worker/worker.ts";

const SCRIPT_ENDINGS = ["js", "mjs", "cjs", "ts", "mts", "cts"];
const PRETTIER_CONFIGS = [
  ".prettierrc",
  ...["json", "json5", "yaml", "yml", "toml", ...SCRIPT_ENDINGS].map((ending) => `.prettierrc.${ending}`),
  ...SCRIPT_ENDINGS.map((ending) => `prettier.config.${ending}`),
];
const OF_BIOME = /^([cm]?[jt]sx?|jsonc?|css|graphql|gql|vue|svelte|astro|html)$/;
const OF_OXFMT = /^([cm]?[jt]sx?|json[c5]?|ya?ml|toml|s?css|less|html|vue|mdx?|graphql|gql)$/;

/** The folder of an installed package, and the folders of the project around a file. */
function installed(name: string, path: string, { cwd }: Place) {
  const folders = projectFolders(path, cwd);
  const [manifest] = filesIn(folders, [join("node_modules", name, "package.json")]);
  return manifest ? { manifest: realpathSync(manifest), folders } : undefined;
}

/** It stays loaded in a worker, until it or a configuration changes. */
export const prettier: Tool = async (path, place) => {
  const found = installed("prettier", path, place);
  if (!found) return undefined;
  const { manifest, folders } = found;
  const configs = [
    ...filesIn(folders, PRETTIER_CONFIGS),
    ...filesIn(folders, ["package.json"]).filter((own) => holds(own, /"prettier"\s*:\s*(\{|"(@|\.|[a-z]+-))/)),
  ];
  if (configs.length === 0 || !(await place.isTrusted(dirname(manifest)))) return undefined;
  const worker = place.kept("prettier", [manifest, ...configs], () => new Worker());
  const ignoring = filesIn(folders, [".prettierignore", ".gitignore"]);
  return { name: "Prettier", format: (own, text) => worker.run("prettier", own, text, manifest, ignoring) };
};

/** Biome heeds `includes` only for a file that is on disk. Of its globs, the last that matches decides. */
function biomeIncludes(config: string, path: string): boolean {
  const { files, formatter } = parse(readFileSync(config, "utf8")) ?? {};
  const matches = (glob: string) =>
    [path, ...foldersAbove(path)].some(parseGlob(dirname(config), glob.replace(/^!+/, "")).matches);
  const lists: string[][] = [files?.includes ?? ["**"], formatter?.includes ?? ["**"]];
  return lists.every((globs) => globs.findLast(matches)?.startsWith("!") === false);
}

/** Its native program is started for each text. Its daemon would be shared with editors, and outlive us. */
export const biome: Tool = async (path, place) => {
  const found = OF_BIOME.test(extensionOf(path)) && installed("@biomejs/biome", path, place);
  const [config] = found ? filesIn(found.folders, ["biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"]) : [];
  if (!found || !config) return undefined;
  const native = `@biomejs/cli-${process.platform}-${process.arch}`;
  const [file] = filesIn(createRequire(found.manifest).resolve.paths(native) ?? [], [
    join(native, process.platform === "win32" ? "biome.exe" : "biome"),
    join(`${native}-musl`, "biome"),
  ]);
  const program = file ? await projectProgram(file, place.cwd, place.isTrusted) : "missing";
  if (typeof program === "string") return undefined;
  const argsFor = (own: string) => ["format", "--colors=off", `--stdin-file-path=${own}`];
  const { name, format } = filter("Biome", program, argsFor, { cwd: dirname(config) });
  return {
    name,
    format: async (own, text) => (existsSync(own) || biomeIncludes(config, own) ? format(own, text) : { text }),
  };
};

/** Its library does not read a project's configuration, but its language server does. */
export const oxfmt: Tool = async (path, place) => {
  const found = OF_OXFMT.test(extensionOf(path)) && installed("oxfmt", path, place);
  const [config] = found ? filesIn(found.folders, [".oxfmtrc.json", ".oxfmtrc.jsonc", "oxfmt.config.ts"]) : [];
  if (!found || !config) return undefined;
  const program = await projectProgram(join(found.manifest, "../bin/oxfmt"), place.cwd, place.isTrusted);
  if (typeof program === "string") return undefined;
  const files = [found.manifest, config, ...filesIn(found.folders, [".editorconfig", ".prettierignore"])];
  const server = place.kept("oxfmt", files, () => new FormatServer(program, dirname(config)));
  return { name: "oxfmt", format: server.format.bind(server) };
};
