// Which tsconfig.json a file belongs to, found as TypeScript's server finds it when the file is opened.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { foldersAbove } from "@multiedit/files";
import type { CompilerOptions } from "typescript/proto";
import type { Api } from "./api.ts";
import { addedOptions } from "./older-configs.ts";

/** What the server assumes of a loose file: one that no project holds. */
export const LOOSE_OPTIONS = {
  allowJs: true,
  allowImportingTsExtensions: true,
  jsx: "react-jsx",
  module: "esnext",
  moduleResolution: "bundler",
  noEmit: true,
  resolveJsonModule: true,
};

/** A project's tsconfig.json or jsconfig.json. */
export interface Config {
  readonly path: string;
  readonly options: CompilerOptions;
  /** The files that it lists. Its project also holds what they import. */
  readonly listed: ReadonlySet<string>;
  /** The paths of the configs that it refers to. */
  readonly references: readonly string[];
}

/** The configs on disk, each read once. */
export class Configs {
  private readonly byPath = new Map<string, Config | undefined>();
  private readonly byFolder = new Map<string, Config[]>();

  /** The config that lists a file. If none does, those whose projects may hold it because they import it. */
  async of(api: Api, path: string): Promise<{ own: Config[]; isListed: boolean }> {
    const candidates = this.byFolder.get(dirname(path)) ?? (await this.above(api, path));
    this.byFolder.set(dirname(path), candidates);
    const listing = candidates.find(({ listed }) => listed.has(path));
    if (listing) return { own: [listing], isListed: true };
    return { own: candidates.filter(({ options }) => !options.composite), isListed: false };
  }

  /** The configs in the folders above a file, nearest first, each followed by those that it refers to. */
  private async above(api: Api, path: string): Promise<Config[]> {
    const found = new Set<Config>();
    for (const folder of foldersAbove(path)) {
      const paths = new Set([join(folder, "tsconfig.json"), join(folder, "jsconfig.json")]);
      for (const path of paths) {
        const config = await this.read(api, path);
        if (config) found.add(config);
        for (const reference of config?.references ?? []) paths.add(reference);
      }
    }
    return [...found];
  }

  private async read(api: Api, path: string): Promise<Config | undefined> {
    if (this.byPath.has(path)) return this.byPath.get(path);
    const parsed = existsSync(path) ? await api.ask("parseConfigFile", { file: path }) : undefined;
    const config = parsed && {
      path,
      options: { ...parsed.options, ...addedOptions(path) },
      listed: new Set(parsed.fileNames.map((name) => resolve(name))),
      references: (parsed.projectReferences ?? []).map(({ path }) =>
        resolve(path, path.endsWith(".json") ? "" : "tsconfig.json"),
      ),
    };
    this.byPath.set(path, config);
    return config;
  }
}
