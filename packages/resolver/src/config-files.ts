// Reads tsconfig files, and finds those that are projects.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { withSlashes } from "@multiedit/files";
import { objectIn, type ReadText, stringsIn } from "./read.ts";

/** The options that are read here. */
export interface CompilerOptions {
  readonly baseUrl?: string;
  readonly rootDir?: string;
  readonly outDir?: string;
  readonly declarationDir?: string;
  readonly rootDirs?: string[];
  readonly paths?: Record<string, string[]>;
  readonly [option: string]: unknown;
}

/** What a config says with those that it extends. Its paths are absolute, but for the targets of `paths`. */
export interface Settings {
  readonly compilerOptions: CompilerOptions;
  readonly files?: string[];
  readonly include?: string[];
  readonly exclude?: string[];
  /** The folder of the config that gave `paths`. Their targets start there, unless there is a `baseUrl`. */
  readonly pathsFolder?: string;
}

const FOLDER_OPTIONS = ["baseUrl", "rootDir", "outDir", "declarationDir"];
const FILE_LISTS = ["files", "include", "exclude"] as const;

/** Whether a file has the name of a config. */
export const isConfigName = (path: string): boolean => /^[tj]sconfig.*\.json$/.test(basename(path));

/** A config's JSON, without what it inherits. A missing or damaged one is empty. */
export const configAt = (path: string, read: ReadText): { compilerOptions?: CompilerOptions; [key: string]: unknown } =>
  objectIn(read(path));

/** The configs that one extends, in their order. */
function parentsOf(path: string, read: ReadText): string[] {
  return stringsIn(configAt(path, read).extends).flatMap((name) => {
    const spellings = [name, `${name}.json`, `${name}/tsconfig.json`];
    const isPath = /^[./]/.test(name);
    const paths = spellings.map((spelled) => (isPath ? resolve(dirname(path), spelled) : inPackage(path, spelled)));
    return paths.find((parent) => parent?.endsWith(".json") && read(parent) !== undefined) ?? [];
  });
}

function inPackage(from: string, name: string): string | undefined {
  try {
    return createRequire(from).resolve(name);
  } catch {
    return undefined;
  }
}

/** A config's settings with those that it inherits. `children` are the configs through which it was reached. */
export function settingsOf(path: string, read: ReadText, children: readonly string[] = []): Settings {
  const json = configAt(path, read);
  const projectFolder = dirname(children[0] ?? path);
  const expanded = (spelled: string) => spelled.replace("${configDir}", projectFolder);
  const absolute = (spelled: string) => withSlashes(resolve(dirname(path), expanded(spelled)));

  const options: Record<string, unknown> = { ...json.compilerOptions };
  const stated: Record<string, unknown> = {};
  for (const name of FOLDER_OPTIONS) if (typeof options[name] === "string") options[name] = absolute(options[name]);
  for (const name of FILE_LISTS) if (json[name]) stated[name] = stringsIn(json[name]).map(absolute);
  if (options.rootDirs) options.rootDirs = stringsIn(options.rootDirs).map(absolute);
  if (options.paths) {
    const aliases = Object.entries(options.paths).map(([alias, targets]) => [alias, stringsIn(targets).map(expanded)]);
    options.paths = Object.fromEntries(aliases);
    stated.pathsFolder = dirname(path);
  }

  const parents = parentsOf(path, read).filter((parent) => !children.includes(parent));
  const inherited = parents.map((parent) => settingsOf(parent, read, [...children, path]));
  const compilerOptions = Object.assign({}, ...inherited.map((settings) => settings.compilerOptions), options);
  return Object.assign({}, ...inherited, stated, { compilerOptions });
}

/** The configs that one refers to. */
export function referencesOf(path: string, read: ReadText): string[] {
  const { references } = configAt(path, read);
  const entries = Array.isArray(references) ? references : [];
  const targets = entries.map((entry) => resolve(dirname(path), String(entry?.path)));
  const configs = targets.map((target) => (target.endsWith(".json") ? target : join(target, "tsconfig.json")));
  return configs.filter((config) => read(config) !== undefined);
}

/**
 * The projects among some configs, with those that they refer to. A config such as `tsconfig.base.json`, which others
 * extend and which lists no files, is none: it would hold every file below it under options that are not theirs.
 */
export function projectsAmong(configs: readonly string[], read: ReadText): string[] {
  const extended = new Set(configs.flatMap((config) => parentsOf(config, read)));
  const isOnlyBase = (path: string) => {
    const { files, include } = configAt(path, read);
    return extended.has(path) && !/^[tj]sconfig\.json$/.test(basename(path)) && !files && !include;
  };
  const projects = new Set(configs.filter((config) => !isOnlyBase(config)));
  for (const project of projects) for (const reference of referencesOf(project, read)) projects.add(reference);
  return [...projects].sort();
}

/** The configs by their usual names in some folders. They may be ignored by git, or lie above the workspace. */
export function configsIn(folders: Iterable<string>): string[] {
  const paths = [...folders].flatMap((folder) => [join(folder, "tsconfig.json"), join(folder, "jsconfig.json")]);
  return paths.filter((path) => existsSync(path));
}
