// Biome, as the project has installed it. Its program is started for each text: its daemon would outlive us.
//
// It formats a file in a temporary copy of the project's settings. Its standard output will not do: up to version 2.4
// it prints `✔` as `√` there, and it heeds its `includes` only for a file on disk.

import { existsSync, realpathSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, parse as parsePath, relative, resolve } from "node:path";
import { type Program, projectProgram } from "@multiedit/files";
import type { Formatted } from "@multiedit/text";
import { NEEDS_TRUST } from "@multiedit/text";
import { extensionOf } from "@multiedit/text/languages";
import { parse } from "jsonc-parser";
import { filesIn, installedManifest, projectFolders, readText, runToEnd, type Tool, unusable } from "./tool.ts";

const ENDINGS = /^([cm]?[jt]sx?|jsonc?|css|graphql|gql|vue|svelte|astro|html)$/;
const CONFIGS = ["biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"];
/** The copy is no repository, and files that git ignores never get here. */
const ARGUMENTS = ["format", "--write", "--colors=off", "--vcs-enabled=false"];

/** What it takes to run Biome for the files of one folder. */
interface Setup {
  readonly program: Program;
  /** The folder of the nearest configuration. */
  readonly root: string;
  readonly settingFiles: readonly string[];
  /** A configuration may extend one from a package. */
  readonly packageFolders: readonly string[];
  readonly timeLimitMs: number;
}

export const biome: Tool = {
  takes: (path) => ENDINGS.test(extensionOf(path)),
  settingsIn: (name, text) => ([...CONFIGS, ".editorconfig"].includes(name) ? text : undefined),

  async find(path, { cwd, isTrusted, timeLimitMs }) {
    const folders = projectFolders(path, cwd);
    const manifest = installedManifest("@biomejs/biome", folders);
    const configs = manifest ? filesIn(folders, CONFIGS) : [];
    if (!manifest || configs.length === 0) return undefined;
    const file = nativeProgramOf(realpathSync(manifest));
    const program = file ? await projectProgram(file, cwd, isTrusted) : "missing";
    if (program === "missing") return unusable("Biome", "is not installed");
    if (program === "untrusted") return unusable("Biome", NEEDS_TRUST);

    const extendedFiles = configs.flatMap(filesNamedIn);
    const settingFiles = [...configs, ...extendedFiles, ...filesIn(folders, [".editorconfig"])];
    const packageFolders = filesIn(folders, ["node_modules"]);
    const setup = { program, root: dirname(configs[0]), settingFiles, packageFolders, timeLimitMs };
    return { name: "Biome", extendedFiles, format: (file, text) => formatInCopy(setup, file, text) };
  },
};

function nativeProgramOf(manifest: string): string | undefined {
  const name = `@biomejs/cli-${process.platform}-${process.arch}`;
  const programs = [join(name, process.platform === "win32" ? "biome.exe" : "biome"), join(`${name}-musl`, "biome")];
  return filesIn(createRequire(manifest).resolve.paths(name) ?? [], programs)[0];
}

/** The files of the project that a configuration extends or loads as plugins, and those that these name in turn. */
function filesNamedIn(config: string): string[] {
  const files = new Set([config]);
  for (const file of files) {
    const settings = /\.jsonc?$/.test(file) ? parse(readText(file)) : undefined;
    const overrides: { plugins?: unknown }[] = settings?.overrides ?? [];
    const entries = [settings?.extends, settings?.plugins, ...overrides.map(({ plugins }) => plugins)].flat();
    const names = entries
      .map((entry) => entry?.path ?? entry)
      .filter((name) => typeof name === "string" && name !== "//");
    for (const name of names) {
      const path = resolve(dirname(file), name);
      if (existsSync(path) && !path.includes("node_modules")) files.add(path);
    }
  }
  return [...files].slice(1);
}

async function formatInCopy(setup: Setup, path: string, text: string): Promise<Formatted> {
  const { program, root, settingFiles, packageFolders, timeLimitMs } = setup;
  const scratch = await mkdtemp(join(tmpdir(), "multiedit-biome-"));
  const placeOf = async (original: string) => {
    const copy = join(scratch, relative(parsePath(original).root, original));
    await mkdir(dirname(copy), { recursive: true });
    return copy;
  };
  try {
    for (const file of settingFiles) await copyFile(file, await placeOf(file));
    const copy = await placeOf(path);
    await writeFile(copy, text);
    // The links come last, so that nothing is written through one.
    for (const folder of packageFolders.filter((folder) => !path.startsWith(folder)))
      await symlink(folder, await placeOf(folder), "junction");

    const args = [...ARGUMENTS, `./${relative(root, path)}`];
    const result = await runToEnd(program, args, { cwd: await placeOf(root), input: "", timeLimitMs });
    if (!("status" in result)) return result;
    if (result.status === 0) return { text: await readFile(copy, "utf8") };
    const isSkipped = /No files were processed/.test(result.stderr) && !/\bparse ━/.test(result.stderr);
    return isSkipped ? { text, isSkipped } : { failure: "failed" };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
