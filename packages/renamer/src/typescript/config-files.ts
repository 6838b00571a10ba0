// Reads tsconfig files, and finds those that are projects.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import type { Overlay } from "../types/overlay.ts";

/** The parts of a tsconfig that are read here. The compiler reads the rest. */
export interface ConfigFile {
  readonly extends?: unknown;
  readonly files?: unknown;
  readonly include?: unknown;
  readonly references?: readonly { readonly path?: unknown }[];
  readonly compilerOptions?: Readonly<Record<string, unknown>>;
}

/** Whether a file has the name of a config. */
export const isConfigName = (path: string): boolean => /^[tj]sconfig.*\.json$/.test(basename(path));

/** A config's own JSON. A missing or damaged one is empty. */
export function configAt(path: string, texts: Overlay): ConfigFile {
  const json = parse(texts.docOf(path)?.text ?? "");
  return typeof json === "object" && json !== null ? json : {};
}

/** The configs that one extends, in their order. */
function parentsOf(path: string, texts: Overlay): string[] {
  const names = [configAt(path, texts).extends].flat().filter((name) => typeof name === "string");
  return names.flatMap((name) => {
    const spellings = [name, `${name}.json`, `${name}/tsconfig.json`];
    const paths = spellings.map((spelled) =>
      /^[./]/.test(name) ? resolve(dirname(path), spelled) : inPackage(path, spelled),
    );
    return paths.find((parent) => parent?.endsWith(".json") && texts.docOf(parent)) ?? [];
  });
}

function inPackage(from: string, name: string): string | undefined {
  try {
    return createRequire(from).resolve(name);
  } catch {
    return undefined;
  }
}

/** A config's compiler options with those that it inherits. `baseUrl` is made absolute. */
export function optionsOf(path: string, texts: Overlay, children: readonly string[] = []): Record<string, unknown> {
  const parents = parentsOf(path, texts).filter((parent) => !children.includes(parent));
  const inherited = parents.map((parent) => optionsOf(parent, texts, [...children, path]));
  const options = { ...configAt(path, texts).compilerOptions };
  if (typeof options.baseUrl === "string") {
    const baseUrl = options.baseUrl.replace("${configDir}", dirname(children[0] ?? path));
    options.baseUrl = resolve(dirname(path), baseUrl);
  }
  return Object.assign({}, ...inherited, options);
}

function referencesOf(path: string, texts: Overlay): string[] {
  const { references } = configAt(path, texts);
  const targets = (Array.isArray(references) ? references : []).map((entry) =>
    resolve(dirname(path), String(entry?.path)),
  );
  const configs = targets.map((target) => (target.endsWith(".json") ? target : join(target, "tsconfig.json")));
  return configs.filter((config) => texts.docOf(config));
}

/**
 * The projects among some configs, with those that they refer to. A config such as `tsconfig.base.json`, which others
 * extend and which lists no files, is none: it would hold every file below it under options that are not theirs.
 */
export function projectsAmong(configs: readonly string[], texts: Overlay): string[] {
  const extended = new Set(configs.flatMap((config) => parentsOf(config, texts)));
  const isOnlyBase = (path: string) => {
    const { files, include } = configAt(path, texts);
    return extended.has(path) && !/^[tj]sconfig\.json$/.test(basename(path)) && !files && !include;
  };
  const projects = new Set(configs.filter((config) => !isOnlyBase(config)));
  for (const project of projects) for (const reference of referencesOf(project, texts)) projects.add(reference);
  return [...projects].sort();
}

/** The configs by their usual names in some folders. They may be ignored by git, or lie above the workspace. */
export function configsIn(folders: Iterable<string>): string[] {
  const paths = [...folders].flatMap((folder) => [join(folder, "tsconfig.json"), join(folder, "jsconfig.json")]);
  return paths.filter((path) => existsSync(path));
}
