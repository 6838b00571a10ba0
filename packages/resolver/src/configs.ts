// Which config a script belongs to, found as TypeScript's server finds it when the file is opened.
import { basename, dirname } from "node:path";
import { foldersAbove, withSlashes } from "@multiedit/files";
import { createFilesMatcher, type TsConfigJsonResolved } from "get-tsconfig";
import { type CompilerOptions, configsIn, referencesOf, settingsOf } from "./config-files.ts";
import { type ReadText, readFromDisk } from "./read.ts";

/** A tsconfig.json, a jsconfig.json, or a config that one of those refers to. */
export interface Config {
  readonly path: string;
  /** With those that it inherits. Folders are absolute. */
  readonly options: CompilerOptions;
  /** The folder from which the targets of `paths` start. */
  readonly aliasFolder: string;
  /** The paths of the configs that it refers to. */
  readonly references: readonly string[];
  /** Whether its `files` or `include` take in a file, which need not exist yet. Its project also holds what those import. */
  lists(path: string): boolean;
}

/** The configs of a workspace, each read once. */
export class Configs {
  private readonly read: ReadText;
  private readonly byPath = new Map<string, Config>();
  private readonly byFolder = new Map<string, Config[]>();

  constructor(read: ReadText = readFromDisk) {
    this.read = read;
  }

  /** The config that lists a file. */
  listing(path: string): Config | undefined {
    return this.above(path).find((config) => config.lists(path));
  }

  /** The config that lists a file, or else the nearest. */
  of(path: string): Config | undefined {
    return this.listing(path) ?? this.above(path).at(0);
  }

  /** The configs in the folders above a file, nearest first, each followed by those that it refers to. */
  above(path: string): readonly Config[] {
    const known = this.byFolder.get(dirname(path));
    if (known) return known;
    const found = new Set<Config>();
    for (const folder of foldersAbove(path)) {
      const paths = new Set(configsIn([folder]));
      for (const configPath of paths) {
        const config = this.at(configPath);
        found.add(config);
        for (const reference of config.references) paths.add(reference);
      }
    }
    const configs = [...found];
    this.byFolder.set(dirname(path), configs);
    return configs;
  }

  /** The config in one file. */
  at(path: string): Config {
    const config = this.byPath.get(path) ?? this.parse(path);
    this.byPath.set(path, config);
    return config;
  }

  private parse(path: string): Config {
    const { pathsFolder, ...settings } = settingsOf(path, this.read);
    const implied = basename(path) === "jsconfig.json" ? { allowJs: true } : {};
    const options = { ...implied, ...settings.compilerOptions };
    const exclude = settings.exclude ?? [options.outDir ?? [], options.declarationDir ?? []].flat();
    const config = { ...settings, exclude, compilerOptions: options } as TsConfigJsonResolved;
    const matcher = createFilesMatcher({ path: withSlashes(path), config }, true);
    return {
      path,
      options,
      aliasFolder: options.baseUrl ?? pathsFolder ?? dirname(path),
      references: referencesOf(path, this.read),
      lists: (file) => matcher(withSlashes(file)) !== undefined,
    };
  }
}
